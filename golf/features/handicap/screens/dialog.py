"""The player's handicap beside the levels' own, its trend, and the pars, birdies and eagles earned."""

from golf.browser import dom, page
from golf.engine.seats import LEVELS
from golf.features.coach import honours
from golf.features.handicap.handicap import MARKS, Handicap, table_at
from golf.features.handicap.recent_games import RecentGames
from golf.session.session import Session
from golf.shell.storage_warnings import remedy
from golf.store.keeper import Keeper
from golf.store.summaries import Summary
from golf.text import formats, words
from golf.text.language import _, ngettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

UNREADABLE = _("Your games could not be read, so your handicap is not shown.")
NO_GAMES = _("Finish a classic game for two to four players, without a hint, and your handicap appears here.")
WORST = 55  # the scale's left end
LEFT, RIGHT, TOP, BOTTOM = 6, 262, 8, 72  # of the chart's plot, in its own units


def show(recent: RecentGames, session: Session, keeper: Keeper, is_locked: bool) -> None:
    dialog = dialogs.show("handicap", _("Your handicap"))
    for level in LEVELS:
        mark = dom.fill(dom.clone("level-mark"), name=words.LEVELS[level], level_points=str(MARKS[level]))
        dom.mark(mark, "data-level", level)
        dom.set_variables(mark, at=_along_scale(MARKS[level]))
        dialog.querySelector(".level-marks").append(mark)
    dialogs.run(dialog, _fill(dialog, recent, None if is_locked else session, keeper))


def _along_scale(points: float) -> float:
    return 1 - min(points, WORST) / WORST


async def _fill(dialog: "Element", recent: RecentGames, session: Session | None, keeper: Keeper) -> None:
    """Without a session, no game is offered."""
    try:
        await recent.read()
        dom.fill(dialog, left_out=recent.left_out())
        waiting = recent.unreviewed()
        for number, game in enumerate(waiting):
            progress = _("The coach is going through game {number} of {total}…", number=number + 1, total=len(waiting))
            dom.fill(dialog, progress=progress)
            _show_so_far(dialog, recent.handicap())
            await recent.review(game)
    except OSError:
        dom.fill(dialog, progress="", problem=f"{UNREADABLE} {remedy(keeper)}")
        return
    handicap = recent.handicap()
    _show_so_far(dom.fill(dialog, progress=""), handicap)
    if not handicap:
        _offer(dom.fill(dialog, figure="–"), NO_GAMES, _("Play a game"), "casual", session)
        return
    _chart(dom.fill(dialog, trend=handicap.trend()), handicap.history())
    level = handicap.level_to_move_up_to(recent.finished)
    if level and session:
        name = words.LEVELS[level]
        text = _("Time to move up! The computer on {level} would give you a closer game.", level=name)
        _offer(dialog, text, _("Play on {level}", level=name), level, session)


def _offer(dialog: "Element", text: str, label: str, level: str, session: Session | None) -> None:
    def play() -> None:
        if session:
            session.deal(table_at(level, session.save, page.random_text()))
            dialogs.close_all()

    nudge = dom.fill(dialog.querySelector(".nudge"), text=text, start=label)
    dialogs.on(nudge, ".start", play)
    nudge.querySelector(".start").hidden = not session
    nudge.hidden = False


def _show_so_far(dialog: "Element", handicap: Handicap | None) -> None:
    you = dialog.querySelector(".you-mark")
    if not handicap or not you.hidden:
        return
    dom.fill(dialog, figure=formats.number(handicap.points), standing=handicap.standing())
    dom.set_variables(you, at=_along_scale(handicap.points))
    dom.mark(dialog.querySelector(f"[data-level={handicap.level}]"), "aria-current", "true")
    you.hidden = False
    earned = "".join([game.honours or "" for game in handicap.games])
    section = dialog.querySelector(".earned")
    dom.fill(section, span=ngettext("In your last hole", "In your last {count} holes", handicap.holes))
    dom.fill(section, **{name + "s": str(earned.count(kind)) for kind, name in honours.NAMES.items()})
    _fill_holes(section.querySelector(".latest-holes"), handicap.games[0])
    section.hidden = False


def _fill_holes(holes: "Element", game: Summary) -> None:
    for score, earned in zip(game.scores, game.honours or ""):
        name = honours.NAMES.get(earned, "")
        hole = dom.make("li", parent=holes)
        dom.mark(dom.make("b", "", formats.number(score), hole), "data-earned", name or None)
        dom.make("span", "", honours.TITLES.get(earned, ""), hole)


def _chart(dialog: "Element", history: list[float]) -> None:
    """Better is higher, between the marks of the levels on either side."""
    if len(history) < 2:
        return
    marks: list[float] = list(MARKS.values())
    best = max([mark for mark in marks if mark <= min(history)])
    worst = min([mark for mark in marks if mark >= max(history) and mark > best] or [max(history)])

    def height(points: float) -> str:
        return f"{TOP + (BOTTOM - TOP) * (points - best) / max(1, worst - best):.1f}"

    chart = dialog.querySelector(".trend-chart")
    for level in LEVELS:
        line = chart.querySelector(".at-" + level)
        dom.mark(line, "transform", f"translate(0 {height(MARKS[level])})")
        dom.mark(line, "display", None if best <= MARKS[level] <= worst else "none")
    step = (RIGHT - LEFT) / (len(history) - 1)
    spots = [f"{LEFT + step * number:.1f},{height(points)}" for number, points in enumerate(history)]
    dom.mark(chart.querySelector("polyline"), "points", " ".join(spots))
    dom.mark(chart.querySelector("circle"), "cy", height(history[-1]))
    told = formats.all_of([formats.number(points) for points in history])
    dom.mark(
        chart.querySelector("svg"), "aria-label", _("Your handicap after each game, oldest first: {list}", list=told)
    )
    chart.hidden = False
