import pytest
from playwright.sync_api import expect

from golf.engine import house
from tests.support.tables import PLAIN, ending, fresh


def deal(table, dialog):
    dialog.get_by_role("button", name="Deal").press("Enter")
    expect(dialog).to_have_count(0)
    return table.check()


def turn_to(dialog, page):
    if dialog.locator(".step-back").is_visible():
        dialog.locator(".step-back").press("Enter")
    if page != "game":
        dialog.locator(f"[data-opens={page}]").press("Enter")


def pick(dialog, *games):
    turn_to(dialog, "game")
    choose(dialog, *games)


def unfold(dialog, *questions):
    turn_to(dialog, "rules")
    for question in questions:
        dialog.locator("summary", has_text=question).press("Enter")


def choose(dialog, *labels):
    """By the keyboard: the page takes two quick clicks on one spot, with a scroll between, for a double tap."""
    for label in labels:
        dialog.locator("label:visible", has_text=label).locator("input").press("Space")


def test_a_familys_game_is_set_up_and_remembered(table):
    setup = table.open().screen("setup")
    setup.locator("[name=players] [value='8']").check()
    pick(setup, "Ten-card", "Club")
    turn_to(setup, "players")
    setup.get_by_label("Name of player 2").fill(" <i>Nan</i> ")
    setup.get_by_label("Who is player 2").select_option("Person")
    unfold(setup, "cards worth", "hole end", "game end", "extra rules", "Keep or share")
    choose(setup, "At a certain score", "Wolfpack")
    setup.get_by_role("textbox", name="Penalty for going out").fill("15")
    setup.get_by_role("button", name="Add").press("Enter")
    table.page.keyboard.press("Enter")
    expect(setup.get_by_role("textbox", name="Red kings")).to_have_value("−1")
    expect(setup.locator(".preset.varied")).to_contain_text("Ten-card")
    setup.get_by_label("A name for these rules").fill("<b>Ours")
    game = deal(table, setup)
    assert game.rules.changed() == house.preset("ten-card") | {
        "target": 100, "knock_penalty": 15, "wolfpack": -20, "values": {"KH": -1, "KD": -1},
    }  # fmt: skip
    seats = [(seat.name, seat.bot) for seat in game.seats]
    assert (len(seats), seats[:3]) == (8, [("Player 1", None), ("<i>Nan</i>", None), ("Bramble", "club")])
    chips = ["<b>Ours", "Ten-card", "Knock Penalty", "Wolfpack", "Red kings at −1"]
    expect(table.reload().page.locator(".chip")).to_have_text(chips)
    expect(table.screen("help")).to_contain_text("you get +15")
    expect(table.screen("embed")).to_contain_text("Your table has 2 people.")

    table.page.evaluate("golf.newGame({players: 2})")
    again, first = deal(table, table.screen("setup")).record(), game.record()
    assert all(again[field] == first[field] for field in ("rules", "rules_name", "seats"))


def test_what_cannot_be_dealt_is_explained_and_shown(table):
    before = table.open().record()
    setup = table.screen("setup")
    message, start = setup.locator(".message"), setup.locator("#deal")
    unfold(setup, "cards worth")
    kings = setup.get_by_role("textbox", name="Kings")
    kings.fill("-99")
    unfold(setup, "cards worth")
    turn_to(setup, "game")
    start.press("Enter")
    expect(kings).to_be_focused()
    expect(message).to_contain_text("Kings: type a whole number from −50 to 50.")
    kings.fill("–2")

    unfold(setup, "on a turn")
    choose(setup, "Face down")
    start.press("Enter")
    expect(setup.get_by_label("No", exact=True)).to_be_focused()
    assert table.record() == before
    message.get_by_role("button", name="Allow that").press("Enter")
    assert deal(table, setup).rules.changed() == {"values": {"K": -2}, "swap_face_down": True, "knock_early": 6}


@pytest.mark.slow
def test_a_rule_set_is_kept_with_a_way_back_and_shared_at_the_first_tap(table):
    page = table.open().load(fresh(blackjack=True, values={"K": -3})).page
    page.set_viewport_size({"width": 900, "height": 1400})
    page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    setup = table.screen("setup")
    unfold(setup, "cards worth", "Keep or share")
    name, kings = setup.get_by_label("A name for these rules"), setup.get_by_role("textbox", name="Kings")
    kept, undo = setup.locator(".preset", has_text="Gran's <rules>"), setup.get_by_role("button", name="Undo")
    name.fill("Gran's <rules>")
    name.press("Enter")
    expect(kept.locator("input")).to_be_checked()

    kings.fill("13")
    setup.get_by_role("button", name="Share").click()
    link = page.wait_for_function("window.shared").json_value()
    for button in ("Keep", "Keep"):
        setup.get_by_role("button", name=button).press("Enter")
    expect(kept).to_contain_text("Kings at 13")
    undo.press("Enter")
    setup.get_by_role("button", name="Forget").press("Enter")
    expect(kept).to_have_count(0)
    undo.press("Enter")
    pick(setup, "Four-card", "Nine-card")
    undo.press("Enter")
    turn_to(setup, "rules")
    expect(kings).to_have_value("13")
    pick(setup, "Gran's <rules>")
    assert deal(table, setup).rules.changed() == {"blackjack": True, "values": {"K": -3}}

    page.goto(link)
    page.click("#shared-rules-dialog .play")
    expect(page.locator(".chip").last).to_have_text("Kings at 13")
    assert table.check().rules.changed() == {"blackjack": True, "values": {"K": 13}}
    expect(page.locator(".chip")).to_have_text(["Gran's <rules>", "Blackjack", "Kings at 13"])


