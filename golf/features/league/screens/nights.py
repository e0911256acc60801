"""Adding a game that was played together, and taking one off."""

from golf.browser import dom, page
from golf.engine.seats import Seat
from golf.features.league import sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.facts import Fact
from golf.features.league.nights import NightResult, night_id
from golf.features.league.screens import pages
from golf.store.summaries import Summary
from golf.text import formats, names, players
from golf.text.language import _, pgettext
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
        games: list[Summary],
        keep: "Callable[[Fact], Awaitable[object]]",
        go_back: "Callable[[], object]",
    ) -> None:
        """`games` are those on this device that could be added, the latest first."""
        self._board, self._games, self._keep, self._go_back = board, games, keep, go_back
        self._name = board.roster.names.get(board.own, board.own)
        self._show_list()

    def _show_list(self) -> None:
        dialog = pages.show_page("league-nights", _("Game nights"), self._go_back)
        nights = self._board.nights()
        ids = {night.id for night in nights if not night.is_off}
        games = [game for game in self._games if night_id(game) not in ids][:_MOST_LISTED]
        dialog.querySelector(".to-add").append(*[self._game_row(game) for game in games])
        dialog.querySelector(".none-to-add").hidden = bool(games)
        for selector, is_off in ((".added", False), (".taken-off", True)):
            rows = [
                self._night_row(dialog, night) for night in [n for n in nights if n.is_off == is_off][:_MOST_LISTED]
            ]
            dialog.querySelector(selector).append(*rows)
            dialog.querySelector(selector).parentElement.hidden = not rows

    def _date(self, game: Summary) -> str:
        return min(game.finished or page.date_at(game.started), self._board.today)

    def _game_row(self, game: Summary) -> "Element":
        who = formats.all_of([names.short(_shown(name)) for name in game.names])
        row = dom.fill(
            dom.clone("league-night"),
            when=formats.date(self._date(game)),
            who=who,
            act=pgettext("a game to the league", "Add"),
        )
        dialogs.on(row, ".act", lambda: self._show_matching(game))
        return row

    def _night_row(self, dialog: "Element", night: NightResult) -> "Element":
        who = sentences.named(self._board, night.players)
        label = pgettext("onto the league’s board", "Put back") if night.is_off else _("Take off")
        row = dom.fill(dom.clone("league-night"), when=formats.date(night.date), who=who, act=label)

        async def change() -> None:
            fact = night.fact(self._name, self._board.notes()) if night.is_off else night.taking_off(self._name)
            await pages.succeeds(dialog, self._keep(fact))

        dialogs.on(row, ".act", change)
        return row

    def _show_matching(self, game: Summary) -> None:
        dialog = pages.show_page("league-match", _("Who was who?"), self._show_list, depth=2)
        roster, selects = self._board.roster, []
        options = [("", _("Not in the league"))] + [(member, roster.names[member]) for member in roster.members]
        for seat, name in enumerate(game.names):
            row = dom.fill(dom.clone("league-player"), name=_shown(name))
            row.querySelector(".winner").hidden = seat not in (game.winners or [])
            selects.append(forms.add_options(row.querySelector("select"), options))
            guess = self._board.own if players.is_unnamed(name) else names.likeness(name)
            selects[-1].value = guess if guess in roster.members else ""
            dialog.querySelector(".players").append(row)

        async def add() -> None:
            chosen = [str(select.value) for select in selects]
            members = [member for member in chosen if member]
            if not members:
                dom.fill(dialog, problem=_("Choose at least one member."))
            elif len(set(members)) < len(members):
                dom.fill(dialog, problem=_("Two players cannot be the same member."))
            else:
                winners = [chosen[seat] for seat in game.winners or []]
                night = NightResult(id=night_id(game), date=self._date(game), players=members, winners=winners)
                await pages.succeeds(dialog, self._keep(night.fact(self._name, self._board.notes())))

        dialogs.on(dialog, ".add", add)


def _shown(name: str) -> str:
    return players.shown(Seat(name=name))
