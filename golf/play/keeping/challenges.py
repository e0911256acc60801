"""A friend's result, and the game in which to beat it."""

from golf.bots.cast import CAST
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.record import Record, new_record
from golf.engine.rules import Rules
from golf.engine.seats import MAX_SEATS, Seat, home_seat
from golf.play import players, words
from golf.play.keeping.courses import short_hash
from golf.play.keeping.links import DAMAGED, check_seed
from golf.play.keeping.saves import About, Save
from golf.play.keeping.to_beat import challengers_result, is_list_of
from golf.play.session import Session
from golf.play.setup.options import DEFAULT_LEVEL


class Challenge(Fields):
    """A friend's result on the same deals."""

    name: str
    names: list[str]  # of the friend's whole table
    scores: list[list[int]]  # the whole table's, hole by hole

    def total(self, seat: int) -> int:
        return sum([hole[seat] for hole in self.scores])


def read_challenge(data: object) -> Save:
    """The game for the friend to play, with the challenger's result in its `about`. Each link gives one id."""
    if (
        not isinstance(data, list)
        or len(data) not in (5, 6)
        or not isinstance(data[2], list)
        or not isinstance(data[4], list)
    ):
        raise GolfError(DAMAGED)
    seed, rules, entries, scores, deals = data[:5]
    rules_name = data[5] if len(data) == 6 and isinstance(data[5], str) else ""
    if len(entries) > MAX_SEATS or not all(isinstance(entry, list) and len(entry) in (2, 3) for entry in entries):
        raise GolfError(DAMAGED)
    check_seed(seed)
    seats = [Seat.from_data(dict(zip(("name", "bot", "character"), entry))) for entry in entries]
    seats = Record(new_record(rules, seats, seed)).seats
    about = About(challenge={"name": seats[home_seat(seats)].name, "scores": scores})
    if about.challenge and len(players.people(seats)) > 1:
        about.challenge["names"] = [seat.name for seat in seats]
    save = Save(
        Game(new_record(rules, _for_one_person(seats), seed, deals[: Rules(rules).most_holes], rules_name)), about
    )
    challenge = challenge_of(save)
    if not challenge:
        raise GolfError(DAMAGED)
    about.id = short_hash(save.course().text + " ".join(challenge.names) + str(scores))
    return save


def _for_one_person(seats: list[Seat]) -> list[Seat]:
    """The friend takes the challenger's seat, and computers take the other people's."""
    seats, home, level = list(seats), home_seat(seats), players.shared_level(seats) or DEFAULT_LEVEL
    names, seated = [seat.name for seat in seats], [players.character_of(seat) for seat in seats if seat.bot]
    free = [character for character in CAST if character.name not in names and character not in seated]
    for number in players.people(seats)[1:]:
        seats[number] = players.computer(free.pop(0), level) if free else Seat(name=f"Seat {number + 1}", bot=level)
    seats[home] = Seat(name=players.UNNAMED)
    return seats


def challenge_of(save: Save) -> Challenge | None:
    """The result to beat, if the game has one that fits it."""
    result, game = challengers_result(save), save.game
    if not result:
        return None
    (name, scores), names = result, (save.about.challenge or {}).get("names")
    if not isinstance(names, list) or not is_list_of(str, len(game.seats), names):
        names = [seat.name for seat in game.seats]
        names[home_seat(game.seats)] = name
    names = [players.SENDER if players.is_unnamed(each) else each for each in names]
    return Challenge(name=names[home_seat(game.seats)], names=names, scores=scores)


def stand_ins(challenge: Challenge, seats: list[Seat]) -> str:
    """A sentence about the computers that sit where people sat, if any do."""
    swapped = [(name, seat.name) for name, seat in zip(challenge.names, seats) if seat.bot and name != seat.name]
    if not swapped:
        return ""
    people, computers = (words.listed([pair[side] for pair in swapped]) for side in (0, 1))
    if len(swapped) == 1:
        return f"{people} played in that game too. Here {computers}, a computer, takes that place."
    return f"{people} played in that game too. Here {computers}, who are computers, take their places."


async def keep(save: Save, session: Session) -> None:
    """File a challenge that has not been accepted yet."""
    try:
        await session.keeper.add(save)
    except OSError:
        return  # its link is still in the address


async def to_play(save: Save, session: Session) -> Save:
    """A challenge that was begun goes on. One that was finished is played again, as another game."""
    await session.sync()
    try:
        kept = await session.keeper.fetch(save.about.id)
    except OSError:
        kept = None
    if kept and not kept.over:
        return kept
    return Save(save.game.copy(), About(id="" if kept else save.about.id, challenge=save.about.challenge))
