"""Reviews finished holes in the background. `review` keeps them for whoever asks later."""

from golf.browser import tasks
from golf.features.coach.review import review
from golf.session.session import Session
from golf.table.presenter import Presenter

BUSY_WAIT = 300


async def run(session: Session, presenter: Presenter) -> None:
    """It works only while the table waits for a person, so that no animation loses a frame to it."""
    save = await session.shown()
    view = save.view() if save else None
    if not save or not view or view.seats[view.seat].bot:
        return
    deadline = 0.0
    for _ in review(save.record(), view.seat, range(len(view.scores))):
        if tasks.now() > deadline:
            await tasks.sleep(0)
            while not presenter.invitation:
                await tasks.sleep(BUSY_WAIT)
            deadline = tasks.now() + tasks.SLICE_MS
