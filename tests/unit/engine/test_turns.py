import pytest

from golf.engine import Game, IllegalMove
from tests.support.tables import PLAIN, finished, fresh, played, rigged

OPENED = "f0 f1 f0 f1 "
ONE_DOWN = OPENED + "d s2 d s2 d s3 d s3 d s4 d s4 "


def after(moves, **rules):
    return Game(rigged([PLAIN, PLAIN], moves, **rules))


def test_the_deal_moves_one_seat_a_hole_and_the_next_seat_leads():
    record = finished(fresh(3, holes=4)).record()
    views = [Game(record | {"holes": [*record["holes"][:hole], {}]}).view(0) for hole in range(4)]
    assert [(view.dealer, view.turn) for view in views] == [(2, 0), (0, 1), (1, 2), (2, 0)]


def test_only_a_card_from_the_deck_may_be_discarded():
    assert "x" in after(OPENED + "d").legal_moves()
    assert "x" not in after(OPENED + "t").legal_moves()


@pytest.mark.parametrize(
    ("mode", "before", "moves"),
    [
        ("never", OPENED, "d t"),
        ("always", OPENED, "f2 f3 f4 f5"),
        ("always", ONE_DOWN, "f5"),
        ("optional", OPENED, "f2 f3 f4 f5 p"),
        ("unless_last", OPENED, "f2 f3 f4 f5"),
        ("unless_last", ONE_DOWN, "f5 p"),
        ("endgame", OPENED, "d t"),
        ("endgame", OPENED + "d s2 d s2 d s3 d s3 ", "d t"),
        ("unless_last", OPENED + "d s2 d s2 d s3 d s3 ", "f4 f5"),
        ("endgame", OPENED + "d x d s2 d x d s3 d x d s4 ", "f2 f3 f4 f5 p"),
    ],
)
def test_what_follows_a_discard(mode, before, moves):
    assert after(before + "d x", flip_after_discard=mode).legal_moves() == moves.split()


def test_everyone_else_gets_one_last_turn():
    game = after(ONE_DOWN + "d s5")
    assert (game.turn, game.view(0).knocker) == (1, 0)
    assert after(ONE_DOWN + "d s5 d x").turn is None


def test_without_last_turns_the_hole_ends_at_once():
    assert after(ONE_DOWN + "d s5", last_turn=False).turn is None


def test_a_flip_can_be_a_turn_and_a_last_turn():
    assert after(OPENED + "f2", flip_as_turn=True).turn == 1
    assert after(ONE_DOWN + "f5 f5", flip_as_turn=True).scores()


def test_an_early_knock_needs_few_cards_down_and_nobody_out():
    two_down = OPENED + "d s2 d s2 d s3 d s3 "
    assert "k" not in after(OPENED, knock_early=2).legal_moves()
    game = after(two_down + "k", knock_early=2)
    assert game.view(1).face_down(0) == []
    assert game.legal_moves() == ["d", "t"]


def test_a_knock_is_a_whole_turn():
    assert "k" not in after("", knock_early=6).legal_moves() + after(OPENED + "d", knock_early=6).legal_moves()


def test_a_pass_ends_the_turn():
    game = after(OPENED + "d x p", flip_after_discard="optional")
    assert (game.turn, game.legal_moves()) == (1, ["d", "t"])


def test_an_empty_deck_is_refilled_from_all_discards_but_the_top():
    game = after(OPENED + "d x " * 39)
    discards = game.view(0).discards
    assert [event.kind for event in game.play("d")] == ["reshuffled", "drew"]
    assert game.view(0).discards == discards[-1:]
    assert sorted(game.record()["holes"][0]["shuffles"][1].split()) == sorted(discards[:-1])


def test_putting_back_leaves_no_trace():
    game = after(OPENED + "t")
    game.put_back()
    assert game.record() == after(OPENED).record()
    with pytest.raises(IllegalMove):
        after(OPENED + "d").put_back()


@pytest.mark.parametrize("move", ["x", "s0", "f0", "f9", "k", "p", "", "dd", "D", None, 3, ["d"]])
def test_an_illegal_move_changes_nothing(move):
    game = after(OPENED)
    with pytest.raises(ValueError, match="is not legal: seat 0 may play d t"):
        game.play(move)
    assert game.record() == after(OPENED).record()


def test_a_hole_is_limited_in_play_too():
    game = after(OPENED + "d x " * 2498)
    with pytest.raises(IllegalMove, match="5,000 moves"):
        game.play("d")


def test_the_next_hole_waits_for_this_one():
    with pytest.raises(IllegalMove, match="not finished"):
        after(OPENED).next_hole()
    with pytest.raises(IllegalMove, match="game is over"):
        finished(fresh(holes=1)).next_hole()


@pytest.mark.parametrize(
    ("before", "moves", "matches"),
    [
        ("", "f0 f3", [(0, 3)]),
        ("", "f0 f1", []),
        ("f0 f3 f0 f1", "d s1", []),  # an old pair
        ("f0 f3 f0 f1", "d s0", []),  # a broken one
        ("f1 f2 f0 f1", "t s4", [(1, 4)]),
        ("f0 f2 f0 f1", "t s1", []),  # its partner is face down
    ],
)
def test_only_a_new_pair_is_reported(before, moves, matches):
    _, events = played(rigged(["7 Q 5 7 Q 9", PLAIN], before, deck="A"), moves)
    assert [line.slots for event in events if event.kind == "matched" for line in event.lines] == matches


def test_hands_are_scored_from_the_knocker_clockwise():
    _, events = played(rigged([PLAIN] * 3, opening_flips=0, knock_early=6), "d x k d x d x")
    assert [event.seat for event in events if event.kind == "scored"] == [1, 2, 0]
