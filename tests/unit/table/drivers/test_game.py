import json

from golf.bots.simple import SimplePlayer
from golf.engine import Game
from golf.engine.moves import DRAW, flip
from golf.engine.steps import finish
from golf.store.saves import About
from golf.table.drivers.driver import NEXT_HOLE
from golf.text.errors import say
from tests.support.tables import PLAIN, ending, fresh, rigged
from tests.support.tabs import Browser, asynchronous

OPENED = "f0 f1 f0 f1"


async def tab_with(record, browser=None):
    tab = await (browser or Browser()).open()
    await tab.session.load(record)
    return tab


def kinds(update):
    return [event.kind for event in update.events]


@asynchronous
async def test_a_deal_is_shown_once_and_a_reopened_game_is_not_dealt_again():
    browser = Browser()
    tab = await browser.open()
    assert (kinds(tab.update), tab.update.invites) == ([], True)  # the page has dealt the first already
    tab.session.play_again()
    assert (kinds(tab.update), tab.update.invites) == (["dealt"], True)
    tab.session.take_back()
    assert kinds(tab.update) == kinds((await browser.open(tab=tab)).update) == []


@asynchronous
async def test_a_move_is_saved_before_it_is_shown():
    browser = Browser()
    tab = await tab_with(fresh(), browser)
    tab.driver.submit(0, flip(3))
    assert json.loads(browser.local["game:" + browser.local["table"]])["holes"][0]["moves"] == "f3"
    assert tab.heard == [("moved", 0, flip(3), 0)]


@asynchronous
async def test_the_computers_moves_come_in_order_each_with_its_own_view():
    tab = await tab_with(fresh(3, bots=(1, 2)))
    updates = await tab.play("f0 f1")
    assert [(update.events[0].seat, update.view.turn) for update in updates] == [
        (0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 0),
    ]  # fmt: skip
    assert [update.invites for update in updates] == [True, False, False, False, False, True]
    assert {update.view.seat for update in updates} == {0}


@asynchronous
async def test_the_viewer_is_the_person_to_move():
    tab = await tab_with(fresh(3, bots=[0], opening_flips=1))
    assert tab.driver.near_seat == 1
    assert [update.view.seat for update in await tab.shown() + await tab.play("f0")] == [1, 2]


@asynchronous
async def test_an_action_that_was_not_invited_changes_nothing():
    tab = await tab_with(rigged([PLAIN, PLAIN], OPENED + " d x", bots=[1]))
    for seat, action in ((0, DRAW), (1, DRAW), (0, NEXT_HOLE)):
        tab.driver.submit(seat, action)
    assert tab.moves() == OPENED + " d x"
    await tab.shown()
    moves = tab.moves()
    tab.driver.submit(0, DRAW)
    tab.driver.submit(0, flip(5))  # before the draw has been shown
    assert (tab.moves(), tab.heard.names().count("refused")) == (moves + " d", 0)


@asynchronous
async def test_putting_a_discard_back_is_shown_but_is_no_move():
    tab = await tab_with(rigged([PLAIN, PLAIN], OPENED))
    assert [kinds(update) for update in await tab.play("t back")] == [["took"], ["put_back"]]
    assert (tab.moves(), tab.heard.names()) == (OPENED, ["moved"])


@asynchronous
async def test_a_hole_is_announced_once_after_its_tally_or_when_the_table_is_taken_away():
    tab = await tab_with(ending([PLAIN, PLAIN], holes=2))
    tab.driver.submit(0, tab.update.view.moves()[-1])
    tab.update = await tab.driver.next_update()
    assert tab.heard.names() == ["moved"]
    await tab.play("next")
    tab.driver.submit(1, tab.update.view.moves()[-1])
    tab.session.play_again()
    await tab.shown()
    assert [(call[1].hole, call[1].over) for call in tab.heard if call[0] == "finished_hole"] == [(0, False), (1, True)]


@asynchronous
async def test_the_computers_hold_still_while_nobody_is_looking():
    tab = await tab_with(rigged([PLAIN, PLAIN], OPENED + " d x", bots=[1]))
    tab.device.visible.clear()
    assert await tab.shown() == []
    tab.device.visible.set()
    assert len(await tab.shown()) == 2


