"""Kept games in the database. Its methods raise OSError if that fails: a failed read is never an empty answer.

A game is stored once. If it was played on in two ways, each is a branch with an id of its own.
Nothing here holds more than a page of games at a time.
"""

import json

from golf.engine import jsontext
from golf.engine.errors import GolfError
from golf.store.counting import Attempts
from golf.store.courses import BRANCH, Course, course_of, short_hash, trunk
from golf.store.saves import Save
from golf.store.summaries import Summary, read_summaries, summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.store.stores import Database, Span, Writes

_GAME, SUMMARY, _COURSE, _DAMAGED = "game:", "summary:", "course:", "damaged:"
_ATTEMPTS, _REPEAT, _UPGRADED = "attempts:", "repeat:", "upgraded:attempts"
_GAMES_A_PAGE, _SUMMARIES_A_PAGE, _UNREAD_SUMMARIES_A_PAGE = 20, 200, 2000


class History:
    def __init__(self, database: "Database") -> None:
        self.database = database

    async def text(self, game_id: str) -> str | None:
        return (await self.database.read([_just(_GAME + game_id)])).get(_GAME + game_id)

    async def branches(self, game_id: str) -> dict[str, str]:
        """The text of each branch of a game, by id."""
        return branches_in(await self.database.read([branch_keys(_GAME, game_id)]), _GAME, game_id)

    async def file(self, save: Save) -> bool:
        """Keep a game in place of its earlier self. False if the history had all of it already."""
        ours, text_of, summary = save.course(), save.text(), summarise(save)
        changed, attempts_key, is_begun = [], _ATTEMPTS + ours.deals(), save.is_begun()

        def change(stored: dict[str, str]) -> "Writes":
            family = _Family(stored, save.about.id)
            if family.including(ours) and not family.lacks_news_of(summary):
                return []
            game_id = summary.id = family.id_for(ours, save.about.id)
            changed.append(game_id)
            text = text_of if game_id == save.about.id else save.under(game_id).text()
            attempts = Attempts(stored.get(attempts_key))
            if is_begun:
                attempts.add(summary)
            writes = family.remove(game_id) + [(_GAME + game_id, text)] + _summary_writes(summary)
            return writes + _attempts_writes(attempts_key, attempts)

        await self.database.update(_family_keys(save.about.id) + [_just(attempts_key)], change)
        return bool(changed)

    async def delete(self, game_id: str, course: Course | None) -> None:
        """A game that cannot be read has no course."""
        attempts_key = _ATTEMPTS + (course.deals() if course else "")

        def change(stored: dict[str, str]) -> "Writes":
            attempts = Attempts(stored.get(attempts_key))
            attempts.mark_deleted(game_id)
            return _Family(stored, game_id).remove(game_id) + _attempts_writes(attempts_key, attempts)

        await self.database.update(_family_keys(game_id) + [_just(attempts_key)], change)

    async def attempts(self, course: Course) -> Attempts:
        key = _ATTEMPTS + course.deals()
        return Attempts((await self.database.read([_just(key)])).get(key))

    async def holds(self, course: Course) -> bool:
        """Whether a game of any id has exactly this course. Call `upgrade` first."""
        return bool(await self.database.read([_just(_COURSE + course.fingerprint())]))

    async def upgrade(self) -> None:
        """Give the games that earlier releases stored their places among the courses and the attempts."""
        if await self.database.read([_just(_UPGRADED)]):
            return
        after = ""
        while True:
            texts, after = await self.database.page(_rest_of(SUMMARY, after), _SUMMARIES_A_PAGE)
            games = read_summaries(texts)
            await self._amend([game.id for game in games if not game.is_indexed], lambda _: None)
            for game in games:
                if game.occasion or game.id != trunk(game.id):  # any other was dealt from a seed of its own
                    await self._add_attempts(game.id)
            if not after:
                break
        try:
            await self.database.update([], lambda _: [(_UPGRADED, "true")])
        except OSError:  # it is full, and can still be read
            return

    async def _add_attempts(self, game_id: str) -> None:
        course = course_of(await self.text(game_id))
        try:
            key = _ATTEMPTS + course.deals() if course else ""
        except GolfError:  # its rules are damaged
            return

        def change(stored: dict[str, str]) -> "Writes":
            attempts = Attempts(stored.get(key))
            for game in read_summaries(list(branches_in(stored, SUMMARY, game_id).values())):
                if game.scores:
                    attempts.add(game)
            return _attempts_writes(key, attempts)

        if key:
            await self.database.update([branch_keys(SUMMARY, game_id), _just(key)], change)

    async def note_given_away(self, game: Summary) -> None:
        def amend(stored: Summary) -> None:
            stored.given_away, stored.honours = game.given_away, game.honours

        await self._note(game, amend)

    async def note_result(self, game: Summary) -> None:
        await self._note(game, lambda stored: stored.take_result(game))

    async def _note(self, game: Summary, amend: "Callable[[Summary], None]") -> None:
        try:
            await self._amend(
                [game.id], lambda stored: amend(stored) if stored.fingerprint == game.fingerprint else None
            )
        except OSError:  # it can be worked out again
            return

    async def _amend(self, ids: list[str], amend: "Callable[[Summary], None]") -> None:
        def change(stored: dict[str, str]) -> "Writes":
            writes: Writes = []
            for summary in read_summaries(list(stored.values())):
                amend(summary)
                writes += _summary_writes(summary)
            return writes

        if ids:
            await self.database.update([_just(SUMMARY + game_id) for game_id in ids], change)

    async def newest(self, count: int, before: Summary | None = None) -> list[Summary]:
        """The latest games that were started before this one, the newest first."""
        # A summary's text starts with its time and its id, so these are compared without being read.
        limit = json.dumps([before.started, before.id])[:-1] if before else ""
        latest: list[str] = []

        def consider(texts: list[str]) -> None:
            earlier = [text for text in texts if text < limit] if limit else texts
            latest[:] = sorted(latest + earlier[-count:])[-count:]

        await self._each_page(SUMMARY, _UNREAD_SUMMARIES_A_PAGE, consider)
        return _read(latest[::-1], await self._repeats())

    async def each_summary(self, visit: "Callable[[Summary], object]") -> None:
        """In no particular order."""
        repeats = await self._repeats()
        await self._each_page(SUMMARY, _SUMMARIES_A_PAGE, lambda texts: [visit(s) for s in _read(texts, repeats)])

    async def _repeats(self) -> set[str]:
        """They have keys of their own, since filing one game can make a repeat of another."""
        ids: set[str] = set()
        await self._each_page(_REPEAT, _UNREAD_SUMMARIES_A_PAGE, lambda texts: ids.update(map(jsontext.loads, texts)))
        return ids

    async def each_text(self, visit: "Callable[[str], object]") -> None:
        await self.each_under(_GAME, visit)

    async def each_under(self, prefix: str, visit: "Callable[[str], object]") -> None:
        await self._each_page(prefix, _GAMES_A_PAGE, lambda texts: [visit(text) for text in texts])

    async def _each_page(self, prefix: str, count: int, visit: "Callable[[list[str]], object]") -> None:
        after = ""
        while True:
            texts, after = await self.database.page(_rest_of(prefix, after), count)
            visit(texts)
            if not after:
                return

    async def set_aside(self, text: str, reason: str) -> None:
        """Keep a save that cannot be opened, exactly as it was."""
        name = short_hash(text)
        await self.database.update([], lambda _: [(_DAMAGED + name, jsontext.dumps([name, reason, text]))])

    async def damaged(self, most: int) -> list[list[str]]:
        """The id, the reason and the text of saves that were set aside."""
        texts, _ = await self.database.page(_rest_of(_DAMAGED, ""), most)
        return [jsontext.loads(text) for text in texts]

    async def each_damaged(self, visit: "Callable[[str], object]") -> None:
        """Each entry of `damaged`, as JSON text."""
        await self.each_under(_DAMAGED, visit)

    async def delete_damaged(self, name: str) -> None:
        await self.database.update([], lambda _: [(_DAMAGED + name, None)])


