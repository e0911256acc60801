"""The daily round: the same three holes for everyone on a calendar date."""

from golf.bots import bot
from golf.bots.cast import by_id
from golf.engine.game import Game
from golf.engine.record import new_record
from golf.engine.rng import Chance
from golf.engine.seats import Seat
from golf.play import players, words
from golf.play.dates import day_number
from golf.play.keeping.courses import Course
from golf.play.keeping.saves import About
from golf.play.session import Session
from golf.play.streak import Rounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

# Each date's opponents come from shuffling this list, so it stays as it is however the cast grows.
_RIVALS = ["fern", "bramble", "moss", "tansy", "juniper", "sorrel"]
FIRST_ROUND = "2026-01-01"


async def play(session: Session, rounds: Rounds, date: str) -> None:
    """Start a date's round, or go on with it. Once its cards are known, it is dealt for practice."""
    attempt = rounds.by_date.get(date)
    save = await session.keeper.fetch(attempt.id) if attempt and not attempt.over else None
    if save:
        session.open(save)
    else:
        is_known = attempt or await was_begun(session, date)
        session.deal(record(date), About(practice=True) if is_known else About(daily=date))


async def was_begun(session: Session, date: str) -> bool:
    """Even if that game has been deleted."""
    try:
        return (await session.keeper.history.attempts(Course(Game(record(date)).record()))).any_on("daily")
    except OSError:
        return False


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


async def store_pro(session: Session) -> None:
    """With the daily round on the table."""
    date = session.save.about.daily
    scores = await session.device.run(pros_scores(date))
    if session.save.about.daily == date:
        session.keeper.note_pro(scores)


def number(date: str) -> str:
    """A round from before they were numbered goes by its date.

    >>> number("2026-01-01"), number("2026-12-25"), number("2025-12-31")
    ('#1', '#359', '2025-12-31')
    """
    return f"#{day_number(date) - day_number(FIRST_ROUND) + 1}" if date >= FIRST_ROUND else date


def wait(minutes: int) -> str:
    """
    >>> wait(1), wait(60), wait(245)
    ('1 min', '1 h', '4 h 5 min')
    """
    return " ".join([f"{count} {unit}" for count, unit in zip(divmod(minutes, 60), ("h", "min")) if count])


def against_pro(scores: list[int], pro: list[int]) -> str:
    gap = sum(scores) - sum(pro)
    return f"{abs(gap)} {'over' if gap > 0 else 'under'} Pro" if gap else "level with Pro"


def text_to_share(date: str, scores: list[int], pro: list[int], days: int) -> str:
    """A result that gives away no card and no score. As on a golfer's card, a circle is good and a square is not."""
    marks = "".join(["🟢" if own < best else "🟥" if own > best else "⚪" for own, best in zip(scores, pro)])
    lines = [f"⛳ Golf daily {number(date)}", f"{marks} {words.capital(against_pro(scores, pro))}"]
    if sum(scores) < sum(pro):
        lines[-1] += " 🏆"
    return "\n".join(lines + [f"🔥 {days} days in a row"] * (days > 1))
