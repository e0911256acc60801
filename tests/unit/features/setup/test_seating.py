import random

from golf.engine import Game
from golf.engine.seats import LEVELS
from golf.features.setup import obstacles
from golf.features.setup.draft import Draft
from golf.session.options import Options
from golf.text.players import PORTRAITS
from tests.support.drafts import draft_of
from tests.support.tables import fresh


def usual_draft(players=3):
    return draft_of(Options([("players", str(players))], dict).record(""))


def names(draft):
    return [seat.name for seat in draft.seating.seats()]


def test_a_typed_name_outlives_any_change_of_player_or_of_count():
    draft = usual_draft(4)
    draft.seating.chairs[3].typed = " Great  Gran "
    draft.seating.set_player(3, "")
    assert names(draft) == ["Player 1", "Fern", "Bramble", "Great Gran"]
    draft.seating.set_count(3)
    assert names(draft) == ["You", "Fern", "Bramble"]
    draft.seating.set_count(4)
    assert draft.record("")["seats"][3] == {"name": "Great Gran", "portrait": "shades"}
    draft.seating.set_player(3, "pro")
    assert draft.record("")["seats"][3] == {"name": "Great Gran", "bot": "pro", "character": "moss"}


def test_a_renamed_computer_keeps_its_character_and_a_name_gives_none():
    draft = draft_of(fresh(bots=[1]))
    draft.seating.set_count(3)
    draft.seating.chairs[1].typed, draft.seating.chairs[2].typed = "Moss", "Gran"
    assert [seat.get("character") for seat in draft.record("")["seats"]] == [None, "", "fern"]


def test_a_new_seat_takes_no_name_that_is_in_use():
    draft = usual_draft(2)
    draft.seating.chairs[0].typed = "bramble"
    draft.seating.set_count(8)
    assert obstacles.in_game(draft) is None


def test_a_shared_or_overlong_name_is_an_obstacle_at_once():
    draft = usual_draft()
    draft.seating.chairs[0].typed, draft.seating.chairs[2].typed = "Ann", "ann "
    assert obstacles.in_game(draft).says == "Two players are called ann. Give one of them another name."
    draft.seating.chairs[2].typed = "🏌" * 40
    assert obstacles.in_game(draft) is None
    draft.seating.chairs[2].typed += "!"
    assert "is too long. A name can have up to 40 letters" in obstacles.in_game(draft).says
    assert obstacles.in_game(draft).control == "seat-2"
    draft.seating.set_count(2)
    assert obstacles.in_game(draft) is None
    draft.rules_name = "x" * 41
    assert obstacles.in_game(draft).control == "rules-name"


def test_no_edit_changes_another_seat_and_any_table_comes_back_as_it_was_dealt():
    chance, draft = random.Random(1), usual_draft()
    seating = draft.seating
    for turn in range(500):
        number, before = chance.randrange(seating.count), [chair.copy() for chair in seating.chairs]
        edit = chance.choice(["count", "player", "name"])
        if edit == "count":
            seating.set_count(chance.randint(2, 8))
        elif edit == "player":
            seating.set_player(number, chance.choice(["", "", *LEVELS]))
        else:
            seating.chairs[number].typed = chance.choice(["", f"Name {turn}"])
        for other, (was, now) in enumerate(zip(before, seating.chairs)):
            assert was.typed == now.typed or (edit, other) == ("name", number)
            assert was.level == now.level or (edit, other) == ("player", number)
            assert was.character is now.character or not was.level
        assert obstacles.in_game(draft) is None
        game = Game(draft.record(""))
        assert Draft(game.seats, game.rules).seating.seats() == game.seats


def test_people_who_share_a_screen_differ_in_face_until_they_choose():
    def faces():
        return [seat.portrait for seat in draft.seating.seats()]

    draft = usual_draft(8)
    for number in range(8):
        draft.seating.set_player(number, "")
    given = faces()
    assert given[0] == ""
    assert len(set(given[1:]) & set(PORTRAITS)) == 7
    for number in range(8):
        draft.seating.chairs[number].portrait = given[7 - number]
        assert len(set(faces()[1:])) == 7
    draft.seating.chairs[0].portrait = ""
    assert faces()[0] == faces()[7] == ""
    assert len({seat.portrait for seat in draft_of(fresh(3)).seating.seats()}) == 3
