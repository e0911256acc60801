import pytest

from golf.engine import Game
from golf.text import narration
from tests.support.tables import PLAIN, ending, played, rigged

HANDS = ["7 Q 5 7 A 9", PLAIN]
OPENED = "f0 f1 f0 f1 "
HIGH = "T 4 5 6 8 9"


def table(moves, **rules):
    return rigged(HANDS, moves, **{"discard": "Q", "deck": "8"} | rules)


def named(record, names):
    return record | {"seats": [{"name": name} for name in names]}


@pytest.mark.parametrize(
    ("before", "move", "rules", "sentence"),
    [
        ("", "f4", {}, "Ann turned up an ace bottom centre."),
        ("f0", "f3", {}, "Ann turned up a seven bottom left. Pair!"),
        ("f0 f1", "f2", {}, "Bo turned up a five top right."),
        (OPENED, "d", {}, "Ann drew an eight."),
        (OPENED, "t", {}, "Ann took a queen."),
        (OPENED + "d", "x", {}, "Ann discarded an eight."),
        (OPENED + "d", "s5", {}, "Ann put an eight bottom right and discarded a nine."),
        (OPENED + "t", "s4", {}, "Ann put a queen bottom centre and discarded an ace. Pair!"),
        (OPENED + "d x", "p", {"flip_after_discard": "optional"}, "Ann passed."),
        (
            "f0 f1 f3 f0 f1 f2",
            "k",
            {"opening_flips": 3, "knock_early": 3},
            "Ann knocked! Ann turned up a five top right, an ace bottom centre and a nine bottom right. Ann went out.",
        ),
    ],
)
def test_a_move_is_told(before, move, rules, sentence):
    game, events = played(table(before, **rules), move)
    assert narration.tell_move(events, game.view(0)) == sentence


def test_the_deal_and_a_discard_that_is_put_back_are_told():
    game = Game(table(""))
    assert narration.tell_all(game.events(), game.view(0)) == "Bo dealt."
    game = Game(table(OPENED + "t"))
    assert narration.tell_all(game.put_back(), game.view(0)) == "Ann put it back."


def test_scores_are_told_with_their_bonuses_but_are_no_part_of_the_move():
    game, events = played(ending([PLAIN, "2 4 5 K 4 5", HIGH], knock_penalty=10, knock_bonus=-1), "k")
    view = game.view(0)
    assert narration.tell_all(events, view) == narration.tell_move(events, view) + (
        " Ann scored 44 with Knock Penalty +10 and Knock Bonus −1. Bo scored −2. Cy scored 42."
    )


def test_the_last_moves_are_listed_newest_first_each_with_what_followed_from_it():
    view = Game(table("f0 f3 f0 f1 d x")).view(0)
    assert narration.moves_so_far(view, 5) == [
        "Ann discarded an eight.",
        "Ann drew an eight.",
        "Bo turned up a four top centre.",
        "Bo turned up a three top left.",
        "Ann turned up a seven bottom left. Pair!",
    ]


def test_a_knock_that_ends_the_hole_is_one_move():
    game, events = played(ending(HANDS), "k")
    assert narration.moves_so_far(game.view(0), 9) == [narration.tell_move(events, game.view(0))]


def test_a_reshuffle_belongs_to_the_draw_that_needed_it():
    draw, discard = narration.moves_so_far(Game(table(OPENED + "d x " * 39 + "d")).view(0), 2)
    assert draw.startswith("The discards were shuffled into a new deck. Bo drew a")
    assert discard.startswith("Ann discarded a")


@pytest.mark.parametrize(
    ("moves", "rules", "sentence"),
    [
        ("", {}, "Turn up two of your cards."),
        ("f0", {"opening_flips": 3}, "Turn up 2 more."),
        ("f0 f1", {}, "Bo is playing…"),
        (OPENED, {}, "Draw, or take the discard."),
        (OPENED, {"flip_as_turn": True}, "Draw, take the discard or turn one up."),
        (OPENED + "d", {}, "Swap it in, or discard it."),
        (OPENED + "t", {}, "Swap it in, or put it back."),
        (OPENED + "d x", {"flip_after_discard": "optional"}, "Turn up a card, or pass."),
        (OPENED + "d x", {"flip_after_discard": "always"}, "Now turn up a card."),
        (OPENED + "k", {"knock_early": 4}, "Bo has one last turn…"),
        (OPENED + "d x k", {"knock_early": 4}, "Last turn! Draw, or take the discard."),
    ],
)
def test_the_prompt_against_a_computer(moves, rules, sentence):
    assert narration.prompt(Game(table(moves, bots=[1], **rules)).view(0)) == sentence


def test_only_the_person_to_move_is_prompted_and_by_name_if_there_are_several():
    game = Game(table(OPENED))
    assert [narration.prompt(game.view(seat)) for seat in (0, 1)] == [
        "Ann: Draw, or take the discard.",
        "Ann is playing…",
    ]
    assert narration.prompt(Game(table(OPENED, bots=[0])).view(0)) == "Ann is playing…"


@pytest.mark.parametrize(
    ("names", "hands", "hole", "game"),
    [
        (["Ann", "Bo"], [HIGH, PLAIN], "Bo wins hole 1.", "Bo wins with 35!"),
        (["You", "Bo"], [PLAIN, HIGH], "You win hole 1.", "You win with 35!"),
        (["Ann", "Bo", "Cy"], [PLAIN, HIGH, PLAIN], "Ann and Cy win hole 1.", "Ann and Cy share the win with 35!"),
        (["Ann", "Bo", "Cy"], [PLAIN] * 3, "Hole 1 is a tie.", "3 players share the win with 35!"),
    ],
)
def test_who_won_the_hole_and_the_game(names, hands, hole, game):
    views = [played(named(ending(hands, holes=holes), names), "k")[0].view(0) for holes in (2, 1)]
    assert [narration.prompt(view) for view in views] == [hole, game]


def test_a_hole_goes_to_its_own_winner_whoever_leads():
    first, second = (ending(hands, holes=3) for hands in (["K 4 5 K 4 5", HIGH], [HIGH, PLAIN]))
    game, _ = played(first | {"holes": [first["holes"][0] | {"moves": "k"}, *second["holes"]]}, "k")
    assert narration.prompt(game.view(0)) == "Bo wins hole 2."


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        ({"name": "You"}, "You win with 35!"),
        ({"name": "You", "named": True}, "You wins with 35!"),
        ({"name": "Du"}, "Du wins with 35!"),
    ],
)
def test_only_a_person_who_gave_no_name_is_spoken_to(seat, said):
    game, _ = played(ending([PLAIN, HIGH], holes=1) | {"seats": [seat, {"name": "Bo"}]}, "k")
    assert narration.result(game.view(0)) == said
    assert game.record()["seats"][0] == seat
