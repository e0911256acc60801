"""When a game reaches the history, under which id and time, and what each failure leaves behind."""

import asyncio
import json

import pytest

from golf.engine import Game, GolfError
from golf.features.history import exports
from golf.store.keeper import GAMES
from golf.store.saves import About, Save
from golf.store.summaries import read_summaries, summarise
from tests.support.tables import PLAIN, ending, finished, fresh, played, saved
from tests.support.tabs import Browser, Files, asynchronous

SHORT = ending([PLAIN, PLAIN], holes=2)  # one knock ends a hole


async def dealt(browser, moves="", **about):
    tab = await browser.open()
    tab.session.deal(SHORT, About(**about))
    await tab.device.settle()
    await tab.play(moves)
    await tab.device.settle()
    return tab


async def filed(tab):
    """What the history holds, without first asking for it to be brought up to date."""
    await tab.device.settle()
    return await tab.filed.newest(100)


def begun(seed, **about):
    return saved(played(fresh(seed=seed), "f0")[0], **about)


@asynchronous
async def test_a_game_is_filed_unasked_when_it_ends():
    tab = await dealt(Browser(), "k next k", id="a")
    assert [(game.id, game.finished, game.over) for game in await filed(tab)] == [("a", tab.device.date, True)]


@asynchronous
async def test_a_game_that_leaves_the_table_moves_from_the_journal_to_the_history():
    browser = Browser()
    tab = await dealt(browser, "k", id="a")
    tab.session.play_again()
    (game,) = await filed(tab)
    assert (game.id, game.started[:4], "game:a" in browser.local) == ("a", "2026", False)


@asynchronous
async def test_a_game_that_the_journal_refused_still_reaches_the_history():
    browser = Browser()
    browser.local.full = True
    tab = await dealt(browser, "k", id="a")
    tab.session.play_again()
    assert [game.id for game in await filed(tab)] == ["a"]


@asynchronous
async def test_when_nothing_can_be_stored_the_player_is_told_once():
    browser = Browser()
    browser.local.full = browser.database.full = True
    assert (await dealt(browser, "k next k")).warnings.names() == ["cannot_save_moves"]


@asynchronous
async def test_an_untouched_challenge_is_kept():
    tab = await dealt(Browser(), id="a", challenge={"name": "Bo"})
    tab.session.play_again()
    assert [game.id for game in await filed(tab)] == ["a"]


@asynchronous
async def test_a_game_starts_at_its_first_move_and_keeps_that_time():
    browser = Browser()
    started = (await dealt(browser, "k", started="2020")).session.save.about.started
    later = await browser.open()
    await later.play("next k")
    assert "2020" < started == later.session.save.about.started


@asynchronous
async def test_a_reload_that_finds_no_game_deals_one_and_says_if_the_history_could_not_be_read():
    browser = Browser()
    tab = await dealt(browser, "k", id="a")
    del browser.local["game:a"], browser.local["table"]
    browser.database.lost = True
    reloaded = await browser.open(tab=tab)
    assert (reloaded.moves(), reloaded.warnings.names()) == ("", ["cannot_read_history"])


@asynchronous
async def test_a_tab_that_is_behind_does_not_undo_another_tabs_moves():
    browser = Browser()
    behind = await dealt(browser, id="a")
    await (await browser.open()).play("d x d")
    await behind.play("d")
    assert (browser.local.keys("game:"), behind.warnings) == (["game:a"], [])
    assert (await browser.open()).moves() == "d x d"


@asynchronous
async def test_a_tab_catches_up_with_its_own_branch_only():
    browser = Browser()
    tab = await dealt(browser, "d", id="a")
    for game_id, moves in (("a+", "d x"), ("a++", "k")):
        browser.local["game:" + game_id] = saved(played(SHORT, moves)[0], id=game_id).text()
    await tab.session.catch_up()
    assert tab.moves() == "d x"


