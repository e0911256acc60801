from golf.browser import dom
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes
from golf.table.drivers.driver import Update
from golf.table.drivers.game import RealPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.results.screens.card import ResultsCard


def wire(parts: Parts, router: Router) -> Routes:
    presenter = parts.presenter
    shown: list[ResultsCard] = []

    def remove() -> None:
        while shown:
            shown.pop().remove()

    def show(update: Update) -> None:
        if update.view.over and not shown and isinstance(presenter.driver, RealPlay):
            from golf.features.results.screens.card import ResultsCard

            shown.append(
                ResultsCard(
                    update,
                    parts.session,
                    parts.address,
                    router.has,
                    parts.table,
                    parts.animator,
                    parts.timeline,
                    parts.downloads.weights,
                )
            )

    def fit() -> None:
        for card in shown:
            card.fit()

    dom.listen_to_window("resize", lambda _event: fit())
    presenter.presented.listen(remove)
    presenter.showing.listen(lambda update: None if update.view.over else remove())
    presenter.rendered.listen(show)
    if presenter.is_at_rest:
        show(presenter.update)
    return {}
