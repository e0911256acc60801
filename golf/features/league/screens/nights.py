"""Adding a game that was played together, and taking one off."""

from golf.browser import dom, page
from golf.engine.seats import Seat
from golf.features.league import sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.nights import NightResult, night_id
from golf.features.league.screens import pages
from golf.store.summaries import Summary
from golf.text import formats, names, players
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element

_MOST_LISTED = 20


class NightsScreen:
    def __init__(
        self,
        board: LeagueBoard,
        own: str,
        games: list[Summary],
        keep: "Callable[[NightResult], Awaitable[object]]",
        go_back: "Callable[[], object]",
    ) -> None:
        """`games` are those on this device that could be added, the latest first."""
        self._board, self._own, self._games, self._keep, self._go_back = board, own, games, keep, go_back
        self._nights = {night.id: night for night in board.nights()}
        self._show_list()

    def _show_list(self) -> None:
        dialog = pages.show_page("league-nights", _("Game nights"), self._go_back)
        added = [night for night in self._board.nights() if night.players]
        ids = {night.id for night in added}
        games = [game for game in self._games if night_id(game) not in ids][:_MOST_LISTED]
        dialog.querySelector(".to-add").append(*[self._game_row(game) for game in games])
        dialog.querySelector(".added").append(*[self._night_row(dialog, night) for night in added[:_MOST_LISTED]])
        dialog.querySelector(".none-to-add").hidden = bool(games)
        dialog.querySelector(".on-the-board").hidden = not added

    def _date(self, game: Summary) -> str:
        return min(game.finished or page.date_at(game.started), self._board.today)

    def _game_row(self, game: Summary) -> "Element":
        who = formats.all_of([names.short(_shown(name)) for name in game.names])
        row = dom.fill(dom.clone("league-night"), when=formats.date(self._date(game)), who=who, act=_("Add"))
        dialogs.on(row, ".act", lambda: self._show_matching(game))
        return row

    def _night_row(self, dialog: "Element", night: NightResult) -> "Element":
        who = sentences.named(self._board, night.players)
        row = dom.fill(dom.clone("league-night"), when=formats.date(night.date), who=who, act=_("Take off"))
        gone = NightResult(id=night.id, date=night.date, players=[], winners=[], changes=night.changes + 1)
        dialogs.on(row, ".act", lambda: pages.succeeds(dialog, self._keep(gone)))
        return row

    def _show_matching(self, game: Summary) -> None:
        dialog, roster, selects = (
            pages.show_page("league-match", _("Who was who?"), self._show_list),
            self._board.roster,
            [],
        )
        options = [("", _("Not in the league"))] + [(member, roster.names[member]) for member in roster.members]
        for seat, name in enumerate(game.names):
            row = dom.fill(dom.clone("league-player"), name=_shown(name))
            row.querySelector(".winner").hidden = seat not in (game.winners or [])
            selects.append(forms.add_options(row.querySelector("select"), options))
            guess = self._own if players.is_unnamed(name) else names.likeness(name)
            selects[-1].value = guess if guess in roster.members else ""
            dialog.querySelector(".players").append(row)

        async def add() -> None:
            chosen = [str(select.value) for select in selects]
            members, earlier = [member for member in chosen if member], self._nights.get(night_id(game))
            if not members:
                dom.fill(dialog, problem=_("Choose at least one member."))
            elif len(set(members)) < len(members):
                dom.fill(dialog, problem=_("Two players cannot be the same member."))
            else:
                night = NightResult(
                    id=night_id(game),
                    date=self._date(game),
                    players=members,
                    winners=[chosen[seat] for seat in game.winners or []],
                    changes=earlier.changes + 1 if earlier else 0,
                )
                await pages.succeeds(dialog, self._keep(night))

        dialogs.on(dialog, ".add", add)


def _shown(name: str) -> str:
    return players.shown(Seat(name=name))
