import random
import re

import pytest

from golf.engine import Game, GolfError, Rules, house
from golf.engine.rules import KEYS
from golf.features.setup import obstacles, presets
from golf.features.setup.controls import Amount
from golf.features.setup.draft import last_draft, remember
from golf.features.setup.questions import QUESTIONS
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from tests.support.drafts import CONTROLS, OFFERS, answer, draft_of, find, on_screen, random_answer
from tests.support.tables import fresh, random_family_table
from tests.support.tabs import Browser, asynchronous
from tests.unit.engine.test_published_rules import RULE_SETS

LINES, BEATEN, PENALTY = (
    "When do cards of the same kind count 0?",
    "What happens to that player’s score?",
    "Penalty for going out and being beaten",
)
KNOCK = "Can a player knock, to finish with cards still face down?"
ANY_PAIR, ANY_TURN = (LINES, "In pairs, wherever they are"), (KNOCK, "On any turn")
# A preset's title, and then the words on each control and what is done with it.
RECIPES = {
    "four-card": ["Four-card"],
    "four-card, any pair cancels": ["Four-card", ANY_PAIR],
    "four-card, ten for a beaten knocker": ["Four-card", (PENALTY, "10")],
    "four-card, doubled and five": ["Four-card", (PENALTY, "+5"), (BEATEN, "It is doubled first")],
    "four-card, the highest score": ["Four-card", (BEATEN, "It goes up to the highest score first")],
    "four-card, nothing for a good knock": ["Four-card", ("Go out unbeaten, and you score no more than 0", True)],
    "four-card, near cards face up": [
        "Four-card",
        ("Cards that each player turns up", "2"),
        ("Cards that each player peeks at in secret", "None"),
        ANY_PAIR,
        ("Jacks", "0"),
        ("Kings", "10"),
    ],
    "six-card with no last turn": ["Bicycle six-card"],
    "hara kiri": ["Classic six-card", ("Which cards?", "One column"), ("Twos", "2")],
    "a club's six-card": [
        "Classic six-card",
        (PENALTY, "5"),
        (BEATEN, "It gets the penalty for each player who beat it"),
        ("A tie counts as being beaten", True),
    ],
    "hands shown before the last turn": ["Classic six-card", ("All hands are turned up before the last turn", True)],
    "nine-card with columns swept away": [
        "Nine-card",
        ("Matching columns are cleared away", True),
        ("Jokers", "−3"),
        ("How many jokers?", "4"),
        ("Kings", "10"),
        ANY_TURN,
    ],
    "eight-card with rising bonuses": ["Eight-card", ("Six of a Kind", True), ("Decks", "4"), ANY_TURN],
    "red kings at minus one": ["Classic six-card", ("KH", "KD"), ("Red kings", "-1"), ANY_TURN],
}


def test_every_rule_has_a_control():
    assert {name if name in KEYS else "values" for control in CONTROLS for name in control.sets} == set(KEYS)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_published_set_is_reached_by_the_words_on_the_screen(name):
    title, *steps = RECIPES[name]
    draft = draft_of(fresh(3, blackjack=True))
    draft.choose(OFFERS[title].rule_set)
    for step in steps:
        draft.single_out(step) if step == ("KH", "KD") else answer(draft, *step)
    assert draft.rules() == Rules(RULE_SETS[name][0])

    answer(draft, "When do you stop?", "At a certain score")
    draft.seating.set_count(8)
    assert obstacles.in_game(draft) is None
    assert Game(draft.record("")).rules == Game(fresh(8, target=100, **RULE_SETS[name][0])).rules


def readings(draft):
    return {control.id: (control, control.read(draft)) for control in on_screen(draft)}


