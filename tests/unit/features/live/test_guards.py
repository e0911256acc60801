"""What a device may learn, and what it may make happen."""

import json
import random
import re

import pytest

from golf.engine import Game, house
from golf.engine.steps import finish
from golf.features.live import protocol, status
from golf.features.live.channel import PASSING
from golf.features.live.protocol import Call, Wish
from golf.relays.envelopes import LONGEST_TEXT, Message, Topic
from golf.text import narration
from tests.support.live_company import have
from tests.support.live_network import Network
from tests.support.samples import in_two_sizes
from tests.support.tables import fresh

FOUR = house.preset("four-card")


def started(**rules):
    network = Network(fresh(3, "the-secret-seed", bots=[1, 2], **{"holes": 1} | rules))
    return network, *network.begin(["Bo", "Cy"])


def hear(phone, sender, text):
    message = Message(sender=sender, topic=Topic(kind=PASSING, tag=""), name="", text=text, event={})
    phone.page._hear(message)


def passing(phone):
    return [text for kind, text in phone.sent if kind == PASSING]


def cards_in(text):
    return set(re.findall(r"\b[A2-9TJQK][SHDC]\b", text))


@pytest.mark.parametrize("rules", [{}, FOUR, {"peeks": 2, "sweep": True}], ids=["classic", "four-card", "peeks"])
def test_a_guest_is_sent_and_stores_its_own_view_and_no_other_card_nor_the_seed(rules):
    network, bo, _ = started(**rules)
    seen, public, told, watcher = set(), set(), 0, network.join(watches=True)
    while network.dealer.member.view.turn is not None:
        true_view = Game(network.dealer.member.record()).view(1)
        assert bo.member.view == true_view
        seen |= cards_in(json.dumps(true_view.data()))
        public |= cards_in(json.dumps(true_view.for_onlookers().data()))
        for message in [json.loads(text) for _, text in network.dealer.sent[told:]]:
            assert cards_in(json.dumps(message | {"sealed": None}) + watcher.stored) <= public
            readable = json.dumps(message | {"sealed": message.get("sealed", {}).get(bo.key)}) + bo.stored
            assert cards_in(readable) <= seen
            assert "secret-seed" not in readable
        assert bo.member.record() == bo.member.record() | {"holes": []}
        assert "seed" not in bo.member.record()
        told = len(network.dealer.sent)
        mover = next(phone for phone in network.phones if phone.is_invited())
        mover.act(network.random_action(mover.member.view))
        network.wait()
    assert bo.member.record() == network.dealer.member.record()


def test_a_call_that_is_out_of_order_changes_nothing_and_stops_nothing():
    network, bo, cy = started()
    dealer = network.dealer
    for move in ("f0", "f1"):
        dealer.act(move)
    network.wait()
    bo.act("f0")
    network.wait()
    before, at = dealer.member.record(), json.loads(passing(dealer)[-1])["number"]

    def call(**more):
        return json.dumps(Call(count=50, dealer="ANN", term=0, wish=Wish(), at=at, action="f1").data() | more)

    for sender, text in [
        (cy.key, call()),  # out of turn
        (cy.key, call(count=51, seat=1)),
        ("stranger", call()),
        (bo.key, passing(bo)[-1]),  # repeated
        (bo.key, call(padding="x" * 50_000)),
        (bo.key, call(v=3)),
        (bo.key, call(action=["f1"])),
        (bo.key, call(at=True)),
        (bo.key, "[" * 900),
        (bo.key, "null"),
        (bo.key, call(count=20, term=1)),
        (bo.key, call(count=21, at=at - 1)),
        (bo.key, call(count=24, action="f0")),
        (bo.key, call(count=25, action="back")),
        (bo.key, call(count=26, action="next")),
    ]:
        hear(dealer, sender, text)
        assert (dealer.member.record(), dealer.member.roster.ready) == (before, [])
    hear(dealer, bo.key, call())
    assert dealer.member.record()["holes"][0]["moves"] == "f0 f1 f0 f1"


