import json

import pytest

from golf.engine import GolfError
from golf.play.keeping import challenges, links
from tests.support.tables import PLAIN, finished, fresh, rigged, saved
from tests.support.tabs import Browser, asynchronous

GAME = finished(fresh(3, "Zoë 🏌 <b>", bots=(1, 2), holes=3, jokers=2))


def sent(game):
    return json.loads(links.unpack(links.challenge_link(saved(game))).json)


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
        "Fern and Di played in that game too. Here Bramble and Moss, who are computers, take their places."
    )


def test_a_challenge_is_short():
    assert len(links.challenge_link(saved(finished(fresh(3, seed="0123456789abcdef" * 2))))) < 300


@pytest.mark.parametrize("junk", [[[7]], "x" * 900_000, [["A", None]] * 9000], ids=["list", "long", "many"])
@pytest.mark.parametrize("place", range(5))
def test_a_spoilt_challenge_is_refused(place, junk):
    data = sent(GAME)
    data[place] = junk
    with pytest.raises(GolfError):
        challenges.read_challenge(data)


@asynchronous
async def test_a_challenge_is_kept_once_and_goes_on_from_where_it_was_left():
    session = (await Browser().open()).session
    for _ in range(2):
        await challenges.keep(challenges.read_challenge(sent(GAME)), session)
    save = await challenges.to_play(challenges.read_challenge(sent(GAME)), session)
    save.game.play("f0")
    session.open(save)
    session.play_again()
    resumed = await challenges.to_play(challenges.read_challenge(sent(GAME)), session)
    assert resumed.record() == save.record()
    assert [game.occasion for game in await session.keeper.newest(9)] == ["challenge"]

    await session.keeper.add(saved(finished(save.record()), id=save.about.id, challenge=save.about.challenge))
    again = await challenges.to_play(challenges.read_challenge(sent(GAME)), session)
    assert (again.is_begun(), again.about.id, again.about.occasion) == (False, "", "challenge")
