import asyncio

from golf.engine import Game, house
from golf.engine.moves import DRAW, TAKE, swap
from golf.features.coach.retry import RetryDriver
from golf.features.replay.driver import ReplayDriver
from golf.table.drivers.driver import PUT_BACK
from tests.support.tables import PLAIN, ending, finished, fresh, played, rigged, saved
from tests.support.tabs import Browser, Calls, asynchronous

GAME = finished(rigged([PLAIN, PLAIN], holes=2, knock_early=4) | {"seed": "not the one that dealt it"})
FIRST, SECOND = (hole["moves"].split() for hole in GAME.record()["holes"])


async def replaying(game=GAME, **about):
    tab = await Browser().open()
    save = saved(game, **about)
    tab.session.lend(ReplayDriver(save, tab.session.mode_of(save).offers_hints, tab.device, lambda: 0, lambda: None))
    return tab, tab.driver


def after(moves):
    record = GAME.record()
    return played(record | {"holes": [record["holes"][0] | {"moves": ""}]}, " ".join(moves))[0]


@asynchronous
async def test_a_step_forward_is_animated_and_a_jump_is_not():
    tab, replay = await replaying()
    replay.go_forward()
    (update,) = await tab.shown()
    assert (update.events, update.invites) == (after(FIRST[:1]).events(), False)
    for _ in range(5):
        replay.go_forward()
    replay.go_back()
    (update,) = await tab.shown()
    assert (update.events, update.view.hands) == ([], after(FIRST[:5]).view(0).hands)
    assert (replay.step.move.text, replay.step.before) == (FIRST[4], after(FIRST[:4]).view(0))


@asynchronous
async def test_it_crosses_holes_both_ways_and_stops_at_either_end():
    tab, replay = await replaying()
    replay.go_back()
    assert await tab.shown() == []
    replay.go_to_hole(1)
    await tab.shown()
    assert (replay.hole, replay.step, tab.update.view.log) == (1, None, [])
    replay.go_back()
    await tab.shown()
    assert (replay.hole, tab.update.view.scores) == (0, GAME.scores()[:1])


@asynchronous
async def test_it_plays_to_the_end_and_leaves_the_game_in_progress_alone():
    tab, replay = await replaying()
    record = tab.game.record()
    replay.set_playing(True)
    assert len(await tab.shown()) == len(FIRST) + 1 + len(SECOND)
    assert (tab.update.view.scores, replay.playing, replay.can_be_played_on()) == (GAME.scores(), False, False)
    tab.session.take_back()
    assert (tab.game.record(), tab.heard, tab.update.invites) == (record, [], True)


@asynchronous
async def test_playing_on_meets_the_same_deals_and_counts_for_nobody():
    tab, replay = await replaying(daily="2026-01-01")
    replay.go_forward()
    await tab.shown()
    assert replay.can_be_played_on()
    tab.session.open(replay.practice())
    finished_game = finished(tab.game.record(), seed=9)
    assert finished_game.record()["holes"][1]["shuffles"][0] == GAME.record()["holes"][1]["shuffles"][0]
    await tab.session.load(finished_game.record())
    assert [(game.over, game.daily) for game in await tab.history()] == [(True, "")]
    assert (await tab.figures()).overall().holes == 0


@asynchronous
async def test_an_unfinished_daily_round_or_challenge_cannot_be_played_on():
    for about, allowed in (({"daily": "2026-01-01"}, False), ({"challenge": {"name": "A"}}, False), ({}, True)):
        _, replay = await replaying(after(FIRST[:3]), **about)
        assert replay.can_be_played_on() is allowed


@asynchronous
async def test_a_retry_judges_each_legal_move_and_changes_nothing():
    view, answers = Game(rigged([PLAIN, PLAIN], "f0 f1 f0 f1")).view(0), []
    tab = await Browser().open()
    tab.session.lend(RetryDriver(view, answers.append))
    for seat, action in ((0, DRAW), (0, swap(1)), (1, DRAW), (0, PUT_BACK), (0, TAKE)):
        tab.driver.submit(seat, action)
    assert (answers, await tab.shown(), tab.update.view, tab.update.invites) == ([DRAW, TAKE], [], view, True)


