import re

import pytest
from playwright.sync_api import expect

from golf.bots.cast import CAST
from golf.engine import Game
from golf.engine.layouts import LAYOUTS
from golf.engine.seats import MAX_SEATS, MIN_SEATS
from tests.support.monkey import SIZES
from tests.support.samples import first
from tests.support.table import MISFITS, Table
from tests.support.tables import PLAIN, ending, fresh, played

NAMES = ["Wilhelmina Featherstonehaugh-Cholmondely", "ゴルフの達人さん", "🏌️‍♀️⛳🎉🎉🎉🎉🎉", "عبد الرحمن", "W" * 40, "Jo"]
NAMES += ["M" * 40, "Zoë"]
RULES = {"knock_early": 10, "flip_after_discard": "optional", "flip_as_turn": True, "holes": 18}
SHORT_PHONES = [(390, 664), (412, 685), (844, 340)]  # less the browser's bars
ROUND_TABLES = [(900, 580), (1024, 768)]  # the smallest and the squarest windows that seat the rivals all round
# The fewest seats have the largest cards. The other counts fill a band of rivals to its limit.
SEAT_COUNTS = {"2x2": [2, 5, 8], "2x3": range(2, 9), "2x4": [2, 6, 7, 8], "2x5": [2, 5, 6, 8], "3x3": [2, 6, 8]}
SEAT_COUNTS["3x4"] = [2, 4, 7, 8]
TABLES = [(layout, players) for layout in LAYOUTS for players in SEAT_COUNTS[layout]]
# The tables that docs/playing.md says may scroll.
SCROLLING = {
    (8, "2x4", "replayed scores"): [(360, 640)],
    (8, "2x5", "replayed scores"): [(360, 640)],
    (8, "3x3", "replayed scores"): [(360, 640), (390, 664)],
    (8, "2x5", "shared"): [(844, 340)],
    (4, "3x4", "shared"): [(360, 640)],
    (7, "3x4", "shared"): [(360, 640), (844, 390), (600, 450)],
    (8, "3x4", "shared"): [(360, 640), (390, 844), (844, 390), (600, 450), *SHORT_PHONES],
    (8, "3x4", "alone"): [(360, 640), (600, 450), (844, 340)],
    (8, "3x4", "scored"): [(360, 640)],
    (8, "3x4", "replay"): [(360, 640)],
    (8, "3x4", "replayed scores"): [(360, 640), (600, 450), (390, 664)],
}
# Resizing a frame needs no paint and no round trip, so one load of a table serves every size.
AT_EACH_SIZE = """sizes => Object.fromEntries(sizes.map(([width, height]) => {
    Object.assign(frameElement, {width, height});
    return [`${width}x${height}`, CHECK];
}).filter(([, faults]) => faults.length))"""
OUT_OF_REACH = """[...document.querySelectorAll("[data-slot], #panel button")].filter(part => {
    part.scrollIntoView({block: "center"});
    const {x, y, width, height} = part.getBoundingClientRect();
    const isReached = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    room.scrollTop = 0;
    return width && !isReached;
}).map(part => part.ariaLabel)"""
UNREADABLE = """[
    ...[...document.querySelectorAll(".name, .total")].filter(text => {
        const own = text.getBoundingClientRect(), room = text.parentNode.getBoundingClientRect();
        return text.scrollWidth > text.clientWidth || own.right > room.right + 1 || own.bottom > room.bottom + 1;
    }).map(text => text.textContent),
    ...[...document.querySelectorAll(".pile")]
        .filter(pile => parseFloat(getComputedStyle(pile, "::after").fontSize) < 11)
        .map(pile => pile.dataset.caption),
]"""


@pytest.fixture
def framed(page, site):
    page.goto(site + "example.html")
    page.set_content('<iframe name="game" src="./?speed=instant"></iframe>')
    table = Table(page.frame("game")).ready()
    # A card's picture takes no room of its own, and restyling it at every size would double the time.
    table.page.add_style_tag(content=".card { display: none }")
    table.page.evaluate("document.fonts.ready")
    return table


def at_each_size(table, sizes, check):
    return table.page.evaluate(AT_EACH_SIZE.replace("CHECK", check), sizes)


def misfits(table, sizes, playing):
    return at_each_size(table, sizes, f"({MISFITS})({str(playing).lower()})")


def played_until(record, is_there):
    """Short holes, which load quickly. Only in the second does everyone have a turn before the knock."""
    game = Game(record)
    while not is_there(game):
        if game.turn is None:
            game.next_hole()
        else:
            moves = game.legal_moves()
            may_end = len(game.scores()) != 1 or game.view(0).turns_played >= len(game.seats)
            game.play("k" if "k" in moves and may_end else "d" if "d" in moves else moves[0])
    return game.record()


def turn_of(seat, record):
    """In the second hole, when the plates show totals."""
    return played_until(record, lambda game: game.scores() and game.turn == seat and "d" in game.legal_moves())


