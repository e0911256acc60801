"""The offer of the guided hole. It stands inside a new player's first tip, so it moves and covers nothing."""

from golf.browser import dom, guard
from golf.table.drawing.tips import Tips
from golf.text.tips import FIRST_TIP


class LessonOffer:
    def __init__(self, tips: Tips) -> None:
        self._tips, self._button = tips, dom.clone("lesson-offer")
        guard.call_on(tips.bubble.querySelector(".dismiss"), "before", self._button)
        tips.drawn.listen(self._refresh)
        self._refresh()

    def withdraw(self) -> None:
        self._button.remove()

    def _refresh(self) -> None:
        self._button.hidden = self._tips.on_show != FIRST_TIP
