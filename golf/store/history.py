"""Kept records in the database. Its methods raise OSError if that fails: a failed read is never an empty answer.

A record is stored once. If it was taken on in two ways, each is a branch with an id of its own.
Nothing here holds more than a page of records at a time.
"""

import json

from golf.engine import jsontext
from golf.store.counting import Attempts
from golf.store.courses import BRANCH, Course, short_hash, trunk
from golf.store.game_journal import GAME
from golf.store.journal import UNREADABLE
from golf.store.saves import Save
from golf.store.summaries import Summary, read_summaries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from golf.store.journal import R
    from golf.store.kinds import Kind
    from golf.store.stores import Database, Span, Version, Writes

DAMAGED, _SUMMARY, _COURSE = "damaged:", "summary:", "course:"
_ATTEMPTS, _REPEAT, _UPGRADED = "attempts:", "repeat:", "upgraded:attempts"
_RECORDS_A_PAGE, _SUMMARIES_A_PAGE, _UNREAD_SUMMARIES_A_PAGE = 20, 200, 2000


class History:
    def __init__(self, database: "Database") -> None:
        self._database, self._is_upgraded = database, False

    async def _read(self, key: str) -> str | None:
        return (await self._database.read([_just(key)])).get(key)

    async def text(self, kind: "Kind[Any]", record_id: str) -> str | None:
        return await self._read(kind.prefix + record_id)

    async def branches(self, kind: "Kind[Any]", record_id: str) -> dict[str, str]:
        """The text of each branch of a record, by id."""
        return _branches_in(await self._database.read([_branch_keys(kind.prefix, record_id)]), kind.prefix, record_id)

    async def file(self, kind: "Kind[R]", record: "R") -> "tuple[bool, Version, str]":
        """Keep a record in place of its earlier self. Says if that was news, and gives the copy that is now kept."""
        ours, text, summary = record.version(), record.text(), kind.summary_of(record)
        outcome, attempts_key = (False, ours, text), _attempts_key(ours)
        is_attempt = isinstance(record, Save) and record.is_begun()

        def change(stored: dict[str, str]) -> "Writes":
            nonlocal outcome
            family = _Family(kind, stored, record.id)
            further = family.including(ours)
            if further and not (summary and family.lacks_news_of(summary)):
                outcome = (False, further[0], further[1])
                return []
            record_id = family.id_for(ours, record.id)
            outcome = (True, ours, text if record_id == record.id else record.under(record_id).text())
            writes = family.remove(record_id) + [(kind.prefix + record_id, outcome[2])]
            if not summary:
                return writes
            summary.id, attempts = kind.summary_id(record_id), Attempts(stored.get(attempts_key))
            if is_attempt:
                attempts.add(summary)
            return writes + _summary_writes(summary) + _attempts_writes(attempts_key, attempts)

        await self._database.update(_family_keys(kind, record.id) + [_just(attempts_key)], change)
        return outcome

    async def delete(self, kind: "Kind[Any]", record_id: str, version: "Version | None") -> None:
        """A record that cannot be read has no version."""
        attempts_key = _attempts_key(version)

        def change(stored: dict[str, str]) -> "Writes":
            attempts = Attempts(stored.get(attempts_key))
            attempts.mark_deleted(record_id)
            return _Family(kind, stored, record_id).remove(record_id) + _attempts_writes(attempts_key, attempts)

        await self._database.update(_family_keys(kind, record_id) + [_just(attempts_key)], change)

    async def attempts(self, course: Course) -> Attempts:
        return Attempts(await self._read(_attempts_key(course)))

    async def holds(self, course: Course) -> bool:
        """Whether a game of any id has exactly this course."""
        await self._upgrade()
        return bool(await self._read(_COURSE + course.fingerprint()))

    async def _upgrade(self) -> None:
        """Give the games that earlier releases stored their places among the courses and the attempts."""
        self._is_upgraded = self._is_upgraded or bool(await self._read(_UPGRADED))
        if self._is_upgraded:
            return
        after = ""
        while True:
            texts, after = await self._database.page(_rest_of(_SUMMARY, after), _SUMMARIES_A_PAGE)
            games = read_summaries(texts)
            await self._amend([game.id for game in games if not game.is_indexed], lambda _: None)
            for game in games:
                if game.occasion or game.id != trunk(game.id):  # any other was dealt from a seed of its own
                    await self._add_attempts(game.id)
            if not after:
                break
        try:
            await self._database.update([], lambda _: [(_UPGRADED, "true")])
        except OSError:  # it is full, and can still be read
            return

    async def _add_attempts(self, game_id: str) -> None:
        try:
            key = _attempts_key(Course(jsontext.loads(await self._read(GAME + game_id) or "")))
        except UNREADABLE:
            return

        def change(stored: dict[str, str]) -> "Writes":
            attempts = Attempts(stored.get(key))
            for game in read_summaries(list(_branches_in(stored, _SUMMARY, game_id).values())):
                if game.scores:
                    attempts.add(game)
            return _attempts_writes(key, attempts)

        await self._database.update([_branch_keys(_SUMMARY, game_id), _just(key)], change)

    async def note_result(self, game: Summary) -> None:
        try:
            await self._amend([game.id], lambda stored: stored.take_result(game))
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
            await self._database.update([_just(_SUMMARY + game_id) for game_id in ids], change)

    async def newest(self, count: int, before: Summary | None = None) -> list[Summary]:
        """The latest games that were started before this one, the newest first."""
        await self._upgrade()
        # A summary's text starts with its time and its id, so these are compared without being read.
        limit = json.dumps([before.started, before.id])[:-1] if before else ""
        latest: list[str] = []

        def consider(texts: list[str]) -> None:
            earlier = [text for text in texts if text < limit] if limit else texts
            latest[:] = sorted(latest + earlier[-count:])[-count:]

        await self._each_page(_SUMMARY, _UNREAD_SUMMARIES_A_PAGE, consider)
        return _with_repeats(latest[::-1], await self._repeats())

    async def each_summary(self, visit: "Callable[[Summary], object]") -> None:
        """In no particular order."""
        await self._upgrade()
        repeats = await self._repeats()
        await self._each_page(
            _SUMMARY, _SUMMARIES_A_PAGE, lambda texts: [visit(s) for s in _with_repeats(texts, repeats)]
        )

    async def _repeats(self) -> set[str]:
        """They have keys of their own, since filing one game can make a repeat of another."""
        ids: set[str] = set()
        await self._each_page(_REPEAT, _UNREAD_SUMMARIES_A_PAGE, lambda texts: ids.update(map(jsontext.loads, texts)))
        return ids

    async def each_text(self, prefix: str, visit: "Callable[[str], object]") -> None:
        await self._each_page(prefix, _RECORDS_A_PAGE, lambda texts: [visit(text) for text in texts])

    async def _each_page(self, prefix: str, count: int, visit: "Callable[[list[str]], object]") -> None:
        after = ""
        while True:
            texts, after = await self._database.page(_rest_of(prefix, after), count)
            visit(texts)
            if not after:
                return

    async def set_aside(self, text: str, reason: str) -> None:
        """Keep a save that cannot be opened, exactly as it was."""
        name = short_hash(text)
        await self._database.update([], lambda _: [(DAMAGED + name, jsontext.dumps([name, reason, text]))])

    async def damaged(self, most: int) -> list[list[str]]:
        """The id, the reason and the text of saves that were set aside."""
        texts, _ = await self._database.page(_rest_of(DAMAGED, ""), most)
        return [jsontext.loads(text) for text in texts]

    async def delete_damaged(self, name: str) -> None:
        await self._database.update([], lambda _: [(DAMAGED + name, None)])


