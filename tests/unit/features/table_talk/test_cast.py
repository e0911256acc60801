import json
from pathlib import Path

import pytest

from golf.bots import bot
from golf.bots.cast import CAST, PLAIN
from golf.engine import Game
from golf.engine.record import new_record
from golf.engine.seats import MAX_SEATS, Seat
from golf.session.options import Options
from golf.text import players
from tests.support.tables import fresh, random_play

every_character = pytest.mark.parametrize("character", CAST, ids=lambda character: character.id)


@every_character
def test_a_character_keeps_its_style_in_a_record_and_has_a_portrait(character):
    seat = Game(new_record({}, [Seat(name="Ann"), players.computer(character, "club")], "s")).seats[1]
    assert players.character_of(seat) == character
    assert f'id="portrait-{character.id}"' in (Path(__file__).parents[4] / "static/sprite.svg").read_text()


@pytest.mark.parametrize("name", ["Teasel", "Willow", "Yarrow"])
def test_a_saved_computer_that_only_shares_a_later_characters_name_has_no_style(name):
    assert players.character_of(Seat(name=name, bot="club")) == PLAIN


@every_character
def test_the_fullest_table_is_filled_beside_a_person_with_a_characters_name(character):
    seats = Game(Options([("players", str(MAX_SEATS)), ("name", character.name)], json.loads).record("s")).seats
    assert len({seat.name for seat in seats}) == MAX_SEATS < len(CAST)


def test_no_two_characters_play_alike():
    views = [game.view(game.turn) for seed in range(3) for game in random_play(Game(fresh(holes=1)), seed)]
    plays = {tuple(bot("casual", character=character.id).choose(view) for view in views) for character in CAST}
    assert len(plays) == len(CAST)