@pytest.mark.slow
def test_a_chip_lights_when_its_rule_applies(table):
    table.open("speed=fast").load(ending([PLAIN, "A K K 3 K K"], knock_penalty=10, blackjack=True)).press("k")
    table.page.wait_for_function("document.querySelector('.chip.lit')?.textContent == 'Knock Penalty'")
    expect(table.page.locator(".chip:text('Blackjack')")).to_have_class("chip")


@pytest.mark.slow
def test_what_was_typed_outlasts_back_and_escape_until_it_is_dealt_or_given_up(table):
    page = table.open().page
    setup = table.screen("setup")
    turn_to(setup, "players")
    setup.get_by_label("Name of player 1").fill("Nan")
    pick(setup, "Nine-card")
    for leave in (page.go_back, lambda: page.keyboard.press("Escape")):
        leave()
        expect(setup).to_have_count(0)
        turn_to(table.screen("setup"), "players")
        expect(setup.locator(".seat-row input").first).to_have_value("Nan")
    game = deal(table, setup)
    assert (game.seats[0].name, game.rules.layout.size) == ("Nan", 9)

    expect(table.screen("setup").locator(".offer")).to_be_hidden()
    choose(setup, "Four-card")
    table.screen("setup").locator(".offer").press("Enter")
    expect(setup.locator(".offer")).to_be_hidden()
    assert deal(table, setup).rules.layout.size == 9


@pytest.mark.slow
@pytest.mark.parametrize("width", [390, 1280])
def test_forget_does_not_come_under_the_finger_that_pressed_keep(table, width):
    table.page.set_viewport_size({"width": width, "height": 664})
    setup = table.open().screen("setup")
    unfold(setup, "Keep or share")
    name = setup.locator("[name=set-name]")
    name.fill("うち")
    name.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari confirms a composition
    expect(setup.locator(".forget")).to_be_hidden()
    setup.locator(".keep").scroll_into_view_if_needed()
    pressed = setup.locator(".keep").bounding_box()
    setup.locator(".keep").click()
    expect(setup.locator(".forget")).to_be_visible()
    assert setup.locator(".forget").bounding_box()["y"] > pressed["y"] + 2 * pressed["height"]


def test_the_usual_choices_fit_a_phone_and_three_holes_are_three_taps_away(table):
    page = table.page
    page.set_viewport_size({"width": 390, "height": 664})
    table.open().play("f0").tap("#new-game")
    setup = page.locator("#setup-dialog")
    assert setup.locator(".body").evaluate("body => body.scrollHeight <= body.clientHeight")
    setup.locator("[name=how-long][value='3']").click()
    assert deal(table, setup).rules.holes == 3


@pytest.mark.slow
def test_an_unusual_length_stays_on_offer(table):
    setup = table.open('rules={"target":60}').screen("setup")
    other = setup.locator("[name=how-long][value=other]")
    expect(other).to_be_checked()
    setup.locator("[name=how-long][value='3']").press("Space")
    other.press("Space")
    assert deal(table, setup).rules.changed() == {"target": 60}


@pytest.mark.slow
def test_a_chosen_face_goes_to_every_new_game_and_outlives_a_reload(table):
    setup = table.open().screen("setup")
    turn_to(setup, "players")
    setup.locator("[name=face-0][value=curls]").press("Space")
    setup.get_by_label("Who is player 2").select_option("")
    setup.locator(".own-face").nth(1).press("Enter")
    setup.locator("[name=face-1][value=bun]").press("Space")
    assert [seat.portrait for seat in deal(table, setup).seats] == ["curls", "bun", ""]
    face = table.reload().page.locator("[data-seat='1'] .portrait use")
    expect(face).to_have_attribute("href", "#portrait-person-bun")
    table.page.wait_for_function("face => face.getBBox().width", arg=face.element_handle())
    table.screen("tour").locator("[data-state=next] .start").press("Enter")
    table.page.wait_for_function("golf.record().seats.length == 2")
    assert table.record()["seats"][0] == {"name": "You", "portrait": "curls"}
