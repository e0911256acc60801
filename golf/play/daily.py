"""The daily round: the same three holes for everyone on a calendar date."""

from golf.bots import bot
from golf.bots.cast import by_id
from golf.engine.game import Game
from golf.engine.record import new_record
from golf.engine.rng import Chance
from golf.engine.seats import Seat
from golf.play import players, words
from golf.play.keeping.summaries import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

# Each date's opponents come from shuffling this list, so it stays as it is however the cast grows.
_RIVALS = ["fern", "bramble", "moss", "tansy", "juniper", "sorrel"]


class Attempts:
    """The attempt that counts for each date: the first to be finished, or else the first to be started."""

    def __init__(self) -> None:
        self.by_date: dict[str, Summary] = {}

    def add(self, game: Summary) -> None:
        if game.daily:
            other = self.by_date.get(game.daily)
            if not other or (not game.over, game.started, game.id) < (not other.over, other.started, other.id):
                self.by_date[game.daily] = game

    def streak(self, today: str) -> int:
        return streak([date for date, game in self.by_date.items() if game.over], today)


def record(date: str) -> "Json":
    seed = "daily " + date
    rivals = [players.computer(by_id(id), "club") for id in Chance(seed).shuffled(_RIVALS)[:2]]
    return new_record({"holes": 3}, [Seat(name=players.UNNAMED)] + rivals, seed)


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


def day_number(date: str) -> int:
    """Days from a fixed date. Counting dates, not hours, leaves nothing for a time zone to upset.

    >>> day_number("2028-03-01") - day_number("2028-02-28")
    2
    """
    year, month, day = (int(part) for part in date.split("-"))
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day


def streak(dates: list[str], today: str) -> int:
    """Days in a row with a finished round. It lasts until a whole day is missed."""
    days = {day_number(date) for date in dates if is_date(date)}
    # A traveller may already have played what is tomorrow here.
    day = next((day_number(today) + ahead for ahead in (1, 0, -1) if day_number(today) + ahead in days), 0)
    length = 0
    while day - length in days:
        length += 1
    return length


def is_date(text: str) -> bool:
    return [len(part) for part in text.split("-") if part.isdigit()] == [4, 2, 2] and len(text) == 10


def against_pro(scores: list[int], pro: list[int]) -> str:
    gap = sum(scores) - sum(pro)
    return f"{abs(gap)} {'over' if gap > 0 else 'under'} Pro" if gap else "level with Pro"


def text_to_share(date: str, scores: list[int], pro: list[int], days: int) -> str:
    """A result that gives away no card and no score."""
    marks = "".join(["▼" if own < best else "▲" if own > best else "●" for own, best in zip(scores, pro)])
    return f"Golf daily {date}: {against_pro(scores, pro)} {marks} Streak: {words.plural(days, 'day')}"