@pytest.mark.parametrize("waits", [1, 2])  # while the history is read, and while the further game is opened
@asynchronous
async def test_a_game_that_is_dealt_while_catching_up_stays_on_the_table(waits):
    browser = Browser()
    tab = await dealt(browser)
    await (await browser.open()).play("k")
    catching_up = asyncio.ensure_future(tab.session.catch_up())
    for _ in range(waits):
        await asyncio.sleep(0)
    tab.session.deal(fresh(seed="new"))
    await catching_up
    assert tab.game.seed == "new"


@asynchronous
async def test_filing_leaves_another_tabs_untouched_deal_on_its_table():
    browser = Browser()
    tab = await dealt(browser, "k")
    other = await browser.open("players=5")
    await tab.history()
    assert (await browser.open("players=5", other)).game.seed == other.game.seed


@asynchronous
async def test_a_damaged_entry_in_the_journal_is_not_written_over():
    browser = Browser()
    tab = await dealt(browser, id="a")
    browser.local["game:a"] = "{"
    await tab.play("k")
    assert [game.scores for game in await tab.history()] == [[35]]
    await tab.device.settle()
    assert [text for _, _, text in await tab.filed.damaged(5)] == ["{"]


@asynchronous
async def test_a_damaged_game_in_the_history_is_set_aside_when_it_is_opened_and_can_be_deleted():
    browser = Browser()
    tab, browser.database.entries["game:a"] = await browser.open(), "{"
    assert (await tab.keeper.fetch("a"), await tab.keeper.fetch("missing")) == (None, None)
    await tab.device.settle()
    ((name, _, text),) = await tab.filed.damaged(5)
    await tab.filed.delete_damaged(name)
    assert (text, browser.database.entries) == ("{", {})


@asynchronous
async def test_a_game_from_elsewhere_keeps_its_time_or_is_given_one():
    tab = await Browser().open()
    for save in (begun("dated", started="2020"), begun("bare")):
        await tab.keeper.add(save)
    assert [game.started[:4] for game in await filed(tab)] == ["2026", "2020"]


@asynchronous
async def test_a_bare_record_gets_the_same_id_on_every_device():
    tabs = [await Browser().open() for _ in range(3)]
    for tab, seed in zip(tabs, "aab"):
        await tab.keeper.add(begun(seed))
    one, same, other = [(await filed(tab))[0].id for tab in tabs]
    assert one == same != other


@asynchronous
async def test_other_tabs_hear_of_an_import_only_if_it_carries_on_a_game_in_play():
    browser = Browser()
    tab = await dealt(browser, id="a")
    for save, is_news in ((begun("other"), False), (saved(played(SHORT, "d")[0], id="a"), True)):
        await tab.keeper.add(save)
        assert ("news" in browser.local) is is_news
    del browser.local["news"]
    await tab.keeper.add(save)
    assert "news" not in browser.local


@asynchronous
async def test_a_second_way_of_playing_a_game_is_stored_under_an_id_of_its_own():
    tab, saves = await Browser().open(), [saved(played(SHORT, move)[0], id="a") for move in ("d", "k")]
    for save in saves:
        await tab.keeper.add(save)
    stored = await tab.filed.branches(GAMES, "a")
    assert {game_id: json.loads(text)["about"]["id"] for game_id, text in stored.items()} == {"a": "a", "a+": "a+"}
    assert saves[1].about.id == "a"


@asynchronous
async def test_a_deleted_game_can_be_undeleted_or_imported_again():
    tab, save = await Browser().open(), begun("gone", id="a")
    assert await tab.take_in(save.text()) == "1 game imported."
    await tab.keeper.keep(await tab.session.delete("a"))
    assert [game.id for game in await filed(tab)] == ["a"]
    await tab.session.delete("a")
    assert await tab.take_in(save.text()) == "1 game imported."


