"""The history's statistics and its chart of points per hole."""

from golf.browser import dom
from golf.features.coach import honours
from golf.features.history.descriptions import OPPONENTS
from golf.features.history.stats import Figures, Round, Statistics
from golf.store.counting import counts
from golf.store.keeper import Keeper
from golf.store.summaries import Summary
from golf.text import formats, words
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.device import Device
    from golf.table.drivers.runner import HasWeights

CHARTED, LOOKED_THROUGH = 30, 100  # finished games, from among so many of the latest
FEWEST_CHARTED = 2
LEFT, RIGHT, TOP, BOTTOM = 26, 314, 8, 92  # of the chart's plot, in its own units


class StatisticsPane:
    def __init__(self, keeper: Keeper, device: "Device", has_weights: "HasWeights") -> None:
        self._keeper, self._device, self._has_weights = keeper, device, has_weights

    def make_room(self, dialog: "Element", latest: list[Summary]) -> None:
        """Counting a long history takes seconds, and its figures must not then push the list down."""
        dialog.querySelector(".statistics").hidden = not any([game.scores and counts(game) for game in latest])
        dialog.querySelector(".chart").hidden = len(_charted(latest)) < FEWEST_CHARTED
        dom.fill(dialog, span=_span(len(_charted(latest))))

    async def fill(self, dialog: "Element") -> None:
        statistics = Statistics()
        await self._keeper.each_summary(statistics.add)
        latest = self._keeper.unfiled() + await self._keeper.newest(LOOKED_THROUGH)
        overall = statistics.overall()
        dialog.querySelector(".statistics").hidden = not overall.holes
        if not overall.holes:
            return
        (wins, mean, best_hole, _round), best = _cells(overall), overall.best_round
        dom.fill(
            dialog, wins=wins, mean=mean, best_hole=best_hole, best_round=formats.number(best.points) if best else "–"
        )
        if best:
            dom.fill(dialog, round_length=ngettext("Best {count}-hole game", "Best {count}-hole game", best.holes))
        _fill_groups(dialog.querySelector(".by-level"), statistics.by_level(), OPPONENTS)
        _fill_groups(dialog.querySelector(".by-rules"), statistics.by_rules(), words.PRESETS)
        recent = _charted(latest)
        _chart(dialog, recent[::-1])
        for game in recent:
            if game.given_away is None and await self._has_weights():
                await honours.note(game, self._keeper, self._device)
                _chart(dialog, recent[::-1])


def _charted(latest: list[Summary]) -> list[Summary]:
    return [game for game in latest if game.over and counts(game)][:CHARTED]


def _fill_groups(body: "Element", groups: dict[str, Figures], names: dict[str, str]) -> None:
    body.replaceChildren()
    for group in sorted(groups):
        row = dom.make("tr", parent=body)
        dom.make("th", "", names.get(group, group), row).setAttribute("scope", "row")
        row.append(*[dom.make("td", "", cell) for cell in _cells(groups[group])])


def _cells(figures: Figures) -> list[str]:
    best = figures.best_round
    return [
        _("{wins} of {games}", wins=figures.wins, games=figures.games),
        formats.decimal(figures.points / figures.holes),
        formats.number(figures.best_hole or 0),
        _in_holes(best) if best else "–",
    ]


def _in_holes(best: Round) -> str:
    points = formats.number(best.points)
    return ngettext("{points} in {count} hole", "{points} in {count} holes", best.holes, points=points)


def _span(games: int) -> str:
    return ngettext("Your last {count} game", "Your last {count} games", games)


def _chart(dialog: "Element", games: list[Summary]) -> None:
    chart = dialog.querySelector(".chart")
    chart.hidden = len(games) < FEWEST_CHARTED
    if chart.hidden:
        return
    scored = [(n, sum(game.scores) / game.holes) for n, game in enumerate(games)]
    lost = [(n, game.given_away / game.holes) for n, game in enumerate(games) if game.given_away is not None]
    heights = [points for _place, points in scored + lost]
    low, high = min(0, int(min(heights) // 5) * 5), max(5, int(max(heights) // 5 + 1) * 5)
    dom.fill(chart, high=formats.number(high), low=formats.number(low), span=_span(len(games)))
    for selector, series in (("polyline.scored", scored), ("polyline.lost", lost)):
        spots = [
            (LEFT + (RIGHT - LEFT) * n / (len(games) - 1), BOTTOM - (BOTTOM - TOP) * (points - low) / (high - low))
            for n, points in series
        ]
        chart.querySelector(selector).setAttribute("points", " ".join([f"{x:.1f},{y:.1f}" for x, y in spots]))
    scores, savings = [", ".join([formats.number(points) for _place, points in series]) for series in (scored, lost)]
    label = _(
        "Points per hole, oldest game first: {scored}. Points you could have saved: {saved}.",
        scored=scores,
        saved=savings,
    )
    chart.querySelector("svg").setAttribute("aria-label", label)
