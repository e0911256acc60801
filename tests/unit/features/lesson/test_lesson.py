import asyncio

from golf.engine.moves import parse
from golf.features.lesson import script
from golf.features.lesson.driver import LessonDriver
from golf.table.drivers.driver import PUT_BACK
from tests.support.tabs import Browser, asynchronous


async def begun():
    driver = LessonDriver((await Browser().open()).settings, lambda ms: asyncio.sleep(0))
    return driver, driver.start(lambda: None)


async def make(driver, action):
    """Every update until the learner is asked again."""
    driver.submit(script.LEARNER, action)
    updates = [await driver.next_update()]
    while not (updates[-1].invites or updates[-1].view.over):
        updates.append(await driver.next_update())
    return updates


@asynchronous
async def test_the_cards_are_those_that_the_teacher_speaks_of():
    driver, update = await begun()
    held, thrown, moments = [], [], []
    for step in script.STEPS:
        assert update.view.legal_moves == [step.move]
        held += [update.view.held[0]] if update.view.held else []
        updates = await make(driver, parse(step.move))
        update = updates[-1]
        thrown += [event.other[0] for event in updates[0].events if event.kind == "swapped"]
        moments += [(e.kind, e.seat) for u in updates for e in u.events if e.kind in ("matched", "went_out")]
    assert (held, thrown[1], moments) == (list("9KQ2A"), "Q", [("matched", 0), ("went_out", 0)])
    assert (update.view.totals(), update.view.winners()) == ([2, 27], [script.LEARNER])


@asynchronous
async def test_another_move_is_ignored_and_a_taken_card_can_go_back():
    driver, _ = await begun()
    driver.submit(script.LEARNER, parse("f4"))
    driver.submit(script.LEARNER, PUT_BACK)
    assert driver.is_shown()
    for move in "f0 f1 d s3 t".split():
        await make(driver, parse(move))
    assert (await make(driver, PUT_BACK))[-1].view.legal_moves == ["t"]