@asynchronous
async def test_a_computer_plays_as_its_character_whatever_it_is_called():
    async def moves_of(seat):
        tab = await tab_with(fresh(holes=1, seed="style") | {"seats": [seat | {"bot": "casual"}] * 2})
        await tab.shown()
        return tab.moves()

    bramble = await moves_of({"name": "Bramble"})
    assert await moves_of({"name": "Gran", "character": "bramble"}) == bramble != await moves_of({"name": "Gran"})
    assert await moves_of({"name": "Bramble", "character": "moss"}) == await moves_of({"name": "Moss"}) != bramble


@asynchronous
async def test_without_weights_a_computer_plays_the_simple_way():
    record = fresh(bots=(0, 1), holes=1)
    tab, game = await tab_with(record), Game(record)
    tab.has_weights = False
    await tab.shown()
    while not game.over:
        game.play(finish(SimplePlayer().think(game.view(game.turn))))
    assert tab.game.record() == game.record()


@asynchronous
async def test_a_move_past_the_limit_is_refused_once():
    tab = await tab_with(rigged([PLAIN, PLAIN], OPENED + " d x" * 2498, bots=[0]))
    assert await tab.shown() == []
    assert [(name, say(error)) for name, error in tab.heard] == [
        ("refused", "A hole cannot go on for more than 5,000 moves.")
    ]


@asynchronous
async def test_only_a_result_that_is_compared_goes_without_hints():
    tab = await Browser().open()
    for about, occasion, hints in (
        (About(), "", True),
        (About(practice=True), "practice", True),
        (About(daily="2026-01-01"), "daily", False),
        (About(challenge={"name": "A"}), "challenge", False),
    ):
        tab.session.deal(fresh(), about)
        assert (tab.driver.mode.occasion, tab.driver.mode.offers_hints) == (occasion, hints)


@asynchronous
async def test_the_address_reopens_the_last_game_unless_it_describes_another():
    browser = Browser()
    tab = await browser.open("players=2")
    tab.session.deal(fresh(4))
    await tab.play("f0")
    assert (await browser.open("players=2", tab)).moves() == "f0", "a reload does not undo New game"
    assert (await browser.open("players=4")).moves() == "f0"
    assert len((await browser.open("players=2")).game.seats) == 2


@asynchronous
async def test_the_table_is_told_of_each_update_until_it_stops_the_driver():
    tab, told = await tab_with(fresh()), []
    tab.driver.start(lambda: told.append(tab.moves()))
    await tab.play("f0")
    tab.driver.stop()
    await tab.play("f1")
    assert told == ["f0"]


@asynchronous
async def test_a_scored_hole_invites_the_next_and_is_announced_without_waiting_for_it():
    tab = await tab_with(ending([PLAIN, PLAIN], bots=[1]))
    await tab.play("k")
    assert (tab.update.invites, tab.heard.names()) == (True, ["moved", "finished_hole"])


@asynchronous
async def test_playing_again_is_a_new_deal_at_the_same_table():
    tab = await tab_with(fresh(4, bots=[2], jokers=2))
    await tab.play("f0")
    before = tab.game
    tab.session.play_again()
    assert (tab.game.seats, tab.game.rules, tab.moves()) == (before.seats, before.rules, "")
    assert tab.game.seed != before.seed


@asynchronous
async def test_another_address_in_the_same_tab_or_the_same_one_in_a_new_tab_is_no_reload():
    for query, is_same_tab in (("players=3", True), ("players=2", False)):
        browser = Browser()
        tab = await browser.open("players=2")
        tab.session.deal(fresh(4))
        assert len((await browser.open(query, tab if is_same_tab else None)).game.seats) == int(query[-1])


@asynchronous
async def test_a_loaded_record_is_the_game_in_progress_only_if_it_carries_it_on():
    for begun, loaded, daily in (("f0", OPENED, "2026-01-01"), ("f2", OPENED, ""), ("", OPENED, "")):
        tab = await Browser().open()
        tab.session.deal(rigged([PLAIN, PLAIN], begun), About(daily="2026-01-01"))
        await tab.session.load(rigged([PLAIN, PLAIN], loaded))
        assert tab.session.save.about.daily == daily


@asynchronous
async def test_a_person_cannot_move_for_another():
    tab = await tab_with(fresh())
    tab.driver.submit(1, flip(0))
    assert tab.moves() == ""
