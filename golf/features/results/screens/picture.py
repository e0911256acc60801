"""A result as a picture, to send to people who were not there."""

from golf.browser import canvas, dom, files, page
from golf.browser.canvas import Canvas
from golf.browser.guard import BrowserError
from golf.features.results.race import Chart
from golf.features.results.screens.standings import MOST_WINNERS_SHOWN, colour, initial
from golf.features.results.standings import Standings
from golf.table.drawing.seat import portrait
from golf.text import formats, players, words
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

WIDTH, MARGIN, HEAD, ROW, RACE, FOOT = 1080, 60, 470, 92, 290, 110
CREAM, INK, SOFT, LINE = "#faf4e2", "#1f2a22", "#535b4e", "#ddd3b4"
REFUSED = _("That did not work. To save the picture, press and hold it, or right-click it.")


def _figures(size: int) -> str:
    return f"600 {size}px Figures, sans-serif"


def _text(size: int) -> str:
    return f"700 {size}px Text, sans-serif"


async def offer(holder: "Element", standings: Standings, title: str, caption: str, boast: str = "") -> None:
    """`title` is the site's own, if it has one. If the browser cannot draw it, the rest of the dialog stands."""
    boast = boast or standings.boast()
    figure, name = dom.clone("picture"), f"golf-{page.today()}.png"
    image, link = figure.querySelector("img"), figure.querySelector("a")
    dom.mark(image, "alt", f"{boast}. {caption}.")
    holder.append(figure)  # at once, so that nothing moves when it is drawn
    try:
        file = await (await _draw(standings, title or _("Golf"), boast, caption)).as_file(name)
        address = await files.data_address(file)
    except BrowserError:
        figure.remove()
        return
    dom.mark(image, "src", address)
    dom.mark(link, "href", address)
    dom.mark(link, "download", name)
    can_share = files.can_share(file)

    async def pass_on() -> None:
        is_done = await (files.share(file) if can_share else files.copy_picture(file))
        dom.fill(figure, picture_news=REFUSED if not is_done else "" if can_share else _("Copied."))

    dom.fill(figure, pass_on=_("Send picture") if can_share else _("Copy picture"))
    dialogs.on(figure, ".pass-on", pass_on).disabled = False


async def _draw(standings: Standings, title: str, boast: str, caption: str) -> Canvas:
    await canvas.load_fonts(_figures(40), _text(40))
    felt, ink, accent = (canvas.page_colour(name) for name in ("podium", "podium-ink", "podium-accent"))
    paper = ROW * len(standings.seats) + (RACE if len(standings.scores) > 1 else 0) + 24
    picture, middle = Canvas(WIDTH, HEAD + paper + FOOT), WIDTH / 2
    picture.box((0, 0), WIDTH, HEAD + paper + FOOT, felt)
    picture.rays((middle, 160), 2 * WIDTH, 18, accent + "14")
    winners = standings.winners[:MOST_WINNERS_SHOWN]
    for number, seat in enumerate(winners):
        centre = (middle + 190 * (number - (len(winners) - 1) / 2), 160.0)
        picture.disc(centre, 114, accent)
        await _face(picture, standings, seat, centre, 104)
    picture.text(boast, (middle, 342), _figures(104), accent)
    picture.text(caption, (middle, 420), _text(34), ink)
    picture.box((MARGIN, HEAD), WIDTH - 2 * MARGIN, paper, CREAM, 28)
    for rank, seat in enumerate(standings.ranked):
        await _row(picture, standings, seat, HEAD + 12 + ROW * (rank + 0.5))
    if len(standings.scores) > 1:
        _race(picture, standings, HEAD + 12 + ROW * len(standings.seats))
    site = page.link_to("").partition("://")[2].partition("#")[0].partition("?")[0].rstrip("/")
    picture.text(f"{title} · {site}", (middle, HEAD + paper + FOOT / 2), _figures(40), ink)
    return picture


async def _face(picture: Canvas, standings: Standings, seat: int, centre: tuple[float, float], radius: int) -> None:
    picture.disc(centre, radius + 4, colour(standings, seat))
    if initial(standings, seat):
        picture.text(initial(standings, seat), (centre[0], centre[1] + radius / 12), _text(radius + 6), "#fff")
    else:
        await picture.symbol(dom.find("#" + portrait(standings.seats[seat])), centre, radius)


async def _row(picture: Canvas, standings: Standings, seat: int, y: float) -> None:
    player, right = standings.seats[seat], WIDTH - MARGIN - 40
    picture.text(str(standings.place(seat)), (MARGIN + 48, y), _figures(46), SOFT)
    await _face(picture, standings, seat, (MARGIN + 124, y), 31)
    name = _("Me") if players.is_unnamed(player) else standings.names[seat]
    picture.text(name, (MARGIN + 184, y + 2), _text(44), INK, "left", 480)
    if player.bot and words.LEVELS[player.bot] != name:
        picture.text(words.LEVELS[player.bot], (right - 120, y + 2), _figures(34), SOFT, "right")
    picture.text(formats.number(standings.totals[seat]), (right, y), _figures(64), INK, "right", 110)
    if seat != standings.ranked[-1] or len(standings.scores) > 1:
        picture.line([(MARGIN + 30, y + ROW / 2), (right + 10, y + ROW / 2)], 2, LINE)


def _race(picture: Canvas, standings: Standings, top: float) -> None:
    chart, left, width, height = Chart(standings), MARGIN + 44, WIDTH - 2 * MARGIN - 96, RACE - 120
    top += 64
    picture.text(_("In the lead"), (left, top - 28), _figures(30), SOFT, "left")
    for x, label in chart.labels:
        picture.line([(left + x * width, top), (left + x * width, top + height)], 2, LINE)
        picture.text(label, (left + x * width, top + height + 32), _figures(30), SOFT)
    for seat in standings.ranked[::-1]:
        points = [(left + x * width, top + y * height) for x, y in chart.lines[seat]]
        picture.line(points, 9 if seat in standings.winners else 5, colour(standings, seat))
        picture.disc(points[-1], 11, colour(standings, seat))
