"""Query parameters, and the games they describe."""

import json

from golf.bots.cast import CAST
from golf.engine import house
from golf.engine.errors import GolfError, quote
from golf.engine.record import Record, new_record
from golf.engine.rules import MAX_HOLES, MIN_HOLES, Rules
from golf.engine.seats import LEVELS, MAX_NAME, MAX_SEATS, MIN_SEATS, Seat
from golf.store.saves import Save
from golf.store.settings import SPEEDS, TEXT_SIZES, THEMES, Setting, Settings
from golf.text import formats, names, players
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.engine.rules import Json

DEFAULT_PLAYERS, DEFAULT_LEVEL = 3, "casual"
MAX_SEED = 100_000  # a record may hold a longer one
GAME_PARAMETERS = ("players", "holes", "level", "preset", "rules", "rules_name", "seed", "name", "opponents", "lock")
COLOURS = ("felt", "accent", "card_back")
_KEYWORDS = {
    "level": LEVELS,
    "preset": tuple(name for name, _keys in house.PRESETS),
    "speed": SPEEDS,
    "theme": THEMES,
    "text": TEXT_SIZES,
}
_SWITCHES = ("sound", "lock", "hints", "daily")
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
_NAMES = ("name", "rules_name")
_NUMBERS = {"players": (MIN_SEATS, MAX_SEATS), "holes": (MIN_HOLES, MAX_HOLES)}


class Options:
    """The parameters that made sense, and a sentence about each that did not.

    >>> options = Options([("Players", " 4"), ("level", "wizard"), ("utm_source", "x")], json.loads)
    >>> options.of_game, options.problems(str)
    ({'players': 4}, ['level must be beginner, casual, club or pro, not "wizard".'])
    """

    def __init__(
        self, pairs: list[tuple[str, str]], parse_json: "Callable[[str], Any]", is_framed: bool = False
    ) -> None:
        self.of_game: Json = {}
        self.is_framed = is_framed
        self._settings: Json = {}
        self.title = ""
        self.colours: list[tuple[str, str]] = []  # as typed: only a browser can read them
        self.relays = ""  # for live play, which checks them when it needs them
        self._problems: list[str] = []
        self._bad_rules: GolfError | None = None
        for name, text in pairs:
            name = name.strip().lower().replace("-", "_")
            if name in _NAMES or name == "title":
                text = names.tidy(text)
            if name in ("lock", "daily") and text.strip().lower() in ("", name):
                text = "on"  # as an HTML attribute is written
            if name == "relays":
                self.relays = text
            elif name == "title":
                self.title = text
            elif name in COLOURS and text.strip():
                self.colours.append((name, text))
            elif text.strip() and (name in GAME_PARAMETERS or name in _KEYWORDS or name in _SWITCHES):
                try:
                    value = _read(name, text, parse_json)
                except GolfError as error:
                    self._problems.append(str(error))
                else:
                    (self.of_game if name in GAME_PARAMETERS else self._settings)[name] = value
        self.is_bare = not (
            self.of_game or self._settings or self.title or self.colours or self.relays or self._problems
        )
        self.is_locked: bool = self.of_game.get("lock", False)
        self.offers_hints: bool = self._settings.get("hints", True)
        if "rules" in self.of_game:
            self._check_rules()

    def is_on(self, switch: str) -> bool:
        """Of a feature's own parameter. A frame offers such a feature only if its owner asks."""
        return bool(self._settings.get(switch, not self.is_framed))

    def problems(self, say: "Callable[[GolfError], str]") -> list[str]:
        """`say` words the engine's refusal of the rules: `errors.say` for a player, or `str` for a script."""
        refused = [self._bad_rules] if self._bad_rules else []
        return self._problems + [" ".join([_("{name} cannot be used.", name="rules"), say(why)]) for why in refused]

    def override(self, settings: Settings) -> None:
        """A frame is given its parameters afresh at each visit, so there they yield to what the visitor has chosen."""
        given: list[Setting[Any]] = [settings.speed, settings.theme, settings.text, settings.sound]
        for setting in given:
            if setting.name in self._settings and not (self.is_framed and setting.is_chosen()):
                setting.override(self._settings[setting.name])

    def _check_rules(self) -> None:
        try:
            Record(self.record(""))
        except GolfError as error:
            self._bad_rules = error
            del self.of_game["rules"]
            self.of_game.pop("rules_name", None)  # which was theirs

    def _keys(self, seats: int) -> "Json":
        keys = house.preset(self.of_game.get("preset", "classic"))
        own = self.of_game.get("rules", {})
        for key, value in own.items():
            if key == "values" and key in keys and isinstance(value, dict):
                keys[key].update(value)
            else:
                keys[key] = value
        if "holes" in self.of_game:
            keys["holes"] = self.of_game["holes"]
        if "holes" in keys and "target" not in own:
            keys.pop("target", None)  # the preset's, which would overrule them
        return keys if "decks" in own else house.with_enough_decks(keys, seats)

    def seats(self) -> list[Seat]:
        """The person, the named opponents, and then the cast. A name from the cast brings its character."""
        own, named = self.of_game.get("name", players.UNNAMED), self.of_game.get("opponents", [])
        count = self.of_game.get("players", len(named) + 1 if named else DEFAULT_PLAYERS)
        level, characters = self.of_game.get("level", DEFAULT_LEVEL), {character.name: character for character in CAST}
        spare = [character for character in CAST if not any(names.are_alike(character.name, n) for n in [own] + named)]
        seats = [Seat(name=own)]
        for name in [name for name in named if not names.are_alike(name, own)]:
            seats.append(players.computer(characters.get(name) or spare.pop(0), level, name))
        return (seats + [players.computer(character, level) for character in spare])[:count]

    def rules(self) -> Rules:
        return Rules(self._keys(len(self.seats())))

    def record(self, seed: str) -> "Json":
        """A new game as described. `seed` serves unless the parameters name one."""
        seats, seed = self.seats(), self.of_game.get("seed", seed)
        return new_record(self._keys(len(seats)), seats, seed, rules_name=self.of_game.get("rules_name", ""))

    def describe(self, save: Save) -> bool:
        """Whether a game agrees with every parameter given. A lock gives every default too."""
        game = save.game
        seats = [seat.without_portrait() for seat in game.seats]
        if self.is_locked and (seats != self.seats() or game.rules != self.rules()):
            return False
        if "opponents" in self.of_game and [s.name for s in game.seats[1:]] != [s.name for s in self.seats()[1:]]:
            return False
        facts = {
            "players": len(game.seats),
            "holes": game.rules.holes,
            "level": players.shared_level(game.seats),
            "rules_name": game.rules_name,
            "seed": game.seed,
            "name": game.seats[0].name,
        }
        if any(self.of_game.get(name, fact) != fact for name, fact in facts.items()):
            return False
        if "preset" not in self.of_game and "rules" not in self.of_game:
            return True
        keys = self._keys(len(game.seats))
        keys.setdefault("holes", game.rules.holes)
        return Rules(keys) == game.rules