@pytest.mark.parametrize("seed", range(12))
def test_no_edit_changes_a_value_that_was_not_touched(seed):
    chance, draft = random.Random(seed), draft_of(random_family_table(seed))
    for _ in range(120):
        before, seats = readings(draft), draft.seating.seats()
        touched, value = random_answer(draft, chance)
        touched.write(draft, value)
        assert touched.read(draft) == value or value is False
        assert draft.seating.seats() == seats
        for control, now in readings(draft).values():
            if control.id in before and set(control.sets).isdisjoint(touched.sets):
                assert now == before[control.id][1], (touched.id, control.id)

        before = readings(draft)
        draft.seating.set_count(chance.randint(2, 8))
        assert [now for _, now in readings(draft).values()] == [was for _, was in before.values()]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_engine_refuses_is_explained_in_plain_words_and_can_be_mended(seed):
    chance, draft, met = random.Random(seed), draft_of(random_family_table(seed)), 0
    for _ in range(60):
        for _ in range(6):
            control, value = random_answer(draft, chance)
            control.write(draft, value)
        assert all(question.summary(draft) for question in QUESTIONS)
        for _ in range(8):
            obstacle = obstacles.in_game(draft)
            if not obstacle:
                break
            with pytest.raises(GolfError):
                draft.rules()
            assert not re.search(r'[_"\[]|\dx\d', obstacle.says + obstacle.offer)
            assert obstacle.control in [control.id for control in on_screen(draft)]
            obstacle.mend(draft)
            met += 1
        assert Game(draft.record("")).rules.decks == draft.decks()
    assert met


def test_a_jokers_value_outlives_the_jokers_and_says_when_there_are_none():
    draft = draft_of(fresh())
    assert find(draft, "Jokers").warning(draft) == ""
    answer(draft, "Jokers", "-3")
    assert find(draft, "Jokers").warning(draft) == "There are no jokers in the deck, so this does nothing."
    answer(draft, "How many jokers?", "2")
    assert (draft.rules().changed(), find(draft, "Jokers").warning(draft)) == ({"jokers": 2, "values": {"X": -3}}, "")


def test_unticking_an_extra_brings_back_what_was_there():
    draft = draft_of(fresh(jokers=4, values={"X": -3, "K": 13, "JH": 5}, wolfpack=-7))
    before = draft.rules()
    assert not find(draft, "Super Kings").read(draft)
    for name in ("Lucky Swing", "Super Kings", "One-Eyed Jacks", "Wolfpack"):
        was_on = find(draft, name).read(draft)
        answer(draft, name, not was_on)
        assert draft.rules() != before
        answer(draft, name, was_on)
        assert draft.rules() == before


def test_a_bonus_stays_ticked_while_its_amount_passes_through_zero_and_is_named_for_its_sign():
    draft = draft_of(fresh(knock_bonus=-1))
    answer(draft, "Points for Knock Bonus", "0")
    answer(draft, "Points for Knock Bonus", "5")
    assert find(draft, "Cost of going out").says(draft) == "Whoever goes out gets +5, win or lose."


def test_decks_come_and_go_with_the_seats_and_jokers_stay():
    draft = draft_of(fresh(8, jokers=2))
    assert (draft.rules().decks, find(draft, "Decks").says(draft)) == (2, "This game needs 2 decks, so it gets them.")
    draft.seating.set_count(2)
    assert draft.rules().changed() == {"jokers": 2}
    draft = draft_of(fresh(6, **house.preset("eight-card")))
    draft.seating.set_count(2)
    assert draft.rule_set().keys == house.preset("eight-card") | {"holes": draft.get("holes")}


def test_a_knock_on_any_turn_stays_so_with_more_cards():
    draft = draft_of(fresh(**house.preset("four-card")))
    answer(draft, "Cards each", "10")
    assert draft.rules().knock_early == 10


def test_a_preset_keeps_the_games_length_and_drops_the_name():
    draft = draft_of(fresh(holes=4, target=60) | {"rules_name": "Ours"})
    draft.choose(OFFERS["Speed Golf"].rule_set)
    assert (draft.name, draft.changed()) == ("", {"holes": 4, "target": 60, "flip_after_discard": "always"})
    answer(draft, "When do you stop?", "After some holes")
    answer(draft, "When do you stop?", "At a certain score")
    assert draft.get("target") == 60


