"""A player at the page."""

import contextlib
import datetime
import time
from pathlib import Path

from golf.bots import bot
from golf.engine import Game
from golf.features import declarations
from golf.text import shortcuts
from golf.text.language import CONTEXT_ENDS
from golf.tools import python_messages

SPY = Path(__file__).with_name("spy.js")
MISFITS = SPY.with_name("misfits.js").read_text()
BUTTONS = {"d": "#deck", "t": "#discard", "x": "#discard", "p": "#pass", "k": "#knock"}
KEYS = {str(slot): key for slot, key in enumerate("1234567890-=")}
# Tests that visit every screen ask this, so that they pass without a feature.
ROUTES = {route for feature in declarations() for route in feature.routes}
# The page below the menu that holds each entry, for those that are not in the menu itself.
MENU_PAGES = {e.route: e.place for feature in declarations() for e in feature.menu if e.place not in ("top", "bottom")}
HIDE_TAB = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
MID_MONTH = datetime.datetime(2026, 5, 14, 12)
# Playwright's own clock would replace the timers too.
_SHIFT_DATE = """shift => {
    Date = class extends Date {
        static now = () => super.now() + shift;
        constructor(...given) { super(...(given.length ? given : [Date.now()])) }
    };
}"""
_SHOWING = """() => ({
    hands: [...document.querySelectorAll("[data-seat]")].sort((a, b) => a.dataset.seat - b.dataset.seat).map(seat =>
        [...seat.querySelectorAll("[data-slot]")].map(({dataset}) => "gone" in dataset ? "--" : dataset.card ?? null)),
    discard: discard.dataset.card ?? null, held: held.dataset.card ?? null,
    deck: +deck.querySelector("#deck-count").textContent,
    turn: table.dataset.turn ?? null, awaiting: table.dataset.awaiting ?? null,
})"""
# `data-keyboard` is left out with the focus: both tell how the player last moved, and nothing of the game.
_DRAWN = """() => [...document.querySelectorAll("#table, #table *:not(#log *, #tip, #tip *)")].map(element => [
    element.tagName, element.childElementCount ? "" : element.textContent,
    ...[...element.attributes].filter(a => a.value || !["class", "style", "data-keyboard"].includes(a.name))
        .map(a => `${a.name}=${a.value}`).sort(),
].join(" "))"""


def _assert_is_of(showing, game, seat, is_awaited):
    """A face-down card that the seat knows may be on show, since a peek lasts a moment. Under Look Again it must be."""
    view = game.view(seat)
    hands = [
        [known if game.rules.look_again or shown == known else lying for shown, known, lying in zip(*cards)]
        for cards in zip(showing["hands"], view.known, view.hands, strict=True)
    ]
    phase = {"opening": "flip", "scored": "over" if game.over else "next"}.get(view.phase, view.phase)
    assert [len(hand) for hand in showing["hands"]] == [len(hand) for hand in view.hands]
    expected = {
        "hands": hands,
        "discard": view.discards[-1] if view.discards else None,
        "held": view.held,
        "deck": view.deck_size,
        "turn": None if game.turn is None else str(game.turn),
        "awaiting": phase if is_awaited else None,
    }
    assert showing == expected, f"{showing} is not {expected}"


