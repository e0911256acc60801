"""How a kept game went, in the few words of a row in History."""

from golf.engine import house
from golf.engine.fields import Fields
from golf.engine.seats import Seat
from golf.store.counting import why_not_counted
from golf.store.summaries import FRIENDS, MIXED, WATCHED, Summary
from golf.store.to_beat import ToBeat
from golf.text import formats, players, rivals, words
from golf.text.language import _, ngettext, pgettext
from golf.text.names import short_names

OPPONENTS = dict(words.LEVELS)
OPPONENTS[FRIENDS] = pgettext("opponents", "Friends")
OPPONENTS[MIXED] = pgettext("opponents", "Mixed levels")
OPPONENTS[WATCHED] = _("Just watched")

_LEFT_OUT = {
    "repeat": _("You had played these cards before, so only your first try counts."),
    "stood in": _("You did not make all the moves yourself, so this game does not count."),
}


class Description(Fields):
    heading: str
    detail: str = ""


def describe(game: Summary) -> Description:
    points, rival = formats.number(sum(game.scores)), game.to_beat
    if not game.over:
        return Description(heading=_("At hole {hole}", hole=len(game.scores) + 1))
    if game.occasion == "practice":
        return Description(heading=_scored(points))
    if rival:
        return _against_rival(game, rival)
    if game.winners and (not game.was_played or game.is_shared):
        lowest = formats.number(min(game.totals)) if game.totals else points
        return Description(heading=_who_won(game, game.winners, lowest))
    if game.daily and not game.won:
        return Description(heading=_scored(points))  # it may yet prove to beat Pro
    return Description(heading=_verdict(game.won, points), detail=_at_the_table(game))


def _scored(points: str) -> str:
    return _("Scored {points}", points=points)


def _verdict(has_won: bool, points: str) -> str:
    # Translators: the heading of one of the player's own games.
    return _("Won with {points}", points=points) if has_won else _("Lost with {points}", points=points)


def _who_won(game: Summary, seats: list[int], points: str) -> str:
    count = len(seats)
    if count > 2:
        return ngettext("{count} player won with {points}", "{count} players won with {points}", count, points=points)
    if count == 1 and game.is_game and players.is_unnamed(game.names[seats[0]]):
        return _("You won with {points}", points=points)
    named = _named(game, seats)
    return ngettext("{names} won with {points}", "{names} won with {points}", count, names=named, points=points)


def _at_the_table(game: Summary) -> str:
    if not game.totals or not game.winners:
        return ""
    others, lowest = [seat for seat in game.winners if seat != game.seat], min(game.totals)
    if not others:
        margin = sorted(game.totals)[1] - lowest
        return ngettext("You were {count} point ahead.", "You were {count} points ahead.", margin)
    count, named, points = len(others), _named(game, others), formats.number(lowest)
    if game.won:
        return _("You tied with {names}.", names=named)
    return ngettext("{names} scored {points}.", "{names} each scored {points}.", count, names=named, points=points)


def _against_rival(game: Summary, rival: ToBeat) -> Description:
    points, lead = formats.number(rival.totals(game.scores)[0]), rival.lead(game.scores)
    said = [(rivals.near_miss if game.won and lead < 0 else rivals.outcome)(rival.name, lead)]
    if len(game.scores) != len(rival.scores):
        both = min(len(game.scores), len(rival.scores))
        said.append(
            ngettext(
                "Only the {count} hole you both played counts.", "Only the {count} holes you both played count.", both
            )
        )
    return Description(heading=_verdict(lead > 0, points) if lead else _scored(points), detail=" ".join(said))


def _named(game: Summary, seats: list[int]) -> str:
    return formats.all_of([short_names(names(game))[seat] for seat in seats])


def names(game: Summary) -> list[str]:
    return [players.shown(Seat(name=name)) for name in game.names] if game.is_game else game.names


def kind(game: Summary) -> str:
    """An occasion, WATCHED, or the name of another kind of record. An ordinary game has none."""
    return game.occasion if game.was_played else game.level


def label(game: Summary) -> str:
    """Unless a feature has a name for it."""
    return _("Practice") if game.occasion == "practice" else OPPONENTS.get(kind(game), "")


def terms(game: Summary) -> list[str]:
    """The rules, the length and the computers' level."""
    length = words.length(game.holes, game.target).replace(" ", "\u00a0")
    if game.daily:
        return [length]  # the rest is the same every day
    rules = game.rules_name or words.PRESETS.get(game.rules, words.PRESETS[house.HOUSE])
    return [rules, length, words.LEVELS.get(game.level, "")]


def left_out(game: Summary) -> str:
    """Why a game is not in the player's figures, where its row does not show that already."""
    return _LEFT_OUT.get(why_not_counted(game), "")
