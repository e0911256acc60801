import json
from pathlib import Path

import pytest

from golf.features.live.rooms import FINISHED_KEPT, Room, Rooms
from tests.support.live_network import Network
from tests.support.samples import in_two_sizes
from tests.support.stores import Store
from tests.support.tables import fresh


class LimitedStore(Store):
    """As a browser's is: a write fails only if it takes the whole past the limit."""

    limit = 5_000_000

    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def set(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        return self.used() + growth <= self.limit and super().set(key, text)


def room_of(phone, name):
    state, entered = json.loads(phone.stored), f"2026-01-01T00:00:00.{name}Z"
    return Room(name=name, fragment="", own_secret="", entered=entered, state=state)


def sit(store, phone, name):
    rooms, room = Rooms(store, "tab"), room_of(phone, name)
    rooms.enter(room)
    assert rooms.keep(room)
    return rooms


def begun(holes=1):
    network = Network(fresh(2, bots=[1], holes=holes))
    network.begin(["Bo"])
    return network


def step(network):
    network.wait(2000, 500)
    for phone in [phone for phone in network.phones if phone.is_invited()][:1]:
        phone.act(network.random_action(phone.member.view))
    network.wait(2000, 500)


@pytest.mark.parametrize("device", [0, 1], ids=["dealer", "guest"])
def test_only_finished_tables_make_room(device):
    store, over = LimitedStore(), begun()
    over.play_out()
    over.wait(5000)
    unfinished, finished = [f"1{n:02}" for n in range(8)], [f"2{n:02}" for n in range(8)]
    for name in unfinished + finished + ["300"]:
        rooms = sit(store, (over if name in finished else begun()).phones[device], name)
    assert [name for name in unfinished + finished if rooms.find(name)] == unfinished + finished[-FINISHED_KEPT:]


@pytest.mark.parametrize("device", [0, 1], ids=["dealer", "guest"])
@in_two_sizes("holes", 2, 18)
def test_a_store_that_fills_up_still_holds_a_whole_game(device, holes):
    store, network = LimitedStore(), begun(holes)
    phone = network.phones[device]
    rooms = sit(store, phone, "100")
    while not phone.member.view.over:
        store.limit = store.used()  # something else takes whatever is freed
        step(network)
        assert rooms.keep(room_of(phone, "100"))
    assert Rooms(store, "after a reload").find("100").state == json.loads(phone.stored)


@pytest.mark.parametrize("device", [0, 1], ids=["dealer", "guest"])
def test_with_no_space_at_all_the_game_goes_on_from_the_last_copy_that_fitted(device):
    store, network = LimitedStore(), begun(2)
    phone, rooms = network.phones[device], Rooms(store, "tab")
    rooms.keep(room_of(phone, "100"))
    store.limit = store.used()
    for _ in range(8):
        step(network)
        was_kept = rooms.keep(room_of(phone, "100"))
    assert not was_kept
    phone.stored = json.dumps(Rooms(store, "after a reload").find("100").state)
    phone.open()
    network.play_out(limit_ms=600_000)
    assert network.phones[1].member.transcripts[-1].record() == network.dealer.member.transcripts[-1].record()


@pytest.mark.parametrize("device", [0, 1], ids=["dealer", "guest"])
def test_a_table_offers_itself_until_its_game_is_over_or_it_is_closed(device):
    network, offered = Network(fresh(2, bots=[1], holes=1)), []

    def look():
        network.wait(3000)
        room = room_of(network.phones[device], "100")
        offered.append((not room.is_finished(), room.is_playing("live-100-1")))

    network.join("Bo")
    look()
    network.dealer.do(network.dealer.member.go_on)
    look()
    network.play_out()
    look()
    network.dealer.do(lambda: network.dealer.member.change_game(fresh()))
    look()
    network.dealer.do(network.dealer.member.close)
    look()
    assert offered == [(True, False), (True, True), (False, False), (True, False), (False, False)]


@pytest.mark.parametrize("role", ["dealer", "guest"])
def test_tables_stored_by_the_first_protocol_are_found_and_offered(role):
    store, released = Store(), json.loads((Path(__file__).parents[3] / "golden/live-tables-1.json").read_text())
    for stage, states in released.items():
        room = {"name": stage, "fragment": "", "own_secret": "", "is_dealer": role == "dealer", "entered": stage}
        store.set("live:" + stage, json.dumps(room | {"state": states[role]}))
    offered = Rooms(store, "tab").unfinished()
    assert [room.name for room in offered] == ["lobby", "in play"]
    assert all(room.is_dealers if role == "dealer" else room.state["is_seated"] for room in offered)