class Table:
    """`page` is a Playwright page or frame."""

    def __init__(self, page, site=""):
        self.page, self.site = page, site
        self._last_target = None
        self._letters = {}

    def open(self, query="speed=instant"):
        self.page.goto(f"{self.site}?{query}")
        return self.ready()

    def in_mid_month(self):
        """For a test that comes to the daily round, whose deals and calendar go by the date. Call it before `open`."""
        shift_ms = round((MID_MONTH.timestamp() - time.time()) * 1000)
        self.page.add_init_script(f"({_SHIFT_DATE})({shift_ms})")
        return self

    def ready(self):
        self.page.wait_for_function("window.golf")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def load(self, record):
        self.page.evaluate("async record => { await golf.load(record); window.spy?.reset() }", record)
        self._last_target = None
        return self

    def record(self):
        return self.page.evaluate("golf.record()")

    def moves(self):
        return self.record()["holes"][-1]["moves"]

    def awaiting(self, what=""):
        wanted = f"#table[data-awaiting={what}]" if what else "#table[data-awaiting]"
        found = self.page.wait_for_function("wanted => document.querySelector(wanted)?.dataset.awaiting", arg=wanted)
        return found.json_value()

    def target(self, move):
        if move == "next" or move in BUTTONS:
            return BUTTONS.get(move, "#next")
        turn = self.page.evaluate("document.getElementById('table').dataset.turn")
        return f'[data-seat="{turn}"] [data-slot="{move[1:]}"]'

    def tap(self, selector):
        # The page takes a second tap on one spot within 350 ms for a slip of the finger.
        if selector == self._last_target:
            self.pause()
        self._last_target = selector
        self.page.click(selector)

    def tap_again(self, selector):
        """For a control that may have come to where the last tap was."""
        self.pause()
        self.page.click(selector)

    def pause(self):
        """Lets the moment of a double tap pass."""
        self.page.evaluate("new Promise(done => setTimeout(done, 360))")

    def play(self, moves):
        for move in moves.split():
            self.awaiting()
            self.tap(self.target(move))
            if move == "k":
                self.tap_again("#confirm-knock-dialog .primary")
        return self

    def learn_shortcuts(self):
        """From now on `shortcut` and `press` use the letters of the page's language."""
        found = python_messages.messages(Path(shortcuts.__file__).read_text("utf-8"))
        keys = [CONTEXT_ENDS.join(texts) for _, _, texts, _ in found]
        own = self.page.evaluate("keys => golfWords.then(words => keys.map(key => words?.lookUp(key)))", keys)
        self._letters = {key[-1].lower(): letter.lower() for key, letter in zip(keys, own) if letter}
        return self

    def shortcut(self, english):
        self.page.keyboard.press(self._letters.get(english, english))

    def press(self, move):
        self.shortcut("n" if move == "next" else KEYS[move[1:]] if move[0] in "sfl" else move)
        if move == "k":
            self.page.press("#confirm-knock-dialog .primary", "Enter")

    def play_out(self, until="over", make=None):
        """Play a club player's moves for every person."""
        while (waits_for := self.awaiting()) != until:
            game = Game(self.record())
            (make or self.play)("next" if waits_for == "next" else bot("club").choose(game.view(game.turn)))
        return Game(self.record())

    def spied(self, log, **wanted):
        return [item for item in self.page.evaluate(f"spy.{log}") if wanted.items() <= item.items()]

    def at_rest(self):
        self.awaiting()
        self.page.wait_for_function("!spy.leftovers()")
        return self

    def drawn(self):
        return self.at_rest().page.evaluate(_DRAWN)

    def misfits(self, playing=True):
        return self.page.evaluate(MISFITS, playing)

    def check(self):
        """The table shows its record, and waits for the right thing."""
        # In one step, or a game that was asked for a moment ago could be dealt in between.
        snapshot = f"document.querySelector('#table[data-awaiting]') && [golf.record(), ({_SHOWING})()]"
        record, showing = self.page.wait_for_function(snapshot).json_value()
        game = Game(record)
        _assert_is_of(showing, game, game.turn or 0, is_awaited=True)
        return game

    def assert_shows(self, game, seat, is_awaited):
        _assert_is_of(self.page.evaluate(_SHOWING), game, seat, is_awaited)

    def menu_entry(self, name):
        """Open the menu, and the page below it that has this entry. A release before those pages has it at the top."""
        if self.page.locator("dialog[open]").count():
            # Not by Enter, which goes elsewhere if a screen that is still loading then places the focus.
            self.page.dispatch_event("dialog[open] .head [data-close]", "click")
        self.page.press("#menu-button", "Enter")
        holder = self.page.locator("#menu-dialog[open]")
        holder.wait_for()
        if name in MENU_PAGES and not holder.locator(f"[data-screen={name}]").count():
            holder.locator(f"[data-screen={MENU_PAGES[name]}]").press("Enter")
            holder = self.page.locator(f"#{MENU_PAGES[name]}-dialog[open]")
            holder.wait_for()
        return holder.locator(f"[data-screen={name}]")

    def screen(self, name):
        """Open a screen from the menu."""
        self.menu_entry(name).press("Enter")
        # An earlier screen's panel may still be there, so only the menu's going shows that this one has come.
        self.page.locator(f"#menu-dialog, #{MENU_PAGES.get(name, 'menu')}-dialog").first.wait_for(state="detached")
        shown = self.page.locator("#panel .panel" if name == "replay" else f"#{name}-dialog")
        shown.wait_for()
        return shown

    @contextlib.contextmanager
    def settings(self):
        """A release before the page of settings has them in the menu itself."""
        has_page = self.menu_entry("settings").count()
        if has_page:
            self.page.press("#menu-dialog [data-screen=settings]", "Enter")
        dialog = self.page.locator("#settings-dialog[open]" if has_page else "#menu-dialog[open]")
        dialog.wait_for()
        yield dialog
        dialog.locator(".head [data-close]").press("Enter")
