import pytest
from playwright.sync_api import expect

from tests.support import league_page, portable
from tests.support.samples import first
from tests.support.tables import finished, fresh

GAME = finished(fresh(2, "back", bots=[1], holes=1))
LINK = portable.replay_link(GAME.record())


def at_depth(page, depth):
    page.wait_for_function("depth => history.state === depth", arg=depth)


def back_leaves_the_site(page):
    at_depth(page, 0)
    expect(page.locator("dialog[open], #panel .panel")).to_have_count(0)
    page.go_back()
    # Playwright ends a step at any change of the history, such as the page noting its own depth.
    expect(page).to_have_url("about:blank")


def test_back_closes_a_dialog_and_then_the_replay_under_it(table):
    page = table.open().load(GAME.record()).page
    replay = table.screen("replay")
    table.screen("help")
    at_depth(page, 2)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(replay).to_be_visible()
    page.go_back()
    table.awaiting("over")
    back_leaves_the_site(page)


def back_to(page, depth, shown):
    at_depth(page, depth + 1)
    page.go_back()
    expect(page.locator(shown)).to_be_visible()
    at_depth(page, depth)


@pytest.mark.parametrize("is_old_browser", first(1, [False, True]))
def test_back_leaves_a_dialogs_inner_pages_one_at_a_time(table, is_old_browser):
    if is_old_browser:
        table.page.add_init_script("window.navigation = undefined")
    page = table.open().page
    setup = table.screen("setup")
    setup.locator("[data-opens=players]").press("Enter")
    back_to(page, 1, "[data-page=game]")
    setup.locator("[data-opens=rules]").press("Enter")
    setup.evaluate("dialog => dialog.requestClose()")  # which is what Android's Back does
    expect(page.locator("[data-page=game]")).to_be_visible()
    setup.locator("[data-opens=rules]").press("Enter")
    setup.press("Escape")
    expect(setup).to_have_count(0)

    pad = table.screen("scorepad")
    for number, name in enumerate(("Ann", "Bo")):
        pad.locator(".pad-names input").nth(number).fill(name)
    for button in (".start", ".carry-on", ".to-hand"):
        pad.locator(button).press("Enter")
    back_to(page, 2, ".pad-hole")
    back_to(page, 1, ".pad-card")
    pad.locator(".change").press("Enter")
    back_to(page, 1, ".pad-card")
    page.go_back()
    back_leaves_the_site(page)


@pytest.mark.slow
def test_back_returns_to_the_menu_to_history_and_to_a_leagues_board(table):
    page = league_page.without_relays(table).open().load(GAME.record()).page
    table.screen("settings")
    back_to(page, 1, "#menu-dialog")
    history = table.screen("history")
    for button in ("[data-action=review]", "[data-action=share]", "[data-screen=safekeeping]"):
        history.locator(button).first.press("Enter")
        expect(history).to_have_count(0)
        back_to(page, 1, "#history-dialog .game >> nth=0")
    table.menu_entry("league").press("Enter")
    page.fill("#league-title", "Cup")
    page.fill("#league-name", "Ann")
    for button in (".start", "#league-dialog .members", ".leave-league"):
        page.press(button, "Enter")
    back_to(page, 2, "#league-members-dialog")
    back_to(page, 1, "#league-dialog")
    page.go_back()
    back_leaves_the_site(page)


@pytest.mark.slow
def test_no_other_way_of_closing_leaves_an_entry_or_brings_back_a_parameter(table):
    page = table.open("speed=instant&theme=night").page
    with table.settings() as menu:
        menu.get_by_label("Light", exact=True).check()
    table.screen("setup").locator("#deal").press("Enter")
    table.screen("replay").locator(".leave").press("Enter")
    table.screen("help").press("Escape")
    at_depth(page, 0)
    page.go_forward()
    at_depth(page, 0)
    table.screen("history")
    at_depth(page, 1)
    table.reload()
    at_depth(page, 0)
    assert "theme" not in page.url
    back_leaves_the_site(page)


@pytest.mark.parametrize("was_open", first(1, [False, True]))
def test_back_from_a_replay_link_does_not_reopen_it(table, was_open):
    page = table.page
    if was_open:
        at_depth(table.open().page, 0)  # until then, a link is taken for the address that the page arrived at
    page.goto(f"{table.site}?speed=instant#{LINK}")
    page.wait_for_selector("#panel .panel")
    at_depth(page, 1)
    page.go_back()
    table.awaiting("flip")
    table.screen("help").press("Escape")
    assert "#" not in page.url
    back_leaves_the_site(page)


@pytest.mark.slow
def test_an_embedded_game_adds_nothing_to_its_hosts_history(table):
    page = table.page
    page.goto(table.site + "example.html")
    page.locator("iframe").first.scroll_into_view_if_needed()
    game = type(table)(page.locator("iframe").first.element_handle().content_frame()).ready()
    before = page.evaluate("history.length")
    game.screen("replay")
    game.screen("help")
    assert page.evaluate("history.length") == before


@pytest.mark.slow
def test_a_reload_straight_after_closing_is_not_cancelled(table):
    page = table.open().page
    for _ in range(2):
        dialog = table.screen("help")
        at_depth(page, 1)
        # From within the page, so that the browser hears of the step and the reload in that order.
        dialog.evaluate("dialog => dialog.addEventListener('close', () => location.reload())")
        with page.expect_event("load"):
            dialog.press("Escape")
        table.ready()
    back_leaves_the_site(page)


def test_a_reload_that_overtakes_the_step_back_leaves_no_entry(table):
    page = table.open().page
    dialog = table.screen("help")
    at_depth(page, 1)
    page.evaluate("void (navigation.traverseTo = () => ({ committed: new Promise(() => {}) }))")
    dialog.press("Escape")
    expect(dialog).to_have_count(0)
    table.reload()
    back_leaves_the_site(page)


def test_a_depth_left_on_the_first_entry_never_leads_an_old_browser_off_the_site(table):
    table.page.add_init_script("window.navigation = undefined")
    table.open().page.evaluate("history.replaceState(1, '')")
    table.reload().play("f0")
    assert (table.page.url.startswith(table.site), table.page.evaluate("history.state")) == (True, 0)


def test_a_depth_that_a_reload_left_on_the_first_entry_never_leads_off_the_site(table):
    page = table.open().page
    table.screen("help").press("Escape")
    at_depth(page, 0)
    page.evaluate("history.replaceState(1, ''), sessionStorage['golf:depth'] = 1")
    table.reload()
    at_depth(page, 0)
    table.play("f0")
    assert page.url.startswith(table.site)
