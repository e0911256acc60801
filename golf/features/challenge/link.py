"""A challenge as a link, and the answer to it."""

from golf.engine.game import Game
from golf.engine.seats import MAX_NAME, home_seat
from golf.session.links import pack, seed_to_send
from golf.store.positions import unseeded_deals
from golf.store.saves import Save
from golf.text import names, players

_NAMESAKE = " ★"  # tells the sender from a computer of the same name, in any language


def _seats_to_send(game: Game, name: str) -> "list[list[str | None]]":
    """`name` is the sender's, for a seat that has none."""
    seats: list[list[str | None]] = [
        [seat.name, seat.bot] + ([] if seat.character is None else [seat.character]) for seat in game.seats
    ]
    home = home_seat(game.seats)
    if name and players.is_unnamed(game.seats[home]):
        is_taken = any(names.are_alike(name, seat.name) for seat in game.seats)
        seats[home][0] = names.within(name, MAX_NAME - len(_NAMESAKE)) + _NAMESAKE if is_taken else name
    return seats


def challenge_link(save: Save, name: str = "") -> str:
    game = save.game
    deals = unseeded_deals(game.record())[: game.rules.most_holes]
    parts = [seed_to_send(game), game.rules.changed(), _seats_to_send(game, name), game.scores(), deals]
    return pack("challenge", parts + ([game.rules_name] if game.rules_name else []))


def result_link(save: Save, name: str, is_second_go: bool) -> str:
    """The answer to a challenge: both tables' scores, and no deals."""
    game, answered = save.game, dict(save.about.challenge or {}, again=is_second_go)
    seats = _seats_to_send(game, name)
    return pack("challenge", ["", game.rules.changed(), seats, game.scores(), [], game.rules_name, answered])
