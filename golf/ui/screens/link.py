"""Opens a replay, a challenge or the daily round from the address. None harms the game in progress."""

from golf.browser import dom, guard, page, tasks
from golf.engine import Game, GolfError, house
from golf.play import links, words
from golf.play.saves import home_seat
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.notes import note


async def show(app: App) -> None:
    try:
        kind, text = links.unpack(page.fragment())
        if kind == "replay":
            await app.screen("replay", await tasks.sliced(Game.opening(guard.parse_json(text))))
        elif kind == "challenge":
            _offer(app, guard.parse_json(text))
        elif page.fragment().lower().startswith("daily") and not page.FRAMED:
            tasks.spawn(app.screen("daily"))
    except GolfError as error:
        note(f"The link could not be opened. {error}.")
    page.forget()


def _offer(app: App, data: object) -> None:
    record, challenge = links.read_challenge(data)
    game = Game(record)
    points = sum([hole[home_seat(game)] for hole in challenge["scores"]])
    rivals = words.listed([seat.name for number, seat in enumerate(game.seats) if number != home_seat(game)])
    who = "Your friend" if challenge["name"] == "You" else challenge["name"]
    dialog = dom.fill(
        dialogs.show("invitation", "A challenge"),
        feat=f"{who} scored {words.number(points)} over {words.plural(game.rules.holes, 'hole')}.",
        terms=f"{house.TITLES[house.preset_of(game.rules)]}, against {rivals}. You get the same deals. Can you go lower?",
    )
    dom.focus(dialogs.on(dialog, ".primary", lambda: app.deal(record, challenge=challenge)))
