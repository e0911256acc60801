"""One hole in Firefox and in WebKit, by real clicks. WebKit needs a display: `make browsers` lends one."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from golf.bots import bot
from golf.engine import Game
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
            find(BUTTONS.get(move) or f'[data-seat="0"] [data-slot="{move[1]}"]').click()
        game = Game(record())
        assert find("#scorecard tbody .grand").text.replace("−", "-") == str(game.totals()[0])
        assert driver.execute_script("return room.scrollHeight - room.clientHeight") == 0
        driver.refresh()
        find("#table[data-awaiting=over]")
        assert record() == game.record()
        for selector in ("#menu-button", "[data-screen=history]"):
            find(selector).click()
        assert "with" in find("#history-dialog .state").text
        assert not driver.find_elements("css selector", "#failure[open], .note")
