import pytest
from playwright.sync_api import Error, expect

from golf.engine import Game
from tests.support.hosts import FaultyHost, hanging
from tests.support.monkey import Monkey
from tests.support.table import HIDE_TAB
from tests.support.tables import PLAIN, ending, fresh, rigged

OPENED = "f0 f1 f0 f1"


def test_a_first_visit_deals_at_once_from_a_fresh_seed(table):
    game = table.open("").check()
    assert [seat.bot for seat in game.seats] == [None, "casual", "casual"]
    assert (game.rules["holes"], len(game.seed)) == (9, 32)
    expect(table.page.locator("#prompt")).to_have_text("Turn up two of your cards.")
    assert not table.page.locator("[data-seat] [data-face], dialog[open]").count()
    table.page.evaluate("golf.newGame()")
    assert table.record()["seed"] != game.seed


def test_a_whole_game_and_another(table):
    game = table.open("speed=instant&seed=whole&holes=2").play_out()
    assert [(e["scores"], e["hole"]) for e in table.spied("events", name="hole")] == list(zip(game.scores(), (1, 2)))
    assert [(e["scores"], e["totals"]) for e in table.spied("events", name="game")] == [(game.scores(), game.totals())]
    moves = " ".join(hole["moves"] for hole in game.record()["holes"]).split()
    assert [event["move"] for event in table.spied("events", name="move")] == moves
    expect(table.page.locator("#scorecard tbody .grand")).to_have_text(
        [str(n).replace("-", "−") for n in game.totals()]
    )
    assert table.reload().check().record() == game.record()
    assert table.play("next").check().scores() == []


@pytest.mark.slow
@pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 844})
def test_a_hole_by_touch_under_every_new_kind_of_move(table):
    record = rigged([PLAIN, PLAIN], flip_as_turn=True, knock_early=2, flip_after_discard="optional", holes=1)
    table.open().load(record)
    moves = "f0 f1 f2 f3 f2 d x p d x f3 t s0 k"
    for move in moves.split():
        table.awaiting()
        table.page.tap(table.target(move))
    assert table.moves() == moves[:-2], "an early knock asks first"
    table.pause()
    table.page.tap("#confirm-knock-dialog .primary")
    assert table.play("f4").check().over


@pytest.mark.slow
def test_a_win_is_celebrated(table):
    table.open("speed=fast").load(ending(["A K K 3 K K", PLAIN], holes=1, bots=[1])).play("k").awaiting("over")
    expect(table.page.locator("#prompt")).to_have_text("Ann wins with 4!")
    assert table.spied("shown", kind="confetti")


def test_a_double_tap_makes_one_move_even_with_two_people(table):
    table.open().load(rigged([PLAIN, PLAIN], OPENED + " d"))
    table.page.dblclick("#discard")
    assert table.moves() == OPENED + " d x"
    table.pause()
    table.page.dblclick("#discard")
    assert table.moves() == OPENED + " d x t"


def test_a_taken_discard_can_be_put_back(table):
    assert table.open().load(rigged([PLAIN, PLAIN], OPENED)).play("t t").check().legal_moves() == ["d", "t"]
    assert table.reload().moves() == OPENED


def test_going_out_is_marked_beforehand_and_afterwards(table):
    page = (
        table.open()
        .load(rigged([PLAIN] * 3, "f0 f0 f0 f1 f1 f1 f2 f2 f2 f3 f3 f3 f4 f4 f4 d", opening_flips=0, flip_as_turn=True))
        .page
    )
    expect(page.locator("[data-goes-out]")).to_have_attribute("data-slot", "5")
    table.play("s5")
    expect(page.locator("[data-seat] .tag")).to_have_text(["Last turn", "Last turn", "Out"])
    expect(page.locator("#prompt")).to_contain_text("Bo: Last turn!")


def test_a_reload_in_mid_animation_resumes_exactly(table):
    table.open("speed=slow").load(rigged([PLAIN, PLAIN], OPENED, deck="KH")).awaiting()
    with table.page.expect_event("load"):
        table.page.evaluate("deck.click(); location.reload()")
    assert table.ready().check().view(0).held == "KH"


def test_a_hidden_tab_pauses_the_computers(table):
    table.open("speed=slow").load(rigged([PLAIN, PLAIN], OPENED + " d", bots=[1])).awaiting()
    table.page.evaluate(f"discard.click(); ({HIDE_TAB})(true)")
    table.pause()
    assert table.moves() == OPENED + " d x"
    table.page.evaluate(HIDE_TAB, False)
    assert table.at_rest().check().turn == 0


def test_a_tap_hurries_the_computers(table):
    table.open("speed=slow").load(rigged([PLAIN] * 3, OPENED + " f0 f1 d", bots=[1, 2])).awaiting()
    table.page.evaluate("discard.click(); table.click()")
    table.at_rest()
    assert max(motion["duration"] for motion in table.spied("motions")[1:]) <= 450 * 0.2


