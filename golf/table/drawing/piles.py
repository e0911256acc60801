"""The deck, the discards and the card in hand."""

from golf.browser import dom
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.table.drawing.place import Place, paint, tint_by
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.table.drawing.seat import SeatView


class Piles:
    def __init__(self) -> None:
        self.deck = Place(dom.find("#deck"), _("Deck"))
        self.discard = Place(dom.find("#discard"), _("Discard pile"))
        self.held = Place(dom.find("#held"), _("In hand"))
        self._fan = list(dom.root.querySelectorAll("#fan .card"))
        self._count = dom.find("#deck-count")
        self._rules = Rules({})
        self.discards: list[str] = []
        self.deck_size = 0
        self._holder: SeatView | None = None

    def lay(self, rules: Rules) -> None:
        self._rules = rules
        tint_by(dom.root, rules.cards)  # so that dialogs show the cards as the table does
        self.discard.show(None)
        self.held.show(None)
        self.hold_at(None)

    def hold_at(self, seat: "SeatView | None") -> None:
        """Put the place for the card in hand at a rival's seat, or with None beside the piles."""
        if seat is not self._holder:
            self._holder = seat
            (seat.element if seat else dom.find("#own-hand")).append(self.held.element)

    def render(self, view: View) -> None:
        self.show_deck(view.deck_size)
        self.show_discards(view.discards, view.taken)
        self.show_held(view.held, is_unseen=view.phase == "place" and not view.held)

    def show_deck(self, size: int) -> None:
        self.deck_size = size
        self._count.textContent = str(size)
        dom.set_variables(self.deck.element, depth=round(min(1, size / 40), 2))
        dom.mark(self.deck.element, "data-empty", not size)
        self.deck.describe(ngettext("{count} card", "{count} cards", size))

    def show_discards(self, discards: list[str], picked_up: bool = False) -> None:
        self.discards = discards
        self._show(self.discard, discards[-1] if discards else None)
        dom.mark(self.discard.element, "data-picked-up", picked_up)
        for depth, card in enumerate(self._fan):
            under = len(discards) - 1 - len(self._fan) + depth
            paint(card, discards[under] if under >= 0 else None)

    def show_held(self, card: str | None, is_unseen: bool = False) -> None:
        self._show(self.held, card)
        self.held.flag("face-down", is_unseen)
        if is_unseen:
            self.held.describe(_("face down"))

    def _show(self, place: Place, card: str | None) -> None:
        place.show(card, self._rules.points[card] if card else 0)
        place.describe(_("empty"))
