import pytest
from playwright.sync_api import expect

from tests.support.samples import first
from tests.support.tables import PLAIN, rigged

HAND = "7 9 2 7 9 2"
GOLD, BLUE = "rgba(255, 215, 0, 0.5) 0px 0px 15px 8px", "rgba(100, 200, 255, 0.4) 0px 0px 15px 8px"
CHIME = [{"wave": "sine", "pitch": [[pitch, 0]], "gain": [[0.1, 0], [0.01, 0.3]]} for pitch in (880, 1108)]


def glows(table):
    return sorted((glow["seat"], glow["place"], glow["shadow"]) for glow in table.spied("shown", kind="pair-glow"))


def chimes(table):
    return [sound for sound in table.spied("sounds") if sound["pitch"][0][0] in (880, 1108)]


@pytest.mark.parametrize(
    ("before", "moves", "slots"),
    first(1, [("", "f0 f3", "03"), ("f1 f2 f0 f1", "t s4", "14"), ("f2 f0 f0 f1", "d x f5", "25")]),
    ids=["opening flips", "swap", "flipped twos"],
)
def test_a_persons_pair_glows_gold_and_chimes(table, before, moves, slots):
    table.open("").load(rigged([HAND, PLAIN], before, discard="9", flip_after_discard="always")).play(moves).at_rest()
    assert glows(table) == [(0, slot, GOLD) for slot in slots]
    assert chimes(table) == CHIME
    swells = [(m["delay"], m["duration"], m["frames"]["transform"]) for m in table.spied("motions", part="place")]
    assert swells == [(50, 400, ["scale(1)", "scale(1.05)", "scale(1)"])] * 2
    expect(table.page.locator("[data-seat='0'] .pair-mark")).to_have_text(["0"])


def test_a_card_shows_what_it_counts_until_a_match_cancels_it(table):
    table.open().load(rigged(["Q 9 2 Q 9 2", PLAIN], "f0 f2 f0 f1", discard="Q")).awaiting()
    read = "p => [p.dataset.value, getComputedStyle(p.querySelector('.face'), '::before').content]"
    queen, two = (table.page.locator(f"[data-seat='0'] [data-slot='{slot}']") for slot in (0, 2))
    assert (queen.evaluate(read), two.evaluate(read)) == (["+10 pts", '"10"'], ["−2 pts", '"−2"'])
    table.play("t s3").at_rest()
    assert queen.evaluate(read) == ["Match: 0 pts", "none"]


def test_an_opponents_pair_glows_blue(table):
    table.open("speed=fast").load(rigged([PLAIN, "Q T 5 6 8 9"], "f0 f1 f0 f1 d", deck="Q", bots=[1])).play(
        "x"
    ).at_rest()
    assert glows(table) == [(1, "0", BLUE), (1, "3", BLUE)]
    assert chimes(table) == CHIME


@pytest.mark.slow
def test_a_swap_that_breaks_an_old_pair_celebrates_only_the_new_line(table):
    rules = {"layout": "3x3", "lines": ["columns", "rows"], "opening_flips": 3, "flip_as_turn": True, "decks": 2}
    before = "f0 f3 f6 f0 f1 f2 f1 f3 f2 f4"
    table.open("speed=fast").load(rigged(["7 9 9 7 3 4 7 5 6", PLAIN + " A K T"], before, discard="9", **rules))
    expect(table.page.locator("[data-seat='0'] [data-paired]")).to_have_count(3)
    table.play("t s0").at_rest()
    assert [place for _, place, _ in glows(table)] == ["0", "1", "2"]
    assert table.page.locator("[data-paired]").evaluate_all("all => all.map(p => p.dataset.slot)") == ["0", "1", "2"]


@pytest.mark.slow
def test_several_pairs_celebrate_together_to_one_chime(table):
    table.open("speed=fast").load(rigged([HAND, PLAIN], "f0 f1 f0 f1", knock_early=4)).play("k").at_rest()
    assert len(glows(table)) == 6
    assert chimes(table) == CHIME
    assert [banner["text"] for banner in table.spied("shown", kind="banner")] == ["Knock!"]


@pytest.mark.slow
def test_nothing_else_is_celebrated(table):
    table.open("speed=fast")
    for before, moves in [
        ("", "f0 f1"),  # no pair
        ("f0 f3 f0 f1", "t s2"),  # an old one
        ("f0 f3 f0 f1", "t s0"),  # a broken one
        ("f0 f2 f0 f1", "t s1"),  # its partner is face down
    ]:
        table.load(rigged([HAND, PLAIN], before, discard="9")).play(moves).at_rest()
        assert glows(table) == chimes(table) == []
        table.pause()


def test_play_does_not_wait_for_the_celebration(table):
    table.open("speed=slow").load(rigged([HAND, PLAIN], "f0"))
    table.page.evaluate(
        """new MutationObserver(() => window.glowing ??= table.dataset.awaiting && !!table.querySelector(".pair-glow"))
            .observe(table, {attributeFilter: ["data-awaiting"]})"""
    )
    table.play("f3 f0").at_rest()
    assert table.page.evaluate("glowing") is True
    assert table.moves() == "f0 f3 f0"


def test_the_chime_really_sounds(table):
    table.page.add_init_script(
        """AudioContext = function () {
            window.audio = new OfflineAudioContext(1, 22050, 44100);
            return Object.defineProperty(audio, "state", {value: "running"});
        }"""
    )
    table.open().load(rigged([HAND, PLAIN], "f0")).play("f3").at_rest()
    strength = table.page.evaluate(
        """async () => {
            const samples = (await audio.startRendering()).getChannelData(0);
            const along = (wave, hz) => samples.reduce((sum, s, n) => sum + s * wave(2 * Math.PI * hz * n / 44100), 0);
            return [880, 1108, 1000].map(hz => Math.hypot(along(Math.sin, hz), along(Math.cos, hz)));
        }"""
    )
    assert min(strength[:2]) > 20 * strength[2] > 0
