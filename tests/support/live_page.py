"""Live play through the page."""

from golf.bots import bot
from golf.engine import Game

_TO_MOVE = "table.dataset.awaiting && (!table.dataset.turn || table.dataset.turn == table.dataset.you)"


def invite(dealer, relays, **options):
    options = {"name": "Ann", "seed": "live", "relays": ",".join(relay.url for relay in relays)} | options
    return dealer.page.evaluate("options => golf.invite(options)", options)


def follow(guest, link, query="speed=instant"):
    guest.page.goto(link.replace("#", f"?{query}#"))
    return guest.ready()


def join(guest, link, name, query="speed=instant"):
    follow(guest, link, query).page.fill("#join-name", name)
    guest.page.click("#join")
    return guest


def start(dealer, guests):
    dealer.page.locator(".company [data-presence=here]").nth(len(guests)).wait_for()
    # By key, since Knock comes up where this button was, and a click there would be the half of a double tap.
    dealer.page.press("#start:enabled", "Enter")
    for seat, table in enumerate([dealer, *guests]):
        table.page.wait_for_selector(f'[data-live] #table[data-you="{seat}"]')


def next_move(dealer, people):
    """The next person to move, and a beginner's move for them. None at the end of a hole."""
    while True:
        game = Game(dealer.record())
        if game.turn is None:
            return None, None
        if game.turn in people:
            mover = people[game.turn]
            mover.page.wait_for_function(_TO_MOVE)
            if Game(dealer.record()).record() == game.record():
                return mover, bot("beginner").choose(game.view(game.turn))


def play(dealer, people, moves=999):
    """`people` are tables by seat. Each move has reached the dealer before the next is chosen."""
    for _ in range(moves):
        mover, move = next_move(dealer, people)
        if not mover:
            return
        before = dealer.moves()
        mover.press(move)
        dealer.page.wait_for_function("before => golf.record().holes.at(-1).moves != before", arg=before)


def pass_time(table, seconds):
    """Moves the page's stopwatch on, and not its calendar."""
    table.page.evaluate(
        "ms => { const now = performance.now.bind(performance); performance.now = () => now() + ms }", seconds * 1000
    )
