from golf.browser import tasks
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes
from golf.shell.shown_game import about_a_game
from golf.store.saves import Save

REVIEW_DELAY = 700  # after a tally, so that a quick tap on Next hole finds the page free


def wire(parts: Parts, router: Router) -> Routes:
    session, presenter, table = parts.session, parts.presenter, parts.table
    reviewing = tasks.OneAtATime()

    async def show_hint() -> None:
        from golf.features.coach.screens import hint

        await hint.show(presenter, table, parts.tips, parts.session)

    def show_review(save: Save) -> None:
        from golf.features.coach.screens.review import ReviewScreen

        ReviewScreen(save, session, table).show()

    def show_practice() -> None:
        from golf.features.coach.screens.practice import Practice

        Practice(session, table, presenter.view.rules).offer_habits()

    async def review_ahead() -> None:
        await tasks.sleep(REVIEW_DELAY)
        if await parts.downloads.weights():
            from golf.features.coach.screens import review_ahead

            await review_ahead.run(session, presenter)

    parts.listener.hole_finished.listen(lambda view: None if view.over else reviewing.start(review_ahead()))
    return {"hint": show_hint, "review": about_a_game(session, show_review), "practice": show_practice}
