"""Every kind of link, as chat programs leave it."""

import json
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from golf.engine import GolfError
from golf.features.challenge.link import challenge_link
from golf.features.live import invitation
from golf.features.setup import rule_links
from golf.session import fragments, links
from golf.session.options import Options
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from golf.store.settings import Settings
from tests.support import portable
from tests.support.stores import Store
from tests.support.tables import finished, fresh, saved

GAME = finished(fresh(2, bots=[1], holes=1))
PAIRS = [("holes", "3"), ("rules", '{"jokers":2}'), ("rules_name", "Gran’s 100% A&B (no. 2).")]
RULES = rule_links.fragment(urlencode(PAIRS))
TAILS = [".", ").", ",", "!", "]", "%22", "%3E", "%E3%80%82", "…", "*", "?utm_source=chat"]


def rules_of(fragment):
    kind, data = fragments.read(fragment)
    assert kind == "setup"
    return rule_links.read(data, Options([], json.loads), lambda text: parse_qsl(text, True), json.loads).of_game


def invitation_of(fragment):
    return invitation.read(fragment, "").fragment()


LINKS = [
    (portable.replay_link(GAME.record()), portable.unpacked),
    (challenge_link(saved(GAME)), portable.unpacked),
    (invitation.Invitation(secret="ab" * 32, dealer="cd" * 32, relays=[]).fragment(), invitation_of),
    (RULES, rules_of),
    *[("setup=" + urlencode(pairs), rules_of) for pairs in (PAIRS[:1], PAIRS[:2], [("rules_name", "Ours")])],
    ("daily", fragments.read),
]


@pytest.mark.parametrize(("link", "read"), LINKS, ids=[link[:12] for link, _ in LINKS])
def test_a_link_opens_however_it_was_pasted(link, read):
    forms = [
        link,
        link.replace("=", "%3d"),
        link.replace("=", "%3D", 1),
        quote(link, safe=""),
        link[0].upper() + link[1:],
    ]
    for pasted in [form + tail for form in forms for tail in ["", *TAILS]]:
        assert read(pasted) == read(link), pasted


@pytest.mark.parametrize(("link", "read"), LINKS[:4], ids=["replay", "challenge", "live", "setup"])
def test_a_link_cut_anywhere_says_so(link, read):
    for length in range(link.index("="), len(link) - 2):
        with pytest.raises(GolfError, match="cut off"):
            read(link[:length])


def test_a_rules_link_gives_its_rules_or_a_reason_that_a_player_can_read():
    assert rules_of(RULES) == {"holes": 3, "rules": {"jokers": 2}, "rules_name": PAIRS[2][1]}
    for data, reason in [
        ("holes=3&rules=%7B%22jok", links.CUT_OFF),
        ("preset=nine-ca", links.DAMAGED),
        ("v=2&rules=%7B%22wings%22%3A2%7D&end=z", rule_links.UNPLAYABLE),
    ]:
        with pytest.raises(GolfError) as refusal:
            rules_of("setup=" + data)
        assert str(refusal.value) == reason


def test_a_friends_rules_never_replace_ones_own():
    settings, own = Settings(Store(), json.loads), RuleSet(name="Ours", keys={"jokers": 4})
    rule_sets.keep(settings, own)
    for _ in range(2):
        assert rule_links.keep(settings, RuleSet(name="Ours", keys={"jokers": 2})) == "Ours (2)"
    assert [(kept.name, kept.keys["jokers"]) for kept in rule_sets.kept(settings)] == [("Ours", 4), ("Ours (2)", 2)]