@pytest.mark.parametrize("kept", [{"holes": 18}, {"holes": 9}, {"target": 60}])
@pytest.mark.parametrize("since", [{"holes": 4}, {"target": 100}])
@asynchronous
async def test_a_kept_set_brings_back_its_holes_or_target(kept, since):
    settings = (await Browser().open()).settings
    rule_sets.keep(settings, draft_of(fresh(blackjack=True, **kept) | {"rules_name": "Ours"}).rule_set())
    draft, (ours,) = draft_of(fresh(blackjack=True, **since)), rule_sets.kept(settings)
    assert not ours.has_rules_of(draft.rule_set())
    draft.choose(ours)
    assert draft.rules().target == kept.get("target", Rules({}).target)
    assert draft.rules().most_holes == Rules(kept).most_holes
    assert ours.has_rules_of(draft.rule_set())


def test_a_set_that_was_kept_without_a_length_leaves_the_games_alone():
    draft, ours = draft_of(fresh(holes=4)), RuleSet(name="Ours", keys={"blackjack": True})
    draft.choose(ours)
    assert (draft.get("holes"), ours.has_rules_of(draft.rule_set())) == (4, True)


def test_cards_singled_out_stay_apart_when_their_values_meet():
    draft = draft_of(fresh(values={"KH": -1, "KD": -1}))
    assert draft.card_groups() == [("KH", "KD")]
    draft.single_out(("KH",))
    assert draft.card_groups() == [("KH",), ("KD",)]
    find(draft, "King of diamonds").write(draft, None)
    assert draft.rules().values == {"KH": -1}


@pytest.mark.parametrize("text", ["-3", "−3", " – 3 ", "—3", "－３", "-03", "-3.0", "-٣", "\u200e-3"])
def test_a_number_is_read_as_any_keyboard_types_it(text):
    assert Amount("K", "Kings").parse(text) == -3


@pytest.mark.parametrize("text", ["", "-", "51", "1.5", "--3", "3-", "ten", "²", "9" * 5000])
def test_what_is_no_number_in_range_is_refused_by_the_controls_name(text):
    with pytest.raises(GolfError, match="Kings: type a whole number from −50 to 50"):
        Amount("K", "Kings").parse(text)


def test_a_kept_set_has_a_line_and_a_picture_of_its_own():
    offer = presets.offers(
        [RuleSet(name="Ours", keys=house.preset("four-card") | {"knock_zero": True, "target": 100})]
    )[-1]
    assert (offer.line, offer.picture) == (
        "Four-card · Out and unbeaten scores 0 · to 100 points",
        [list(".."), list("??")],
    )


@asynchronous
async def test_the_last_set_up_comes_back_with_its_kept_sets_name_and_decks():
    tab = await Browser().open()
    rule_sets.keep(tab.settings, RuleSet(name="Gran’s", keys={"decks": 2, "blackjack": True}))
    tab.settings.setup.choose(fresh(8, "", blackjack=True))
    draft = last_draft(tab.session.save, tab.settings, tab.address)
    draft.seating.set_count(2)
    assert (draft.name, draft.rules().changed()) == ("Gran’s", {"decks": 2, "blackjack": True})
    draft.rules_name = ""
    remember(draft, tab.settings)
    assert last_draft(tab.session.save, tab.settings, tab.address).name == ""


def test_names_that_show_nothing_or_look_alike_do_not_reach_the_table():
    draft = draft_of(fresh())
    first, second = draft.seating.chairs
    first.typed = draft.rules_name = "\u3164"
    assert (draft.seating.name(0), draft.name) == (draft.seating.usual_name(0), "")
    first.typed, second.typed = "Zoë", "ZOE\u0308\u200b"
    assert obstacles.in_game(draft).control == "seat-1"
