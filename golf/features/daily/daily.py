"""The daily round: the same three holes for everyone on a calendar date."""

from golf.bots import bot
from golf.bots.cast import by_id
from golf.engine.game import Game
from golf.engine.record import new_record
from golf.engine.rng import Chance
from golf.features.daily.mode import number
from golf.text import formats, players
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

# Each date's opponents come from shuffling this list, so it stays as it is however the cast grows.
_RIVALS = ["fern", "bramble", "moss", "tansy", "juniper", "sorrel"]


def record(date: str) -> "Json":
    seed = "daily " + date
    rivals = [players.computer(by_id(id), "club") for id in Chance(seed).shuffled(_RIVALS)[:2]]
    return new_record({"holes": 3}, [players.person()] + rivals, seed)


def pros_scores(date: str) -> "Steps[list[int]]":
    """What Pro scores on each hole from the player's seat, against the same opponents."""
    game = Game(record(date))
    bots = [bot(seat.bot or "pro", character=players.character_of(seat).id) for seat in game.seats]
    while not game.over:
        if game.turn is None:
            game.next_hole()
        else:
            game.play((yield from bots[game.turn].think(game.view(game.turn))))
    return [hole[0] for hole in game.scores()]


def wait(minutes: int) -> str:
    """
    >>> wait(1), wait(60), wait(245)
    ('1 min', '1 h', '4 h 5 min')
    """
    hours, minutes = divmod(minutes, 60)
    if hours and minutes:
        # Translators: a length of time, in hours and minutes.
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{hours} h", hours=hours) if hours else _("{minutes} min", minutes=minutes)


def _against_pro(scores: list[int], pro: list[int]) -> str:
    gap = sum(scores) - sum(pro)
    if gap > 0:
        return _("Pro beat me by {points}", points=formats.number(gap))
    return _("I beat Pro by {points}", points=formats.number(-gap)) if gap else _("I tied with Pro")


def text_to_share(date: str, scores: list[int], pro: list[int], days: int) -> str:
    """A result that gives away no card and no score. As on a golfer's card, a circle is good and a square is not."""
    marks = "".join(["🟢" if own < best else "🟥" if own > best else "⚪" for own, best in zip(scores, pro)])
    lines = ["⛳ " + _("Golf daily {number}", number=number(date)), marks + " " + _against_pro(scores, pro)]
    if sum(scores) < sum(pro):
        lines[-1] += " 🏆"
    return "\n".join(lines + ["🔥 " + ngettext("{count} day in a row", "{count} days in a row", days)] * (days > 1))