class _Family:
    """The branches of one record as they are stored."""

    def __init__(self, kind: "Kind[Any]", stored: dict[str, str], record_id: str) -> None:
        self._kind, self._texts = kind, _branches_in(stored, kind.prefix, record_id)
        ids = sorted(self._texts, key=lambda other: (other != record_id, other))
        self._versions = [(other, kind.version_in(self._texts[other])) for other in ids]
        summaries = read_summaries(list(_branches_in(stored, _SUMMARY, kind.summary_id(record_id)).values()))
        self._summaries = {summary.id: summary for summary in summaries}

    def including(self, ours: "Version") -> "tuple[Version, str] | None":
        for other, theirs in self._versions:
            if theirs and theirs.includes(ours):
                return theirs, self._texts[other]
        return None

    def lacks_news_of(self, game: Summary) -> bool:
        return any(game.has_news_for(kept) for kept in self._summaries.values())

    def id_for(self, ours: "Version", record_id: str) -> str:
        """That of the branch which this version carries on, or else a free one."""
        for other, theirs in self._versions:
            if theirs and ours.includes(theirs):
                return other
        while record_id in self._texts:
            record_id += BRANCH
        return record_id

    def remove(self, record_id: str) -> "Writes":
        summary_id = self._kind.summary_id(record_id)
        keys, summary = [self._kind.prefix + record_id, _SUMMARY + summary_id], self._summaries.get(summary_id)
        return [(key, None) for key in keys + ([_COURSE + summary.fingerprint] if summary else [])]


def _with_repeats(texts: list[str], repeats: set[str]) -> list[Summary]:
    games = read_summaries(texts)
    for game in games:
        game.is_repeat = game.id in repeats
    return games


def _attempts_key(version: "Version | None") -> str:
    """Nothing is ever stored under that of a record which is not a game."""
    return _ATTEMPTS + (version.deals() if isinstance(version, Course) else "")


def _attempts_writes(key: str, attempts: Attempts) -> "Writes":
    ids = attempts.in_order()
    writes: Writes = [(key, attempts.text()), (_REPEAT + ids[0], None)] if ids else []
    return writes + [(_REPEAT + game_id, jsontext.dumps(game_id)) for game_id in ids[1:]]


def _summary_writes(summary: Summary) -> "Writes":
    writes: Writes = [(_SUMMARY + summary.id, summary.text())]
    return writes + [(_COURSE + summary.fingerprint, json.dumps(summary.id))] if summary.is_game else writes


def _just(key: str) -> "Span":
    return key, key


def _rest_of(prefix: str, after: str) -> "Span":
    """The keys of this prefix that follow `after`. A prefix ends in a colon, and a semicolon is the next character."""
    # Not a NUL, at which text is cut on its way to JavaScript.
    return after + "\x01" if after else prefix, prefix[:-1] + ";"


def _branch_keys(prefix: str, record_id: str) -> "Span":
    """A comma is the character after `BRANCH`."""
    return prefix + trunk(record_id), prefix + trunk(record_id) + ","


def _family_keys(kind: "Kind[Any]", record_id: str) -> "list[Span]":
    return [_branch_keys(kind.prefix, record_id), _branch_keys(_SUMMARY, kind.summary_id(record_id))]


def _branches_in(stored: dict[str, str], prefix: str, record_id: str) -> dict[str, str]:
    return {key[len(prefix) :]: text for key, text in stored.items() if trunk(key) == prefix + trunk(record_id)}
