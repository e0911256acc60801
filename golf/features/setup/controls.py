"""The kinds of control on the set-up screen. Each reads a draft, and writes to it only what its words say."""

from golf.engine import house
from golf.engine.cards import POINTS
from golf.engine.errors import GolfError
from golf.engine.layouts import DIRECTIONS
from golf.engine.pack import MOST_COPIES
from golf.engine.rules import KEYS, MAX_AMOUNT, MAX_TARGET, MIN_TARGET, PLAYING_CARD_KEYS, USUAL_TARGET, copy_keys
from golf.features.setup.draft import Draft
from golf.text import formats, help, rule_names, typed_numbers, words
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json

USUAL_KNOCK = 2
READY_PACKS: "Json" = {
    "playing": None,
    "twelve": house.preset("twelve-card")["pack"],
    "eight": dict([("-5", 4)] + [(str(number), 8) for number in range(13)]),
}


def _usual(name: str) -> object:
    return KEYS[name][0] if name in KEYS else POINTS.get(name)


class Control:
    """`sets` are the keys, ranks or cards that it writes. Unless they are given, its id is the only one."""

    def __init__(self, id: str, label: str, says: str = "", sets: tuple[str, ...] = ()) -> None:
        self.id, self.sets = id, sets or (id,)
        self._label, self._says = label, says

    def label(self, draft: Draft) -> str:
        return self._label

    def says(self, draft: Draft) -> str:
        return self._says

    def warning(self, draft: Draft) -> str:
        """For a value that is set, and can do nothing."""
        reason = rule_names.why_idle(draft.keys, self.id)
        if not reason or draft.get(self.id) == _usual(self.id):
            return ""
        return _("{reason}, so this does nothing.", reason=reason)

    def is_shown(self, draft: Draft) -> bool:
        """A rank, a card or a rule for playing cards has no place beside a pack of numbers."""
        return not draft.is_numbered or all(name in KEYS and name not in PLAYING_CARD_KEYS for name in self.sets)

    def read(self, draft: Draft) -> "Any":
        return draft.get(self.sets[0])

    def write(self, draft: Draft, value: "Any") -> None:
        for name in self.sets:
            draft.put(name, value)


class Choice(Control):
    """One of several (value, label) pairs."""

    def __init__(self, id: str, label: str, options: "list[tuple[Any, str]]", sets: tuple[str, ...] = ()) -> None:
        super().__init__(id, label, sets=sets)
        self.options = options

    def offers(self, draft: Draft, value: "Any") -> bool:
        return True


class Decks(Choice):
    def says(self, draft: Draft) -> str:
        decks = draft.decks()
        if decks <= self.read(draft):
            return ""
        return ngettext(
            "This game needs {count} deck, so it gets it.", "This game needs {count} decks, so it gets them.", decks
        )


class Packs(Choice):
    """Playing cards, a ready pack of numbers, or the player's own. What a choice puts away comes back with it."""

    def read(self, draft: Draft) -> str:
        ready = [name for name in READY_PACKS if READY_PACKS[name] == draft.get("pack")]
        return ready[0] if ready and self.id not in draft.ticked else "own"

    def write(self, draft: Draft, value: str) -> None:
        keys = ("pack",) + PLAYING_CARD_KEYS
        draft.set_aside[self.read(draft)] = copy_keys({key: draft.get(key) for key in keys})
        fresh = {"pack": READY_PACKS.get(value, draft.get("pack") or READY_PACKS["twelve"])}
        chosen = rule_names.with_defaults(draft.set_aside.get(value, fresh))
        for key in keys:
            draft.put(key, chosen[key])
        draft.ticked = [key for key in draft.ticked if key not in keys] + ([self.id] if value == "own" else [])


class Lines(Choice):
    def read(self, draft: Draft) -> "Any":
        lines = draft.get("lines")
        return [direction for direction in DIRECTIONS if direction in lines] or lines

    def offers(self, draft: Draft, value: "Any") -> bool:
        fits = ("3x3",) if "diagonals" in value else ("2x2", "3x3")
        return len(value) < 2 or draft.layout.name in fits or value == self.read(draft)


class Knock(Choice):
    def read(self, draft: Draft) -> str:
        return "any" if draft.knocks_at_will else "few" if draft.get("knock_early") else "never"

    def write(self, draft: Draft, value: str) -> None:
        if self.read(draft) == "few":
            draft.set_aside[self.id] = draft.get("knock_early")
        few = draft.set_aside.get(self.id, USUAL_KNOCK)
        draft.knocks_at_will = value == "any"
        draft.put("knock_early", {"never": 0, "any": draft.layout.size, "few": few}[value])


