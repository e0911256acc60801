"""Refusals in the player's language. The engine gives a code and its details; the sentence is made here."""

from golf.engine.errors import GolfError, quote
from golf.text import formats
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def say(error: Exception) -> str:
    """Whole sentences. An error without a code was raised with its own."""
    if not isinstance(error, GolfError) or not error.code:
        return str(error)
    details = dict(error.details, given=quote(error.details.get("given")).strip('"'))
    return " ".join([sentence for sentence in (_SENTENCES[error.code](details), _where(error.details)) if sentence])


def _where(details: "dict[str, Any]") -> str:
    if "move" in details:
        return _("The trouble is at move {move} of hole {hole}.", move=details["move"], hole=details["hole"])
    return _("The trouble is in hole {hole}.", hole=details["hole"]) if "hole" in details else ""


def _out_of_range(d: "dict[str, Any]") -> str:
    low, high = formats.number(d["low"]), formats.number(d["high"])
    if d["rule"] == "pack":
        says = _("A pack can have from {low} to {high} of each number, not “{given}”.")
        return says.format(low=low, high=high, given=d["given"])
    return _(
        "The rule “{rule}” takes a whole number from {low} to {high}, not “{given}”.",
        rule=d["rule"],
        low=low,
        high=high,
        given=d["given"],
    )


def _wrong_type(d: "dict[str, Any]") -> str:
    if d["wanted"] == "flag":
        return _("The rule “{rule}” must be {choices}.", rule=d["rule"], choices=formats.one_of(["true", "false"]))
    example = {"values": '{"K": -2}', "pack": '{"-2": 5, "0": 15}'}.get(d["rule"], '["columns", "rows"]')
    return _("The rule “{rule}” must look like this: {example}.", rule=d["rule"], example=example)


def _line_needs_layout(d: "dict[str, Any]") -> str:
    if d["line"] == "rows":
        return _("Rows can match only in a game with four or nine cards.")
    return _("Diagonals can match only in a game with nine cards.")


# Translators: {rule}, {field} and {given} are quoted from a file or a link, and are not translated.
_SENTENCES: "dict[str, Callable[[dict[str, Any]], str]]" = {
    "unknown_rule": lambda d: _("There is no rule called “{given}”.", given=d["given"]),
    "rule_out_of_range": _out_of_range,
    "rule_not_a_choice": lambda d: _(
        "The rule “{rule}” can be {choices}, but not “{given}”.",
        rule=d["rule"],
        choices=formats.one_of(d["choices"]),
        given=d["given"],
    ),
    "rule_wrong_type": _wrong_type,
    "unknown_card_value": lambda d: _("The rules give points to “{given}”, which is not a card.", given=d["given"]),
    "line_needs_layout": _line_needs_layout,
    "opening_exceeds_hand": lambda d: _("The rules turn up and peek at more cards than a player has."),
    "opening_exceeds_pattern": lambda d: _("The rules turn up and peek at more cards than fit where they must be."),
    "endless_hole": lambda d: _("If cards stay face down, players must be able to knock, or a hole might never end."),
    "sweep_needs_columns": lambda d: _("Matched columns can be cleared away only in a game where just columns match."),
    "sweep_excludes": lambda d: _(
        "Matched columns are cleared away in this game, so the rule “{rule}” cannot count them.", rule=d["rule"]
    ),
    "opening_shows_all": lambda d: _("At least one card must stay face down at the start."),
    "nothing_swept": lambda d: _("Matching columns stay on the table, so none can go on top of the pile."),
    "pack_excludes": lambda d: _(
        "This game has numbered cards, and the rule “{rule}” is only for playing cards.", rule=d["rule"]
    ),
    "pack_number_count": lambda d: _(
        "A pack needs from {low} to {high} different numbers. This one has {found}.",
        low=d["low"],
        high=d["high"],
        found=d["found"],
    ),
    "pack_bad_number": lambda d: _(
        "The cards in a pack are whole numbers from {low} to {high}, not “{given}”.",
        low=formats.number(d["low"]),
        high=formats.number(d["high"]),
        given=d["given"],
    ),
    "pack_too_large": lambda d: _(
        "A pack can have at most {limit} cards. This one has {found}.", limit=d["limit"], found=d["found"]
    ),
    "pack_too_small": lambda d: _(
        "{players} players need a pack of at least {needed} cards. This one has {found}.",
        players=d["seats"],
        needed=d["needed"],
        found=d["found"],
    ),
    "too_few_decks": lambda d: ngettext(
        "This many players need at least {count} deck of cards.",
        "This many players need at least {count} decks of cards.",
        d["needed"],
    ),
    "not_a_record": lambda d: _("This is not a game of Golf."),
    "newer_format": lambda d: _("This game comes from a newer version of Golf. Reload the page and try again."),
    "not_json": lambda d: _("This is not written in a way that Golf can read."),
    "wrong_type": lambda d: _("The part of this game called “{field}” is damaged.", field=d["field"]),
    "unknown_key": lambda d: _("This game has a part that Golf does not know: “{given}”.", given=d["given"]),
    "not_unicode": lambda d: _(
        "The part of this game called “{field}” has a letter that Golf cannot read.", field=d["field"]
    ),
    "unknown_level": lambda d: _("There is no computer level called “{given}”.", given=d["given"]),
    "not_a_card": lambda d: _("The deck in this game has “{given}” in it, which is not a card.", given=d["given"]),
    "wrong_cards": lambda d: _("The deck in this game has the wrong cards in it."),
    "hole_after_unfinished": lambda d: _("A hole in this game starts before the one before it has ended."),
    "hole_after_target": lambda d: _("This game goes on after it should have ended."),
    "record_too_large": lambda d: _("This game is too big. Golf can open games up to 1 MB."),
    "seat_count": lambda d: _("A game needs from {low} to {high} players.", low=d["low"], high=d["high"]),
    "name_too_long": lambda d: ngettext(
        "A name can have at most {count} letter.", "A name can have at most {count} letters.", d["limit"]
    ),
    "too_many_holes": lambda d: _("This game has more holes than its rules allow."),
    "too_many_moves": lambda d: _("A hole cannot go on for more than {limit} moves.", limit=formats.number(d["limit"])),
    "too_many_cards": lambda d: _("The deck in this game has too many cards in it."),
    "not_a_move": lambda d: _("“{given}” is not a move.", given=d["given"]),
    "illegal_move": lambda d: _("The rules do not allow the move “{given}” at that moment.", given=d["given"]),
    "hole_over": lambda d: _("The hole is over, so there are no more moves."),
    "hole_not_over": lambda d: _("This hole is not finished yet."),
    "game_over": lambda d: _("The game is over."),
    "nothing_to_put_back": lambda d: _("You can only put back a card that you have just taken from the discard pile."),
    "no_such_seat": lambda d: _("Nobody is sitting there."),
}
