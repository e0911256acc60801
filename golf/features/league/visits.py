"""When to be in touch with a league's relays: while there is something to read or send, or its board is on show."""

from golf.features.league.exchange import Exchange
from golf.features.league.league import League, Membership
from golf.features.league.leagues import Leagues
from golf.signals import Signal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Literal, TypeAlias

    from golf.device import Device
    from golf.relays.client import ClientState
    from golf.relays.platform import Platform

    VisitState: TypeAlias = "ClientState | Literal['no relays', 'no storage']"
    Reach: TypeAlias = Callable[[League], Awaitable[tuple[Platform, list[str]] | None]]

# In milliseconds.
_TICK, _TO_FIND_A_RELAY, _LONGEST_VISIT, _TO_SAY_GOODBYE = 200, 120_000, 1_800_000, 6000


class Visits:
    def __init__(self, leagues: Leagues, device: "Device", reach: "Reach") -> None:
        """`reach` gives the way to a league's relays and their addresses, or None if it needs a network to find out."""
        self._leagues, self._device, self._reach = leagues, device, reach
        self._exchanges: dict[str, Exchange | None] = {}  # by secret, while a visit lasts
        self._states: dict[str, VisitState] = {}
        self._watched: list[League] = []
        self.progressed: Signal[[]] = Signal()  # a state or a share has changed
        leagues.changed.listen(self._note_change)

    def _note_change(self, league_id: str) -> None:
        membership = self._leagues.memberships.of(league_id)
        exchange = self._exchanges.get(membership.league.secret) if membership else None
        if exchange:
            exchange.note_change()

    def begin(self, membership: Membership) -> None:
        if membership.league.secret not in self._exchanges:
            self._exchanges[membership.league.secret] = None
            self._device.spawn(self._visit(membership.league))

    def begin_all(self) -> None:
        for membership in self._leagues.memberships.all():
            self.begin(membership)

    def reconnect(self) -> None:
        """The network has come back."""
        for exchange in self._exchanges.values():
            if exchange:
                exchange.reconnect()
        self.begin_all()

    def watch(self, membership: Membership) -> None:
        self._watched.append(membership.league)
        self.begin(membership)

    def stop_watching(self, league: League) -> None:
        self._watched.remove(league)

    def state(self, league: League) -> "VisitState":
        return self._states.get(league.secret, "connecting")

    def share_done(self, league: League) -> tuple[int, int]:
        """Of the pages that have come in this visit: how many are on the board, and how many there are."""
        exchange = self._exchanges.get(league.secret)
        return (exchange.pages_done, exchange.pages_heard) if exchange else (0, 0)

    async def finish(self, membership: Membership) -> None:
        """Give what is unsent a few seconds to go."""
        self.begin(membership)
        started, secret = self._device.now(), membership.league.secret
        while secret in self._exchanges and self._device.now() - started < _TO_SAY_GOODBYE:
            await self._device.sleep(_TICK)
            exchange = self._exchanges.get(secret)
            if exchange and not exchange.has_work:
                return

    async def _visit(self, league: League) -> None:
        try:
            found, membership = await self._reach(league), self._leagues.memberships.of(league.id)
            if not found or not found[1]:
                self._set_state(league, "no relays" if found else "offline")
            elif membership and self._leagues.is_current(league):
                copy = self._leagues.copy_of(membership)
                exchange = Exchange(membership, self._leagues.memberships, copy, found[0], self._device, found[1])
                try:
                    await self._stay(league, exchange)
                finally:
                    exchange.close()
        except OSError:
            self._set_state(league, "no storage")
        finally:
            del self._exchanges[league.secret]
            self.progressed.send()

    async def _stay(self, league: League, exchange: Exchange) -> None:
        started, done = self._device.now(), 0
        self._exchanges[league.secret] = exchange
        await exchange.open()
        while self._leagues.is_current(league):
            await exchange.tend()
            self._set_state(league, exchange.state)
            if exchange.pages_done != done:
                done = exchange.pages_done
                self.progressed.send()
            so_far = self._device.now() - started
            is_hopeful = not exchange.has_read and exchange.state != "offline" and so_far < _TO_FIND_A_RELAY
            is_watched = any(other.secret == league.secret for other in self._watched)
            if not (is_watched or is_hopeful or (so_far < _LONGEST_VISIT and exchange.has_work)):
                return
            await self._device.sleep(_TICK)

    def _set_state(self, league: League, state: "VisitState") -> None:
        if self._states.get(league.secret) != state:
            self._states[league.secret] = state
            self.progressed.send()
