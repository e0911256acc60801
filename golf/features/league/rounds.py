"""A league's round for a date, and a member's play of it. An entry holds moves, and never a score."""

from golf.engine.errors import GolfError
from golf.engine.events import Event
from golf.engine.fields import Fields
from golf.engine.game import Game
from golf.engine.moves import Move, parse
from golf.engine.rng import shuffle
from golf.engine.rules import Rules
from golf.engine.view import View
from golf.features.daily import daily
from golf.features.league.facts import ROUND, Fact
from golf.features.league.league import League
from golf.features.league.mode import HOLES
from golf.features.league.periods import is_real
from golf.session import turns
from golf.store.counting import is_in_time
from golf.store.courses import short_hash
from golf.store.saves import About, Save
from golf.text import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.engine.steps import Steps

_BETWEEN_HOLES = "-"


def seed_of(league: League, date: str) -> str:
    """It travels in any link to the game, so it gives away neither the league nor another day's deals."""
    return daily.seed(date) if league.rules is None else "league " + short_hash(f"{league.id} {date}")


def round_record(league: League, date: str) -> "Json":
    record = daily.record(date)
    if league.rules is not None:
        record.update(rules=league.rules, seed=seed_of(league, date))
    if league.rules_name:
        record["rules_name"] = league.rules_name
    return record


def new_round(league: League, date: str) -> Save:
    about = About(daily=date) if league.rules is None else About(league=league.id, league_date=date)
    return Save(Game(round_record(league, date)), about)


def date_of_round(league: League, save: Save) -> str:
    """ "" unless it was dealt as one of this league's rounds."""
    about = save.about
    return about.daily if league.rules is None else about.league_date if about.league == league.id else ""


def _deals_mark(league: League, date: str) -> str:
    """Most moves are legal whatever the cards, so an entry says which deals it is for."""
    return short_hash(seed_of(league, date))[:6]


def entry(league: League, name: str, save: Save) -> Fact:
    date, about = date_of_round(league, save), save.about
    moves = _BETWEEN_HOLES.join([turns.written(hole["moves"]) for hole in save.record()["holes"]])
    body = " ".join([about.finished or date, _deals_mark(league, date), moves])
    return Fact(ROUND, date, "", about.started, body, name)


def _holes(fact: Fact) -> "list[Json]":
    return [{"moves": turns.read(letters)} for letters in fact.body.split(" ")[-1].split(_BETWEEN_HOLES)]


class Scorer:
    """Give it a date's entries one after another, and it shuffles once for them all."""

    def __init__(self, league: League) -> None:
        self._league, self._date = league, ""
        self._record: Json = {}

    def holes(self, fact: Fact) -> "Steps[list[int]]":
        """Empty unless the entry is a whole, legal round on its date's deals, finished in time."""
        parts = fact.body.split(" ")
        is_ours = len(parts) == 3 and parts[1] == _deals_mark(self._league, fact.date)
        if not is_ours or not is_real(parts[0]) or not is_in_time(fact.date, parts[0]):
            return []
        if fact.date != self._date:
            record = round_record(self._league, fact.date)
            pack = Rules(record["rules"]).pack
            record["deals"] = [" ".join(shuffle(pack, record["seed"], hole, 0)) for hole in range(HOLES)]
            self._date, self._record = fact.date, record
            yield
        try:
            game = yield from Game.opening(dict(self._record, holes=_holes(fact)))
        except (GolfError, KeyError):
            return []
        return [hole[0] for hole in game.scores()] if game.over else []


def replay_of(league: League, fact: Fact, name: str) -> "Steps[Save]":
    """Of an entry that has been scored."""
    game = yield from Game.opening(dict(round_record(league, fact.date), holes=_holes(fact)))
    game.seats[0] = players.person(name)
    return Save(game, About())


class PartingMove(Fields):
    view: View  # as it stood
    move: Move
    outcome: tuple[Event, View]  # for telling it


def partings(league: League, ours: Fact, theirs: Fact, their_name: str) -> "Steps[list[list[PartingMove]]]":
    """For each hole, the first move in which two members differed: ours and theirs, or nothing.

    Which cards they turned up at the start is luck, and is left aside.
    """
    found = []
    for hole in range(HOLES):
        our_game, our_moves = yield from _own_moves(league, ours, hole, "")
        their_game, their_moves = yield from _own_moves(league, theirs, hole, their_name)
        apart = [pair for pair in zip(our_moves, their_moves) if pair[0][-1] != pair[1][-1]]
        found.append([_choice(our_game, apart[0][0]), _choice(their_game, apart[0][1])] if apart else [])
    return found


def _own_moves(league: League, fact: Fact, hole: int, name: str) -> "Steps[tuple[Game, list[list[str]]]]":
    """The hole as dealt, and its moves up to each of the member's own after the opening."""
    holes = _holes(fact)
    dealt = yield from Game.opening(dict(round_record(league, fact.date), holes=holes[:hole] + [{}]))
    dealt.seats[0] = players.person(name)
    game, moves, lines = dealt.copy(), holes[hole]["moves"].split(), []
    opening = len(game.seats) * (game.rules.opening_flips + game.rules.peeks)
    for at, move in enumerate(moves):
        if game.turn == 0 and at >= opening:
            lines.append(moves[: at + 1])
        game.play(move)
        yield
    return dealt, lines


def _choice(game: Game, moves: list[str]) -> PartingMove:
    for move in moves[:-1]:
        game.play(move)
    view = game.view(0)
    game.play(moves[-1])
    return PartingMove(view=view, move=parse(moves[-1]), outcome=(game.events(0)[0], game.view(0)))