@asynchronous
async def test_a_replay_waits_to_be_played_pauses_between_moves_and_tells_its_panel():
    tab, calls = await Browser().open(), Calls()
    replay = ReplayDriver(saved(after(FIRST[:2])), True, tab.device, calls.pause, calls.changed)
    tab.session.lend(replay)
    waiting = asyncio.ensure_future(replay.next_update())
    await asyncio.sleep(0)
    assert (replay.playing, tab.session.is_lent, calls) == (False, True, [])
    replay.set_playing(True)
    assert (await asyncio.wait_for(waiting, 5)).events == after(FIRST[:1]).events()
    assert calls.names() == ["changed", "pause", "changed"]
    replay.go_back()
    assert not replay.playing
    tab.session.take_back()
    assert not tab.session.is_lent


@asynchronous
async def test_a_replay_shows_the_movers_view_and_a_jump_back_leaves_no_later_move():
    tab, replay = await replaying()
    for steps, seat in ((3, 1), (-2, 0)):
        for _ in range(abs(steps)):
            replay.go_forward() if steps > 0 else replay.go_back()
        await tab.shown()
        assert tab.update.view.seat == seat
    replay.practice().game.play(FIRST[1])
    assert replay.practice().game.view(0) == tab.update.view == after(FIRST[:1]).view(0)


@asynchronous
async def test_the_person_stays_at_the_near_edge_in_a_replay_and_a_retry():
    game = Game(fresh(bots=[0]))
    _, replay = await replaying(game)
    assert (replay.near_seat, RetryDriver(game.view(0), print).near_seat) == (1, 1)
    assert RetryDriver(Game(fresh(3)).view(2), print).near_seat == 2


@asynchronous
async def test_playing_on_meets_a_later_deal_that_no_seed_gives():
    hole = ending([PLAIN, PLAIN])["holes"][0] | {"moves": "k"}
    _, replay = await replaying(Game(ending([PLAIN, PLAIN]) | {"holes": [hole, hole]}))
    game = replay.practice().game
    game.play("k")
    game.next_hole()
    assert game.record()["holes"][1]["shuffles"] == hole["shuffles"]


@asynchronous
async def test_private_cards_are_replayed_all_on_show_or_as_one_seat_saw_them():
    hands, four = ["AS 2S 3S 4S", "5S 6S 7S 8S"], house.preset("four-card")
    game = Game(rigged(hands, "l2 l3 l2 l3 k d x", **four))
    game.next_hole()
    game.play("l2")
    tab, replay = await replaying(game)
    replay.go_forward()
    await tab.shown()
    assert (tab.update.view.known, replay.step.events[0].card) == ([hand.split() for hand in hands], "3S")
    for seat, card in ((0, "3S"), (1, None)):
        replay.show_as(seat)
        await tab.shown()
        assert tab.update.view.known == [[None, None, card, None], [None] * 4]
        assert (replay.step.events[0].card, replay.step.is_open) == (card or "", bool(card))
    replay.go_to_hole(1)
    replay.go_forward()
    await tab.shown()
    assert (tab.update.view.known, replay.step.events[0].card) == ([[None] * 4] * 2, ""), "this hole is still in play"
    assert not replay.can_be_played_on()


@asynchronous
async def test_the_scrubber_reaches_every_moment_that_stepping_does():
    tab, replay = await replaying()
    stepped = []
    for position in range(replay.last_position + 1):
        assert replay.position == position
        stepped.append((replay.hole, replay.view.hands, replay.view.held))
        replay.go_forward()
        await tab.shown()
    assert replay.view.over
    for position in (len(FIRST) + 1, 0, len(FIRST), 3, replay.last_position):
        replay.go_to_position(position)
        await tab.shown()
        assert (replay.hole, replay.view.hands, replay.view.held) == stepped[position]
    assert replay.position_in_words() == f"Hole 2, move {len(SECOND)} of {len(SECOND)}"
