import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.support.samples import first
from tests.support.table import HIDE_TAB
from tests.support.tables import PLAIN, ending, rigged


def texts(table, kind, seat):
    return [item["text"] for item in table.spied("shown", kind=kind, seat=seat)]


def count(table, record):
    table.load(record).press("k")
    table.awaiting("next")


@pytest.mark.parametrize(
    ("hand", "rules", "badges", "pairs", "totals"),
    first(
        1,
        [
            ("7 4 5 7 8 9", {}, "+7 +7 +4 +8 +5 +9", ["PAIR! +0"], "7 14 0 4 12 17 26"),
            ("3 4 5 6 8 K", {}, "+3 +6 +4 +8 +5 0", [], "3 9 13 21 26 26"),
            ("7 2 Q 7 2 Q", {}, "+7 +7 −2 −2 +10 +10", ["PAIR! +0"] * 3, "7 14 0 −2 −4 0 10 20 0"),
            (
                "2 2 K 2 A K",
                {"negative_pairs": True},
                "−2 −2 −2 +1 0 0",
                ["PAIR! −4", "PAIR! +0"],
                "−2 −4 −4 −6 −5 −5 −5 −5",
            ),
        ],
    ),
    ids=["one pair", "plain", "all pairs and zero", "negative"],
)
def test_a_hand_is_counted_card_by_card(table, hand, rules, badges, pairs, totals):
    count(table.open("speed=fast"), ending([hand, PLAIN], moves="d x", **rules))
    shown, score = table.spied("shown", kind="card-value-overlay", seat=0), totals.split()[-1]
    assert [(badge["place"], badge["text"]) for badge in shown] == list(zip("031425", badges.split()))
    assert [badge["classes"][1:] for badge in shown] == [
        {"−": ["negative"], "0": ["zero"]}.get(b[0], []) for b in badges.split()
    ]
    assert texts(table, "pair-cancel-overlay", 0) == pairs
    assert [total["text"] for total in table.spied("totals", seat=0)] == totals.split()
    (final,) = table.spied("shown", kind="final-score-overlay", seat=0)
    assert (final["text"], "negative" in final["classes"]) == (f"Ann {score}", score[0] == "−")
    pitches = [sound["pitch"][0][0] for sound in table.spied("sounds")]
    assert (pitches.count(880), 1319 in pitches) == (len(pairs), score[0] == "−")


def test_the_knocker_is_first_bonuses_are_named_and_nothing_is_given_away(table):
    record = rigged(
        [PLAIN, "T 4 5 6 8 9", "A K 2 A K 2"], "d x k d x d", opening_flips=0, knock_early=6, knock_penalty=10
    )
    table.open("speed=fast").load(record).play("x").awaiting("next")
    finals = table.spied("shown", kind="final-score-overlay")
    assert [final["text"] for final in finals] == ["Bo 52", "Cy 0", "Ann 35"]
    assert texts(table, "bonus-line", 1) == ["Knock Penalty +10"]
    assert not any(item["scorecard"] or item.get("awaiting") for item in table.spied("shown"))
    assert table.spied("shown", kind="running-total")[0]["points"] == ["42", "0", "0"]
    expect(table.page.locator("#scorecard tbody .grand")).to_have_text(["35", "52", "0"])
    expect(table.page.locator("#scorecard tbody .front-nine .best")).to_have_text(["0"])


@pytest.mark.slow
def test_crossing_lines_are_counted(table):
    rules = {"layout": "3x3", "lines": ["columns", "rows", "diagonals"]}
    count(table.open("speed=fast"), ending(["7 7 7 7 3 4 7 5 6", PLAIN + " A K T"], **rules))
    assert texts(table, "pair-cancel-overlay", 0) == ["TRIPLE! +0"] * 2
    assert table.spied("totals", seat=0)[-1]["text"] == "18"


