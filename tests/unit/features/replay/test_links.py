import base64
import gzip
import json

import pytest

from golf.bots import bot
from golf.engine import Game, moves
from golf.session import fragments, links, turns
from golf.text import narration
from tests.support import portable
from tests.support.micropython import on_cpython, on_micropython
from tests.support.tables import PLAIN, finished, fresh, random_family_table, random_table, rigged, saved

GAME = finished(fresh(3, bots=(1, 2), holes=3, jokers=2) | {"seed": "Zoë 🏌 <b>"})
LINK = portable.replay_link(GAME.record())
either_interpreter = pytest.mark.parametrize("run", [on_cpython, on_micropython])


def link_of(data, more=""):
    text = base64.urlsafe_b64encode(gzip.compress(data)).decode().rstrip("=") + more
    return f"replay={len(text)}.{text}z"


def with_own_reshuffle():
    game = Game(fresh(6, holes=2))
    for move in ("f0 f1 " * 6 + "d x " * 16).split():
        game.play(move)
    record = game.record()
    shuffles = record["holes"][0]["shuffles"]
    shuffles[1] = " ".join(reversed(shuffles[1].split()))
    return finished(record)


@either_interpreter
def test_a_link_survives_pasting(run):
    (link,) = run(portable.replay_link, [[GAME.record()]])
    pasted = [link + tail for tail in ("", ".", ").", "?utm_source=mail&x=1", "%22", "&fbclid=abc", "。")]
    for kept in run(portable.linked, [[sent] for sent in [*pasted, link.replace("=", "%3D", 1), LINK]]):
        assert kept == saved(GAME).data()


def test_a_replay_link_gives_back_every_card_and_move():
    games = [finished(random_table(seed, holes=2), seed) for seed in range(30)]
    games += [finished(random_family_table(seed), seed) for seed in range(20)] + [finished(fresh(holes=1, target=90))]
    games += [finished(rigged([PLAIN, PLAIN], holes=2)), with_own_reshuffle(), finished(fresh(6, "x" * 2000, holes=2))]
    for game in games:
        assert portable.linked(portable.replay_link(game.record()))["holes"] == game.record()["holes"]


def test_every_move_has_a_letter():
    for move in moves.every_move(moves.MOST_SLOTS):
        turn = f"d {move.text}" if move.kind in ("swap", "discard") else "d x p" if move.kind == "pass" else move.text
        assert turns.read(turns.written(turn)) == turn


@pytest.mark.slow
def test_six_seats_and_nine_holes_fit_a_chat_message_twice_over():
    game = Game(fresh(6, "0123456789abcdef" * 2, bots=range(1, 6)))
    while not game.over:
        game.next_hole() if game.turn is None else game.play(bot("casual").choose(game.view(game.turn)))
    assert sum(len(hole["shuffles"]) - 1 for hole in game.record()["holes"]) >= 9
    assert len(portable.replay_link(game.record())) < 1000


@pytest.mark.parametrize(
    ("names", "whose"),
    [(["You"], "your friend’s game"), (["Ann"], "Ann’s game"), (["Ann", "Bo"], "a game between Ann and Bo")],
)
def test_a_replay_says_whose_it_is_and_calls_nobody_you(names, whose):
    seats = [{"name": name} for name in names] + [{"name": "Fern", "bot": "pro"}]
    view = Game(portable.linked(portable.replay_link(finished(fresh(holes=1) | {"seats": seats}).record()))).view(0)
    assert narration.whose_replay(view) == f"A replay of {whose}."
    assert "You" not in [seat.name for seat in view.seats]


@either_interpreter
def test_a_cut_off_link_says_so(run):
    cuts = [
        [LINK[:length] + tail] for length in (7, 9, 12, 100, len(LINK) - 2) for tail in ("", "…", "?utm=" + "x" * 999)
    ]
    assert set(run(portable.linked, cuts)) == {links.CUT_OFF}


@either_interpreter
def test_a_link_is_unpacked_under_the_size_limit(run):
    assert run(portable.linked, [[link_of(b" " * 50_000_000)]]) == ["A record is limited to 1 MB"]


@either_interpreter
def test_a_damaged_link_says_so(run):
    assert run(portable.linked, [["replay=8.AAAAAAAAz"], ["replay=x.y"], [link_of(b"\xff\xfe")]]) == [links.DAMAGED] * 3


def test_a_link_that_unpacks_huge_is_refused_or_cut_down_before_it_is_played():
    def opened(more="", **fields):
        return portable.linked(link_of(json.dumps(fresh(holes=1) | fields).encode(), more))

    assert opened(seed="x" * 900_000) == "A link’s seed is limited to 10,000 characters."
    assert opened(notes="x" * 900_000, about={"daily": "2026-01-01"}) == opened()
    assert len(opened(deals=[opened()["holes"][0]["shuffles"][0]] * 5000)["deals"]) == 1
    assert opened(holes=[{"shuffles": opened()["holes"][0]["shuffles"] * 5000}]) == opened()
    assert opened("." + "-" * 100_000) == opened(".Z") == opened(".0", holes=[7]) == links.DAMAGED


def test_other_fragments_are_not_ours():
    assert fragments.read("comments-2") == ("", "")
