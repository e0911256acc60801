"""Several people on one device, where cards are private."""

from golf.engine import house
from golf.engine.moves import peek
from golf.table.drivers.driver import UNCOVER
from golf.text import narration
from tests.support.tables import fresh, rigged
from tests.support.tabs import Browser, asynchronous

FOUR = house.preset("four-card")
HANDS = ["AS 2S 3S 4S", "5S 6S 7S 8S", "9S TS JS QS"]


async def table(browser=None, moves="", bots=(2,), **rules):
    tab = await (browser or Browser()).open()
    await tab.session.load(rigged(HANDS, moves, discard="QH", deck="KH", bots=bots, **FOUR | rules))
    return tab


async def uncover(tab):
    tab.driver.submit(tab.update.view.seat, UNCOVER)
    return await tab.shown()


def private_cards(update):
    return [card for hand in update.view.known for card in hand if card] + [
        e.card for e in update.view.log if e.private and e.card
    ]


@asynchronous
async def test_the_last_peek_is_the_movers_and_then_the_table_is_covered():
    tab = await table(look_again=True)
    assert not tab.update.covered
    _, last = await tab.play("l2 l3")
    assert (last.events[0].card, last.covered, last.view.seat, private_cards(last)) == ("4S", True, 1, [])
    tab.driver.submit(1, peek(2))
    assert tab.moves() == "l2 l3"
    (update,) = await uncover(tab)
    assert (update.covered, update.invites, update.view.seat) == (False, True, 1)


@asynchronous
async def test_the_computers_play_in_view_of_everyone_before_the_next_cover():
    tab = await table(moves="l2 l3")
    await uncover(tab)
    *_, first, second = updates = await tab.play("l2 l3")
    assert [update.covered for update in updates] == [False, False, False, True]
    assert private_cards(first) == private_cards(second) == []
    assert private_cards(*await uncover(tab)) == ["3S", "4S", "3S", "4S"]


@asynchronous
async def test_a_reload_covers_a_drawn_card_and_repeats_no_peek():
    browser = Browser()
    tab = await table(browser, "l2 l3 l2 l3 l2 l3 d")
    tab = await browser.open(tab=tab)
    assert (tab.update.covered, tab.update.view.held, tab.update.events) == (True, None, [])
    (update,) = await uncover(tab)
    assert (update.view.held, update.events) == ("KH", [])


@asynchronous
async def test_one_person_or_public_cards_need_no_cover():
    alone, public = await table(bots=(1, 2)), await Browser().open()
    await public.session.load(fresh())
    assert not any(update.covered for update in await alone.play("l2 l3 d x") + await public.play("f0 f1 f0"))


@asynchronous
async def test_the_list_of_moves_remembers_a_card_only_where_the_rules_do():
    for look_again, first in ((False, "Ann peeked bottom left."), (True, "Ann peeked bottom left and saw a three.")):
        tab = await table(bots=(1, 2), look_again=look_again)
        await tab.play("l2")
        assert narration.moves_so_far(tab.update.view, 9) == [first]
