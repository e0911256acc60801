import asyncio

from golf.engine.moves import parse
from golf.features.lesson import script
from golf.features.lesson.driver import LessonDriver
from golf.table.drivers.driver import PUT_BACK
from golf.table.gestures import spots
from golf.table.gestures.choices import Choices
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


@asynchronous
async def test_any_other_spot_is_refused_at_every_step():
    driver, update = await begun()
    everywhere = [spots.card(seat, slot) for seat in (0, 1) for slot in range(6)] + [
        spots.DECK,
        spots.PILE,
        spots.KNOCK,
    ]
    for step in script.STEPS:
        outcomes = [Choices().when_invited(spot, 0, update) for spot in everywhere]
        assert all(outcome.action or outcome.refusal for outcome in outcomes)
        assert [o.action.text for o in outcomes if o.action not in (None, PUT_BACK)] == [step.move]
        update = (await make(driver, parse(step.move)))[-1]