def moments(table, players, layout):
    """Shows a turn against computers, a friend's turn on a shared screen, the scorecard and a replay."""
    record = fresh(players, layout=layout, **RULES)
    friends = [{"name": name} for name in NAMES[:players]]
    alone = friends[:1] + [seat | {"bot": "pro"} for seat in friends[1:]]
    table.load(turn_of(0, record) | {"seats": alone}).awaiting()
    yield "alone"
    table.load(turn_of(players // 2, record) | {"seats": friends}).awaiting()
    yield "shared"
    table.load(played_until(record, lambda game: game.over) | {"seats": alone}).awaiting()
    table.page.press("#results .to-cards", "Enter")
    yield "scored"
    if players == MAX_SEATS:
        table.screen("replay").locator("select.holes").select_option("17")
        table.page.wait_for_selector("#flag .hole:text-is('18')")
        yield "replay"
        table.page.press("#panel .previous", "Enter")
        table.page.wait_for_selector("#table[data-panel][data-scored]")
        yield "replayed scores"


@pytest.mark.parametrize(("layout", "players"), first(1, sorted(TABLES, key=lambda table: table != ("2x3", 3))))
def test_every_table_fits(framed, layout, players):
    faults = {}
    sizes = SIZES + ROUND_TABLES + (SHORT_PHONES if players in (MIN_SEATS, 4, 6, MAX_SEATS) else [])
    for moment in moments(framed, players, layout):
        scrolling = SCROLLING.get((players, layout, moment), [])
        faults[moment] = misfits(
            framed, [size for size in sizes if size not in scrolling], playing=moment in ("alone", "shared")
        ) | at_each_size(framed, scrolling, OUT_OF_REACH)
    wrong = {case: found for case, found in faults.items() if found}
    assert wrong == {}, "\n".join(
        f"{case} at {size}: {said[:3]}" for case in wrong for size, said in wrong[case].items()
    )


@pytest.mark.parametrize("layout", first(1, ["2x3", "2x2"]))
def test_names_totals_and_the_piles_captions_can_be_read(framed, layout):
    faults = {}
    for players in (4, MAX_SEATS):
        seats = [{"name": "You"}] + [{"name": character.name, "bot": "pro"} for character in CAST[: players - 1]]
        framed.load(turn_of(0, fresh(players, layout=layout, **RULES)) | {"seats": seats}).awaiting()
        assert all(text.startswith("total") for text in framed.page.locator(".total").all_text_contents())
        faults[players] = at_each_size(framed, SIZES + SHORT_PHONES + ROUND_TABLES, UNREADABLE)
    assert {case: found for case, found in faults.items() if found} == {}


@pytest.mark.parametrize(("width", "height"), first(1, [(390, 844), (1366, 650)]))
@pytest.mark.new_browser
@pytest.mark.painted
def test_nothing_shifts_when_python_arrives(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})
    table.open().awaiting()
    shift = """new Promise(done => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({type: "layout-shift", buffered: true});
        done(observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0));
    })"""
    assert table.page.evaluate(shift) < 0.002


def test_the_bar_and_the_scorecards_say_what_they_should(table):
    record = fresh(4, layout="2x2", **RULES)
    page = table.open().load(turn_of(0, record)).page
    totals = [str(total).replace("-", "−") for total in Game(table.record()).totals()]
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("#bar h1")).to_have_text("Four-Card Golf")
    assert "six" not in page.title().lower()
    expect(page.locator("#standing tbody .grand:visible")).to_have_text(totals)
    expect(page.locator("#standing .current")).to_have_text("2")

    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator("#new-game span")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name=re.compile("^How to play")).wait_for()
    page.click("#flag")
    expect(page.locator("#scores-dialog thead th:not(.sum)")).to_have_text(
        ["Hole", *map(str, range(1, 10)), "Hole", *map(str, range(10, 19))]
    )
    expect(page.locator("#scores-dialog tbody .grand")).to_have_text(totals * 2)
    for cell in page.locator("#scores-dialog tbody tr:first-child > :is(th, .grand)").all():
        expect(cell).to_be_in_viewport(ratio=0.95)


NARROW_PHONES = [(312, 660), (320, 640)]
CUT_BY_A_TAG = """[...document.querySelectorAll("[data-tag] .name")]
    .filter(name => name.scrollWidth > name.clientWidth).map(name => name.textContent)"""


@pytest.mark.slow
def test_a_narrow_phone_has_room_for_bonuses_buttons_and_short_names(framed):
    faults = {}
    for players in (2, 3, 4, 6, MAX_SEATS):
        seats = [{"name": name} for name in "Anna Emma Noah Omar Mona Hugo Dawn Gwen".split()[:players]]
        sizes = NARROW_PHONES + SIZES + SHORT_PHONES + ROUND_TABLES
        rules = {"holes": 1, "knock_penalty": 10, "low_bonus": -3, "tie_penalty": 5, "last_turn": True}
        record = ending([PLAIN] * (players - 1) + ["A K K 3 K K"], **rules) | {"seats": seats}
        framed.load(played(record, "k")[0].record()).awaiting()
        faults[players, "last turns"] = at_each_size(framed, sizes, CUT_BY_A_TAG)
        framed.load(played(record, "k" + " d x" * (players - 1))[0].record()).awaiting()
        framed.page.press("#results .to-cards", "Enter")
        faults[players, "over"] = misfits(framed, sizes, playing=False) | at_each_size(framed, sizes, CUT_BY_A_TAG)
    assert {case: found for case, found in faults.items() if found} == {}
