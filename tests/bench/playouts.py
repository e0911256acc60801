"""Checks Practice's answers by playing each position out, with no use of the coach's values."""

import random
from collections import Counter

from golf.bots import bot
from golf.engine import Game, Rules, house
from golf.engine.steps import finish
from golf.features.coach import practice
from golf.features.coach.review import review
from golf.tools.arena import margin, mean_and_error, on_every_core, play_hole

SAMPLE = 200
PRESETS = ["classic"] * 5 + [
    "speed",
    "sudden-death",
]  # no private cards: a fair redeal of those needs a model of their owner
FEWEST, MOST, SURE = 20, 300, 2.3  # play-outs of each move, which stop once the gap is so many standard errors


def _own_slip(rules, number):
    """The first clear slip of a Beginner or a Casual."""
    for deal in range(100):
        record = play_hole([("beginner", "casual")[number // 4 % 2]] * 2, rules.changed(), f"{number} {deal}").record()
        for slip in finish(review(record, 0, range(1))).costliest_first():
            exercise = slip.habit and finish(practice.own_exercise(slip))
            if exercise:
                game = Game(record | {"holes": []})
                for move in record["holes"][0]["moves"].split():
                    if game.view(0) == slip.view:
                        return exercise, game, "own slips"
                    game.play(move)
    raise AssertionError("No clear slip")


def _generated(rules, number, chance):
    """Some rules leave little room for a habit, and then Practice sets no position on it."""
    habits = practice.habits_under(rules)
    for habit in chance.sample(habits, len(habits)):
        found = finish(practice.new_exercise(habit, rules, str(number)))
        if found:
            return *found, habit.id
    raise AssertionError("No position on any habit")


def _redealt(game, seat, chance):
    """With the deck shuffled together with every face-down card."""
    game, view = game.copy(), game.view(seat)
    hands, deck = game._hole.hands, game._hole.deck
    places = [
        (hands[owner].cards, slot)
        for owner, hand in enumerate(view.known)
        for slot, card in enumerate(hand)
        if not card
    ]
    places += [] if deck.reshuffled else [(deck.cards, place) for place in range(len(deck.cards))]
    for (pile, place), card in zip(places, chance.sample([pile[place] for pile, place in places], len(places))):
        pile[place] = card
    chance.shuffle(deck.cards)
    return game


def _played_out(game, move):
    game, seat, pro = game.copy(), game.turn, bot("pro")
    text, deck = move.text, game._hole.deck
    while True:
        game.play(text)
        if game.turn is None:
            break
        if text == "t" and deck.cards:
            # The deck's order is random anyway. Skipping a card gives both play-outs the same draw on each turn.
            deck.cards.append(deck.cards.pop(0))
        text = pro.choose(game.view(game.turn))
    return margin(game, seat)


def _agrees(number):
    preset = PRESETS[number % len(PRESETS)]
    rules, chance = Rules(house.preset(preset)), random.Random(number)
    exercise, game, source = _own_slip(rules, number) if number % 4 == 3 else _generated(rules, number, chance)
    nearest_wrong = next(move for move in exercise.advice.moves if not exercise.is_right(move))
    gaps = []
    while len(gaps) < MOST:
        dealt = _redealt(game, game.turn, chance)
        gaps.append(_played_out(dealt, exercise.advice.best) - _played_out(dealt, nearest_wrong))
        mean, error = mean_and_error(gaps) if len(gaps) >= FEWEST else (0, 1)
        if abs(mean) > SURE * error:
            break
    return preset, source, mean > 0


def practice_answers():
    results = on_every_core(_agrees, SAMPLE, "positions")
    missed = Counter(f"{preset}, {source}" for preset, source, agrees in results if not agrees)
    yield f"Play-outs agree with {SAMPLE - missed.total()} of {SAMPLE} answers (target: 95%). The rest: {dict(missed)}"
