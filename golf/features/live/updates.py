"""An update on its way to the guests: what everyone saw, sent once, and each seat's secrets, sealed for it."""

from golf.engine import moves
from golf.engine.cards import GONE
from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.game import Game
from golf.engine.scoring import Line, hole_lines, totals
from golf.engine.view import View
from golf.features.live import checks
from golf.features.live.bulletin import Bulletin
from golf.features.live.roster import Roster
from golf.table.drivers.driver import Update

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json

LOG_SENT = 80  # events of the hole so far, in a whole view
_MOST_EVENTS, _MOST_LINES, _MOST_CARDS, _MOST_POINTS = 60, 40, 220, 10_000
_PHASES = ("opening", "peek", "draw", "place", "flip", "scored")
_KINDS = (
    "dealt reshuffled peeked drew took put_back swapped discarded passed knocked flipped shows matched swept went_out"
    " revealed"
).split()
_REASONS = ("card", "match", "sweep", "four_of_a_kind", "six_of_a_kind", "wolfpack")
_RULES = ("", "flip_as_turn", "flip_after_discard", "knock_early", "open_last_turn")
_UNLOGGED = ("dealt", "put_back", "shows", "scored")


def public_part(game: Game, move: str, is_whole: bool = False) -> "Json":
    """A whole view stands alone. Any other follows on from the update before it."""
    view = game.view(0).for_onlookers()
    log, view.log, view.sheets, view.legal_moves = view.log, [], [], game.legal_moves()
    data = view.data()
    for name in ("seat", "seats", "rules", "known", "sheets", "over", "log"):
        del data[name]
    if is_whole:
        data["log"] = [event.data() for event in log[-LOG_SENT:]]
    else:
        data["move"], data["events"] = move, [event.data() for event in game.events() if event.kind != "scored"]
        if game.turn is not None:
            del data["scores"]
    return data


def secrets(game: Game) -> "list[Json]":
    """By seat."""
    is_private = game.rules.has_private_cards
    return [_secrets_of(game, number) if is_private and not seat.bot else {} for number, seat in enumerate(game.seats)]


def _secrets_of(game: Game, seat: int) -> "Json":
    view = game.view(seat)
    known = [
        [owner, slot, card]
        for owner, hand in enumerate(view.known)
        for slot, card in enumerate(hand)
        if card and not view.hands[owner][slot]
    ]
    return {"known": known, "held": view.held, "card": "".join([e.card for e in game.events(seat) if e.private])}


def can_follow(bulletin: Bulletin, at: int) -> bool:
    """Whether it has updates that follow on from number `at`. After a gap only a whole view or a first deal does."""
    parts, new = bulletin.updates, bulletin.number - at
    if not (parts and bulletin.roster.has_begun) or new <= 0:
        return False
    return (at >= 0 and new <= len(parts)) or "log" in parts[-1] or _is_first_deal(parts[0])


def read(
    bulletin: Bulletin, at: int, views: dict[int, View], seats: list[int], is_watching: bool, unsealed: object
) -> list[dict[int, Update]]:
    """Each update after number `at`, by seat. `views` are as they stood then. Raises Malformed."""
    roster, parts, count = bulletin.roster, bulletin.updates, len(seats)
    own: list[list[Json]] = [[{}] * count] * len(parts)
    if roster.rules.has_private_cards and not is_watching:
        own = checks.items(
            unsealed, len(parts), lambda each: checks.items(each, count, checks.fields, count), len(parts)
        )
    fits = [view for view in views.values() if len(view.seats) == len(roster.seats) and view.rules == roster.rules]
    last, found = {view.seat: view for view in fits if at >= 0}, []
    for public, secrets in list(zip(parts, own))[at - bulletin.number :]:
        public = dict({"scores": []}, **public) if _is_first_deal(public) else public
        seen = {}
        for seat, secret in zip(seats, secrets):
            seen[seat] = _SeatReader(roster, seat, is_watching).read(public, secret, last.get(seat))
            last[seat] = seen[seat].view
        found.append(seen)
    return found


def _is_first_deal(public: "Json") -> bool:
    events = public.get("events")
    first = events[0] if isinstance(events, list) and events else None
    return public.get("hole") == 0 and isinstance(first, dict) and first.get("kind") == "dealt"