@pytest.mark.slow
def test_a_quick_tally_shows_only_final_scores_and_is_remembered(table):
    with table.open("speed=fast").settings() as menu:
        menu.get_by_label("Quick tally").check()
    count(table.reload(), ending([PLAIN, "T 4 5 6 8 9"]))
    assert [item["text"] for item in table.spied("shown") if item["kind"] != "banner"] == ["Ann 35", "Bo 42"]


INTERRUPTIONS = {
    "tap": lambda page: page.mouse.click(5, 300),
    "key": lambda page: page.keyboard.press("Space"),
    "hidden tab": lambda page: [page.evaluate(HIDE_TAB, hidden) for hidden in (True, False)],
}


@pytest.mark.slow
@pytest.mark.parametrize("turn", range(len(INTERRUPTIONS)))
def test_a_skip_at_any_point_leaves_a_fresh_render(table, turn):
    """The interruptions take turns, and each run starts with another, so that in all each meets every moment."""
    interruptions = itertools.islice(itertools.cycle(INTERRUPTIONS.values()), turn, None)
    record = rigged(["7 2 Q 7 2 Q", PLAIN], "k d", opening_flips=0, knock_early=6, knock_bonus=-5)
    table.open("")
    skipped = []
    for moment in (
        "[data-seat='1'] [data-card]",
        ".card-value-overlay",
        ".pair-cancel-overlay",
        ".bonus-line",
        ".final-score",
    ):
        table.load(record).press("x")
        table.page.wait_for_function("moment => document.querySelector(moment)", arg=moment)
        next(interruptions)(table.page)
        skipped.append(table.drawn())
        assert not table.spied("shown", kind="final-score-overlay", seat=1)
    assert skipped == [table.reload().drawn()] * len(skipped)


@pytest.mark.slow
@pytest.mark.parametrize("holes", [9, 1])
def test_a_second_tap_to_skip_the_tally_presses_nothing(table, holes):
    record = ending([PLAIN, "T 4 5 6 8 9"], holes=holes)
    page = table.open("").load(record).page
    table.press("k")
    page.wait_for_selector(".card-value-overlay")
    # Read in the page as the buttons appear, since a busy machine could take longer than a finger does.
    page.evaluate("""() => new MutationObserver(() => {
        const next = document.querySelector("#next"), {x, y, width, height} = next.getBoundingClientRect();
        if (width) window.isInReach ??= next.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).observe(room, {subtree: true, attributes: true})""")
    page.mouse.click(5, 300)
    table.awaiting()
    assert page.evaluate("isInReach") is False
    table.play("next").awaiting("draw")


COVERED_CARDS = """() => [...document.querySelectorAll(".bonus-line, .score-lines > *")].flatMap(label => {
    const a = label.getBoundingClientRect();
    const meets = b => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isCovering = [...document.querySelectorAll("[data-slot]")].some(card => meets(card.getBoundingClientRect()));
    const isShown = label.checkVisibility({visibilityProperty: true});
    return isShown && (isCovering || a.left < 0 || a.right > innerWidth) ? [label.textContent] : [];
})"""


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 8])
def test_a_bonus_covers_no_card_and_a_tap_on_it_says_why(table, seats):
    page = table.page
    page.set_viewport_size({"width": 320, "height": 740})
    table.open("speed=fast").load(
        ending([PLAIN] + ["A K K 3 K K"] + [PLAIN] * (seats - 2), knock_penalty=10, low_bonus=-3)
    )
    page.evaluate(f"""() => {{
        window.covering = [];
        const look = () => covering.push(...({COVERED_CARDS})());
        new MutationObserver(look).observe(room, {{subtree: true, childList: true}});
    }}""")
    table.press("k")
    table.at_rest()
    assert len(table.spied("shown", kind="bonus-line")) == 2
    assert page.evaluate("covering") == page.evaluate(COVERED_CARDS) == table.misfits(playing=False) == []
    page.click("[data-seat='0'] .score-lines button")
    expect(page.locator("#player-dialog .reason").last).to_have_text(re.compile("35.* 4"))
