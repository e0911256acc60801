"""The history's statistics and its chart of form."""

from golf.browser import dom, tasks
from golf.play import stats, words
from golf.play.history import Summary
from golf.play.review import review
from golf.play.saves import home_seat
from golf.ui.app import App
from golf.ui.screens import archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

CHARTED = 30
LEFT, RIGHT, TOP, BOTTOM = 26, 314, 8, 92  # of the chart's plot, in its own units


async def fill(app: App, dialog: "Element", games: list[Summary]) -> None:
    overall, by_level, by_rules = stats.figures(games)
    dialog.querySelector(".statistics").hidden = not overall.holes
    if not overall.holes:
        return
    wins, mean, best_hole, best_round = _cells(overall)
    dom.fill(dialog, wins=wins, mean=mean, best_hole=best_hole, best_round=best_round)
    for selector, groups in ((".by-level", by_level), (".by-rules", by_rules)):
        for name in sorted(groups):
            row = dom.make("tr", parent=dialog.querySelector(selector))
            dom.make("th", "", words.capital(name), row).setAttribute("scope", "row")
            row.append(*[dom.make("td", "", cell) for cell in _cells(groups[name])])
    recent = stats.recent(games, CHARTED)
    _chart(dialog, recent)
    for game in recent[::-1]:
        if game.given_away is None and dialog.isConnected:
            await ask_coach(app, game)
            _chart(dialog, recent)


async def ask_coach(app: App, game: Summary) -> None:
    """Work out and keep the points that a finished game gave away."""
    save = await archive.fetch(app, game.id) if await app.late.weights() else None
    if save:
        result = await tasks.sliced(review(save.game.record(), home_seat(save.game), range(len(save.game.scores()))))
        await archive.history(app).note_given_away(game, result.given_away())


def _cells(figures: stats.Figures) -> list[str]:
    best = figures.best_round
    return [
        f"{figures.wins} of {figures.games}",
        words.decimal(figures.points / figures.holes),
        words.number(figures.best_hole or 0),
        f"{words.number(best[2])} in {best[3]}" if best else "–",
    ]


def _chart(dialog: "Element", games: list[Summary]) -> None:
    chart = dialog.querySelector(".chart")
    chart.hidden = len(games) < 2
    if chart.hidden:
        return
    form = [(n, sum(game.scores) / game.holes) for n, game in enumerate(games)]
    lost = [(n, game.given_away / game.holes) for n, game in enumerate(games) if game.given_away is not None]
    heights = [points for _, points in form + lost]
    low, high = min(0, int(min(heights) // 5) * 5), max(5, int(max(heights) // 5 + 1) * 5)
    dom.fill(chart, high=words.number(high), low=words.number(low), span=f"Last {len(games)} games")
    for selector, series in (("polyline.form", form), ("polyline.lost", lost)):
        spots = [
            (LEFT + (RIGHT - LEFT) * n / (len(games) - 1), BOTTOM - (BOTTOM - TOP) * (points - low) / (high - low))
            for n, points in series
        ]
        chart.querySelector(selector).setAttribute("points", " ".join([f"{x:.1f},{y:.1f}" for x, y in spots]))
    label = "Points a hole, oldest game first: " + ", ".join([words.decimal(points) for _, points in form])
    label += ". Given away a hole: " + ", ".join([words.decimal(points) for _, points in lost])
    chart.querySelector("svg").setAttribute("aria-label", label)
