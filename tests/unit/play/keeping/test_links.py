import base64
import gzip
import json

import pytest

from golf.engine import Game, GolfError
from golf.play.keeping import links
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.tables import PLAIN, finished, fresh, rigged, saved

GAME = finished(fresh(3, bots=(1, 2), holes=3, jokers=2) | {"seed": "Zoë 🏌 <b>"})
LINK = links.replay_link(saved(GAME))
either_interpreter = pytest.mark.parametrize("run", [on_cpython, on_micropython])


def link_of(data):
    text = base64.urlsafe_b64encode(gzip.compress(data)).decode().rstrip("=")
    return f"replay={len(text)}.{text}z"


@either_interpreter
def test_a_link_survives_pasting(run):
    (link,) = run(portable.replay_link, [[GAME.record()]])
    pasted = [link + tail for tail in ("", ".", ").", "?utm_source=mail&x=1", "%22", "&fbclid=abc", "。")]
    for text in run(portable.linked, [[sent] for sent in [*pasted, link.replace("=", "%3D", 1), LINK]]):
        assert Game(json.loads(text)).record() == GAME.record()


@either_interpreter
def test_a_cut_off_link_says_so(run):
    cuts = [
        [LINK[:length] + tail] for length in (7, 9, 12, 100, len(LINK) - 2) for tail in ("", "…", "?utm=" + "x" * 999)
    ]
    assert set(run(portable.linked, cuts)) == {links.CUT_OFF}


@either_interpreter
def test_a_link_is_unpacked_under_the_size_limit(run):
    assert run(portable.linked, [[link_of(b" " * 50_000_000)]]) == ["A record is limited to 1 MB"]


@either_interpreter
def test_a_damaged_link_says_so(run):
    assert run(portable.linked, [["replay=8.AAAAAAAAz"], ["replay=x.y"], [link_of(b"\xff\xfe")]]) == [links.DAMAGED] * 3


def test_other_fragments_are_not_ours():
    assert links.unpack("comments") == ("", "")


@pytest.mark.parametrize("game", [GAME, finished(rigged([PLAIN, PLAIN], holes=2))], ids=["seeded", "rigged"])
def test_a_challenge_gives_the_same_deals_rules_and_opponents(game):
    save = links.read_challenge(json.loads(portable.linked(links.challenge_link(saved(game)))))
    friend = finished(save.record(), seed=5)
    assert save.about.challenge == {"name": "Ann", "scores": game.scores()}
    assert friend.rules.changed() == game.rules.changed()
    assert friend.record()["seats"][1:] == game.record()["seats"][1:]
    deals = [[hole["shuffles"][0] for hole in played.record()["holes"]] for played in (game, friend)]
    assert deals[0] == deals[1]


def test_a_challenge_is_short():
    assert len(links.challenge_link(saved(finished(fresh(3, seed="0123456789abcdef" * 2))))) < 300


@pytest.mark.parametrize("place", range(5))
def test_a_spoilt_challenge_is_refused(place):
    data = json.loads(links.unpack(links.challenge_link(saved(GAME)))[1])
    data[place] = [[7]]
    with pytest.raises(GolfError):
        links.read_challenge(data)
