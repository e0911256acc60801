from golf.browser import page, tasks
from golf.features.lesson.screens.offer import LessonOffer
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes
from golf.text.tips import FIRST_TIP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.lesson.screens.panel import LessonPanel


def wire(parts: Parts, router: Router) -> Routes:
    presenter, settings = parts.presenter, parts.settings
    is_newcomer = parts.address.is_bare and not page.FRAMED and FIRST_TIP not in settings.tips_seen.value
    offer = LessonOffer(parts.tips) if is_newcomer else None
    shown: list[LessonPanel] = []

    def start() -> None:
        from golf.features.lesson.driver import LessonDriver
        from golf.features.lesson.screens.panel import LessonPanel
        from golf.features.lesson.script import TIPS_COVERED

        def on_passed() -> None:
            settings.tips_seen.add(TIPS_COVERED)
            parts.animator.celebrate_win(parts.table.element)

        if offer:
            offer.withdraw()
        driver = LessonDriver(settings, lambda ms: tasks.sleep(ms * parts.timeline.scale))
        shown.append(LessonPanel(driver, parts.session, parts.table, on_passed))

    def forget() -> None:
        if offer and presenter.driver.is_remote:  # others would be kept waiting
            offer.withdraw()
        while shown:
            shown.pop().stop_pointing()

    presenter.presented.listen(forget)
    presenter.showing.listen(lambda update: shown[0].follow(update) if shown else None)
    presenter.rendered.listen(lambda update: shown[0].rest(update) if shown else None)
    return {"lesson": start}
