"""The daily round: the same three holes for everyone on a calendar date."""

from golf.bots import bot
from golf.bots.cast import CAST
from golf.engine import Game
from golf.engine.record import FORMAT
from golf.engine.rng import Chance
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps


def record(date: str) -> "Json":
    seed = "daily " + date
    rivals = [{"name": style.name, "bot": "club"} for style in Chance(seed).shuffled(CAST)[:2]]
    return {"format": FORMAT, "rules": {"holes": 3}, "seats": [{"name": "You"}] + rivals, "seed": seed}


def par(date: str) -> "Steps[list[int]]":
    """What Pro scores on each hole from the player's seat, against the same opponents."""
    game = Game(record(date))
    players = [bot(seat.bot, seat.name) if seat.bot else bot("pro") for seat in game.seats]
    while not game.over:
        if game.turn is None:
            game.next_hole()
        else:
            game.play((yield from players[game.turn].think(game.view(game.turn))))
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


def boast(date: str, scores: list[int], pro: list[int], days: int) -> str:
    """A result that gives away no card and no score."""
    marks = "".join(["▼" if own < best else "▲" if own > best else "●" for own, best in zip(scores, pro)])
    return f"Golf daily {date}: {against_pro(scores, pro)} {marks} Streak: {words.plural(days, 'day')}"