class Length(Choice):
    def read(self, draft: Draft) -> str:
        return "target" if draft.get("target") else "holes"

    def write(self, draft: Draft, value: str) -> None:
        if draft.get("target"):
            draft.set_aside[self.id] = draft.get("target")
        draft.put("target", draft.set_aside.get(self.id, USUAL_TARGET) if value == "target" else 0)


class Amount(Control):
    """A whole number, typed or stepped to."""

    def __init__(
        self,
        id: str,
        label: str,
        limits: tuple[int, int] = (-MAX_AMOUNT, MAX_AMOUNT),
        sets: tuple[str, ...] = (),
        when: "Callable[[Draft], object] | None" = None,
    ) -> None:
        super().__init__(id, label, sets=sets)
        self.least, self.most = limits
        self._step = 10 if limits == (MIN_TARGET, MAX_TARGET) else 1
        self._when = when

    def is_shown(self, draft: Draft) -> bool:
        return super().is_shown(draft) and (self._when is None or bool(self._when(draft)))

    def stepped(self, draft: Draft, direction: int) -> int:
        return int(min(self.most, max(self.least, self.read(draft) + direction * self._step)))

    def parse(self, text: str) -> int:
        number = typed_numbers.within(text, self.least, self.most)
        if number is None:
            least, most = formats.number(self.least), formats.number(self.most)
            raise GolfError(
                _("{name}: type a whole number from {least} to {most}.", name=self._label, least=least, most=most)
            )
        return number


class Copies(Amount):
    """How many cards of one number the pack has. With 0 the number is left out."""

    def __init__(self, card: str) -> None:
        # Translators: a label for how many cards in the pack have this number on them.
        label = _("How many {ranks}?", ranks=words.ranks(card))
        super().__init__("copies-" + card, label, (0, MOST_COPIES), ("pack",))
        self._card = card

    def read(self, draft: Draft) -> int:
        return int((draft.get("pack") or {}).get(self._card, 0))

    def write(self, draft: Draft, value: int) -> None:
        if value:
            draft.get("pack")[self._card] = value
        else:
            draft.get("pack").pop(self._card, None)


class Tick(Control):
    """A rule that is on or off."""


class Bonus(Tick):
    """A scoring rule that is on or off, with an amount while it is on."""

    def __init__(self, key: str, usual: int) -> None:
        super().__init__(key, rule_names.rule_name(key, usual))
        self._usual = usual
        label = _("Points for {rule}", rule=self._label)
        self.amount = _BonusAmount(key + "-amount", label, sets=(key,), when=self.read)

    def _points(self, draft: Draft) -> int:
        return int(draft.get(self.id) if self.read(draft) else draft.set_aside.get(self.id, self._usual))

    def label(self, draft: Draft) -> str:
        return words.reversed_bonus(self.id, self._points(draft)) or self._label

    def says(self, draft: Draft) -> str:
        return help.sentence(self.id, self._points(draft))

    def read(self, draft: Draft) -> bool:
        return draft.get(self.id) != _usual(self.id) or self.id in draft.ticked

    def write(self, draft: Draft, value: bool) -> None:
        points = draft.set_aside[self.id] = self._points(draft)
        draft.ticked = [key for key in draft.ticked if key != self.id] + ([self.id] if value else [])
        draft.put(self.id, points if value else _usual(self.id))


class RisingBonus(Bonus):
    """Six of a Kind, which says what it and Four of a Kind come to together."""

    def says(self, draft: Draft) -> str:
        two = draft.get("four_of_a_kind")
        if not two or draft.layout.width < 4:
            return super().says(draft)
        return _(
            "Two full columns of the same card score {two}, three score {three}, and four score {four}.",
            two=formats.number(two, signed=True),
            three=formats.number(two + self._points(draft), signed=True),
            four=formats.number(2 * two, signed=True),
        )


class _BonusAmount(Amount):
    def write(self, draft: Draft, value: int) -> None:
        draft.ticked = [key for key in draft.ticked if key not in self.sets] + list(self.sets)
        super().write(draft, value)


class Shortcut(Tick):
    """A name for values that other controls set too. Unticking it brings back what they were."""

    def __init__(self, id: str, label: str, says: str, values: "Json") -> None:
        super().__init__(id, label, says, tuple(values))
        self._values = values

    def read(self, draft: Draft) -> bool:
        return all(draft.get(name) == value for name, value in self._values.items())

    def write(self, draft: Draft, value: bool) -> None:
        if value == self.read(draft):
            return
        before = draft.set_aside.pop(self.id, {})
        if value:
            draft.set_aside[self.id] = {name: draft.get(name) for name in self.sets}
        for name in self.sets:
            draft.put(name, self._values[name] if value else before.get(name, _usual(name)))


def own_value(cards: tuple[str, ...]) -> Amount:
    """For cards that are worth something other than their rank. Writing None takes that away."""
    return Amount("-".join(cards), rule_names.cards_name(cards), sets=cards)
