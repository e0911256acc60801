"""How a kept game went, in the few words of a row in History."""

from golf.engine import house
from golf.engine.fields import Fields
from golf.store.counting import why_not_counted
from golf.store.summaries import FRIENDS, MIXED, WATCHED, Summary
from golf.store.to_beat import ToBeat
from golf.text import words
from golf.text.names import short_names

OPPONENTS = dict(words.LEVELS, **{FRIENDS: "Friends", MIXED: "Mixed", WATCHED: "Watched"})


_LEFT_OUT = {
    "repeat": "You had played these cards before, so only that game counts.",
    "stood in": "You did not make all the moves yourself, so this game does not count.",
}


class Description(Fields):
    """One sentence, of which the start stands out."""

    start: str
    rest: str = ""


def describe(game: Summary) -> Description:
    points, rival = words.number(sum(game.scores)), game.to_beat
    if not game.over:
        return Description(start=f"At hole {len(game.scores) + 1}")
    if game.occasion == "practice":
        return Description(start=f"Practised, scoring {points}")
    if rival:
        return _against_rival(game, rival)
    if game.winners and (not game.was_played or game.is_shared):
        lowest = words.number(min(game.totals)) if game.totals else points
        return Description(start=f"{_named(game, game.winners)} won with {lowest}")
    if game.daily and not game.won:
        return Description(start=f"Scored {points}")  # it may yet prove to beat Pro
    return _at_the_table(game)


def _at_the_table(game: Summary) -> Description:
    start = f"{'Won' if game.won else 'Lost'} with {words.number(sum(game.scores))}"
    if not game.totals or not game.winners:
        return Description(start=start)
    others = [seat for seat in game.winners if seat != game.seat]
    if not game.won:
        return Description(start=start, rest=f"to {_named(game, others)}, who scored {words.number(min(game.totals))}")
    if others:
        return Description(start=start, rest=f"in a tie with {_named(game, others)}")
    return Description(start=start, rest=f"by {words.plural(sorted(game.totals)[1] - min(game.totals), 'point')}")


def _against_rival(game: Summary, rival: ToBeat) -> Description:
    (ours, theirs), span = rival.totals(game.scores), rival.span(game.scores)
    points = words.number(ours)
    if ours < theirs:
        return Description(start=f"Won with {points}", rest=f"and beat {rival.called} by {theirs - ours}{span}")
    if ours == theirs:
        return Description(start=f"Matched {rival.called}", rest=f"with {points}{span}")
    though = ", though you topped the table" if game.won else ""
    return Description(
        start=f"Lost with {points}", rest=f"to {rival.called}, who scored {words.number(theirs)}{span}{though}"
    )


def _named(game: Summary, seats: list[int]) -> str:
    names = [short_names(game.names)[seat] for seat in seats]
    return words.listed(names) if len(names) <= 2 else words.plural(len(names), "player")


def kind(game: Summary) -> str:
    """An occasion, WATCHED, or the name of another kind of record. An ordinary game has none."""
    return game.occasion if game.was_played else game.level


def label(game: Summary) -> str:
    """Unless a feature has a name for it."""
    return "Practice" if game.occasion == "practice" else OPPONENTS.get(kind(game), "")


def terms(game: Summary) -> list[str]:
    """The rules, the length and the computers' level."""
    length = words.length(game.holes, game.target)
    if game.daily:
        return [length]  # the rest is the same every day
    rules = game.rules_name or words.PRESETS.get(game.rules, words.PRESETS[house.HOUSE])
    return [rules, length, words.LEVELS.get(game.level, "")]


def left_out(game: Summary) -> str:
    """Why a game is not in the player's figures, where its row does not show that already."""
    return _LEFT_OUT.get(why_not_counted(game), "")