class _SeatReader:
    """Makes a seat's view from the two parts, checking all that the table will rely on."""

    def __init__(self, roster: Roster, seat: int, is_watching: bool) -> None:
        self._roster, self._seat, self._is_watching = roster, seat, is_watching
        self._seats, self._size = len(roster.seats), roster.rules.layout.size

    def read(self, public: "Json", secret: "Json", last: View | None) -> Update:
        events = self._events(public.get("events", []), _MOST_EVENTS)
        for event in events:
            if event.private and event.seat == self._seat and not self._is_watching:
                event.card = self._card(secret.get("card"))
        view = self._view(public, secret, last)
        if "log" in public:
            view.log = self._events(public["log"], LOG_SENT)
        else:
            checks.require(events and (last or events[0].kind == "dealt"))
            view.log = _log_after(last.log if last else [], events)
        if view.turn is None:
            first = view.knocker or 0
            order = [(first + step) % self._seats for step in range(self._seats)] if events else []
            events += [Event(kind="scored", seat=seat, lines=view.sheets[seat]) for seat in order]
        return Update(view=view, events=events, move=moves.find(public.get("move")))

    def _view(self, data: "Json", secret: "Json", last: View | None) -> View:
        roster, rules, held = self._roster, self._roster.rules, secret.get("held") or data.get("held")
        turn, hands = self._seat_or_none(data.get("turn")), self._for_each_seat(data.get("hands"), self._hand)
        scores = checks.items(data.get("scores", last.scores if last else None), rules.most_holes, self._hole_scores)
        legal_moves = checks.items(data.get("legal_moves"), 2 * self._size, self._move)
        view = View(
            seat=self._seat,
            seats=roster.seats,
            rules=rules,
            hole=checks.whole(data.get("hole"), 0, rules.most_holes - 1),
            dealer=self._a_seat(data.get("dealer")),
            turn=turn,
            phase=checks.one_of(data.get("phase"), _PHASES),
            turns_played=checks.whole(data.get("turns_played")),
            hands=hands,
            known=[list(hand) for hand in hands],
            seen=self._for_each_seat(data.get("seen"), self._slots),
            discards=checks.items(data.get("discards"), _MOST_CARDS, self._card),
            recycled=checks.items(data.get("recycled"), _MOST_CARDS, self._card),
            deck_size=checks.whole(data.get("deck_size"), 0, _MOST_CARDS),
            held=self._card(held) if held else None,
            taken=checks.flag(data.get("taken")),
            knocker=self._seat_or_none(data.get("knocker")),
            legal_moves=legal_moves if turn == self._seat and not self._is_watching else [],
            scores=scores,
            sheets=[],
            over=turn is None and rules.ends_game(len(scores), totals(scores, self._seats)),
            log=[],
        )
        for owner, slot, card in checks.items(secret.get("known", []), _MOST_CARDS, _three):
            view.known[self._a_seat(owner)][self._slot(slot)] = self._card(card)
        checks.require((turn is None) == (view.phase == "scored") and len(scores) == view.hole + (turn is None))
        if turn is None:
            checks.require(view.knocker is not None and not any(None in hand for hand in hands))
            view.sheets = hole_lines(rules, hands, view.knocker or 0)
        return view

    def _events(self, value: object, most: int) -> list[Event]:
        return checks.items(value, most, lambda each: self._event(checks.fields(each)))

    def _event(self, data: "Json") -> Event:
        event = Event(
            kind=checks.one_of(data.get("kind"), _KINDS),
            seat=self._a_seat(data.get("seat")),
            card=self._card(data["card"]) if "card" in data else "",
            other=self._card(data["other"]) if "other" in data else "",
            rule=checks.one_of(data.get("rule", ""), _RULES),
            blind=checks.flag(data.get("blind")),
            face_down=checks.flag(data.get("face_down")),
            private=checks.flag(data.get("private")),
            slots=self._slots(data.get("slots", [])),
            cards=checks.items(data.get("cards", []), self._size, self._card),
            lines=checks.items(data.get("lines", []), _MOST_LINES, self._line),
        )
        checks.require(_is_complete(event))
        return event

    def _line(self, value: object) -> Line:
        seat, reason, slots, points, worth = checks.items(value, 5, lambda each: each, 5)
        line = Line(
            self._a_seat(seat),
            checks.one_of(reason, _REASONS),
            tuple(self._slots(slots)),
            _points(points),
            _points(worth),
        )
        is_a_line = line.slots in self._roster.rules.layout.lines
        checks.require(line.reason != "match" or is_a_line or len(line.slots) == 2)
        return line

    def _card(self, value: object) -> str:
        return str(checks.one_of(value, self._roster.rules.points))

    def _a_seat(self, value: object) -> int:
        return checks.whole(value, 0, self._seats - 1)

    def _seat_or_none(self, value: object) -> int | None:
        return None if value is None else self._a_seat(value)

    def _for_each_seat(self, value: object, item: "Any") -> "list[Any]":
        return checks.items(value, self._seats, item, self._seats)

    def _slot(self, value: object) -> int:
        return checks.whole(value, 0, self._size - 1)

    def _slots(self, value: object) -> list[int]:
        return checks.items(value, self._size, self._slot)

    def _hand(self, value: object) -> list[str | None]:
        return checks.items(value, self._size, lambda c: c if c is None or c == GONE else self._card(c), self._size)

    def _hole_scores(self, value: object) -> list[int]:
        return self._for_each_seat(value, _points)

    def _move(self, value: object) -> str:
        move = moves.find(value)
        checks.require(move and move.slot < self._size)
        return str(value)


def _three(value: object) -> "list[Any]":
    return checks.items(value, 3, lambda each: each, 3)


def _points(value: object) -> int:
    return checks.whole(value, -_MOST_POINTS, _MOST_POINTS)


def _is_complete(event: Event) -> bool:
    """Whether an event has the details that its kind is shown with."""
    kind = event.kind
    if kind == "dealt" or kind == "took" or kind == "put_back" or kind == "discarded":
        return bool(event.card)
    if kind == "peeked":
        return len(event.slots) == 1
    if kind == "swapped":
        return len(event.slots) == 1 and bool(event.other)
    if kind == "flipped" or kind == "swept" or kind == "revealed":
        return len(event.slots) == len(event.cards) > 0
    if kind == "shows" or kind == "matched" or kind == "scored":
        return all(line.slots for line in event.lines)
    if kind == "reshuffled" or kind == "drew" or kind == "passed" or kind == "knocked" or kind == "went_out":
        return True
    unreachable(kind)


def _log_after(log: list[Event], events: list[Event]) -> list[Event]:
    if events[0].kind == "dealt":
        return []
    if events[0].kind == "put_back":
        return log[:-1]
    return log + [event for event in events if event.kind not in _UNLOGGED]
