"""One hole in Firefox and in WebKit, by real clicks. WebKit needs a display: `make browsers` lends one."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from golf.bots import bot
from golf.engine import Game
from tests.support.relays import Relay
from tests.support.sites import DIST, serving
from tests.support.table import BUTTONS

os.environ["SE_OFFLINE"] = "true"


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(f"{names[0]} is not installed")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_hole_is_played_scored_and_kept(launch):
    def find(selector):
        return WebDriverWait(driver, 60, 0.05).until(lambda _: driver.find_element("css selector", selector))

    def record():
        return driver.execute_script("return golf.record()")

    with serving(DIST) as address, launch() as driver:
        driver.set_window_size(1100, 800)
        driver.get(address + "?holes=1&players=2&speed=fast&seed=browsers")
        while find("#table[data-awaiting]").get_attribute("data-awaiting") != "over":
            game = Game(record())
            move = bot("club").choose(game.view(0))
            find(BUTTONS.get(move) or f'[data-seat="0"] [data-slot="{move[1:]}"]').click()
        game = Game(record())
        assert find("#scorecard tbody .grand").text.replace("−", "-") == str(game.totals()[0])
        assert driver.execute_script("return room.scrollHeight - room.clientHeight") == 0
        driver.refresh()
        find("#table[data-awaiting=over]")
        assert record() == game.record()
        for selector in ("#menu-button", "[data-screen=progress]", "[data-screen=history]"):
            find(selector).click()
        assert "with" in find("#history-dialog .state").text
        assert not driver.find_elements("css selector", "#failure[open]")
        notes = [note.get_attribute("textContent") for note in driver.find_elements("css selector", ".note .text")]
        assert [note for note in notes if launch is not webkit or "stay away for a week" not in note] == []


def test_a_hole_is_played_live_between_firefox_and_webkit():
    def find(driver, selector):
        return WebDriverWait(driver, 60, 0.05).until(lambda _: driver.find_element("css selector", selector))

    def to_move():
        """The browser that is asked for a move, unless the game is over on both."""
        asked = [(driver, driver.execute_script("return table.dataset.awaiting")) for driver in (dealer, guest)]
        if all(awaiting == "over" for _, awaiting in asked):
            return "over"
        return next((driver for driver, awaiting in asked if awaiting not in (None, "over")), None)

    with Relay() as relay, serving(DIST) as address, firefox() as dealer, webkit() as guest:
        dealer.get(address + "?speed=instant")
        find(dealer, "#table[data-awaiting]")
        options = {"players": 2, "holes": 1, "name": "Ann", "seed": "browsers", "relays": relay.url}
        link = dealer.execute_script("return golf.invite(arguments[0])", options)
        guest.get(link.replace("#", "?speed=instant#"))
        find(guest, "#join-name").send_keys("Bo")
        find(guest, "#join").click()
        find(dealer, "li:nth-child(2)[data-presence=here]")
        find(dealer, "#start").click()
        find(guest, '#table[data-you="1"]')
        while (driver := WebDriverWait(dealer, 60, 0.05).until(lambda _: to_move())) != "over":
            game = Game(dealer.execute_script("return golf.record()"))
            if game.turn == [dealer, guest].index(driver):
                move = bot("beginner").choose(game.view(game.turn))
                find(driver, BUTTONS.get(move) or f'[data-seat="{game.turn}"] [data-slot="{move[1:]}"]').click()
        assert guest.execute_script("return golf.record()") == dealer.execute_script("return golf.record()")
