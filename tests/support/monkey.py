"""Taps, types, drags, resizes and reloads at random, and checks the table between bouts."""

import random

from playwright.sync_api import Error

from golf.engine import Game, house
from tests.support.table import HIDE_TAB, ROUTES
from tests.support.tables import fresh, random_family_table, random_play, random_table

SIZES = [(360, 640), (390, 844), (844, 390), (600, 450), (1366, 650), (1920, 1080)]
KEYS = [*"1234567dtxpknuhrlm?", "Enter", "Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowUp", "ArrowDown"]
TYPED = ["", " ", "0", "3", "12", "-2", "−4", " 7 ", "1.5", "3+4", "999999", "ten", "Ann", "Bo", "<b>Zoë 🏌", "א" * 50]
CONTROLS = "button:not([data-close], .leave), summary, .choice, .tick, .preset, td"
SCREENS = [route for route in ("setup", "practice", "scorepad", "tour", "daily") if route in ROUTES]
# Brings one of the matches on the topmost layer into view, and gives its centre.
_CENTRE = """([selector, which]) => {
    const layer = document.querySelector("dialog[open]") ?? document;
    const found = [...layer.querySelectorAll(selector)]
        .filter(each => each.checkVisibility() && !each.closest("[inert]"));
    const chosen = found[Math.floor(which * found.length)];
    if (layer != document) chosen?.scrollIntoView({block: "center"});
    const box = chosen?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_SELECT = """([which, option]) => {
    const found = [...document.querySelectorAll("select")].filter(each => each.checkVisibility() && !each.disabled);
    const select = found[Math.floor(which * found.length)];
    if (!select) return;
    select.selectedIndex = Math.floor(option * select.length);
    for (const name of ["input", "change"]) select.dispatchEvent(new Event(name, {bubbles: true}));
}"""
_STATE = """[!!document.querySelector("dialog[open]:not(#settings-dialog)"), failure.open && failure.innerText]"""
_SHOWN = """[document.querySelector("dialog[open]")?.id, {...table.dataset}, desk.innerText, panel.innerText]"""
_SPEED = """async speed => {
    for (const control of ["#menu-button", ".menu-entry[data-screen=settings]", `#settings-dialog [value=${speed}]`]) {
        for (let tries = 0; tries < 100 && !document.querySelector(control); tries++)
            await new Promise(requestAnimationFrame);
        document.querySelector(control)?.click();
    }
    document.querySelector("#settings-dialog")?.close();
}"""
# Leaves dialogs, panels and the cover, hurries the cards, and says whether nothing is in the way of the table.
UNCOVER = """() => {
    document.querySelector("dialog.sheet")?.close();
    document.querySelector("#panel .leave")?.click();
    if (!covering.hidden) cover.click();
    else if (!document.getElementById("put-down").hidden) document.getElementById("put-down").click();
    else if (!table.dataset.awaiting) table.click();
    return !("panel" in table.dataset) && !document.querySelector("dialog[open]");
}"""


class Monkey:
    """A bout starts at one of SCENES, each of which is a method."""

    SCENES = ("house_rules", "family_rules", "four_card", *SCREENS, "results")

    def __init__(self, table, seed):
        self.table, self.page, self.chance = table, table.page, random.Random(seed)
        # It would only wander off the page.
        self.page.on("popup", lambda popup: popup.close())
        self.page.on("filechooser", lambda _: None)

    def run(self, bouts, actions):
        for bout in range(bouts):
            self.table.ready().learn_shortcuts()
            getattr(self, self.SCENES[bout % len(self.SCENES)])()
            for _ in range(actions):
                self.act()
            self.check()

    def act(self):
        try:
            self._act()
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
            self.table.ready()  # it has chosen another language, which reloads the page

    def _act(self):
        is_covered, failure = self.page.evaluate(_STATE)
        assert not failure, failure
        acts = {
            lambda: self.tap("[data-legal], #cover"): 0 if is_covered else 40,
            lambda: self.drag(): 0 if is_covered else 4,
            lambda: self.tap(CONTROLS): 50 if is_covered else 12,
            lambda: self.tap("#panel button, #results button"): 0 if is_covered else 8,
            lambda: self.type(): 16 if is_covered else 0,
            lambda: self.page.evaluate(_SELECT, [self.chance.random(), self.chance.random()]): 4 if is_covered else 1,
            lambda: self.page.mouse.click(*map(self.chance.randrange, self.page.viewport_size.values())): 4,
            lambda: self.table.shortcut(self.chance.choice(KEYS)): 18,
            lambda: self.page.set_viewport_size(dict(zip(("width", "height"), self.chance.choice(SIZES)))): 3,
            lambda: self.page.evaluate(_SPEED, self.speed()): 0 if is_covered else 3,
            lambda: [self.page.evaluate(HIDE_TAB, hidden) for hidden in (True, False)]: 3,
            self.table.reload: 1,
        }
        self.chance.choices(list(acts), list(acts.values()))[0]()

    def speed(self):
        return self.chance.choice(["slow", "normal", "fast", "instant", "instant"])

    def centre(self, selector):
        return self.page.evaluate(_CENTRE, [selector, self.chance.random()])

    def tap(self, selector):
        spot = self.centre(selector)
        if spot:
            self.page.mouse.click(*spot, click_count=self.chance.choice([1, 1, 1, 2]))
        return bool(spot)

    def drag(self):
        start, end = self.centre("#deck, #discard, #held"), self.centre("[data-slot], #discard")
        if start and end:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            self.page.mouse.up()

    def type(self):
        if self.tap("input[type=text]"):
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(self.text())
            self.page.keyboard.press(self.chance.choice(["Enter", "Enter", "Tab", "Backspace"]))

    def text(self):
        return self.chance.choice(TYPED)

    def load(self, record):
        for seat in record["seats"][1:]:
            seat["bot"] = self.chance.choice([None, "beginner", "casual", "club", "pro"])
        self.table.load(record)

    def house_rules(self):
        self.load(random_table(self.chance.random(), holes=self.chance.randint(1, 2)))

    def family_rules(self):
        self.load(random_family_table(self.chance.random(), holes=self.chance.randint(1, 2)))

    def four_card(self):
        rules = house.preset("four-card") | {"holes": self.chance.randint(1, 2)}
        self.load(fresh(self.chance.randint(2, 8), str(self.chance.random()), **rules))

    def setup(self):
        self.table.screen("setup").evaluate(
            "screen => screen.querySelectorAll('details').forEach(it => it.open = true)"
        )

    def practice(self):
        self.table.load(fresh(2, str(self.chance.random()), bots=[1]))
        skills = self.table.screen("practice").locator(".skill")
        skills.nth(self.chance.randrange(skills.count())).press("Enter")
        self.page.wait_for_selector("#panel .answer")

    def scorepad(self):
        pad = self.table.screen("scorepad")
        if pad.locator(".pad-setup").count():
            for number, name in enumerate(("Ann", "Bo")):
                pad.locator(".pad-names input").nth(number).fill(name)
            pad.locator("[name=pad-holes]").evaluate("holes => holes.value = 2")
            pad.locator(".start").press("Enter")
        pad.locator(".carry-on:visible, .another").last.press("Enter")

    def tour(self):
        self.table.screen("tour").locator(".start:visible").last.press("Enter")

    def daily(self):
        self.table.screen("daily").locator(".start:visible").press("Enter")

    def results(self):
        """The last move of a game, so that the bout begins during the tally."""
        record = fresh(self.chance.randint(2, 5), str(self.chance.random()), holes=self.chance.randint(1, 2))
        self.load([game.record() for game in random_play(Game(record), self.chance.random())][-1])

    def check(self):
        """Once dialogs and replays are left, the table matches its record and takes the next move."""
        self.page.wait_for_function(f"({UNCOVER})() && table.dataset.awaiting")
        game = self.table.check()
        if not game.over:
            self.move(game)
            assert self.table.record() != game.record(), (
                f"a move was not accepted: {game}, {self.page.evaluate(_SHOWN)}"
            )

    def move(self, game):
        moves = ["next"] if game.turn is None else [move for move in game.legal_moves() if move != "k"]
        self.table.pause()
        target = self.table.target(self.chance.choice(moves))
        self.page.evaluate("selector => document.querySelector(selector).click()", target)
