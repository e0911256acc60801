import asyncio
import json
import random

import pytest

from golf.engine.rules import Rules
from golf.features.scorepad.editor import PadEditor
from golf.features.scorepad.kind import PADS
from golf.features.scorepad.pad import blank
from tests.support.tabs import Browser, asynchronous
from tests.unit.features.scorepad.pads import pad_data


class Scorer:
    """A tab with a scorepad open."""

    async def open(self, browser, pad_id=None):
        """The pad of that id, the current one for "", or a new one."""
        self.tab = await browser.open()
        self.store, self.is_saved = self.tab.stores.of(PADS), None
        if pad_id is None:
            pad = blank("pad", self.tab.device.timestamp(), ["Ann", "Bo"], Rules({"holes": 2}))
        else:
            await self.store.file_everything()
            pad = await self.store.fetch(pad_id or self.store.in_use()[0], as_in_use=not pad_id)
        self.sitting = PadEditor(pad, self.store, self.tab.device, lambda saved: setattr(self, "is_saved", saved))
        return self

    def write(self, *entries):
        for hole, seat, entry in entries:
            self.sitting.enter(hole, seat, entry)
        return self

    async def exported(self):
        await self.tab.device.settle()
        (text,) = await self.tab.export()
        return text

    async def kept(self):
        pads = json.loads(await self.exported()).get("scorepads", [])
        return sorted(([hole["entries"] for hole in pad["holes"]] for pad in pads), key=str)


@asynchronous
async def test_a_reload_keeps_a_half_written_hole_and_the_game_on_the_table():
    browser = Browser()
    scorer = await Scorer().open(browser)
    game = scorer.tab.session.save.text()
    scorer.write((0, 1, "A 2 ? ? ? ?"))
    again = await Scorer().open(browser, "")
    assert again.sitting.pad.hole(0).entries == [None, "A 2 ? ? ? ?"]
    assert again.tab.session.save.text() == game


@asynchronous
async def test_two_tabs_write_on_one_pad():
    browser = Browser()
    first = (await Scorer().open(browser)).write((0, 0, 1))
    second = (await Scorer().open(browser, "")).write((0, 1, 2))
    await second.kept()
    first.write((1, 0, 3))
    assert second.sitting.catch_up()
    assert await second.kept() == [[[1, 2], [3, None]]]


@asynchronous
async def test_a_change_that_does_not_suit_another_tabs_becomes_a_second_pad():
    browser = Browser()
    first = await Scorer().open(browser)
    first.sitting.set_terms(["Ann", "Bo"], Rules({}), "")
    (await Scorer().open(browser, "")).sitting.set_terms(["Ann", "Bo", "Cy"], Rules({}), "")
    assert await first.write((0, 0, 1), (0, 1, 2)).kept() == [[[1, 2]], []]


@asynchronous
async def test_a_pad_is_in_history_but_not_in_the_figures():
    scorer = (await Scorer().open(Browser())).write((0, 0, 9), (0, 1, 2), (1, 0, 1), (1, 1, 3))
    await scorer.store.file_everything()
    (row,) = await scorer.tab.history()
    assert (row.over, row.winners, sum(row.scores), PADS.record_id(row)) == (True, [1], 5, "pad")
    assert (await scorer.tab.figures()).overall().holes == 0


@asynchronous
async def test_a_corrected_pad_replaces_its_earlier_self_and_never_the_other_way():
    here, there = Browser(), Browser()
    first = (await Scorer().open(here)).write((0, 0, 1), (0, 1, 2))
    early = await first.exported()
    assert await (await there.open()).take_in(early) == "1 scorepad imported."
    second = (await Scorer().open(there, "pad")).write((0, 0, 7))
    assert await first.tab.take_in(await second.exported()) == "1 scorepad imported."
    assert await first.tab.take_in(early) == "0 scorepads imported. 1 was already here."
    assert await first.write((1, 0, 3)).kept() == [[[7, 2], [3, None]]]
    assert len(await first.tab.history()) == 1


@asynchronous
async def test_copies_corrected_in_different_ways_are_both_kept_once():
    first, there = (await Scorer().open(Browser())).write((0, 0, 1)), Browser()
    await (await there.open()).take_in(await first.exported())
    second = (await Scorer().open(there, "pad")).write((0, 1, 5))
    first.write((0, 1, 6))
    for score in (2, 3):
        await first.tab.take_in(await second.write((1, 0, score)).exported())
        await second.tab.take_in(await first.exported())
    assert await first.kept() == await second.kept() == [[[1, 5], [3, None]], [[1, 6]]]


