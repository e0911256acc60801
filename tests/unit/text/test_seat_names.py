"""Wherever a name comes in or is said, two seats are never alike."""

import json

from golf.engine import Game
from golf.features.live import status
from golf.session.options import Options
from golf.text import narration
from tests.support.live_network import Network
from tests.support.tables import fresh


def test_guests_with_one_name_are_told_apart_in_every_prompt():
    network = Network(fresh(6, bots=range(1, 6)))
    network.begin(["Grandma Margaret", "grandma  margaret\u200b", "\u3164", "ANN", "🇨🇦" * 19 + "a🇨"])
    dealer = network.dealer.member
    assert [seat.name for seat in dealer.roster.seats][1:5] == [
        "Grandma Margaret", "grandma margaret 2", "Player 4", "ANN 2",
    ]  # fmt: skip
    view, said = dealer.view.copy(), []
    for view.turn in (1, 2):
        said.append(status.prompt(dealer, view))
    assert said == ["Grandma Marga… is playing…", "grandma… 2 is playing…"]


def test_a_record_whose_seats_share_a_name_is_told_with_numbers():
    game = Game(fresh(2) | {"seats": [{"name": "Jo"}, {"name": "Jo"}]})
    said = set()
    for _ in range(4):
        view = game.view(game.turn)
        said.add(narration.prompt(view).partition(":")[0])
        game.play(view.legal_moves[0])
    assert said == {"Jo", "Jo 2"}


def test_names_in_parameters_are_tidied():
    def seated(**given):
        return [seat.name for seat in Options(list(given.items()), json.loads).seats()]

    assert seated(name="\u3164", opponents="\u2800,\u202eAl\u3000B") == ["You", "Al B"]
    assert "Fern" not in seated(name="FERN") + seated(opponents="fern", players="4")
