import pytest
from playwright.sync_api import expect

from tests.support.tables import PLAIN, rigged

OPENED = "f0 f1 f0 f1"
DECK_SOUND = {"wave": "triangle", "pitch": [[300, 0], [500, 0.1], [350, 0.15]], "gain": [[0.08, 0], [0.01, 0.2]]}
DISCARD_SOUND = {"wave": "square", "pitch": [[600, 0], [300, 0.05]], "gain": [[0.08, 0], [0.01, 0.06]]}


def test_a_draw_from_the_deck_floats_out_face_down_and_then_turns(table):
    table.open("").load(rigged([PLAIN, PLAIN], OPENED, deck="KH")).play("d").at_rest()
    held = [(m["part"], m["duration"], m.get("card")) for m in table.spied("motions", place="held")]
    assert held == [
        *[("card", ms, None) for ms in (150, 250, 200)],
        *[(side, 350, None) for side in ("face", "back", "back")],
        ("card", 150, "KH"),
    ]
    assert {m["duration"] for m in table.spied("motions", part="draw-ring", place="deck")} == {450}
    assert table.spied("shown", classes=["back", "riffle"], place="deck")
    assert table.spied("sounds") == [DECK_SOUND]
    expect(table.page.locator("#deck")).to_have_text("38")


def test_a_discard_is_lifted_face_up_and_shows_the_card_beneath(table):
    table.open("").load(rigged([PLAIN, PLAIN], OPENED + " d x", discard="QS", deck="KH")).play("t").at_rest()
    assert [(m["duration"], m["card"]) for m in table.spied("motions", place="held")] == [
        (80, "KH"),
        (200, "KH"),
        (80, "KH"),
    ]
    assert [ring["place"] for ring in table.spied("shown")] == ["discard"]
    assert table.spied("sounds") == [DISCARD_SOUND]
    expect(table.page.locator("#discard[data-picked-up]")).to_have_attribute("data-card", "QS")


def test_an_opponent_draws_as_a_person_does(table):
    table.open("speed=fast")
    for thrown, pile, sound in (("JS", "deck", DECK_SOUND), ("2S", "discard", DISCARD_SOUND)):
        table.load(rigged([PLAIN, PLAIN], OPENED + " d", deck=thrown, bots=[1])).play("x").at_rest()
        assert [ring["place"] for ring in table.spied("shown", kind="draw-ring")] == [pile]
        assert table.spied("sounds")[0] == sound


@pytest.mark.slow
def test_rapid_alternating_draws_leave_nothing_behind(table):
    table.open("").load(rigged([PLAIN, PLAIN], OPENED))
    for key in "d x t 1 d 2 t u d x t 3 d x t 4 d".split():
        table.page.wait_for_function("table.dataset.awaiting || table.click()")
        table.page.keyboard.press(key)
    table.at_rest().page.focus("#deck")  # a focused card previews its swap
    drawn = table.drawn()
    assert table.moves() == OPENED + " d x t s0 d s1 d x t s2 d x t s3 d"
    assert drawn == table.reload().drawn()


def test_the_held_card_can_be_dragged_and_previews_its_swap(table):
    page = table.open("speed=fast").load(rigged([PLAIN, PLAIN], OPENED + " d", deck="KH")).page
    page.hover("#held")
    page.mouse.down()
    page.hover(table.target("s1"), force=True)
    expect(page.locator(table.target("s1") + " .preview .outcome")).to_have_text("= 3")
    page.mouse.up()
    assert table.drawn() == table.reload().drawn()
    assert table.moves() == OPENED + " d s1"


# Steps through each of the held card's flights as it starts, and notes what of the near hand it passes over.
CROSSINGS = """() => {
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...args) {
        const motion = animate.apply(this, args);
        if (!this.matches("#rivals #held > .card")) return motion;
        const mine = document.querySelector("#home .hand").getBoundingClientRect();
        const crosses = [0.2, 0.4, 0.6, 0.8, 0].filter(share => {
            motion.currentTime = share * args[1].duration;
            const card = this.getBoundingClientRect();
            return card.right > mine.left && card.left < mine.right && card.bottom > mine.top && card.top < mine.bottom;
        });
        flights.push([+this.closest("[data-seat]").dataset.seat, crosses.length > 0]);
        return motion;
    };
}"""


@pytest.mark.slow
def test_a_rivals_card_goes_to_their_seat_and_keeps_clear_of_mine(table):
    page = table.open("speed=fast").page
    page.evaluate(CROSSINGS)
    for width, height in ((390, 664), (844, 340), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        table.load(rigged([PLAIN] * 3, OPENED + " f0 f1 d", deck="2S", bots=[1, 2])).play("x").at_rest()
        assert {tuple(flight) for flight in page.evaluate("flights.splice(0)")} == {(1, False), (2, False)}
        expect(page.locator("#piles #held")).to_be_visible()


def test_at_instant_speed_each_seat_says_which_pile_it_used(table):
    table.open().load(rigged([PLAIN] * 3, OPENED + " f0 f1 d x d x t s0", bots=[1, 2])).awaiting("draw")
    expect(table.page.locator(".source:visible")).to_have_text(["drew from deck", "took discard"])


def test_a_card_has_both_its_sides_only_while_it_turns(table):
    sides = """() => [...document.querySelectorAll('#home [data-slot="0"] .card > *')]
        .filter(side => side.checkVisibility())
        .map(side => [side.className, getComputedStyle(side).backfaceVisibility])"""
    page = table.open("").load(rigged([PLAIN, PLAIN])).at_rest().page
    assert page.evaluate(sides) == [["back", "visible"]]
    page.evaluate(f"addEventListener('click', () => window.turning = ({sides})())")
    table.play("f0").at_rest()
    assert page.evaluate("turning") == [["face", "hidden"], ["back", "hidden"]]
    assert page.evaluate(sides) == [["face", "visible"]]
