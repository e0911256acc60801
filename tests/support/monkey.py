"""Taps, types, resizes and reloads at random, and checks the table between bouts."""

import random

from tests.support.table import HIDE_TAB
from tests.support.tables import random_table

SIZES = [(360, 640), (390, 844), (844, 390), (600, 450), (1366, 650), (1920, 1080)]
KEYS = [*"1234567dtxpknuhrlm?", "Enter", "Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowUp", "ArrowDown"]
_CENTRES = """selector => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
    .map(element => element.getBoundingClientRect()).filter(box => box.width && box.bottom < innerHeight && box.top > 0)
    .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
_SPEED = """async speed => {
    document.querySelector("#menu-button").click();
    for (let tries = 0; tries < 100 && !document.querySelector("#menu-dialog"); tries++)
        await new Promise(requestAnimationFrame);
    document.querySelector(`#menu-dialog [value=${speed}]`)?.click();
    document.querySelector("#menu-dialog")?.close();
}"""


class Monkey:
    def __init__(self, table, seed):
        self.table, self.page, self.chance = table, table.page, random.Random(seed)
        # It would only wander off the page.
        self.page.on("popup", lambda popup: popup.close())
        self.page.on("filechooser", lambda _: None)

    def run(self, actions):
        acts = {
            lambda: self.tap("[data-legal]"): 40,
            lambda: self.tap("button, summary, .choice, .tick"): 16,
            lambda: self.page.mouse.click(
                *(self.chance.randrange(side) for side in self.page.viewport_size.values())
            ): 6,
            lambda: self.page.keyboard.press(self.chance.choice(KEYS)): 20,
            lambda: self.page.set_viewport_size(dict(zip(("width", "height"), self.chance.choice(SIZES)))): 3,
            lambda: self.page.evaluate(_SPEED, self.chance.choice(["slow", "normal", "fast", "instant", "instant"])): 3,
            lambda: [self.page.evaluate(HIDE_TAB, hidden) for hidden in (True, False)]: 3,
            self.table.reload: 1,
            self.new_table: 1,
            self.check: 5,
        }
        self.new_table()
        for act in self.chance.choices(list(acts), list(acts.values()), k=actions):
            act()
        self.check()

    def tap(self, selector):
        spots = self.page.evaluate(_CENTRES, selector)
        if spots:
            self.page.mouse.click(*self.chance.choice(spots), click_count=self.chance.choice([1, 1, 1, 2]))

    def new_table(self):
        record = random_table(self.chance.random(), holes=self.chance.randint(1, 2))
        for seat in record["seats"][1:]:
            seat["bot"] = self.chance.choice([None, "beginner", "casual", "club", "pro"])
        self.table.load(record)

    def check(self):
        """Once dialogs and replays are left, the table matches its record and takes the next move."""
        self.page.wait_for_function(
            """() => {
                document.querySelector("dialog.sheet")?.close();
                document.querySelector("#panel .leave")?.click();
                if (!table.dataset.awaiting) table.click();
                return table.dataset.awaiting && !("panel" in table.dataset) && !document.querySelector("dialog[open]");
            }"""
        )
        game = self.table.check()
        if not game.over:
            move = "next" if game.turn is None else self.chance.choice([m for m in game.legal_moves() if m != "k"])
            self.table.pause()
            self.page.evaluate("selector => document.querySelector(selector).click()", self.table.target(move))
            assert self.table.record() != game.record(), f"{move} was not accepted"