@asynchronous
async def test_a_pad_written_by_hand_is_imported_once_and_a_bad_one_is_set_aside():
    tab = await Browser().open()
    text = json.dumps({"format": "golf-history/1", "games": [], "scorepads": [pad_data([1, 2]), pad_data([1])]})
    assert (await tab.take_in(text)).startswith("1 scorepad imported. 1 could not be opened. Number 2 in the list")
    assert "1 was already here" in await tab.take_in(text)
    assert len(await tab.filed.damaged(5)) == 1


@asynchronous
async def test_a_delete_during_filing_holds_and_undo_brings_all_back():
    browser, deleted = Browser(), asyncio.Event()
    scorer = (await Scorer().open(browser)).write((0, 0, 1))

    async def held_up(spans, change):
        del browser.database.update
        await deleted.wait()
        await browser.database.update(spans, change)

    browser.database.update = held_up
    scorer.sitting.file()
    await asyncio.sleep(0)
    pad = await scorer.store.fetch("pad")
    deleting = asyncio.ensure_future(scorer.store.delete(pad))
    for _ in range(9):
        await asyncio.sleep(0)
    deleted.set()
    await deleting
    assert (await scorer.kept(), await scorer.tab.history(), await scorer.store.fetch("pad")) == ([], [], None)
    await scorer.store.keep(pad)
    assert await scorer.kept() == [[[1, None]]]


@pytest.mark.parametrize(("local_full", "database_full"), [(True, False), (False, True), (True, True)])
@asynchronous
async def test_a_failing_store_loses_nothing_or_says_so(local_full, database_full):
    browser = Browser()
    scorer = (await Scorer().open(browser)).write((0, 0, 1))
    await scorer.kept()
    browser.local.full, browser.database.full = local_full, database_full
    assert await scorer.write((0, 1, 2)).kept() == [[[1, 2]]]
    assert scorer.is_saved is scorer.tab.stores.can_reload() is not (local_full and database_full)
    reloaded = await Scorer().open(browser, "")
    assert reloaded.sitting.pad.hole(0).entries == [1, 2 if scorer.is_saved else None]
    browser.local.full = browser.database.full = False
    assert await scorer.write((1, 0, 3)).kept() == [[[1, 2], [3, None]]]
    assert scorer.is_saved


@asynchronous
async def test_a_failed_read_is_not_an_empty_answer_and_a_damaged_pad_is_set_aside():
    browser = Browser()
    scorer = await Scorer().open(browser)
    browser.database.lost = True
    with pytest.raises(OSError, match="lost"):
        await scorer.store.fetch("other")
    browser.database.lost, browser.local["pad:other"] = False, '{"format": "golf-scorepad/2"}'
    assert await scorer.store.fetch("other", as_in_use=True) is None
    await scorer.tab.device.settle()
    ((_, reason, text),) = await scorer.tab.filed.damaged(5)
    assert ("newer" in reason, text) == (True, '{"format": "golf-scorepad/2"}')


@pytest.mark.parametrize("seed", range(25))
@asynchronous
async def test_no_mix_of_tabs_devices_imports_and_full_stores_loses_a_score(seed):
    chance, browsers = random.Random(seed), [Browser(), Browser()]
    first = await Scorer().open(browsers[0])
    first.sitting.set_terms(["Ann", "Bo"], Rules({"target": 500}), "")
    files = [await first.exported()]
    await (await browsers[1].open()).take_in(files[0])
    scorers = [await Scorer().open(browser, "pad") for browser in browsers * 2]
    for number in range(40):
        scorer, browser = chance.choice(list(zip(scorers, browsers * 2)))
        browser.local.full, browser.database.full = chance.random() < 0.2, chance.random() < 0.2
        scorer.write((number // 2, number % 2, number))
        act = chance.random()
        if act < 0.3:
            files.append(await scorer.exported())
        elif act < 0.5 and not browser.database.full:
            await scorer.tab.take_in(chance.choice(files))
    for browser in browsers:
        browser.local.full = browser.database.full = False
    for text in [await scorer.exported() for scorer in scorers] + files:
        await first.tab.take_in(text)
    kept = await first.kept()
    assert {entry for pad in kept for hole in pad for entry in hole} - {None} == set(range(40))
    assert len(kept) == len({str(pad) for pad in kept}) == len(await first.tab.history()) <= len(scorers)
