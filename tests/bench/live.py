"""Live play: over a rough network, against the relays' limits, and through a distant relay."""

import time
from collections import Counter
from statistics import quantiles

from golf.bots import bot
from golf.engine import house
from golf.tools.arena import on_every_core
from tests.bench.rig import PHONE, browsing
from tests.support import live_page
from tests.support.live_tables import evening_table, rough_table
from tests.support.live_trials import household, rough_evening, rough_game
from tests.support.relays import Relay
from tests.support.table import SPY, Table
from tests.support.tables import fresh

GAMES, MOVES, RECOVERIES = 1000, 60, 5
WATCH = """() => {
    window.pressed = window.shown = undefined;
    addEventListener("keydown", () => (window.pressed ??= Date.now()), {capture: true, once: true});
    const watcher = new MutationObserver(() => requestAnimationFrame(() => (window.shown ??= Date.now())));
    watcher.observe(table, {subtree: true, childList: true, attributes: true});
    window.watcher?.disconnect();
    window.watcher = watcher;
}"""

# Every move changes this, whether it comes as an update or in a whole view.
CARDS = """() => [deck.textContent, ...[...table.querySelectorAll(".place")].map(place => place.dataset.card)].join()"""


def _faults(seed):
    return rough_game(*rough_table(seed))


def rough_network():
    faulty = [seed for seed, faults in enumerate(on_every_core(_faults, GAMES, "games")) if faults]
    yield f"{GAMES - len(faulty)} of {GAMES} games ended with one record and every move made once. Faulty: {faulty}"


def _evening(seed):
    return rough_evening(*evening_table(seed))


def rough_evenings():
    results = list(on_every_core(_evening, GAMES, "games"))
    faulty = [(seed, faults) for seed, (faults, _) in enumerate(results) if faults]
    yield f"{GAMES - len(faulty)} of {GAMES} ended with one record, no hole lost and no card leaked. Faulty: {faulty}"
    yield f"In them: {dict(sum((Counter(counts) for _, counts in results), Counter()))}"


def _casually(view):
    return "next" if view.turn is None else bot("casual").choose(view)


def live_events():
    for preset in ("classic", "four-card"):
        record = fresh(4, bots=range(1, 4), **dict(house.PRESETS)[preset], holes=9)
        network, longest = household(record, [{"allows": 30}] * 4, _casually)
        most = max(len(relay.written) for relay in network.all_relays)
        yield f"{preset}, four relays at 30 a minute: {most} events to one (600), longest stall {longest / 1000} s (5)"
    network, longest = household(fresh(4, bots=range(1, 4), holes=2), [{"allows": 8, "bans_after": 10}], _casually)
    pace, is_banned = network.moves * 3_600_000 / (network.time - network.started), bool(network.all_relays[0].banned)
    yield f"One relay at 8 a minute: {pace:.0f} moves an hour, longest stall {longest / 1000} s, banned: {is_banned}"


def _next_move(dealer, people):
    mover, move = live_page.next_move(dealer, people)
    if mover:
        return mover, move
    for table in people.values():
        table.awaiting("next")
        table.press("next")
    dealer.page.wait_for_selector("#table[data-turn]")
    return live_page.next_move(dealer, people)


def _delays(dealer, people):
    """From a key to the next frame that shows something of it: on its own device, and on each other."""
    own, others = [], []
    while len(own) < MOVES:
        mover, move = _next_move(dealer, people)
        for table in people.values():
            table.page.wait_for_function(f"table.dataset.turn == {mover.page.get_attribute('#table', 'data-you')}")
            table.page.wait_for_function("!spy.leftovers()")
            table.page.evaluate(WATCH)
        mover.press(move)
        shown = {table: table.page.wait_for_function("window.shown").json_value() for table in people.values()}
        pressed = mover.page.evaluate("pressed")
        own.append(shown.pop(mover) - pressed)
        others += [at - pressed for at in shown.values()]
    return own, others


def _seconds_to_play_on(dealer, people, upset):
    """`upset` is given the device whose move it is, and the move. It returns when the clock should start."""
    mover, move = _next_move(dealer, people)
    for table in people.values():
        table.page.wait_for_function("!spy.leftovers()")
    before = {table: table.page.evaluate(CARDS) for table in people.values()}
    start = upset(mover, move)
    for table, cards in before.items():
        table.page.wait_for_function(f"before => ({CARDS})() != before", arg=cards)
    return time.time() - start


def live_speed():
    with browsing() as (browser, site), Relay("distant") as relay:

        def device():
            page = browser.new_page(viewport=PHONE, service_workers="block")
            page.add_init_script(path=SPY)
            return Table(page, site)

        def reload(mover, move):
            start = time.time()
            mover.reload().awaiting()
            mover.press(move)
            return start

        def lose_the_relay(mover, move):
            relay.stop()
            mover.press(move)
            mover.page.get_by_text("cannot reach").wait_for()
            relay.start()
            return time.time()

        dealer = device().open("")
        link = live_page.invite(dealer, [relay], players=3, holes=18)
        guests = [live_page.join(device(), link, name, "") for name in ("Bo", "Cy")]
        live_page.start(dealer, guests)
        people = dict(enumerate([dealer, *guests]))
        own, others = _delays(dealer, people)
        yield f"A tap's answer on its own device: {quantiles(own, n=20)[-1]:.0f} ms at the 95th percentile"
        yield f"On the other devices: {quantiles(others, n=20)[-1]:.0f} ms (at most 600)"
        for name, upset in (("a reload", reload), ("the relay's return", lose_the_relay)):
            longest = max(_seconds_to_play_on(dealer, people, upset) for _ in range(RECOVERIES))
            yield f"From {name} until a move has reached every device: at most {longest:.1f} s (3)"
