"""Numbered cards in words, and the rule that keeps them working: only the pack reads a card's text."""

import re
from pathlib import Path

import pytest

from golf.engine import Game, GolfError, Rules
from golf.engine.layouts import LAYOUTS
from golf.engine.pack import NUMBERS
from golf.features.help import strategy
from golf.text import errors, help, narration, tips, words
from tests.support.tables import PLAY_NINE, TWELVE_CARD, fresh, played, rigged

ROOT = Path(__file__).parents[3]
# A letter or a slice of something that is named as one card, or of one card in a list of them.
READS_A_CARD = re.compile(
    r"(\b(\w+_)?(card|code|held|other|left)|\b(cards|hand|discards)\[[^]]+\])\[(0|1|:1|1:)\]|data-(face|card)\^="
)


def test_nothing_but_the_pack_reads_a_cards_letters():
    paths = [
        path for kind in ("py", "css", "js") for top in ("golf", "static") for path in (ROOT / top).rglob(f"*.{kind}")
    ]
    readers = {path.relative_to(ROOT).as_posix() for path in paths if READS_A_CARD.search(path.read_text("utf-8"))}
    assert readers == {"golf/engine/pack.py"}


def test_a_number_is_never_taken_for_a_playing_card():
    assert [words.a_rank(card) for card in ("12", "-2", "8", "2", "2S")] == ["a 12", "a −2", "an 8", "a 2", "a two"]
    for name in (words.card_name, words.index, words.the_rank, words.your_rank, words.the_rank_as_subject, words.ranks):
        assert len({name(card) for card in NUMBERS}) == len(NUMBERS)
    assert not any(words.worth_on_card(card, int(card)) for card in NUMBERS)


def test_whoever_wins_the_lead_is_told():
    record = rigged(["1 2 3 4 5 6 7 8 9 10 11 12", "12 11 3 4 5 6 7 8 9 10 1 2"], discard="0", bots=[1], **TWELVE_CARD)
    assert narration.prompt(played(record, "f0 f1 f0 f1")[0].view(0)) == "Bo goes first…"
    assert narration.prompt(played(record, "f10 f11 f2 f3")[0].view(0)) == "You go first. Draw, or take the discard."
    assert narration.prompt(played(record, "f10 f11 f2 f3 t s0")[0].view(0)) == "Bo is playing…"


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("pack", [TWELVE_CARD["pack"], PLAY_NINE["pack"], {"-10": 20, "30": 20}])
def test_help_and_tips_speak_only_of_the_pack_in_play(layout, pack):
    view = Game(fresh(pack=pack, layout=layout, opening_flips=0)).view(0)
    hand, _sums, outcome = help.example(view.rules)
    assert set(hand) <= set(pack)
    assert outcome.startswith(f"The {words.ranks(hand[0])} match.")
    placing = played(fresh(pack=pack, layout=layout, opening_flips=0), "d")[0].view(0)
    said = help.steps(view.rules) + strategy.tips(view.rules) + [text for _id, text in tips.tips_for(placing)]
    assert not re.search(r"\b(suit|king|ace|joker|seven)", " ".join(said))
    assert help.values(view.rules) == []


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"pack": {"1": 41, "2": 5}}, "from 1 to 40 of each number, not “41”"),
        ({"pack": {"31": 5, "2": 5}}, "from −10 to 30, not “31”"),
        ({"pack": [1]}, '{"-2": 5, "0": 15}'),
        (TWELVE_CARD | {"jokers": 2}, "“jokers” is only for playing cards"),
        ({"sweep_on_top": True}, "none can go on top"),
        ({"opening_flips": 6}, "must stay face down"),
    ],
)
def test_a_bad_rule_is_refused_in_the_players_words(keys, says):
    with pytest.raises(GolfError) as refusal:
        Rules(keys)
    assert says in errors.say(refusal.value)
