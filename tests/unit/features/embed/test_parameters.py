import json
from html.parser import HTMLParser

import pytest

from golf.engine import Game, house
from golf.engine.steps import finish
from golf.features.challenge import challenges
from golf.features.challenge.link import challenge_link
from golf.features.embed import snippet
from golf.features.replay.link import read_replay, replay_link
from golf.session import parameters
from golf.session.options import Options
from golf.text.errors import say
from tests.support.drafts import draft_of
from tests.support.tables import TWELVE_CARD, finished, fresh, random_family_table, saved, unpacked
from tests.support.tabs import Browser, asynchronous

NAME = "Gran’s <b>\"own\" & 'only'"
TABLES = [random_family_table(seed, holes=1 + seed % 18) for seed in range(150)] + [
    fresh(players, **keys | more)
    for _, keys in house.PRESETS
    for players in (2, 6, 8)
    for more in ({}, {"target": 100}, {"decks": 1}, {"decks": 4, "holes": 3, "target": 20})
    if "pack" not in keys or more.get("decks", 1) == 1
]
TABLES += [
    fresh(4, **TWELVE_CARD | more) for more in ({"target": 0}, {"target": 0, "holes": 3}, {"holes": 3}, {"target": 50})
]


def attributes(code):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, pairs: found.extend(pairs if tag == "golf-game" else [])
    parser.feed(code)
    return found


def dealt(pairs):
    options = Options(pairs, json.loads)
    assert options.problems(say) == []
    return Game(options.record(""))


def test_a_table_comes_back_the_same_through_set_up_a_link_and_an_embed_code():
    for record in TABLES:
        game, draft = Game(record), draft_of(record | {"rules_name": NAME})
        again = Game(draft.record(""))
        linked = dealt(parameters.for_rules(draft.rules(), draft.name))
        embedded = dealt(
            attributes(snippet.embed_code("/", snippet.for_table(again.seats, again.rules, again.rules_name)))
        )
        assert [(each.rules, each.rules_name) for each in (again, linked, embedded)] == [(game.rules, NAME)] * 3
        assert len(embedded.seats) == len(game.seats)


def test_an_embed_code_seats_everyone_who_is_named():
    named = list("ABCDEFG")
    for record in TABLES:
        game = Game(record)
        pairs = snippet.for_table(game.seats, game.rules, "", len(named)) + [("opponents", ",".join(named))]
        assert [seat.name for seat in dealt(pairs).seats[1:]] == named


def test_a_link_replaces_a_game_under_other_rules_or_another_name():
    pairs = parameters.for_rules(Game(fresh()).rules, "Ours")
    records = [fresh() | {"rules_name": "Ours"}, fresh(), fresh(holes=3) | {"rules_name": "Ours"}]
    assert [Options(pairs, json.loads).describe(saved(Game(record))) for record in records] == [True, False, False]


@pytest.mark.parametrize(
    ("bots", "warning"),
    [((1, 2), ""), ((2,), "2 people"), ((), "3 people"), ((0, 1, 2), "only computers")],
)
def test_an_embed_code_says_when_it_cannot_seat_the_same_players(bots, warning):
    said = snippet.lost_in_embedding(Game(fresh(3, bots=bots)).seats)
    assert said.startswith(f"Your table has {warning}.") if warning else said == ""


@asynchronous
async def test_the_name_outlives_a_reload_play_again_and_both_kinds_of_link():
    browser = Browser()
    tab = await browser.open("rules_name=Ours")
    tab.session.play_again()
    assert (await browser.open(tab=tab)).driver.rules_name == "Ours"

    save = saved(finished(fresh(bots=[1], holes=1) | {"rules_name": NAME}))
    replay, challenge = unpacked(finish(replay_link(save))), unpacked(challenge_link(save))
    assert finish(read_replay(replay.data, replay.turns)).rules_name == NAME
    assert challenges.read_challenge(challenge.data).rules_name == NAME


@pytest.mark.parametrize("name", [7, ["x"], "x" * 41])
def test_a_name_that_cannot_be_shown_spoils_no_record(name):
    game = Game(fresh() | {"rules_name": name})
    assert (game.rules_name, game.record()["rules_name"]) == ("", name)


def test_an_overlong_name_in_the_address_gets_a_note():
    assert Options([("rules_name", "x" * 41)], json.loads).problems(say) == ["rules_name is limited to 40 characters."]


def test_holes_take_the_place_of_a_presets_target_but_not_of_ones_own():
    preset = [("preset", "twelve-card")]
    lengths = ([], [("holes", "3")], [("rules", '{"holes": 2}')], [("holes", "3"), ("rules", '{"target": 50}')])
    assert [dealt(preset + length).rules.most_holes for length in lengths] == [99, 3, 2, 99]
