"""Game nights: games that members played together, added to the league afterwards."""

from golf.engine.fields import Fields
from golf.features.league.facts import NIGHT, Fact, count_of, counter
from golf.features.league.roster import LeagueRoster, last_words
from golf.store.courses import short_hash
from golf.store.keeper import Keeper
from golf.store.summaries import Summary

_WON, _PLAYED = "+", "-"
_MOST_PLAYERS = 30


class NightResult(Fields):
    id: str
    date: str
    players: list[str]  # members. Nobody, once it has been taken off
    winners: list[str]  # nobody, if a guest or a computer won
    changes: int = 0

    def fact(self, name: str) -> Fact:
        """A line for each player."""
        body = "\n".join([(_WON if member in self.winners else _PLAYED) + member for member in sorted(self.players)])
        return Fact(NIGHT, self.date, self.id, counter(self.changes), body, name)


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
    """The latest first, with those that have been taken off."""
    nights = []
    for note in last_words([n for n in notes if n.kind == NIGHT and n.member not in roster.removed]).values():
        lines = [line for line in set(note.body.split("\n")[:_MOST_PLAYERS]) if line[1:] in roster.members]
        players = sorted({line[1:] for line in lines})
        winners = [member for member in players if _WON + member in lines]
        nights.append(
            NightResult(id=note.subject, date=note.date, players=players, winners=winners, changes=count_of(note.order))
        )
    return sorted(nights, key=lambda night: (night.date, night.id))[::-1]


def night_table(nights: list[NightResult], year: str) -> list[tuple[str, int, int]]:
    """Each member who played that year, with how many they played and won. Most wins first."""
    counts: dict[str, list[int]] = {}
    for night in nights:
        for member in night.players if night.date[:4] == year else []:
            played, won = counts.get(member, [0, 0])
            counts[member] = [played + 1, won + (member in night.winners)]
    rows = [(member, played, won) for member, (played, won) in counts.items()]
    return sorted(rows, key=lambda row: (-row[2], row[1], row[0]))
