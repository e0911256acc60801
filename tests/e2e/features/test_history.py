import json
import re

import pytest
from playwright.sync_api import expect

from golf.engine import Game
from tests.support.files import downloaded, dropped, exported, imported
from tests.support.samples import first
from tests.support.sites import ROOT
from tests.support.table import Table
from tests.support.tables import PLAIN, ending, finished, fresh

GOLDEN = ROOT / "tests/golden"
EXPORT = json.loads((GOLDEN / "export-1.json").read_text("utf-8"))


def test_games_are_kept_counted_resumed_and_deleted(table):
    unfinished = table.open().play("f0").record()
    for hand in ("A K K 3 K K", "T 9 8 J Q 7"):
        table.load(ending([hand, PLAIN], holes=1, bots=[1])).play("k").awaiting("over")
    history = table.reload().screen("history")
    expect(history.locator(".state")).to_have_text(["Lost with 54", "Won with 4", "At hole 1"])
    expect(history.locator(".tiles dd")).to_have_text(["1 of 2", "29.0", "4", "4"])
    expect(history.locator(".round-length")).to_have_text("Best 1-hole game")
    expect(history.locator("polyline.lost")).to_have_attribute("points", re.compile(r"\S+ \S+"))
    history.locator(".game", has_text="Won").get_by_text("Delete", exact=True).click()
    history.get_by_role("button", name="Resume").click()
    expect(history).to_have_count(0)
    assert table.check().record() == unfinished
    expect(table.reload().screen("history").locator(".state")).to_have_text(["Lost with 54", "At hole 1"])


@pytest.mark.slow
def test_a_history_of_several_pages_counts_and_exports_each_game_once(table):
    record = Game(ending([PLAIN, PLAIN], holes=1, bots=[1])).record()
    record["holes"][0]["moves"] = "k"
    games = [record | {"seed": str(n), "about": {"id": f"game {n}", "started": "2026-01-01"}} for n in range(205)]
    for n, game in enumerate(games):  # of games on the same cards and rules, only the first would count
        game["rules"] = record["rules"] | {"knock_penalty": n % 15, "low_bonus": -(n // 15)}
    assert "205 games" in imported(table.open(), json.dumps({"format": "golf-history/1", "games": games}).encode())
    expect(table.page.locator("#history-dialog .wins")).to_contain_text("of 205")
    assert sorted(game["seed"] for game in exported(table)) == sorted(game["seed"] for game in games)


@pytest.mark.new_browser
def test_two_tabs_never_overwrite_each_other(table, context, site):
    other = Table(context.new_page(), site)
    assert table.open().record() == other.open().record()
    table.play("f0")
    other.play("f5")
    assert (table.reload().moves(), other.reload().moves()) == ("f0", "f5")
    assert sorted(game["holes"][0]["moves"] for game in exported(table)) == ["f0", "f5"]


@pytest.mark.slow
def test_an_export_imports_as_editors_save_it_and_only_once(table):
    saved = "\ufeff" + json.dumps(EXPORT, indent=4, sort_keys=True).replace("\n", "\r\n")
    assert "4 games imported" in imported(table.open(), saved.encode())
    assert "0 games imported. 4 were already here." in imported(
        table, (GOLDEN / "export-1.json").read_bytes(), "again.json"
    )
    games = exported(table)
    assert len(games) == 4
    assert all(game in games for game in EXPORT["games"])


def test_a_dropped_game_is_imported_and_its_names_stay_text(table):
    record = fresh() | {"seats": [{"name": "<img src=x onerror=alert(1)>"}, {"name": "=1+1 🏌"}]}
    dropped(table.open().page, json.dumps(record))
    expect(table.page.locator(".game .who").first).to_have_text("<img src=x onerror=alert(1)>, =1+1 🏌")


@pytest.mark.slow
def test_bad_files_are_refused_by_cause_and_the_rest_of_a_file_opens(table, tmp_path):
    table.open()
    for number, (text, message) in enumerate(
        [
            ("{", "its end is missing"),
            ("null", "not a Golf game"),
            ('"golf/1"', "not a Golf game"),
            ('{"format": "golf-history/2"}', "newer"),
            (
                json.dumps(EXPORT | {"games": [fresh() | {"format": "golf/2"}, None, fresh()]}),
                "1 game imported. 2 could not be opened",
            ),
        ]
    ):
        assert message in imported(table, text.encode(), f"{number}.json")
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(50_000_001)
    table.screen("history").locator("[type=file]").set_input_files(tmp_path / "huge.json")
    expect(table.page.locator(".news")).to_contain_text("50 MB")


@pytest.mark.parametrize(
    "text", first(1, ['{"format": "golf/1", "seats": [', json.dumps(fresh() | {"format": "golf/2"})])
)
def test_a_damaged_or_newer_save_is_set_aside(table, text):
    table.open().page.evaluate("text => localStorage['golf:game:' + localStorage['golf:table']] = text", text)
    expect(table.reload().page.locator("#notes")).to_contain_text("set aside")
    table.play("f0")
    assert downloaded(table.page, table.reload().screen("history").get_by_text("Download")) == text


@pytest.mark.parametrize("path", sorted(GOLDEN.glob("storage-*.json")), ids=lambda path: path.name)
def test_what_a_release_stored_opens_whole(browser, site, path):
    golden = json.loads(path.read_text("utf-8"))
    state = {"cookies": [], "origins": [golden["storage"] | {"origin": site.split("/games")[0]}]}
    with browser.new_context(storage_state=state, service_workers="block") as context:
        table = Table(context.new_page(), site).open("")
        assert table.check().record() == golden["table"]
        expect(table.page.locator("html")).to_have_attribute("data-theme", "night")
        expect(table.screen("history").locator(".state")).to_have_text(golden["history"])
        games = exported(table)
        assert all(game in games for game in EXPORT["games"])
        expect(table.screen("setup").get_by_label("Gran's")).to_be_checked()


def test_one_game_is_exported(table):
    game = finished(fresh(holes=1))
    table.open().load(game.record()).page.click("#share")
    table.page.click("#share-dialog details:has(.export) summary")
    text = downloaded(table.page, table.page.locator("#share-dialog .export"))
    assert Game(json.loads(text)).scores() == game.scores()
