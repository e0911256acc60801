import json
from pathlib import Path

import pytest

from golf.features.history.exports import Export
from golf.store import rule_sets
from golf.store.saves import About
from golf.store.summaries import summarise
from tests.support.tables import PLAIN, ending, finished, fresh, played, saved
from tests.support.tabs import Browser, Files, asynchronous

SHORT = ending([PLAIN, PLAIN], holes=2)  # one knock ends a hole
GOLDEN = Path(__file__).parents[2] / "golden"


async def dealt(browser=None, record=SHORT, **about):
    tab = await (browser or Browser()).open()
    tab.session.deal(record, About(**about))
    return tab


async def states(tab):
    return sorted((len(game.scores), game.over) for game in await tab.history())


@asynchronous
async def test_a_game_finished_elsewhere_takes_the_place_of_the_one_on_the_table():
    here, there = await dealt(), await Browser().open()
    await here.play("k next")
    await there.take_in(*await here.export())
    there.session.open(await there.keeper.fetch(here.session.save.about.id))
    await there.play("k")
    assert await here.take_in(*await there.export()) == "1 game imported."
    assert (here.game.over, await states(here)) == (True, [(2, True)])
    await here.keeper.keep(await here.session.delete(here.session.save.about.id))
    assert (here.game.over, await states(here)) == (False, [(2, True)])


@asynchronous
async def test_a_second_tab_that_only_looks_leaves_no_copy():
    browser = Browser()
    first = await dealt(browser)
    await first.play("k next")
    await (await browser.open("holes=2")).history()
    await first.play("k")
    assert await states(first) == [(2, True)]


@asynchronous
async def test_two_tabs_that_play_on_differently_keep_both_games_and_only_one_is_the_first():
    browser = Browser()
    first = await dealt(browser)
    await first.play("k next")
    second = await browser.open()
    await first.play("k")
    await second.play("d x k")
    assert sorted((game.over, game.is_repeat) for game in await first.history()) == [(True, False), (True, True)]
    assert [(await browser.open(tab=tab)).moves() for tab in (first, second)] == ["k|k", "k|d x k"]
    await first.session.delete(first.session.save.about.id)
    assert [(game.over, game.is_repeat) for game in await first.history()] == [(True, False)]


@asynchronous
async def test_a_tab_that_is_behind_catches_up():
    browser = Browser()
    first = await dealt(browser)
    second = await browser.open()
    await second.play("k")
    assert "news" in browser.local
    await first.session.catch_up()
    assert first.update.view.scores == second.game.scores()


@asynchronous
async def test_an_import_that_changes_nothing_says_so():
    tab = await dealt()
    await tab.play("k")
    (earlier,), bare = await tab.export(), json.dumps(tab.game.record())
    assert await tab.take_in(bare) == "0 games imported. 1 was already here."
    await tab.play("next k")
    assert await tab.take_in(earlier) == "0 games imported. 1 was already here."


@asynchronous
async def test_bare_records_of_one_game_become_one_game():
    tab = await Browser().open()
    for moves in ("f0", "f0 f1", "f0"):
        await tab.take_in(json.dumps(played(fresh(), moves)[0].record()))
    assert len(await tab.history()) == 1


@asynchronous
async def test_a_deal_that_nobody_touched_is_not_kept():
    browser = Browser()
    tab = await dealt(browser, fresh(bots=[0]))
    await tab.shown()
    tab.session.play_again()
    assert (await tab.history(), json.loads(*await tab.export())["games"]) == ([], [])
    assert len(browser.local.keys("game:")) == 1


@asynchronous
async def test_loading_a_record_again_does_not_double_it():
    tab, record = await Browser().open(), finished(fresh(holes=1)).record()
    for loaded in (record, fresh(3), record, record):
        await tab.session.load(loaded)
    assert await states(tab) == [(1, True)]


@asynchronous
async def test_a_game_deleted_in_another_tab_stays_deleted():
    browser = Browser()
    first = await dealt(browser)
    await first.play("k next k")
    (game,) = await first.history()
    await (await browser.open("players=5")).session.delete(game.id)
    assert await first.history() == []


@asynchronous
async def test_a_failed_read_is_never_an_empty_answer():
    browser = Browser()
    tab = await dealt(browser)
    await tab.play("k next k")
    await tab.history()
    browser.database.lost = True
    for read in (tab.history, tab.figures, tab.export):
        with pytest.raises(OSError, match="lost"):
            await read()


@asynchronous
async def test_a_game_that_the_history_refuses_is_listed_exported_and_filed_later():
    browser = Browser()
    tab = await dealt(browser)
    await tab.play("k")
    await tab.history()
    browser.database.full = True
    await tab.play("next k")
    tab.session.play_again()
    visited = []
    await tab.keeper.each_summary(visited.append)
    assert await states(tab) == [(len(game.scores), game.over) for game in visited] == [(2, True)]
    assert [len(game["holes"]) for game in json.loads(*await tab.export())["games"]] == [2]
    files = Files()
    await Export([tab.keeper], tab.settings, files).write(None)
    assert files == await tab.export()
    browser.database.full = False
    assert await states(await browser.open()) == [(2, True)], "the journal held it meanwhile"


