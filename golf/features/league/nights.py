"""Game nights: games that members played together, added to the league afterwards."""

from golf.engine.fields import Fields
from golf.features.league.facts import NIGHT, OFF, Fact, counter
from golf.features.league.roster import LeagueRoster
from golf.store.courses import short_hash
from golf.store.keeper import Keeper
from golf.store.summaries import Summary

_WON, _PLAYED = "+", "-"
_MOST_PLAYERS = 30


class NightResult(Fields):
    id: str
    date: str
    players: list[str]  # members
    winners: list[str]  # nobody, if a guest or a computer won
    version: str = ""  # of the fact that it was read from
    is_off: bool = False

    def fact(self, name: str, notes: list[Fact]) -> Fact:
        """A line for each player. What has been taken off stays so, and is put back as a version of its own."""
        body = "\n".join([(_WON if member in self.winners else _PLAYED) + member for member in sorted(self.players)])
        fact, taken_off = Fact(NIGHT, self.date, self.id, counter(0), body, name), _taken_off(notes)
        for count in range(len(taken_off)):
            if fact.version in taken_off:
                fact.order = counter(count + 1)
        return fact

    def taking_off(self, name: str) -> Fact:
        return Fact(OFF, self.date, self.version, "", "", name)


def _taken_off(notes: list[Fact]) -> set[str]:
    return {note.subject for note in notes if note.kind == OFF}


def is_a_night(game: Summary) -> bool:
    """Whether it is a finished game among several people: live, on one screen, or with real cards."""
    return game.over and game.winners is not None and (game.is_shared or game.occasion == "live" or not game.is_game)


async def game_nights(keeper: Keeper) -> list[Summary]:
    """Those on this device, the latest first. None, if the history cannot be read."""
    games: list[Summary] = []
    await keeper.file_everything()
    try:
        await keeper.each_summary(lambda game: games.append(game) if is_a_night(game) else None)
    except OSError:
        return []
    return sorted(games, key=lambda game: (game.started, game.id))[::-1]


def night_id(game: Summary) -> str:
    """Each player of a live game has a copy with an id of its own, and it must count once whoever adds it."""
    return short_hash(f"{game.holes} {game.totals} " + "\n".join(game.names) if game.occasion == "live" else game.id)


def read_nights(notes: list[Fact], roster: LeagueRoster) -> list[NightResult]:
    """The latest first. A game stands once, whoever has added it. If it does not, all that was taken off is here."""
    notes = [note for note in notes if note.member not in roster.removed]
    taken_off, standing, gone = _taken_off(notes), {}, {}
    for note in sorted([note for note in notes if note.kind == NIGHT], key=lambda note: note.rank()):
        lines = [line for line in set(note.body.split("\n")[:_MOST_PLAYERS]) if line[1:] in roster.members]
        players, version = sorted({line[1:] for line in lines}), note.version
        winners = [member for member in players if _WON + member in lines]
        night = NightResult(id=note.subject, date=note.date, players=players, winners=winners, version=version)
        night.is_off = version in taken_off
        if players and night.is_off:
            gone[night.id + note.body] = night
        elif players:
            standing[night.id] = night
    nights = list(standing.values()) + [night for night in gone.values() if night.id not in standing]
    return sorted(nights, key=lambda night: (night.date, night.id, night.version))[::-1]


def night_table(nights: list[NightResult], year: str) -> list[tuple[str, int, int]]:
    """Each member who played that year, with how many they played and won. Most wins first."""
    counts: dict[str, list[int]] = {}
    for night in nights:
        for member in night.players if night.date[:4] == year and not night.is_off else []:
            played, won = counts.get(member, [0, 0])
            counts[member] = [played + 1, won + (member in night.winners)]
    rows = [(member, played, won) for member, (played, won) in counts.items()]
    return sorted(rows, key=lambda row: (-row[2], row[1], row[0]))