@pytest.mark.slow
def test_settings_change_in_mid_game_and_are_remembered(table):
    with table.open("").settings() as menu:
        for label in ("Instant", "Night", "Four-colour"):
            menu.get_by_label(label).check()
    table.page.click("#mute")
    table.reload().load(rigged([PLAIN, PLAIN], OPENED)).play("d").at_rest()
    assert table.spied("sounds") == table.spied("motions") == []
    expect(table.page.locator("html[data-theme=night][data-four-colour] #mute")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_tips_come_once(table):
    tip = table.open().page.locator("#tip")
    expect(tip).to_contain_text("lowest score wins")
    table.play("f0 f1")
    expect(tip).to_contain_text("Tap the deck")
    tip.get_by_label("Dismiss").click()
    expect(tip).to_be_hidden()
    table.page.evaluate("golf.newGame()")
    table.awaiting("flip")
    expect(tip).to_be_hidden()


def test_parameters_deal_another_game_only_if_they_describe_one(table):
    first = table.open("speed=instant&PLAYERS=2&Level=Pro&name=<b>Zoë</b>&preset=nine-card&x=1").play("f0").record()
    assert first["seats"] == [{"name": "<b>Zoë</b>"}, {"name": "Fern", "bot": "pro"}]
    expect(table.page.locator("[data-seat='0'] .name")).to_have_text("<b>Zoë</b>")
    assert table.open("speed=instant&players=2").record() == first
    assert len(table.open("speed=instant&players=4&holes=many").record()["seats"]) == 4
    expect(table.page.locator("#notes")).to_contain_text('holes must be a whole number from 1 to 18, not "many"')
    expect(table.screen("history").locator(".game .who")).to_have_text(["<b>Zoë</b>, Fern"])


REFUSED_CALLS = [
    ("golf.load({...record, rules: {mulligan: 1}})", "mulligan"),
    ("golf.load({...record, holes: [{moves: 'f0 d'}]})", "Hole 1, move 2"),
    ("golf.load(record.self = record)", "not plain JSON"),
    ("golf.load({...record, deep: JSON.parse('['.repeat(3000) + ']'.repeat(3000))})", "plain JSON data"),
    ("golf.load({...record, seed: 'x'.repeat(2e7)})", "1 MB"),
    ("golf.load()", "must be an object"),
    ("golf.newGame({players: 9})", "players must be"),
]


def test_a_refused_call_rejects_and_leaves_the_game_alone(table):
    before = table.open().play("f0").record()
    for call, message in REFUSED_CALLS:
        with pytest.raises(Error, match=message):
            table.page.evaluate(f"record => {call}", fresh())
        assert table.check().record() == before, call
    table.play("f1").check()


@pytest.mark.slow
def test_a_name_cut_in_mid_emoji_survives_a_reload(table):
    table.open().page.evaluate("golf.newGame({name: '🏌'.repeat(40).slice(0, -1)})")
    assert table.reload().record()["seats"][0]["name"] == "🏌" * 39 + "\ufffd"


@pytest.mark.slow
def test_the_longest_hole_loads(table):
    record = rigged([PLAIN, PLAIN], OPENED + " d x" * 2498)
    assert table.open().load(record).check().record() == Game(record).record()
    table.play("d")
    expect(table.page.locator("#notes")).to_contain_text("5,000 moves")


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey(table, seed):
    Monkey(table.in_mid_month().open(""), seed).run(len(Monkey.SCENES), 18)


@pytest.mark.slow
@pytest.mark.new_browser
def test_the_saved_theme_and_table_are_in_force_before_python_starts(table):
    first_frame = """requestAnimationFrame(() => window.firstFrame = {
        hasPython: Boolean(window.golf || table.dataset.you),
        theme: document.documentElement.dataset.theme,
        cards: [...document.querySelectorAll(".hand .place")]
            .filter(card => getComputedStyle(card).visibility == "visible")
            .map(card => card.getBoundingClientRect()).map(({x, y, width}) => [x, y, width].map(Math.round)),
    })"""
    table.page.add_init_script(first_frame)
    assert table.open("speed=instant&opponents=Al,Bo,Cy").page.evaluate("firstFrame.cards") == []
    assert table.open("speed=instant&players=5&preset=four-card").page.evaluate("firstFrame.cards") == []
    with table.settings() as menu:
        menu.get_by_label("Night").check()
    before = table.open().page.evaluate("firstFrame")
    table.page.evaluate(f"new Promise(done => {{ {first_frame}; requestAnimationFrame(done) }})")
    assert (before["hasPython"], before["theme"], len(before["cards"])) == (False, "night", 20)
    assert before["cards"] == table.page.evaluate("firstFrame.cards")


def test_the_deal_is_under_way_before_python_and_taps_made_then_are_honoured(table):
    with FaultyHost({"golf.tar.gz": hanging}) as host:
        table.page.goto(host.address + "?seed=early", wait_until="commit")
        table.page.wait_for_function("spy.motions.length == 18")
        for slot in (4, 0, 2):
            table.page.locator("#home .place").nth(slot).click()
        assert table.page.locator("#home [data-chosen]").count() == 3
        host.mend()
        assert table.awaiting("draw")
        assert table.check().record()["holes"][0]["moves"].split()[:2] == ["f4", "f0"]
        assert table.page.locator("[data-chosen]").count() == 0
        table.page.close()
