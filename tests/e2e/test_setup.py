from playwright.sync_api import expect

from tests.support.tables import PLAIN, ending, fresh


def deal(table, dialog):
    dialog.get_by_role("button", name="Deal").press("Enter")
    expect(dialog).to_have_count(0)
    return table.check()


def test_a_familys_game_is_set_up_and_remembered(table):
    setup = table.open().screen("setup")
    setup.locator("[name=players] [value='6']").check()
    setup.get_by_label("Club", exact=True).check()
    setup.get_by_label("Holes").select_option("4")
    setup.get_by_label("Ten-card").check()
    for fold in ("Names, and friends", "House rules", "Card values"):
        setup.locator("summary", has_text=fold).click()
    setup.get_by_label("Who plays seat 2").select_option("Person")
    setup.get_by_label("Name of seat 2").fill(" <i>Nan</i> ")
    setup.get_by_role("checkbox", name="Knock Penalty").check()
    setup.get_by_label("Knock Penalty amount").fill("15")
    setup.get_by_label("Q", exact=True).fill("13")
    game = deal(table, setup)
    assert game.rules.changed() == {"holes": 4, "layout": "2x5", "decks": 2, "knock_penalty": 15, "values": {"Q": 13}}
    assert [(seat.name, seat.bot) for seat in game.seats[:3]] == [
        ("Player 1", None),
        ("<i>Nan</i>", None),
        ("Bramble", "club"),
    ]
    expect(table.page.locator(".chip")).to_have_text(["Knock Penalty", "House values"])
    expect(table.screen("help")).to_contain_text("gets 15 more")

    table.reload().page.evaluate("golf.newGame({players: 2})")
    again = deal(table, table.screen("setup")).record()
    assert (again["rules"], again["seats"]) == (game.record()["rules"], game.record()["seats"])


def test_rival_switches_and_bad_amounts_are_explained(table):
    before = table.open().record()
    setup = table.screen("setup")
    setup.locator("summary", has_text="House rules").click()
    setup.get_by_role("checkbox", name="Lucky Swing").check()
    expect(setup.locator(".tick", has_text="Eagle Eye")).to_contain_text("Replaces Lucky Swing.")
    amount = setup.get_by_label("Lucky Swing amount")
    amount.fill("-99")
    setup.get_by_role("button", name="Deal").click()
    expect(amount).to_be_focused()
    assert table.record() == before


def test_a_rule_set_is_kept_and_shared_as_a_link(table):
    setup = table.open().load(fresh(blackjack=True, values={"K": -3})).screen("setup")
    setup.locator("summary", has_text="Keep or share").click()
    setup.get_by_label("A name for these rules").fill("Gran's <rules>")
    setup.get_by_role("button", name="Keep").click()
    link = setup.get_by_label("A link to these rules").input_value()

    setup = table.open("speed=instant&preset=speed").screen("setup")
    setup.get_by_label("Gran's <rules>").check()
    assert deal(table, setup).rules.changed() == {"blackjack": True, "values": {"K": -3}}
    table.load(fresh()).page.goto(link)
    assert table.ready().record()["rules"] == {"blackjack": True, "values": {"K": -3}}


def test_a_chip_lights_when_its_rule_applies(table):
    table.open("speed=fast").load(ending([PLAIN, "A K K 3 K K"], knock_penalty=10, blackjack=True)).press("k")
    table.page.wait_for_function("document.querySelector('.chip.lit')?.textContent == 'Knock Penalty'")
    expect(table.page.locator(".chip:text('Blackjack')")).to_have_class("chip")