@asynchronous
async def test_unfiled_games_are_listed_newest_first_and_can_be_fetched_and_deleted_without_the_history():
    browser = Browser()
    tab, browser.database.lost = await browser.open(), True
    for game_id in "abc":
        await tab.keeper.keep(begun(game_id, id=game_id))
    assert browser.local.keys("game:")[1:] == ["game:a", "game:b", "game:c"]
    (await tab.keeper.fetch("a")).game.play("f1")
    assert (await tab.keeper.fetch("a")).record() == begun("a").record()
    await tab.session.delete("b")
    assert [game.id for game in tab.keeper.unfiled()] == ["c", "a"]
    with pytest.raises(OSError, match="lost"):
        await tab.keeper.delete(begun("filed", id="d"))


@asynchronous
async def test_pages_of_the_history_follow_each_other_without_a_gap_or_a_repeat():
    tab = await Browser().open()
    for game_id, started in zip("abcde", "31542"):
        await tab.keeper.add(begun(game_id, id=game_id, started=started))
    page = await tab.keeper.newest(2)
    assert [game.id for game in page + await tab.keeper.newest(2, page[-1])] == list("cdae")
    tab.keeper.waiting.append(begun("c", id="c"))
    assert [game.id for game in await tab.keeper.newest(2)] == list("da"), "an unfiled game leaves the page full"


@asynchronous
async def test_the_coachs_figure_is_noted_unless_the_game_has_gone_on_since():
    tab = await dealt(Browser(), "k")
    (game,) = await tab.history()
    game.given_away = 1.5
    await tab.keeper.note_result(game)
    assert [game.given_away for game in await tab.history()] == [1.5]
    await tab.play("next k")
    await tab.history()
    await tab.keeper.note_result(game)
    assert [game.given_away for game in await tab.history()] == [None]


@asynchronous
async def test_an_import_goes_on_past_what_it_cannot_open_and_names_the_first():
    tab = await Browser().open()
    games = [begun("a").data(), begun("a").data(), [], {}, begun("b").data()]
    report = await tab.take_in(json.dumps({"games": games, "damaged": [7, ["too", "short"]]}))
    assert report == (
        "2 games imported. 1 was already here. 2 could not be opened. Number 3 in the list: This is not a game of Golf."
    )
    assert sorted(text for _, _, text in await tab.filed.damaged(5)) == ["[]", "{}"]


@asynchronous
async def test_an_export_is_split_to_fit_and_counts_its_games_filed_or_not():
    browser, files = Browser(), Files()
    tab = await browser.open()
    for seed in "abc":
        await tab.keeper.add(begun(seed))
    await tab.filed.set_aside("{", "Broken")
    browser.database.full = True
    await tab.keeper.keep(begun("d", id="d"))
    limit = len((await tab.export())[0]) - 1
    export = exports.Export([tab.keeper], tab.settings, files, limit)
    await export.write(tab.filed)
    assert sorted(game["seed"] for file in files for game in json.loads(file)["games"]) == list("abcd")
    assert (export.counts["games"], [len(file) <= limit for file in files]) == (4, [True, True])


def test_a_file_that_is_too_new_or_too_large_is_refused():
    assert [exports.holds_many(name) for name in ("golf-history/1", "golf/1", None)] == [True, False, False]
    with pytest.raises(GolfError, match="newer"):
        exports.holds_many("golf-history/2")
    exports.check_size(50_000_000)
    with pytest.raises(GolfError, match="50 MB"):
        exports.check_size(50_000_001)


def test_a_game_to_a_target_is_summarised_as_over_only_when_it_is():
    record = fresh(target=20) | {"rules_name": "Gran's"}
    begun, ended = (summarise(Save(game, About())) for game in (Game(record), finished(record)))
    (ended,) = read_summaries([ended.text()])
    assert (begun.over, ended.over, ended.holes) == (False, True, len(ended.scores))
    assert (ended.target, ended.rules_name) == (20, "Gran's")
