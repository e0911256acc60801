import pytest

from golf.engine import Game, house
from tests.support.tables import fresh


@pytest.mark.parametrize("name", [name for name, _ in house.PRESETS])
def test_a_preset_deals_to_any_table(name):
    for players in range(2, 9):
        game = Game(fresh(players, **house.preset(name)))
        assert game.view(0).deck_size >= 10
        assert house.preset_of(game.rules) == name
