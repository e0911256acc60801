import json

from golf.engine import Game, Rules
from golf.engine.record import Record
from golf.engine.scoring import total
from golf.engine.seats import Seat, home_seat
from tests.support.tables import PLAIN, ending, fresh, played, rigged

OPENED = "f0 f1 f0 f1 "
DECK_USED_UP = OPENED + "d x " * 39


def after(moves, **rules):
    return Game(rigged([PLAIN, PLAIN], moves, **rules))


def test_only_the_seat_to_move_is_offered_moves():
    assert [after(OPENED).view(seat).legal_moves for seat in (0, 1)] == [["d", "t"], []]


def test_turns_are_counted_from_the_end_of_the_opening():
    assert [after(OPENED + moves).view(0).turns_played for moves in ("", "d", "d x", "d x t s0")] == [0, 0, 1, 2]


def test_a_scored_hole_offers_no_move():
    view = played(ending([PLAIN, PLAIN]), "k")[0].view(1)
    assert (view.phase, view.turn, view.legal_moves) == ("scored", None, [])


def test_face_down_cards_count_nothing_yet():
    assert total(Game(rigged(["7 4 5 7 8 9", PLAIN], "f0 f1")).view(0).lines(0)) == 11


def test_everyone_knows_which_cards_were_reshuffled_but_not_their_order():
    game = after(DECK_USED_UP[:-4])
    assert game.view(0).recycled == []
    game = after(DECK_USED_UP)
    discards = game.view(0).discards
    game.play("d")
    view = game.view(0)
    discards[:-1] = sorted(discards[:-1])
    discards.remove(view.held)
    assert view.recycled == discards[:-1]


def test_nothing_that_a_game_hands_out_can_change_it():
    record = ending([PLAIN, PLAIN], values={"K": 1})
    game, _ = played(record, "k")
    before = json.dumps([game.view(0).data(), game.record()])
    view = game.view(0)
    for handed_out in (view.discards, view.sheets[0], game.scores()[0], record["rules"]["values"]):
        handed_out.clear()
    view.seats[0].name = game.copy().seats[1].name = "Changed"
    game.record()["rules"]["values"].clear()
    assert json.dumps([game.view(0).data(), game.record()]) == before


def test_a_views_data_is_its_own_and_is_what_json_would_give_back():
    view = played(ending(["7 4 5 7 8 9", PLAIN]), "k")[0].view(0)
    assert view.data() == json.loads(json.dumps(view.data()))
    view.data()["hands"][0].clear()
    assert len(view.hands[0]) == 6


def test_a_value_differs_from_anything_of_another_type():
    view = after(OPENED).view(0)
    assert all(value != "text" for value in (view.log[0], view.lines(0)[0], view.seats[0], Rules({})))


def test_a_copy_that_reshuffles_leaves_the_original_alone():
    game = after(DECK_USED_UP)
    game.copy().play("d")
    assert len(game.record()["holes"][0]["shuffles"]) == 1


def test_play_that_leaves_a_records_path_gets_a_reshuffle_of_its_own():
    record = after(DECK_USED_UP + "d").record()
    record["holes"][0]["moves"] = DECK_USED_UP[:-8]
    game, _ = played(record, "d s5 d x d")
    assert game.record() == after(DECK_USED_UP[:-8] + "d s5 d x d").record() != after(DECK_USED_UP + "d").record()


def test_each_hole_takes_its_own_entry_of_deals():
    deals = [ending([hand, PLAIN])["holes"][0]["shuffles"][0] for hand in (PLAIN, "K K K K K K")]
    game, _ = played(ending([PLAIN, PLAIN]) | {"holes": [], "deals": deals}, "k")
    game.next_hole()
    assert [hole["shuffles"] for hole in game.record()["holes"]] == [[deal] for deal in deals]


def test_a_long_hole_is_opened_in_several_steps_but_not_one_a_move():
    record = rigged([PLAIN, PLAIN], OPENED + "d x " * 250)
    reading = len(list(Record(record).read_play()))
    assert 2 <= len(list(Game.opening(record))) - reading <= 10


def test_the_home_seat_is_the_first_persons_or_else_the_first():
    tables = [fresh(3, bots=bots)["seats"] for bots in ((), (0,), (0, 1, 2))]
    assert [home_seat([Seat.from_data(seat) for seat in seats]) for seats in tables] == [0, 1, 0]


def test_seats_are_equal_by_content():
    assert Seat(name="Ann") == Seat(name="Ann") != Seat(name="Ann", bot="pro")
