"""A game in which a hint was shown says so, wherever it goes."""

from tests.support.tabs import Browser, asynchronous


async def begun(browser):
    tab = await browser.open("seed=a&players=2")
    await tab.shown()
    await tab.play(tab.update.view.legal_moves[0])
    return tab


@asynchronous
async def test_a_hint_outlasts_a_reload_and_an_export_but_not_the_game():
    browser = Browser()
    tab = await begun(browser)
    assert [game.hinted for game in await tab.history()] == [False]
    tab.session.note_hint()
    assert [game.hinted for game in await tab.history()] == [True]
    tab = await browser.open("seed=a&players=2", tab)
    assert tab.session.save.about.hinted
    elsewhere = await Browser().open()
    await elsewhere.take_in(*await tab.export())
    assert [game.hinted for game in await elsewhere.history()] == [True]
    tab.session.play_again()
    assert not tab.session.save.about.hinted