@asynchronous
async def test_each_trouble_is_told_once_and_again_if_it_comes_back():
    browser = Browser()
    tab, browser.database.full = await dealt(browser), True
    await tab.play("k")
    await tab.history()
    await tab.history()
    for browser.local.full, moves in ((True, "next d"), (False, "x"), (True, "d x")):
        await tab.play(moves)
    assert tab.warnings.names() == ["cannot_store_history", "cannot_save_moves", "cannot_save_moves"]


@asynchronous
async def test_a_save_that_cannot_be_opened_is_set_aside_whole_and_travels_in_an_export():
    browser, text = Browser(), '{"format": "golf/9"'
    browser.local.update({"table": "a", "game:a": text})
    tab, other = await browser.open(), await Browser().open()
    await tab.history()
    await other.take_in(*await tab.export())
    assert (tab.warnings.names(), browser.local.get("game:a")) == (["set_aside"], None)
    assert [entry[1:] for entry in await other.filed.damaged(5)] == [["This is not valid JSON", text]]


@asynchronous
async def test_a_damaged_game_in_the_history_is_never_overwritten():
    browser = Browser()
    browser.database.entries["game:a"] = '{"format": "golf/9"'
    tab = await dealt(browser, id="a")
    await tab.play("k")
    assert (await states(tab), browser.database.entries["game:a"]) == ([(1, False)], '{"format": "golf/9"')


@asynchronous
async def test_an_export_carries_rule_sets_and_settings_and_overwrites_no_choice():
    here, there = await Browser().open(), await Browser().open()
    for tab, jokers, theme in ((here, 2, "night"), (there, 4, "light")):
        rule_sets.keep(tab.settings, rule_sets.RuleSet(name="Gran’s", keys={"jokers": jokers}))
        tab.settings.theme.choose(theme)
    here.settings.speed.choose("fast")
    here.settings.text.choose("large")
    reports = [await there.take_in(*await here.export()) for _ in range(2)]
    assert reports == ["0 games imported. 1 set of rules added.", "0 games imported."]
    assert [(s.name, s.keys["jokers"]) for s in rule_sets.kept(there.settings)] == [("Gran’s", 4), ("Gran’s (2)", 2)]
    assert (there.settings.theme.value, there.settings.speed.value) == ("light", "fast")
    assert there.settings.text.value == "large"


@asynchronous
async def test_a_long_history_is_read_in_pages_and_exported_in_files_that_can_each_be_imported():
    browser, game, count = Browser(), finished(ending([PLAIN, PLAIN], holes=2, bots=[1])), 2500
    for number in range(count):
        save = saved(game, id=f"{number * 7 % count}", started=f"{number:05d}")
        browser.database.entries |= {f"game:{save.about.id}": "{}", f"summary:{save.about.id}": summarise(save).text()}
    tab = await browser.open()
    page = await tab.keeper.newest(20)
    page += await tab.keeper.newest(20, page[-1])
    assert [int(game.started) for game in page] == list(range(count - 1, count - 41, -1))
    assert (await tab.figures()).overall().games == count
    files = await tab.export(limit=3000)
    assert max(len(file) for file in files) in range(2900, 3001)
    assert sum(len(json.loads(file)["games"]) for file in files) == count
    assert browser.database.largest_answer < count


@asynchronous
async def test_figures_come_from_the_records():
    tab = await Browser().open()
    for hand, holes in (("A K K 3 K K", 1), ("T 9 8 J Q 7", 1), ("2 K K K K K", 9)):
        await tab.session.load(played(ending([hand, PLAIN], bots=[1], holes=holes), "k")[0].record())
    await tab.session.load(finished(fresh(bots=[0, 1], holes=1)).record())
    statistics = await tab.figures()
    overall = statistics.overall()
    assert (overall.games, overall.wins, overall.holes, overall.points) == (2, 1, 3, 4 + 54 - 2)
    assert (overall.best_hole, overall.best_round.points, overall.best_round.holes) == (-2, 4, 1)
    assert (list(statistics.by_level()), list(statistics.by_rules())) == (["pro"], ["house"])


@asynchronous
async def test_the_first_releases_games_group_with_new_ones_and_are_known_again():
    browser = Browser()
    (database,) = [
        d
        for d in json.loads((GOLDEN / "storage-1.json").read_text("utf-8"))["storage"]["indexedDB"]
        if d["name"] == "golf"
    ]
    browser.database.entries = {entry["key"]: entry["value"] for entry in database["stores"][0]["records"]}
    tab = await browser.open()
    before = (await tab.figures()).by_rules()
    await tab.session.load(finished(fresh(holes=1, bots=[1])).record())
    after = (await tab.figures()).by_rules()
    assert (set(after), after["classic"].games) == (set(before), before["classic"].games + 1)
    bare = json.loads(
        next(text for key, text in browser.database.entries.items() if key[:5] == "game:" and text.isascii())
    )
    assert await tab.take_in(json.dumps(bare | {"about": {}})) == "0 games imported. 1 was already here."


@asynchronous
async def test_a_game_to_a_target_is_over_when_it_reaches_it():
    tab = await dealt(record=ending([PLAIN, PLAIN], holes=1, target=36))
    await tab.play("k")
    assert await states(tab) == [(1, False)]
    await tab.play("next k")
    assert await states(tab) == [(2, True)]
