"""Every game that has left the table: its record, and a line of summary so that a list needs no replay."""

import hashlib
import json

from golf.engine import house
from golf.play.saves import Save, home_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf.engine.rules import Json
    from golf.play.stores import Database

EXPORT_FORMAT = "golf-history/1"


class Summary:
    """Stored as a list, which starts with the time so that its text sorts by age."""

    def __init__(self, row: "list[Any]") -> None:
        self.row = row
        self.started: str = row[0]
        self.id: str = row[1]
        self.fingerprint: str = row[2]
        self.level: str = row[3]
        self.rules: str = row[4]
        self.holes: int = row[5]
        self.names: list[str] = row[6]
        self.scores: list[int] = row[7]  # the player's own, for each finished hole
        self.won: bool = row[8]
        self.daily: str = row[9]
        self.given_away: float | None = row[10]  # None until the coach has looked

    @property
    def over(self) -> bool:
        return len(self.scores) == self.holes


def summarise(save: Save) -> Summary:
    game, seat = save.game, home_seat(save.game)
    levels = {other.bot or "" for other in game.seats if other.bot}
    level = "watched" if game.seats[seat].bot else "mixed" if len(levels) > 1 else "".join(levels) or "friends"
    fingerprint = hashlib.sha256(course(game.record()).encode()).digest()[:10].hex()
    facts = [
        save.about["started"],
        save.id,
        fingerprint,
        level,
        house.TITLES[house.preset_of(game.rules)],
        game.rules.holes,
    ]
    facts += [[other.name for other in game.seats], [hole[seat] for hole in game.scores()], seat in game.winners()]
    return Summary(facts + [save.about.get("daily", ""), None])


def course(record: "Json") -> str:
    """A game as text that only ever grows at its end as the game goes on."""
    rules = [[key, sorted(v.items()) if key == "values" else v] for key, v in sorted(record["rules"].items())]
    table = json.dumps([rules, [[seat["name"], seat.get("bot")] for seat in record["seats"]], record["seed"]])
    holes = "|".join([f"{hole['shuffles'][0]} {hole['moves']}" for hole in record["holes"]])
    # A taken discard may yet be put back.
    return table + holes.rstrip("t ")


class History:
    """What the database refuses is kept in memory, and `refused` says so."""

    def __init__(self, database: "Database") -> None:
        self._database = database
        self._memory: dict[str, str | None] = {}
        self.refused = False

    async def _get(self, key: str) -> str | None:
        try:
            return self._memory[key] if key in self._memory else await self._database.get(key)
        except OSError:
            return None

    async def _write(self, entries: list[tuple[str, str | None]]) -> bool:
        try:
            await self._database.write(entries)
        except OSError:
            self._memory.update(entries)
            self.refused = True
            return False
        for key, _ in entries:
            self._memory.pop(key, None)
        return True

    async def _values(self, prefix: str) -> list[str]:
        try:
            stored = await self._database.values(prefix)
        except OSError:
            stored = []
        return stored + [text for key, text in self._memory.items() if text and key.startswith(prefix)]

    async def text(self, game_id: str) -> str | None:
        return await self._get("game:" + game_id)

    async def summaries(self) -> list[Summary]:
        """Newest first."""
        rows = json.loads("[" + ",".join(await self._values("summary:")) + "]")
        if self._memory:
            latest = {row[1]: row for row in rows if self._memory.get("game:" + row[1], "stored")}
            rows = sorted(latest.values(), key=lambda row: row[:2])
        return [Summary(row) for row in reversed(rows)]

    async def file(self, save: Save) -> bool:
        """Keep a game, and say whether it is safely stored. No other game is ever replaced."""
        while True:
            stored = await self.text(save.id)
            if not stored:
                break
            ours, theirs = course(save.game.record()), _course_of(stored)
            if theirs.startswith(ours):
                return "game:" + save.id not in self._memory or await self._keep(save, stored)
            if ours.startswith(theirs):
                break
            save = Save(save.game, dict(save.about, id=save.id + "+"))
        return await self._keep(save, save.text())

    async def _keep(self, save: Save, text: str) -> bool:
        return await self._write([("game:" + save.id, text), ("summary:" + save.id, json.dumps(summarise(save).row))])

    async def note_given_away(self, summary: Summary, points: float) -> None:
        summary.given_away = summary.row[10] = round(points, 1)
        if await self.text(summary.id):
            await self._write([("summary:" + summary.id, json.dumps(summary.row))])

    async def delete(self, game_id: str) -> None:
        await self._write([(kind + game_id, None) for kind in ("game:", "summary:", "damaged:")])

    async def export(self) -> str:
        return f'{{"format":"{EXPORT_FORMAT}","games":[\n' + ",\n".join(await self._values("game:")) + "\n]}\n"

    async def set_aside(self, text: str, reason: str) -> bool:
        """Keep a save that cannot be opened, exactly as it was."""
        name = hashlib.sha256(text.encode()).digest()[:10].hex()
        return await self._write([("damaged:" + name, json.dumps([name, reason, text]))])

    async def damaged(self) -> list[list[str]]:
        """The id, the reason and the text of each save that was set aside."""
        return [json.loads(entry) for entry in await self._values("damaged:")]


def _course_of(text: str) -> str:
    try:
        return course(json.loads(text))
    except (ValueError, KeyError, IndexError, TypeError, AttributeError):
        return "unreadable"
