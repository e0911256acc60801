import json
from urllib.parse import parse_qsl

import pytest

from golf.engine import Game, GolfError
from golf.session.options import Options, from_script
from golf.store.settings import Settings
from golf.text import players
from golf.text.errors import say
from tests.support.stores import Store
from tests.support.tables import saved


def options(query):
    return Options(parse_qsl(query, keep_blank_values=True), json.loads)


def game(query):
    return Game(options(query).record("random"))


def test_a_first_visit_is_nine_holes_against_two_casual_players():
    first = game("")
    assert ([seat.bot for seat in first.seats], first.rules["holes"]) == ([None, "casual", "casual"], 9)


def test_case_spaces_blanks_and_strangers_do_not_matter():
    typed = options("PLAYERS=+04+&Level=PRO&preset=Sudden+Death&Sound=Off&holes=&fbclid=1")
    settings = Settings(Store(), json.loads)
    typed.override(settings)
    assert (typed.of_game, settings.sound.value) == ({"players": 4, "level": "pro", "preset": "sudden-death"}, False)
    assert typed.problems(say) == []


@pytest.mark.parametrize(
    "query",
    [
        "players=9",
        "holes=two",
        "level=x",
        "preset=x",
        "speed=x",
        "theme=x",
        "text=huge",
        "rules={",
        'rules={"x":1}',
        "name=" + "x" * 41,
    ],
)
def test_a_bad_value_is_named_and_the_rest_is_used(query):
    given = options(query + "&seed=kept")
    assert [problem.split()[0] for problem in given.problems(say)] == [query.split("=")[0]]
    assert given.record("random")["seed"] == "kept"


def test_rules_go_on_top_of_a_preset():
    rules = game('preset=eight-card&rules={"values":{"K":-2}}&holes=2').rules
    assert (rules.points["KS"], rules.points["XX"], rules["holes"]) == (-2, -5, 2)


def test_decks_are_added_when_the_table_needs_them():
    assert game('players=6&rules={"layout":"2x5"}').rules["decks"] == 2


@pytest.mark.parametrize(
    ("query", "same"),
    [
        ("", True),
        ("speed=fast&players=4", True),
        ("preset=speed", True),
        ("name=You", True),
        ("players=3", False),
        ('rules={"jokers":8}', False),
        ("preset=classic", False),
    ],
)
def test_whether_an_address_describes_a_game(query, same):
    assert options(query).describe(saved(game("players=4&preset=speed&holes=3"))) is same


def test_a_name_is_trimmed_and_a_seed_is_taken_as_it_is():
    name, seed = "n" * 40, " " + "S" * 41
    assert options(f"name=+{name}+&seed={seed}&other=1").of_game == {"name": name, "seed": seed}


def test_decks_that_were_asked_for_are_never_changed():
    (problem,) = options('players=6&rules={"layout":"2x5","decks":1}').problems(say)
    assert "need at least 2 decks" in problem


def test_card_values_need_no_preset_and_are_checked_on_top_of_one():
    assert game('rules={"values":{"K":-2}}').rules.points["KS"] == -2
    (problem,) = options('preset=eight-card&rules={"values":3}').problems(say)
    assert '“values” must look like this: {"K": -2}' in problem


def test_a_scripts_options_are_read_like_an_address():
    given = from_script({"players": 4, "level": "pro", "rules": {"jokers": 2}, "seed": None}, json.loads)
    assert given.of_game == {"players": 4, "level": "pro", "rules": {"jokers": 2}}
    assert from_script(None, json.loads).of_game == {}
    for sound in (True, False):
        settings = Settings(Store(), json.loads)
        from_script({"sound": sound, "speed": "fast"}, json.loads).override(settings)
        assert (settings.sound.value, settings.speed.value, settings.theme.value) == (sound, "fast", "green")


@pytest.mark.parametrize(("given", "message"), [([], "must be an object"), ({"players": 9, "holes": 3}, "^players")])
def test_a_scripts_options_are_refused_whole(given, message):
    with pytest.raises(GolfError, match=message):
        from_script(given, json.loads)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("opponents= Old  Tom ,,Moss,", ["You", "Old Tom", "Moss"]),
        ("opponents=Bramble&players=4", ["You", "Bramble", "Fern", "Moss"]),
        ("opponents=A,B,C&players=2", ["You", "A"]),
        ("opponents=A,B&name=A", ["A", "B", "Bramble"]),
    ],
)
def test_named_opponents_sit_first_and_each_has_a_character_of_its_own(query, names):
    dealt = game(query)
    assert [seat.name for seat in dealt.seats] == names
    assert len({players.character_of(seat).id for seat in dealt.seats[1:]} - {""}) == len(names) - 1
    assert options(query).describe(saved(dealt)) and not options(query).describe(saved(game("players=3")))


@pytest.mark.parametrize("query", ["opponents=A,a", "opponents=you", "opponents=1,2,3,4,5,6,7,8", "lock=maybe"])
def test_an_owners_mistake_is_named_and_left_out(query):
    assert (options(query).of_game, [text.split()[0] for text in options(query).problems(say)]) == (
        {},
        [query.split("=")[0]],
    )


def test_switches_read_as_attributes_are_written():
    for query, wanted in [("lock&hints=No&daily=false", (True, False, False)), ("lock=0&hints=", (False, True, True))]:
        given = options(query)
        assert (given.is_locked, given.offers_hints, given.is_on("daily")) == wanted
    assert [Options(pairs, json.loads, is_framed=True).is_on("daily") for pairs in ([], [("daily", "")])] == [
        False,
        True,
    ]


def test_a_lock_admits_no_game_but_its_own():
    others = ["holes=3", "holes=3&players=4", "holes=3&level=pro", "holes=3&preset=speed"]
    assert [options("holes=3&lock").describe(saved(game(query))) for query in others] == [True, False, False, False]
