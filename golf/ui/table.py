"""Draws a view. `render` alone gives the right table, whatever was or was not animated before it."""

from golf.browser import dom
from golf.engine import Game, Rules, View, house
from golf.play import words
from golf.play.saves import home_seat
from golf.ui.piles import Piles
from golf.ui.scorecard import scorecard
from golf.ui.seat import SeatView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_AWAITING = {"opening": "flip", "flip": "flip", "draw": "draw", "place": "place"}
_MOST_CARDS_ACROSS = 16
_CHIPS_ON_A_PHONE = 3
_ONE_LINE = 38  # characters of a prompt, on the narrowest screen


class Table:
    def __init__(self) -> None:
        self.element = dom.find("#table")
        self.piles = Piles()
        self.seats: list[SeatView] = []
        self.scorecard = dom.find("#scorecard")
        self._prompt = dom.find("#prompt")
        self._buttons = {name: dom.find("#" + name) for name in ("hint", "knock", "pass", "review", "share", "next")}
        self._laid: object = None
        self._home = 0
        self._hints = True
        self._scored: object = None
        self.targets: list[tuple[Element, str]] = []  # what a tap may choose, and the move it makes

    def lay(self, game: Game, occasion: str) -> None:
        """Set out the seats for a game. They keep their places until the next one."""
        plan = (game.rules.given(), [seat.data() for seat in game.seats], occasion)
        if plan == self._laid:
            return
        self._laid, self._scored, self._home = plan, None, home_seat(game)
        self._hints = not occasion  # a result that is set against other people's is played unaided
        rules, rivals = game.rules, len(game.seats) - 1
        self.seats = [SeatView(number, seat, rules) for number, seat in enumerate(game.seats)]
        clockwise = [seat.element for seat in self.seats[self._home :] + self.seats[: self._home]]
        dom.find("#home").replaceChildren(clockwise[0])
        dom.find("#rivals").replaceChildren(*clockwise[1:])
        width = rules.layout.width
        tall_bands = -(-rivals // (3 if width == 3 else 2))
        wide_bands = 1 if rivals * width <= _MOST_CARDS_ACROSS else 2
        dom.set_variables(
            self.element,
            columns=width,
            rows=rules.layout.height,
            rivals=rivals,
            tall_bands=tall_bands,
            tall_across=-(-rivals // tall_bands),
            wide_bands=wide_bands,
            wide_across=-(-rivals // wide_bands),
        )
        dom.mark(self.element, "data-shared", sum([seat.is_person for seat in self.seats]) > 1)
        dom.mark(self.element, "data-knocking", rules.knock_early > 0)
        dom.mark(self.element, "data-passing", rules.flip_after_discard not in ("never", "always"))
        self.piles.lay(rules)
        dom.find("#chips").replaceChildren(*_chips(rules, occasion))

    def render(self, game: Game, view: View) -> None:
        self.withdraw()
        totals = view.totals()
        for seat in self.seats:
            for slot, card in enumerate(view.hands[seat.number]):
                seat.show_card(slot, card)
            seat.show_lines(view.lines(seat.number))
            seat.show_standing(totals[seat.number] if view.scores and view.turn is not None else None)
            seat.show_tag(_tag(game, view, seat.number))
            dom.mark(seat.element, "data-dealer", seat.number == view.dealer)
            dom.mark(seat.element, "data-active", seat.number == view.turn)
        self.piles.render(view)
        dom.fill(dom.find("#flag"), hole=str(view.hole + 1), holes=f"of {view.rules['holes']}")
        dom.mark(self.element, "data-turn", view.turn)
        dom.mark(self.element, "data-last-turns", view.knocker is not None and view.turn is not None)
        visiting = view.turn is not None and view.turn != self._home and self.seats[view.turn].is_person
        dom.mark(self.element, "data-grown", visiting)
        self._show_scores(game, view)
        self.say(words.prompt(game, view))

    def _show_scores(self, game: Game, view: View) -> None:
        scores = view.scores if view.turn is None else None
        dom.mark(self.element, "data-scored", bool(scores))
        self.scorecard.hidden = not scores
        if scores != self._scored:
            self._scored = scores
            names = [seat.name for seat in game.seats]
            self.scorecard.replaceChildren(*([scorecard(names, scores, view.rules.holes)] if scores else []))

    def say(self, text: str) -> None:
        if self._prompt.textContent != text:
            self._prompt.textContent = text
            dom.mark(self._prompt, "data-long", len(text) > _ONE_LINE)

    def invite(self, game: Game, view: View) -> None:
        """Show a person what can be done, and wait."""
        if view.turn is None:
            self._buttons["next"].textContent = "Play again" if game.over else "Next hole"
            self.targets = [(self._buttons["next"], "next")]
            offered = ["next", "share" if game.over else "", "review" if self.seats[self._home].is_person else ""]
        else:
            self.targets = [(self.target(view.turn, move), move) for move in view.legal_moves]
            if view.taken:
                self.targets.append((self.piles.discard.element, "back"))
            self._warn_of_going_out(view)
            offered = [name for name in ("knock", "pass") if name[0] in view.legal_moves] + ["hint"] * self._hints
        for name, button in self._buttons.items():
            button.hidden = name not in offered
        for element, move in self.targets:
            dom.mark(element, "data-legal", move)
        waits_for = _AWAITING.get(view.phase, "over" if game.over else "next")
        dom.mark(self.element, "data-awaiting", waits_for)

    def withdraw(self) -> None:
        """The table no longer waits for anyone."""
        if not self.targets:
            return
        self.element.removeAttribute("data-awaiting")
        for element, _ in self.targets:
            for name in ("data-legal", "data-goes-out", "data-hinted", "aria-description"):
                element.removeAttribute(name)
        self.targets = []
        self.clear_preview()
        for button in self._buttons.values():
            button.hidden = True

    def clear_preview(self) -> None:
        preview = self.element.querySelector(".preview")
        if preview:
            preview.remove()

    def target(self, seat: int, move: str) -> "Element":
        """The element that stands for a move."""
        if move[0] in "sf":
            return self.seats[seat].places[int(move[1])].element
        if move in "pk":
            return self._buttons["pass" if move == "p" else "knock"]
        return (self.piles.deck if move == "d" else self.piles.discard).element

    def _warn_of_going_out(self, view: View) -> None:
        down = view.face_down(view.seat)
        for element, move in self.targets:
            if len(down) == 1 and view.knocker is None and move[1:] == str(down[0]):
                dom.mark(element, "data-goes-out", True)
                dom.mark(element, "aria-description", "This goes out")


def _tag(game: Game, view: View, seat: int) -> str:
    if view.turn is None and seat in game.winners():
        return "Winner"
    if view.knocker is None or seat == view.knocker:
        return "Out" if seat == view.knocker else ""
    seats = len(view.hands)
    still_to_play = view.turn is not None and (seat - view.turn) % seats < (view.knocker - view.turn) % seats
    return "Last turn" if still_to_play else ""


def _chips(rules: Rules, occasion: str) -> "list[Element]":
    named = house.in_force(rules)
    chips = [dom.make("span", "chip occasion", occasion)] if occasion else []
    if len(named) > _CHIPS_ON_A_PHONE:
        chips.append(dom.make("span", "chip", f"{len(named)} house rules:"))
    for name, keys in named:
        chips.append(dom.make("span", "chip", name))
        dom.mark(chips[-1], "data-keys", " ".join(keys))
    return chips
