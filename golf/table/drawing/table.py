"""Draws a view. `render` alone gives the right table, whatever was or was not animated before it."""

from golf.browser import dom
from golf.engine.errors import unreachable
from golf.engine.moves import DISCARD, KNOCK, PASS, Move
from golf.engine.view import View
from golf.table.drawing.bands import seating, sit_abreast
from golf.table.drawing.chips import show_chips, show_game_name
from golf.table.drawing.cover import Cover, passing_on
from golf.table.drawing.draws import last_sources
from golf.table.drawing.piles import Piles
from golf.table.drawing.scorecard import holes_on_card, scorecard, standing
from golf.table.drawing.seat import SeatView
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK, UNCOVER, Driver, Update
from golf.text import formats, narration, players
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.table.drawing.seat import Tag
    from golf.table.drivers.driver import Action

_AWAITING = {"opening": "flip", "peek": "peek", "flip": "flip", "draw": "draw", "place": "place"}
_BUTTONS = ("hint", "discard-held", "put-back", "put-down", "knock", "pass", "review", "share", "next")
_MOST_SEATS_WITH_RIVAL = 7  # the scorecard has room for eight rows
_ONE_LINE = 38  # characters of a prompt, on the narrowest screen


class Table:
    def __init__(self, offers_hints: bool) -> None:
        self.element = dom.find("#table")
        self.piles, self._cover = Piles(), Cover()
        self.seats: list[SeatView] = []
        self.scorecard, self._standing = dom.find("#scorecard"), dom.find("#standing")
        self._bar, self._prompt = dom.find("#bar"), dom.find("#prompt")
        self._said = ""  # the prompt itself may be translated
        self._buttons = {name: dom.find("#" + name) for name in _BUTTONS}
        self._offered: list[str] = []  # the buttons on show
        self._laid: object = None
        self._driver = Driver()
        self._near = 0
        self._offers_hints, self._title = offers_hints, ""
        self.is_shared = False  # by several people
        self.is_cover_due = False  # the device is about to go to the person whose view this is
        self.shows_known = False  # face-down cards that the viewer knows
        self._scored: object = None
        self._sent: Element | None = None
        self.targets: list[tuple[Element, Action]] = []  # what a tap may choose, and what that does

    @property
    def has_panel(self) -> bool:
        return self._driver.has_panel

    def lay(self, update: Update, driver: Driver) -> None:
        """Set out the seats for a game. They keep their places until the next one, or until the cover hides them."""
        view, is_another = update.view, driver is not self._driver
        self._driver, self.is_cover_due = driver, update.covered
        self.shows_known = driver.shows_known or view.rules.look_again
        dom.mark(self.element, "data-panel", driver.has_panel and (driver.mode.occasion or True))
        plan = (
            view.rules,
            view.seats,
            driver.near_seat,
            driver.is_one_persons,
            driver.mode.occasion,
            driver.rules_name,
        )
        if plan == self._laid:
            if is_another:
                self._turn_to(self._first_near_seat(view))
            return
        self._laid, self._scored = plan, None
        rules, rivals = view.rules, len(view.seats) - 1
        self.seats = [SeatView(number, view.seats, rules) for number in range(len(view.seats))]
        self.is_shared = sum([seat.is_person for seat in self.seats]) > 1 and not driver.is_one_persons
        self._turn_to(self._first_near_seat(view))
        counts = seating(rivals, rules.layout, self.is_shared)
        dom.set_variables(self.element, **counts)
        dom.mark(self.element, "data-opposite", counts["opposite"])
        dom.mark(self.element, "data-rivals", rivals)
        dom.mark(self.element, "data-abreast", sit_abreast(rivals, rules.layout))
        dom.mark(self.element, "data-shared", self.is_shared)
        dom.mark(self.element, "data-knocking", rules.knock_early > 0)
        dom.mark(self.element, "data-must-knock", rules.swap_face_down)
        dom.mark(self.element, "data-passing", rules.flip_after_discard not in ("never", "always"))
        self.piles.lay(rules)
        show_game_name(rules)
        self._title = driver.mode.title()
        show_chips(rules, driver.rules_name, self._title)

    def _first_near_seat(self, view: View) -> int:
        """A game that comes back after a replay may be in the hands of someone who has lifted the cover already."""
        is_passed_round = self.is_shared and view.rules.has_private_cards and not self.has_panel
        has_device = is_passed_round and view.turn == view.seat and not self.is_cover_due
        return view.seat if has_device else self._driver.near_seat

    def _turn_to(self, near: int) -> None:
        if near == self._near and self.seats[near].element.isConnected:
            return
        self._near = near
        clockwise = [seat.element for seat in self.seats[near:] + self.seats[:near]]
        dom.find("#home").replaceChildren(clockwise[0])
        dom.find("#rivals").replaceChildren(*clockwise[1:])
        dom.mark(self.element, "data-you", near)

    def name_game(self, view: View) -> None:
        title = self._driver.mode.title()
        if title != self._title:
            self._title = title
            show_chips(view.rules, self._driver.rules_name, title)

    def holder(self, number: int) -> SeatView | None:
        """The seat, if what it draws goes to it. Whoever plays at this device holds a card beside the piles."""
        seat = self.seats[number]
        return None if number == self._near or (self.is_shared and seat.is_person) else seat

    def render(self, view: View) -> None:
        self.withdraw()
        totals, sources, has_workings = view.totals(), last_sources(view), False
        has_totals = bool(view.scores) and view.turn is not None
        for seat in self.seats:
            showing, seen = view.hands[seat.number], view.seen[seat.number]
            for slot, card in enumerate(view.known[seat.number] if self.shows_known else showing):
                seat.show_card(slot, card, not showing[slot], slot in seen)
            lines, ends_long_game = view.lines(seat.number), view.over and view.hole > 0
            seat.show_lines(lines, totals[seat.number] if ends_long_game else None)
            if seat.show_workings(lines, view.turn is None, view.hole + 1 if ends_long_game else 0):
                has_workings = True
            seat.show_standing(totals[seat.number] if has_totals else None)
            seat.show_source(sources[seat.number])
            seat.show_tag(_tag(view, seat.number))
            dom.mark(seat.element, "data-dealer", seat.number == view.dealer)
            dom.mark(seat.element, "data-active", seat.number == view.turn)
        has_tags = any(_tag(view, seat.number) for seat in self.seats if seat.number != self._near)
        dom.mark(dom.find("#rivals"), "data-second-line", has_tags or has_totals)
        self.piles.hold_at(self.holder(view.turn) if view.turn is not None and view.phase == "place" else None)
        self.piles.render(view)
        flag = dom.fill(dom.find("#flag"), hole=str(view.hole + 1), holes=_length(view))
        dom.mark(flag, "data-target", bool(view.rules.target))
        dom.mark(self.element, "data-turn", view.turn)
        dom.mark(self.element, "data-last-turns", view.knocker is not None and view.turn is not None)
        visiting = (
            self.is_shared and view.turn is not None and view.turn != self._near and self.seats[view.turn].is_person
        )
        dom.mark(self.element, "data-grown", visiting and not self.is_cover_due)
        dom.mark(self.element, "data-workings", has_workings)
        self._show_scores(view)
        self.prompt(view, narration.prompt(view))

    def _show_scores(self, view: View) -> None:
        scores = view.scores if view.turn is None else None
        for element in (self.element, self._bar):
            dom.mark(element, "data-scored", bool(scores))
        self.scorecard.hidden = not scores
        rival = self._driver.mode.to_beat() if len(view.seats) <= _MOST_SEATS_WITH_RIVAL else None
        shown = (view.scores, bool(scores), rival.scores if rival else None)
        if shown != self._scored:
            self._scored = shown
            dom.mark(self.element, "data-to-beat", bool(rival))
            names, holes = players.full_names(view.seats), holes_on_card(view)
            self.scorecard.replaceChildren(*([scorecard(names, scores, holes, to_beat=rival)] if scores else []))
            self._standing.replaceChildren(*([] if scores else [standing(names, view.scores, holes, rival)]))

    def prompt(self, view: View, text: str) -> None:
        """Nobody is told what to do while another person still has the device."""
        self.say(passing_on(view) if self.is_cover_due else text)

    def say(self, text: str) -> None:
        if self._said != text:
            self._prompt.textContent = self._said = text
            dom.mark(self._prompt, "data-long", len(text) > _ONE_LINE)

    def name_next(self, view: View) -> None:
        if view.turn is None:
            self._buttons["next"].textContent = self._driver.mode.sequel().label if view.over else _("Next hole")

    def invite(self, view: View) -> None:
        """Show a person what can be done, and wait."""
        if view.turn is None:
            self.targets = [(self._buttons["next"], NEXT_HOLE)]
            offered = ["next"] + self._looking_back(view)
        else:
            moves = view.moves()
            self.targets = [(self.target(view.turn, move), move) for move in moves]
            if view.taken:
                self.targets += [(self.piles.discard.element, PUT_BACK), (self._buttons["put-back"], PUT_BACK)]
            elif DISCARD in moves:
                self.targets.append((self._buttons["discard-held"], DISCARD))
            self._warn_of_going_out(view)
            offered = [
                "put-back" if view.taken else "discard-held" if DISCARD in moves else "",
                "knock" if KNOCK in moves else "",
                "pass" if PASS in moves else "",
                "hint" if self._offers_hints and self._driver.mode.offers_hints else "",
            ]
        self._offer(offered)
        for element, action in self.targets:
            dom.mark(element, "data-legal", action.text)
        waits_for = _AWAITING.get(view.phase, "over" if view.over else "next")
        dom.mark(self.element, "data-awaiting", waits_for)

    def offer_looking_back(self, view: View) -> None:
        """For a player who has nothing to do until others are ready for the next deal."""
        self._offer(self._looking_back(view))

    def offer_putting_down(self) -> None:
        self._offer(["put-down"])
        dom.focus(self._buttons["put-down"])

    def _looking_back(self, view: View) -> list[str]:
        return ["share"] * view.over + ["review"] * self.seats[self._near].is_person

    def _offer(self, buttons: list[str]) -> None:
        for name, button in self._buttons.items():
            if (name in buttons) != (name in self._offered):
                button.hidden = name not in buttons
        self._offered = buttons

    def cover(self, view: View) -> str:
        """Hide the table until the next person has the device. Returns the words on the cover."""
        self._turn_to(view.seat)
        self.targets = [(self._cover.button, UNCOVER)]
        dom.mark(self._cover.button, "data-legal", UNCOVER.text)
        return self._cover.show(view)

    def withdraw(self) -> None:
        """The table no longer waits for anyone."""
        if self._sent:
            self._sent.removeAttribute("data-sent")
            self._sent = None
        self._offer([])
        if not self.targets:
            return
        self.element.removeAttribute("data-awaiting")
        for element, _action in self.targets:
            for name in ("data-legal", "data-goes-out", "data-hinted", "data-label", "aria-description"):
                element.removeAttribute(name)
        self.targets = []
        self._cover.hide()
        self.clear_preview()

    def clear_preview(self) -> None:
        preview = self.element.querySelector(".preview")
        if preview:
            preview.remove()

    def target(self, seat: int, move: Move) -> "Element":
        """The element that stands for a move."""
        kind = move.kind
        if kind == "swap" or kind == "flip" or kind == "peek":
            return self.seats[seat].places[move.slot].element
        if kind == "draw":
            return self.piles.deck.element
        if kind == "take" or kind == "discard":
            return self.piles.discard.element
        if kind == "pass" or kind == "knock":
            return self._buttons[kind]
        unreachable(kind)

    def action_at(self, element: "Element | None") -> "Action | None":
        """What choosing an element would do now."""
        text = element.getAttribute("data-legal") if element else None
        return next((action for _element, action in self.targets if action.text == text), None)

    def show_presence(self, presence: list[str]) -> None:
        for seat, own in zip(self.seats, presence or [""] * len(self.seats)):
            seat.show_presence(own)

    def mark_sent(self, seat: int, move: Move) -> None:
        self._sent = self.target(seat, move)
        dom.mark(self._sent, "data-sent", True)

    def mark_best(self, seat: int, move: Move) -> None:
        # Translators: a small label on the card or pile that the coach would choose.
        _label(self.target(seat, move), "data-hinted", "Best", _("Best"))

    def mark_worse(self, seat: int, move: Move) -> None:
        """The player's own move, beside the best. Only one is marked at a time."""
        for element in list(self.element.querySelectorAll('[data-hinted="Yours"]')):
            element.removeAttribute("data-hinted")
        # Translators: a small label on the card or pile that the player chose.
        _label(self.target(seat, move), "data-hinted", "Yours", _("Yours"))

    def _warn_of_going_out(self, view: View) -> None:
        down = view.face_down(view.seat)
        for move in view.moves() if view.knocker is None else ():
            if down == [move.slot] and (move.kind == "flip" or (move.kind == "swap" and not view.rules.swap_face_down)):
                card = self.target(view.seat, move)
                # Translators: a small label on a player's last face-down card.
                _label(card, "data-goes-out", True, _("Goes out"))
                dom.mark(card, "aria-description", _("This is your last face-down card. Choose it and you go out."))


def _label(element: "Element", attribute: str, value: object, text: str) -> None:
    dom.mark(element, attribute, value)
    dom.mark(element, "data-label", text)


def _length(view: View) -> str:
    if view.rules.target:
        # Translators: beside the hole's number, in a game that ends when someone has this many points.
        return ngettext("ends at {count} point", "ends at {count} points", view.rules.target)
    # Translators: follows the hole's number, as in "3 of 9".
    return _("of {holes}", holes=formats.number(view.rules.holes))


def _tag(view: View, seat: int) -> "Tag":
    if seat in view.winners():
        return "winner"
    if view.knocker is None or seat == view.knocker:
        return "out" if seat == view.knocker else ""
    seats = len(view.hands)
    still_to_play = view.turn is not None and (seat - view.turn) % seats < (view.knocker - view.turn) % seats
    return "last-turn" if still_to_play else ""
