"""A worse move and the best one, each drawn on the hand as it stood."""

from golf.bots.coach import Advice
from golf.browser import dom
from golf.engine.moves import DISCARD, DRAW, TAKE, Move
from golf.engine.view import View
from golf.features.coach.advice import Explained, as_sentence, compared
from golf.table.drawing.place import picture
from golf.text import players
from golf.text.language import _, pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_SOURCES = {"draw": pgettext("under a card", "deck"), "take": pgettext("under a card", "discard")}


def comparison(view: View, advice: Advice, move: Move, caption: str) -> "Element":
    element = dom.fill(dom.clone("comparison"), caption=caption)
    dom.set_variables(element, columns=view.rules.layout.width)
    yours, better = compared(view, advice, move)
    element.append(_drawn(view, yours, "yours", _("Your move")), _drawn(view, better, "better", _("Better")))
    for seat in sorted(set(yours.rivals + better.rivals)):
        whose = _("{name}’s cards", name=players.short_name(view.seats, seat))
        rival = dom.fill(dom.clone("drawn-move"), whose_move=whose)
        _lay(rival, view.known[seat])
        element.append(rival)
    return element


def _drawn(view: View, explained: Explained, style: str, title: str) -> "Element":
    element, move = dom.clone("drawn-move"), explained.move
    dom.fill(element, whose_move=title, name=as_sentence(explained.name), why=explained.why).classList.add(style)
    _lay(element, view.known[view.seat], explained.slot)
    if move is DRAW or move is TAKE or view.held:
        source = element.querySelector(".in-play")
        card = picture(None if move is DRAW else view.held or view.discards[-1])
        card.classList.toggle("marked", move is DRAW or move is TAKE or move is DISCARD)
        source.append(card)
        dom.make("span", "label", _SOURCES.get(move.kind) or pgettext("under a card", "new"), source)
    return element


def _lay(element: "Element", hand: list[str | None], marked: int | None = None) -> None:
    grid = element.querySelector(".held-cards")
    for slot, card in enumerate(hand):
        place = picture(card)
        if slot == marked:
            place.classList.add("marked")
        grid.append(place)