def _read(name: str, text: str, parse_json: "Callable[[str], Any]") -> object:
    word = text.strip().lower()
    if name in _KEYWORDS:
        word = word.replace(" ", "-").replace("_", "-")
        if word not in _KEYWORDS[name]:
            raise _not_one_of(name, _KEYWORDS[name], text)
        return word
    if name in _SWITCHES:
        if word not in _ON + _OFF:
            raise _not_one_of(name, ("on", "off"), text)
        return word in _ON
    if name == "opponents":
        return _opponents(text)
    if name in _NUMBERS:
        low, high = _NUMBERS[name]
        if word.lstrip("0") not in [str(number) for number in range(low, high + 1)]:
            raise GolfError(
                _(
                    "{name} must be a whole number from {low} to {high}, not {given}.",
                    name=name,
                    low=low,
                    high=high,
                    given=quote(text),
                )
            )
        return int(word)
    if name == "rules":
        try:
            keys = parse_json(text)
        except ValueError:
            keys = None
        if not isinstance(keys, dict):
            raise GolfError(
                _(
                    "{name} must be a JSON object such as {example}, not {given}.",
                    name=name,
                    example='{"jokers": 2}',
                    given=quote(text),
                )
            )
        return keys
    most = MAX_SEED if name == "seed" else MAX_NAME
    if len(text) > most:
        raise GolfError(_("{name} is limited to {most} characters.", name=name, most=formats.number(most)))
    return text


def _not_one_of(name: str, choices: tuple[str, ...], text: str) -> GolfError:
    # Translators: {name} is a parameter of the page's address. It and its choices are not translated.
    return GolfError(
        _("{name} must be {choices}, not {given}.", name=name, choices=formats.one_of(list(choices)), given=quote(text))
    )


def _opponents(text: str) -> list[str]:
    named = [name for name in [names.tidy(typed) for typed in text.split(",")] if name]
    if len(named) >= MAX_SEATS:
        raise GolfError(_("{name} is limited to {most} names.", name="opponents", most=MAX_SEATS - 1))
    if any(len(name) > MAX_NAME for name in named):
        raise GolfError(_("{name} is limited to {most} characters a name.", name="opponents", most=MAX_NAME))
    if len({name.lower() for name in named + [players.UNNAMED]}) <= len(named):
        raise GolfError(
            _("{name} must be different names, and not {you}.", name="opponents", you=quote(players.UNNAMED))
        )
    return named


def from_script(given: object, parse_json: "Callable[[str], Any]") -> Options:
    """The options of `golf.newGame`, which are refused whole if any is wrong."""
    if given is not None and not isinstance(given, dict):
        raise GolfError(_("The options must be an object, not {given}.", given=quote(given)))
    options = Options(
        [(name, _as_text(value)) for name, value in (given or {}).items() if value is not None], parse_json
    )
    if problems := options.problems(str):
        raise GolfError(" ".join(problems))
    return options


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ",".join(value)
    return value if isinstance(value, str) else json.dumps(value)