def spoilt(value, chance):
    """The same data, with one part replaced."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    if not keys or chance.random() < 0.08:
        return chance.choice([None, True, -1, 7, 10**12, 1.5, "", "KH", "<b>", [], [[]], {}, {"kind": "swapped"}])
    key, copy = chance.choice(keys), value.copy()
    copy[key] = spoilt(value[key], chance)
    return copy


@in_two_sizes("count", 150, 1500)
def test_no_message_from_a_dealer_can_stop_a_guest(count):
    network, bo, _ = started(**FOUR)
    states = []
    while not network.is_over():
        stored, told = bo.stored, len(passing(network.dealer))
        network.move()
        network.wait()
        states += [(stored, text) for text in passing(network.dealer)[told:][:1]]
    chance, accepted = random.Random(1), 0
    for bo.stored, text in chance.choices(states, k=count):
        updates = []
        bo.open().page.signals.updated.listen(updates.append)
        message = json.loads(text)
        key = chance.choice([*message, *["updates"] * 14, *["roster"] * 8])
        hear(bo, "ANN", json.dumps(message | {key: spoilt(message[key], chance)}))
        status.notices(bo.member, "connected")
        for news in [update for seen in updates for update in seen.values()]:
            accepted += 1
            narration.tell_all(news.events, news.view)
            narration.prompt(news.view)
    assert 0 < accepted < count


def test_a_guest_heeds_only_the_dealer():
    network, bo, _ = started()
    network.dealer.act("f0")
    hear(bo, "someone else", passing(network.dealer)[-1])
    assert bo.member.view.log == []


@pytest.mark.parametrize("cheat", ["another seed", "a stacked deck"])
def test_deals_that_do_not_match_the_announced_hash_are_reported(cheat, monkeypatch):
    network = Network(fresh(bots=[1], holes=1))
    bo = network.join("Bo")
    network.wait()
    stacked = Game(fresh(seed="stacked")).record()["holes"][0]["shuffles"]
    lie = {"seed": "stacked"} if cheat == "another seed" else {"deals": stacked}
    monkeypatch.setattr("golf.features.live.dealer.Game", lambda record: Game(record | lie))
    have(network.dealer, lambda member: member.go_on())
    network.play_out()
    transcript = bo.member.transcripts[-1]
    assert finish(transcript.is_fair()) is False


def test_a_device_of_another_release_is_told_which_is_the_newer():
    network, bo, _ = started()
    for version, is_newer in ((3, True), (1, False)):
        hear(bo, "ANN", json.dumps({"v": version}))
        assert bo.member.other_version.is_newer is is_newer
    told = len(passing(network.dealer))
    hear(network.dealer, "older guest", '{"v": 1, "count": 1, "name": "Di"}')
    network.wait()
    assert json.loads(passing(network.dealer)[told])["v"] == protocol.VERSION
    assert bo.member.other_version is None


@pytest.mark.slow
def test_the_longest_messages_fit_a_relay():
    keys = {"layout": "2x5", "decks": 4, "peeks": 4, "swap_face_down": True, "knock_early": 10, "holes": 1}
    for guests in (4, 7):
        network = Network(fresh(8, bots=range(1, 8), **keys))
        network.begin(["🂡" * 39 + str(number) for number in range(guests)])
        network.dealer.cut_off()  # so that news piles up
        network.move()
        network.dealer.cut_off(False)
        network.play_out()
        # Sealing makes text up to half as long again.
        sent = [text for _, text in network.dealer.sent]
        assert (
            max(len(text.encode()) + len(json.dumps(json.loads(text).get("sealed"))) // 2 for text in sent)
            < LONGEST_TEXT
        )


@pytest.mark.slow
def test_the_stored_event_of_a_long_game_fits_a_relay_and_holds_its_last_holes():
    network = Network(
        fresh(
            2,
            bots=[1],
            target=500,
            decks=4,
            opening_flips=0,
            knock_early=6,
            last_turn=False,
            values=dict.fromkeys("A23456789TJQ", 2),
        )
    )
    network.begin(["Bo"])
    network.play_out(choose=lambda view: "next" if view.turn is None else "k", pace=1500)
    text = [text for kind, text in network.dealer.sent if kind != PASSING][-1]
    (excerpt,) = json.loads(text)["excerpts"]
    assert (len(text.encode()) < LONGEST_TEXT, excerpt["first"] + len(excerpt["holes"]), excerpt["first"] > 0) == (
        True,
        len(network.dealer.member.record()["holes"]),
        True,
    )