class _Family:
    """The branches of one game as they are stored."""

    def __init__(self, stored: dict[str, str], game_id: str) -> None:
        self._courses = {other: course_of(text) for other, text in branches_in(stored, _GAME, game_id).items()}
        self._summaries = {s.id: s for s in read_summaries(list(branches_in(stored, SUMMARY, game_id).values()))}

    def including(self, course: Course) -> bool:
        return any(theirs and theirs.includes(course) for theirs in self._courses.values())

    def lacks_news_of(self, game: Summary) -> bool:
        """A hint, or Pro's score for a daily round, changes a game without changing its course."""
        same = [kept for kept in self._summaries.values() if kept.fingerprint == game.fingerprint]
        return any((game.hinted and not kept.hinted) or (game.daily and game.rival and not kept.rival) for kept in same)

    def id_for(self, course: Course, game_id: str) -> str:
        """That of the branch which this course carries on, or else a free one."""
        for other, theirs in self._courses.items():
            if theirs and course.includes(theirs):
                return other
        while game_id in self._courses:
            game_id += BRANCH
        return game_id

    def remove(self, game_id: str) -> "Writes":
        summary = self._summaries.get(game_id)
        keys = [_GAME + game_id, SUMMARY + game_id] + ([_COURSE + summary.fingerprint] if summary else [])
        return [(key, None) for key in keys]


def _read(texts: list[str], repeats: set[str]) -> list[Summary]:
    games = read_summaries(texts)
    for game in games:
        game.is_repeat = game.id in repeats
    return games


def _attempts_writes(key: str, attempts: Attempts) -> "Writes":
    ids = attempts.in_order()
    writes: Writes = [(key, attempts.text()), (_REPEAT + ids[0], None)] if ids else []
    return writes + [(_REPEAT + game_id, jsontext.dumps(game_id)) for game_id in ids[1:]]


def _summary_writes(summary: Summary) -> "Writes":
    return [(SUMMARY + summary.id, summary.text()), (_COURSE + summary.fingerprint, json.dumps(summary.id))]


def _just(key: str) -> "Span":
    return key, key


def _rest_of(prefix: str, after: str) -> "Span":
    """The keys of this prefix that follow `after`. A prefix ends in a colon, and a semicolon is the next character."""
    # Not a NUL, at which text is cut on its way to JavaScript.
    return after + "\x01" if after else prefix, prefix[:-1] + ";"


def branch_keys(prefix: str, game_id: str) -> "Span":
    """A comma is the character after `BRANCH`."""
    return prefix + trunk(game_id), prefix + trunk(game_id) + ","


def _family_keys(game_id: str) -> "list[Span]":
    return [branch_keys(_GAME, game_id), branch_keys(SUMMARY, game_id)]


def branches_in(stored: dict[str, str], prefix: str, game_id: str) -> dict[str, str]:
    return {key[len(prefix) :]: text for key, text in stored.items() if trunk(key) == prefix + trunk(game_id)}
