"""A friend's result, the game in which to beat it, and the answer that comes back."""

from golf.bots.cast import CAST
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.record import Record, new_record
from golf.engine.rules import Rules
from golf.engine.seats import MAX_NAME, MAX_SEATS, Seat, home_seat
from golf.features.challenge.mode import SECOND_GO
from golf.session.links import DAMAGED, check_seed
from golf.session.options import DEFAULT_LEVEL, Options
from golf.store.courses import short_hash
from golf.store.keeper import Keeper
from golf.store.saves import About, Save
from golf.store.stored_rivals import challengers_result, senders_name, stored_rival
from golf.store.to_beat import ToBeat, is_list_of, own_scores
from golf.text import formats, players, words
from golf.text.language import _, ngettext
from golf.text.names import are_alike, distinct_names, short_names

_PARTS_OF_AN_ANSWER = 7


class Challenge(Fields):
    """A friend's result on the same deals."""

    name: str
    names: list[str]  # of the friend's whole table
    scores: list[list[int]]  # the whole table's, hole by hole

    def total(self, seat: int) -> int:
        return sum([hole[seat] for hole in self.scores])


class Answer(Fields):
    """How a challenge came out, for whoever set it."""

    challenger: Challenge
    friend: Challenge
    seat: int  # of both
    rules_title: str
    is_second_go: bool

    def told_to(self, reader: str) -> tuple[str, ToBeat, str, bool]:
        """The challenger's name ("" for the reader), the friend's score, who won, and whether the reader did.

        A link may reach anyone.
        """
        name, own = self.challenger.name, [hole[self.seat] for hole in self.challenger.scores]
        rival = ToBeat(name=self.friend.name, scores=[hole[self.seat] for hole in self.friend.scores])
        lead = rival.lead(own)
        if name == players.SENDER or (reader and are_alike(name, reader)):
            return "", rival, rival.outcome(own), lead > 0
        name, rival.name = distinct_names([name, rival.name])
        first, second = short_names([players.shown_name(name), players.shown_name(rival.name)])
        if not lead:
            return name, rival, _("It’s a tie!"), False
        winner, points = first if lead > 0 else second, formats.number(abs(lead))
        return name, rival, _("{name} wins by {points}.", name=winner, points=points), False


def is_answer(data: object) -> bool:
    return isinstance(data, list) and len(data) == _PARTS_OF_AN_ANSWER


def read_answer(data: object) -> Answer:
    """It is the friend's own result, as in a challenge, and then the one that they played against."""
    if not isinstance(data, list) or not is_answer(data) or not isinstance(data[-1], dict):
        raise GolfError(DAMAGED)
    save = read_challenge(data[:-1])
    friend, challenger = challenge_of(save), challenge_of(Save(save.game, About(challenge=data[-1])))
    if not friend or not challenger or any(len(name) > MAX_NAME for name in challenger.names):
        raise GolfError(DAMAGED)
    return Answer(
        challenger=challenger,
        friend=friend,
        seat=home_seat(save.game.seats),
        rules_title=words.rules_title(save.game.rules, save.rules_name),
        is_second_go=data[-1].get("again") is True,
    )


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
        seats[number] = players.computer(free.pop(0), level) if free else Seat(name=players.numbered(number), bot=level)
    seats[home] = players.person()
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
    names = [senders_name(each) for each in names]
    return Challenge(name=names[home_seat(game.seats)], names=names, scores=scores)


def stand_ins(challenge: Challenge, seats: list[Seat]) -> str:
    """A sentence about the computers that sit where people sat, if any do."""
    swapped = [(name, seat.name) for name, seat in zip(challenge.names, seats) if seat.bot and name != seat.name]
    if not swapped:
        return ""
    people, computers = (formats.all_of([players.shown_name(pair[side]) for pair in swapped]) for side in (0, 1))
    return ngettext(
        "{people} played in that game too. Here a computer, {computers}, plays instead.",
        "{people} played in that game too. Here the computers {computers} play instead.",
        len(swapped),
        people=people,
        computers=computers,
    )


def suits(address: Options, save: Save) -> bool:
    """A locked page plays only its own rules, against its own computers, and on its own deals if it names a seed."""
    if not address.is_locked:
        return True
    own = Game(address.record(save.game.seed))
    deals = [game.record()["holes"][0]["shuffles"][0] for game in (own, save.game)]
    levels = [[seat.bot for seat in game.seats] for game in (own, save.game)]
    has_deals = "seed" not in address.of_game or deals[0] == deals[1]
    return own.rules == save.game.rules and levels[0] == levels[1] and has_deals


async def keep(save: Save, keeper: Keeper) -> None:
    """File a challenge that has not been accepted yet."""
    try:
        await keeper.add(save)
    except OSError:
        return  # its link is still in the address


async def kept_game(save: Save, keeper: Keeper) -> Save | None:
    """The player's game of this challenge."""
    try:
        return await keeper.fetch(save.about.id)
    except OSError:
        return None


async def to_play(save: Save, keeper: Keeper, spare_id: str) -> Save:
    """A challenge that was begun goes on. On deals that were seen, even in a deleted game, it is a second go."""
    kept = await kept_game(save, keeper)
    if kept and not kept.over and kept.is_begun():
        return kept
    is_seen = (kept and kept.over) or (await keeper.attempts_at(save)).in_order()
    return Save(
        save.game.copy(), About(id=SECOND_GO + spare_id if is_seen else save.about.id, challenge=save.about.challenge)
    )


def how_it_went(first: Save) -> str:
    view, rival = first.view(), stored_rival(first)
    if not rival:
        return ""
    own = own_scores(view, view.seat)
    lead, score = rival.lead(own), formats.number(sum(own))
    if lead > 0:
        return _("On your first try you scored {score} and won by {points}.", score=score, points=formats.number(lead))
    if lead < 0:
        return _(
            "On your first try you scored {score} and lost by {points}.", score=score, points=formats.number(-lead)
        )
    return _("On your first try you scored {score} and it was a tie.", score=score)
