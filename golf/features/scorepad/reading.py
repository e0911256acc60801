"""Checks a scorepad that comes from storage or from a file. Its refusals are the engine's: English, with a code."""

from golf.engine import jsontext, size
from golf.engine.errors import BadRecord, quote
from golf.engine.rules import MOST_HOLES, Rules
from golf.engine.seats import MAX_NAME
from golf.features.scorepad import hands
from golf.features.scorepad.absences import Absence, seats_away
from golf.features.scorepad.holes import MAX_SCORE, PadHole
from golf.features.scorepad.pad import ANY_FORMAT, FORMAT, MAX_NAMES, MIN_NAMES, Pad
from golf.store.courses import short_hash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.scorepad.holes import Entry

_FIELDS = ("format", "id", "started", "names", "rules", "rules_name", "holes", "away", "edits")
_MAX_LABEL = 200


def read_pad(data: object) -> Pad:
    if not isinstance(data, dict):
        raise BadRecord(f"A scorepad must be an object, not {quote(data)}", "not_a_record")
    name = data.get("format")
    if name != FORMAT and isinstance(name, str) and name.startswith(ANY_FORMAT):
        raise BadRecord(
            f"The format {quote(name)} is newer than this version of Golf, which reads {FORMAT}", "newer_format"
        )
    if name != FORMAT:
        raise BadRecord(f'This is not a scorepad: "format" must be "{FORMAT}", not {quote(name)}', "not_a_record")
    names, holes, edits = data.get("names"), data.get("holes", []), data.get("edits", {})
    if not isinstance(names, list) or not MIN_NAMES <= len(names) <= MAX_NAMES:
        raise _damaged("names", f'"names" must list {MIN_NAMES} to {MAX_NAMES} names')
    if not isinstance(holes, list) or len(holes) > MOST_HOLES:
        raise _damaged("holes", f'"holes" must be a list of up to {MOST_HOLES} holes')
    if not isinstance(edits, dict) or any(type(count) is not int or count < 1 for count in edits.values()):
        raise _damaged("edits", '"edits" must be an object of whole numbers above 0')
    rules, unknown = Rules(data.get("rules", {})), {key: data[key] for key in data if key not in _FIELDS}
    size.check(len(size.compact([unknown, edits])))
    away = _absences(data.get("away", []), len(names))
    pad = Pad(
        id=_text(data.get("id", ""), "id", _MAX_LABEL),
        started=_text(data.get("started", ""), "started", _MAX_LABEL),
        names=[_text(name, "names", MAX_NAME) for name in names],
        rules=rules,
        rules_name=_text(data.get("rules_name", ""), "rules_name", _MAX_LABEL),
        holes=[_hole(hole, rules, len(names), seats_away(away, n), f"Hole {n + 1}") for n, hole in enumerate(holes)],
        away=away,
        edits=edits,
        unknown=unknown,
    )
    if not pad.has_enough_players():
        raise _damaged("away", f'"away" must leave {MIN_NAMES} players for every hole')
    # One that was written by hand is known by what it says, so that importing it twice keeps it once.
    pad.id = pad.id or short_hash(jsontext.dumps([pad.started, pad.names, [hole.entries for hole in pad.holes]]))
    return pad


def _damaged(field: str, says: str) -> BadRecord:
    return BadRecord(says, "wrong_type", field=field)


def _text(value: object, field: str, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise _damaged(field, f'"{field}" must be text of up to {longest} characters, not {quote(value)}')
    return value


def _absences(value: object, seats: int) -> list[Absence]:
    if not isinstance(value, list) or len(value) > seats * MOST_HOLES:
        raise _damaged("away", '"away" must be a list of the holes that players missed')
    found: list[Absence] = []
    for each in value:
        is_object = isinstance(each, dict) and sorted(each) in (["from", "seat"], ["from", "seat", "until"])
        if not is_object or any(type(number) is not int or not 0 <= number <= MOST_HOLES for number in each.values()):
            raise _damaged(
                "away", f'"away" must give a "seat", a hole "from" and perhaps one "until", not {quote(each)}'
            )
        absence = Absence(seat=each["seat"], start=each["from"], until=each.get("until"))
        if absence.seat >= seats or not absence.covers(absence.start):
            raise _damaged(
                "away", f'"away" must give a seat from 0 to {seats - 1} and at least one hole, not {quote(each)}'
            )
        if any(a.seat == absence.seat and (a.covers(absence.start) or absence.covers(a.start)) for a in found):
            raise _damaged("away", f'"away" has seat {absence.seat} missing one hole twice')
        found.append(absence)
    return found


def _hole(value: object, rules: Rules, seats: int, away: list[int], where: str) -> PadHole:
    if not isinstance(value, dict) or any(key not in ("entries", "out") for key in value):
        raise _damaged("holes", f'{where} must be an object with "entries", and perhaps "out"')
    entries, out = value.get("entries"), value.get("out")
    if not isinstance(entries, list) or len(entries) != seats:
        raise _damaged("holes", f'{where}: "entries" must list one entry for each of the {seats} names')
    if out is not None and (type(out) is not int or not 0 <= out < seats):
        raise _damaged("holes", f'{where}: "out" must be a seat from 0 to {seats - 1}, not {quote(out)}')
    if any(seat == out or entries[seat] is not None for seat in away):
        raise _damaged("holes", f'{where}: a seat that is "away" can have no entry, and cannot go out')
    return PadHole(rules, [_entry(entry, rules, where) for entry in entries], out, away)


def _entry(value: object, rules: Rules, where: str) -> "Entry":
    if isinstance(value, str):
        problem = hands.problem(rules, value.split(None, 99))
        if problem:
            raise _damaged("holes", f"{where}: the hand {quote(value)} {problem}")
        return " ".join(value.split())
    if value is None or (type(value) is int and abs(value) <= MAX_SCORE):
        return value
    raise _damaged(
        "holes", f"{where}: a score must be a whole number from -{MAX_SCORE} to {MAX_SCORE}, not {quote(value)}"
    )
