"""A locked set-up, hidden hints, and what an owner's script is told of a game."""

from golf.session.outcome import outcome
from tests.support.tables import PLAIN, ending, fresh
from tests.support.tabs import Browser, asynchronous


@asynchronous
async def test_a_lock_replaces_a_visitors_own_set_up_and_is_what_is_played_again():
    browser = Browser()
    tab = await browser.open("holes=2")
    assert tab.address.offers_hints
    tab.session.deal(fresh(5, holes=2))
    tab = await browser.open("holes=2&lock=on&hints=off", tab)
    assert (len(tab.game.seats), tab.address.offers_hints) == (3, False)
    await tab.session.load(fresh(4))
    tab.session.play_again()
    assert (len(tab.game.seats), tab.game.rules.holes) == (3, 2)


@asynchronous
async def test_an_outcome_is_of_the_game_that_ended_though_another_has_been_dealt():
    tab = await Browser().open()
    await tab.session.load(dict(ending([PLAIN, PLAIN], bots=[1], holes=1), seed="ended"))
    tab.session.note_hint()
    await tab.play("k")
    tab.session.deal(fresh(5))
    (told,) = [outcome(*call[1:]) for call in tab.heard if call[0] == "finished_hole"]
    assert (told["hinted"], told["setup"]["seed"], told["setup"]["players"]) == (True, "ended", 2)
    assert told["setup"]["preset"] == "house" and told["setup"]["rules"]["knock_early"]
