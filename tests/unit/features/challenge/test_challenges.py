import json
from urllib.parse import parse_qsl

import pytest

from golf.engine import Game, GolfError
from golf.features import declarations
from golf.features.challenge import challenges
from golf.features.challenge.link import challenge_link, result_link
from golf.features.challenge.mode import is_second_go
from golf.features.daily import daily
from golf.features.share.story import story_of
from golf.session.feature import Features
from golf.session.modes import GameMode
from golf.session.options import Options
from golf.store.settings import Settings
from tests.support.stores import Store
from tests.support.tables import PLAIN, finished, fresh, rigged, saved, unpacked
from tests.support.tabs import Browser, asynchronous

GAME = finished(fresh(3, "Zoë 🏌 <b>", bots=(1, 2), holes=3, jokers=2))


def story_about(save):
    features = Features(declarations(), Options([], json.loads), Settings(Store(), json.loads), device=None)
    return story_of(save, features.mode_of(save) or GameMode(save, None, None, is_offered=False))


def sent(game):
    return unpacked(challenge_link(saved(game))).data


@pytest.mark.parametrize(
    "game",
    [GAME, finished(rigged([PLAIN, PLAIN], bots=[1], holes=2)), finished(fresh(2, "x" * 20_000, bots=[1], holes=2))],
    ids=["seeded", "rigged", "long seed"],
)
def test_a_challenge_gives_the_same_deals_rules_and_opponents(game):
    save = challenges.read_challenge(sent(game))
    friend = finished(save.record(), seed=5)
    assert save.about.challenge == {"name": "Ann", "scores": game.scores()}
    assert friend.rules.changed() == game.rules.changed()
    assert friend.record()["seats"][1:] == game.record()["seats"][1:]
    deals = [[hole["shuffles"][0] for hole in played.record()["holes"]] for played in (game, friend)]
    assert deals[0] == deals[1]
    assert challenges.stand_ins(challenges.challenge_of(save), friend.seats) == ""


def test_computers_take_the_other_peoples_places():
    record = fresh(4, bots=[0], holes=1)
    record["seats"][2]["name"] = "Fern"
    save = challenges.read_challenge(sent(finished(record)))
    seats, challenge = save.game.seats, challenges.challenge_of(save)
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Ann", "pro"),
        ("You", None),
        ("Bramble", "pro"),
        ("Moss", "pro"),
    ]
    assert (challenge.name, challenge.names) == ("Bo", ["Ann", "Bo", "Fern", "Di"])
    assert challenges.stand_ins(challenge, seats) == (
        "Fern and Di played in that game too. Here the computers Bramble and Moss play instead."
    )


def test_a_challenge_is_short():
    assert len(challenge_link(saved(finished(fresh(3, seed="0123456789abcdef" * 2))))) < 300


@pytest.mark.parametrize("junk", [[[7]], "x" * 900_000, [["A", None]] * 9000], ids=["list", "long", "many"])
@pytest.mark.parametrize("place", range(5))
def test_a_spoilt_challenge_is_refused(place, junk):
    data = sent(GAME)
    data[place] = junk
    with pytest.raises(GolfError):
        challenges.read_challenge(data)


@asynchronous
async def test_a_challenge_is_kept_once_and_goes_on_from_where_it_was_left():
    tab = await Browser().open()
    session, keeper = tab.session, tab.keeper
    for _ in range(2):
        await challenges.keep(challenges.read_challenge(sent(GAME)), keeper)
    save = await challenges.to_play(challenges.read_challenge(sent(GAME)), keeper, "spare")
    save.game.play("f0")
    session.open(save)
    session.play_again()
    await session.sync()
    resumed = await challenges.to_play(challenges.read_challenge(sent(GAME)), keeper, "spare")
    assert resumed.record() == save.record()
    assert [game.occasion for game in await keeper.newest(9)] == ["challenge"]

    await keeper.add(saved(finished(save.record()), id=save.about.id, challenge=save.about.challenge))
    again = await challenges.to_play(challenges.read_challenge(sent(GAME)), keeper, "spare")
    assert (again.is_begun(), again.about.challenge) == (False, save.about.challenge)
    assert again.about.id != save.about.id
    assert (is_second_go(save), is_second_go(again)) == (False, True)
    first = await challenges.kept_game(challenges.read_challenge(sent(GAME)), keeper)
    assert f"first try you scored {first.game.totals()[0]} and " in challenges.how_it_went(first)


