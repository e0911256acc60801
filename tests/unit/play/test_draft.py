import random

import pytest

from golf.engine import Game, GolfError, house
from golf.play import help
from golf.play.setup.draft import Draft
from tests.support.tables import PLAIN, ending, fresh, played, random_table

NAMED = {switch.name: switch for switch in house.SWITCHES}


def draft_of(record):
    game = Game(record)
    return Draft(game.seats, game.rules)


def test_decks_come_and_go_with_the_table_and_jokers_with_them():
    draft = draft_of(fresh(2))
    draft.switch(NAMED["Jokers"], True)
    draft.set_key("layout", "2x5")
    draft.set_players(6)
    assert (draft.rules["decks"], draft.rules["jokers"]) == (2, 4)
    draft.set_players(2)
    assert (draft.rules["decks"], draft.rules["jokers"]) == (1, 2)


def test_a_bad_amount_changes_nothing():
    draft = draft_of(fresh(knock_penalty=10))
    with pytest.raises(GolfError, match="knock_penalty"):
        draft.switch(NAMED["Knock Penalty"], True, 99)
    assert draft.rules["knock_penalty"] == 10


def test_whatever_is_chosen_can_be_dealt():
    chance, draft = random.Random(1), draft_of(fresh())
    edits = [
        lambda: draft.set_players(chance.randint(2, 6)),
        lambda: draft.switch(chance.choice(house.SWITCHES), chance.random() < 0.7),
        lambda: draft.use(chance.choice(house.PRESETS)[1]),
        lambda: draft.set_key("layout", chance.choice(["2x3", "2x5", "3x3"])),
        lambda: draft.set_key("decks", chance.randint(1, 4)),
        lambda: draft.set_value(chance.choice("A2TKX"), chance.randint(-50, 50)),
        lambda: draft.set_player(0, chance.choice(["", "pro"])),
    ]
    for _ in range(600):
        chance.choice(edits)()
        assert Game(draft.record("")).rules.changed() == draft.rules.changed()


def test_help_names_the_rules_in_force_with_their_amounts():
    rules = Game(fresh(knock_penalty=7, last_turn=False, values={"JH": 3})).rules
    assert ("Knock Penalty", "Whoever goes out gets 7 more if anyone scores lower.") in help.house_rules(rules)
    assert "Nobody gets another turn" in " ".join(help.steps(rules))
    assert {("J", 10), ("jack of hearts", 3)} <= set(help.values(rules))


def test_the_worked_example_scores_as_the_engine_does():
    for seed in range(20):
        keys = {
            key: value for key, value in random_table(seed)["rules"].items() if key in ("layout", "values", "lines")
        }
        hand, _, score = help.example(Game(fresh(**keys)).rules)
        other = " ".join(f"{PLAIN} {PLAIN}".split()[: len(hand)])
        assert played(ending([" ".join(hand), other], **keys), "k")[0].scores()[0][0] == score


def test_a_renamed_computer_keeps_its_character_and_a_name_gives_none():
    draft = draft_of(fresh(bots=[1]))
    draft.set_players(3)
    draft.rename(1, "Moss")
    draft.rename(2, "Gran")
    assert [seat.get("character") for seat in draft.record("")["seats"]] == [None, "", "fern"]