def unnamed(game):
    record = game.record()
    record["seats"][0]["name"] = "You"
    return Game(record)


def answered(challenger, friend, seed=5, is_second_go=False):
    """The friend's finished game, and the data of the link that they send back."""
    link = challenge_link(saved(unnamed(GAME)), challenger)
    save = challenges.read_challenge(unpacked(link).data)
    save.game = finished(save.record(), seed=seed)
    return save, unpacked(result_link(save, friend, is_second_go)).data


@pytest.mark.parametrize("seed", range(1, 9))
def test_the_answer_and_the_picture_name_the_winner_of_the_challenge_whoever_won_the_table(seed):
    save, data = answered("Ann", "Jo", seed)
    answer, story = challenges.read_answer(data), story_about(save)
    assert (answer.challenger.scores, answer.friend.scores) == (GAME.scores(), save.game.scores())
    ann, jo = GAME.totals()[0], save.game.totals()[0]
    gap = abs(ann - jo)
    expected = {
        -1: (f"You beat Jo by {gap}!", f"Ann wins by {gap}.", f"Ann beat me by {gap}"),
        0: ("You tied with Jo!", "It’s a tie!", "I tied with Ann"),
        1: (f"Jo wins by {gap}.", f"Jo wins by {gap}.", f"I beat Ann by {gap}"),
    }[(ann > jo) - (ann < jo)]
    assert (answer.told_to("ann")[2], answer.told_to("Cy")[2], story.boast) == expected
    assert (answer.told_to("Ann")[3], answer.told_to("Cy")[3]) == (ann < jo, False)
    assert story.standings.totals == [jo, ann]


def test_the_daily_picture_is_against_pro():
    game = finished(daily.record("2026-04-05"))
    story = story_about(saved(game, daily="2026-04-05", pro=[hole[0] - 2 for hole in game.scores()]))
    assert (story.boast, story.standings.names[1], story.standings.winners) == ("Pro beat me by 6", "Pro", [1])
    assert story.caption == "Daily round #95, with the same cards"


def test_an_answer_copes_with_no_names_namesakes_and_a_second_go():
    nameless = challenges.read_answer(answered("", "", is_second_go=True)[1])
    name, rival, *_ = nameless.told_to("")
    assert (name, rival.name, nameless.is_second_go) == ("", "Your friend", True)
    name, rival, *_ = challenges.read_answer(answered("Ann", "Ann")[1]).told_to("")
    assert name != rival.name
    assert challenges.read_answer(answered("Ann", "bo")[1]).friend.names[:2] == ["bo ★", "Bo"]


@pytest.mark.parametrize(
    "junk", [None, [], {}, {"name": "A", "scores": [[1]]}, {"name": "x" * 99, "scores": GAME.scores()}]
)
def test_a_spoilt_answer_is_refused(junk):
    with pytest.raises(GolfError, match="damaged"):
        challenges.read_answer([*answered("Ann", "Jo")[1][:-1], junk])


@pytest.mark.parametrize(
    ("query", "suits"),
    [
        ("holes=2", True),
        ("lock=on&holes=1&name=Jo", True),
        ("lock=on&holes=1&seed=cup", True),
        ("lock=on&holes=1&seed=other", False),
        ("lock=on&holes=2", False),
        ("lock=on&holes=1&preset=speed", False),
        ("lock=on&holes=1&level=pro", False),
        ("lock=on&holes=1&players=2", False),
    ],
)
def test_a_locked_page_takes_only_a_challenge_at_its_own_game(query, suits):
    save = challenges.read_challenge(sent(finished(Options([("holes", "1")], json.loads).record("cup"))))
    assert challenges.suits(Options(parse_qsl(query), json.loads), save) is suits


@asynchronous
async def test_deleting_the_first_go_does_not_make_the_next_one_a_first():
    tab = await Browser().open()
    save = challenges.read_challenge(sent(GAME))
    await tab.keeper.add(saved(finished(save.record()), id=save.about.id, challenge=save.about.challenge))
    await tab.session.delete(save.about.id)
    assert is_second_go(await challenges.to_play(save, tab.keeper, "spare"))
