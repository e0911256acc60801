"""Checks the coach's claims by playing them on a copy of the real game. It shares no code with the coach's reasons."""

import itertools
import random
import re
from collections import Counter
from statistics import fmean

from golf.bots import bot
from golf.bots.coach import SLIP, advise
from golf.engine import Game, house
from golf.engine.scoring import hand_lines, knockers_fate
from golf.engine.steps import finish
from golf.features.coach import advice as coach
from golf.features.coach.claims import sentence
from golf.features.coach.reasons import Reasons
from golf.text import words
from tests.support.advice_oracle import AdviceOracle
from tests.support.tables import TWELVE_CARD, fresh, random_family_table, random_numbered_table, random_table

SAMPLE = 20  # positions from each table


def _points(rules, hand):
    return sum(line.points for line in hand_lines(rules, 0, hand))


def _rank(rules, card):
    """None if it is hidden or swept away."""
    return rules.cards.rank.get(card)


def _matches(rules, hand):
    """Each match, as its rank and size."""
    lines = hand_lines(rules, 0, hand)
    return Counter((_rank(rules, hand[line.slots[0]]), len(line.slots)) for line in lines if line.reason == "match")


def _new_match_sizes(rules, before, after):
    if rules.layout.matches_anywhere:
        return {size for _, size in _matches(rules, after) - _matches(rules, before)}

    def is_match(hand, line):
        return all(_rank(rules, hand[s]) and _rank(rules, hand[s]) == _rank(rules, hand[line[0]]) for s in line)

    return {len(line) for line in rules.layout.lines if is_match(after, line) and not is_match(before, line)}


def _swaps(hand, card, known_only=False):
    slots = [slot for slot, old in enumerate(hand) if old != "--" and (old or not known_only)]
    return [[*hand[:slot], card, *hand[slot + 1 :]] for slot in slots]


class Oracle:
    """Has a method for each kind of claim, which says whether this one is true."""

    def __init__(self, game, advice, claim):
        self.game, self.advice, self.claim, self.rules, self.seat = game, advice, claim, game.rules, game.turn
        self.view = view = game.view(self.seat)
        self.played, self.events = game.copy(), []
        for move in [claim.move.text] + [f"s{claim.slot}"] * (claim.move.text == "t" and claim.slot >= 0):
            self.events += self.played.play(move)
        if claim.move.text == "x" and self.played.turn == self.seat and len(self.played.legal_moves()) == 1:
            self.events += self.played.play(self.played.legal_moves()[0])
        self.later = self.played.view(self.seat)
        self.before = view.known[self.seat]
        self.after = list(self.before)  # before any sweep, and less what the move itself shows
        for event in self.events:
            if event.kind == "swapped":
                self.after[event.slots[0]] = view.held or view.discards[-1]
        self.saved = _points(self.rules, self.before) - _points(self.rules, self.after)
        self.replaces_known = any(event.kind == "swapped" and self.before[event.slots[0]] for event in self.events)

    def _unseen(self):
        real, deck = self.game.view_of_all_cards(self.seat).known, self.game._hole.deck
        hidden = [card for hand, known in zip(real, self.view.known) for card, seen in zip(hand, known) if not seen]
        return hidden + ([] if deck.reshuffled else deck.cards)

    def _below_average(self):
        return fmean(self.rules.points[card] for card in self._unseen()) - self.rules.points[self.claim.card]

    def _is_alike(self, card):
        return _rank(self.rules, card) == _rank(self.rules, self.claim.card)

    def _is_in_play(self):
        return self.claim.card == (self.view.held or self.view.discards[-1])

    def _plays_again(self):
        """Even if every rival goes out as soon as it can."""
        game = self.played.copy()
        while game.turn == self.seat and game.view(self.seat).phase != "draw":
            game.play(game.legal_moves()[-1])
        while game.turn not in (None, self.seat):
            down, moves = game.view(0).face_down(game.turn), game.legal_moves()
            game.play(
                next(m for m in ["k", *(f"{kind}{slot}" for slot in down for kind in "fs"), *moves] if m in moves)
            )
        return game.turn == self.seat

    def _pairable(self, hand):
        """The hands in which an unseen card has paired the claim's."""
        twin = next((card for card in self._unseen() if self._is_alike(card)), None)
        swaps = _swaps(hand, twin) if twin else []
        return [after for after in swaps if 2 in _new_match_sizes(self.rules, hand, after)]

    def goes_out(self):
        return self.view.knocker is None and self.later.knocker == self.seat

    def plays_on(self):
        return self.later.knocker is None

    def own_count(self):
        return (self.claim.points, self.claim.number) == (_points(self.rules, self.after), self.after.count(None))

    def rival_count(self):
        mean = fmean(self.rules.points[card] for card in self.rules.pack)
        shown = {s: (_points(self.rules, h), h.count(None)) for s, h in enumerate(self.view.hands) if s != self.seat}
        looks = {seat: points + mean * hidden for seat, (points, hidden) in shown.items()}
        is_lowest = looks[self.claim.seat] < min(looks.values()) + 1e-9
        return is_lowest and shown[self.claim.seat] == (self.claim.points, self.claim.number)

    def nearer(self):
        down = len(self.view.face_down(self.seat))
        turned = any(
            e.seat == self.seat and (e.kind == "flipped" or (e.blind and not e.face_down)) for e in self.events
        )
        return self.view.knocker is None and turned and down > self.rules.knock_early

    def no_nearer(self):
        return self.played.turn != self.seat and self.later.face_down(self.seat) == self.view.face_down(self.seat)

    def for_the_win(self):
        return self.claim.move is self.advice.best and AdviceOracle(self.game, self.advice).plays_for_the_win()

    def may_double(self):
        def own(rival):
            return 7 + sum(points for key, points in knockers_fate(self.rules, [7, rival], 0) if key == "failed_knock")

        return self.view.knocker is None and [own(6), own(7), own(8)] == [14, 14 if self.claim.number else 7, 7]

    def match(self):
        return self.claim.number in _new_match_sizes(self.rules, self.before, self.after)

    def breaks_match(self):
        return self.claim.number in _new_match_sizes(self.rules, self.after, self.before)

    def saves(self):
        return self.replaces_known and self.saved == self.claim.points

    def lowers(self):
        return self.replaces_known and self.saved > 0

    def against_hidden(self):
        return self._is_in_play() and abs(self._below_average() - self.claim.points) < 1e-6

    def at_most(self):
        afters = [_points(self.rules, hand) for hand in [self.before, *_swaps(self.before, self.claim.card, True)]]
        return self._is_in_play() and self.claim.points == afters[0] - min(afters)

    def draw_odds(self):
        points, deck = self.rules.points, self.game._hole.deck
        share = fmean(points[card] < points[self.claim.card] for card in self._unseen())
        return self._is_in_play() and deck.cards and not deck.reshuffled and abs(10 * share - self.claim.number) < 0.501

    def best_use(self):
        taken = self.game.copy()
        taken.play("t")
        then = finish(advise(taken.view(self.seat)))
        return next(then.cost(move) for move in then.moves if move.slot == self.claim.slot) < SLIP

    def stays(self):
        is_kept = self.claim.card in self.later.known[self.seat]
        return is_kept and self._plays_again() and (not self.claim.number or self._pairable(self.after))

    def may_pair(self):
        return self.after[self.claim.slot] == self.claim.card and self._plays_again() and self._pairable(self.after)

    def twins(self):
        column = self.rules.layout.columns[self.claim.slot % self.rules.layout.width]
        alike = [sum(self._is_alike(hand[slot]) for slot in column) for hand in (self.before, self.after)]
        thirds = [after for card in set(filter(self._is_alike, self._unseen())) for after in _swaps(self.after, card)]
        may_match = any(3 in _new_match_sizes(self.rules, self.after, after) for after in thirds)
        return alike == [1, 2] and may_match and self._plays_again()

    def _pairings_of_column(self, hand, slot):
        column = self.rules.layout.columns[slot % self.rules.layout.width]
        return [after for after in self._pairable(hand) if any(after[s] != hand[s] for s in column)]

    def blocks(self):
        pairings = self._pairings_of_column(self.after, self.claim.slot)
        filled = self.before[self.claim.slot] is None
        return filled and pairings and all(self._is_alike(after[self.claim.slot]) for after in pairings)

    def leaves_room(self):
        fills_hidden = [after.count(None) < self.after.count(None) for after in self._pairable(self.after)]
        return self._plays_again() and any(fills_hidden)

    def _rival_can_use(self):
        claim, hand = self.claim, self.view.known[self.claim.seat]
        if claim.seat != (self.seat + 1) % len(self.view.hands) or self.played.turn is None:
            return False
        if self.played.turn == self.seat and claim.seat == self.view.knocker:
            return False
        if claim.use == "match":
            return any(claim.number in _new_match_sizes(self.rules, hand, after) for after in _swaps(hand, claim.card))
        if claim.use == "saving":
            lowest = min(_points(self.rules, after) for after in _swaps(hand, claim.card, True))
            return _points(self.rules, hand) - lowest == claim.points > 0
        return None in hand and self._below_average() > 0

    def gives(self):
        return self.later.discards[-1] == self.claim.card and self._rival_can_use()

    def keeps_from(self):
        is_thrown = any(
            e.kind == "swapped" and self.before[e.slots[0]] and self._is_alike(e.other) for e in self.events
        )
        return self.claim.card in self.after and not is_thrown and self._rival_can_use()

    def same_column(self):
        width = self.rules.layout.width
        return any(card for slot, card in enumerate(self.before) if slot % width == self.claim.move.slot % width)

    def new_column(self):
        return "columns" in self.rules.lines and not self.same_column()

    def shows(self):
        slot = self.claim.move.slot
        return not self.before[slot] and self.later.known[self.seat][slot] and self._plays_again()

    def no_change(self):
        real = [game.view_of_all_cards(self.seat).known[self.seat] for game in (self.game, self.played)]
        return self.view.knocker is not None and _points(self.rules, real[0]) == _points(self.rules, real[1])

    def _other_costs(self):
        return [self.advice.cost(move) for move in self.view.moves() if move is not self.advice.best]

    def tie(self):
        return self.claim.move is not self.advice.best and self.advice.cost(self.claim.move) < 0.05

    def all_tie(self):
        return max(self._other_costs()) < 0.05

    def next_best(self):
        return self.claim.points == self.advice.cost(self.claim.move) == min(self._other_costs()) >= 0.05


def mixed_table(seed):
    """Playing cards, unless the seed is below zero."""
    if seed < 0:
        if seed % 2:
            return fresh(2 + seed // 2 % 3, f"twelve {seed}", **TWELVE_CARD | {"holes": 2, "target": 0})
        return random_numbered_table(-seed, holes=2)
    presets = [keys for _, keys in house.PRESETS if "pack" not in keys]
    presets += [house.preset("four-card") | {"lines": ["anywhere"]}]
    if seed % 3 == 0:
        return fresh(2 + seed % 4, f"preset {seed}", **presets[seed // 3 % len(presets)] | {"holes": 2})
    return (random_table if seed % 3 == 1 else random_family_table)(seed, holes=2)


def positions(seed, count):
    """A sample from two holes under some rules, played well in part and in part at random."""
    chance, game, met = random.Random(seed), Game(mixed_table(seed)), []
    player, randomness = bot("one-move"), chance.choice([0.2, 0.5, 1])
    while not game.over:
        if game.turn is None:
            game.next_hole()
        met.append(game.copy())
        moves = game.legal_moves()
        at_random = chance.choice(moves + [move for move in moves if move in "dxp"] * 5)
        game.play(at_random if chance.random() < randomness else player.choose(game.view(game.turn)))
    # Endings are few, and have the most to get wrong.
    endings = [game for game in met if min(hand.count(None) for hand in game.view(0).hands) <= 1]
    late = chance.sample(endings, min(len(endings), count // 3))
    rest = [game for game in met if game not in late]
    return late + chance.sample(rest, min(len(rest), count - len(late)))


def check(game):
    """The kinds of claim that the coach makes in a position, and a description of each that is false."""
    view = game.view(game.turn)
    advice = finish(advise(view))
    hints = [coach.hint_claims(view, advice, recalls) for recalls in (False, True)]
    worse = [move for move in view.moves() if advice.cost(move) >= SLIP]
    contrasts = [side for move in worse for side in Reasons(view, advice, True).contrast(move)]
    claims = {repr(vars(claim)): claim for claim in itertools.chain(*hints, *contrasts)}.values()
    false = [sentence(view, claim) for claim in claims if not getattr(Oracle(game, advice, claim), claim.kind)()]
    best = Oracle(game, advice, hints[0][0]) if hints[0] else None
    goes_out = best and best.claim.move is advice.best and best.goes_out()
    if goes_out and best.claim.kind != "goes_out":
        false.append("The hint does not say that it goes out.")
    false += _recalled(view, coach.hint(view, advice))
    return Counter(claim.kind for claim in claims), [f"{text} {view!r} {view.rules!r}" for text in false]


def _recalled(view, hint):
    """A hint must not name a face-down card that the player has to remember."""
    in_sight = {_rank(view.rules, card) for card in [*itertools.chain(*view.hands), view.held or view.discards[-1]]}
    private = [card for card in itertools.chain(*view.known) if card and _rank(view.rules, card) not in in_sight]
    before = "(the|your) " if view.rules.cards.is_numbered else " "  # a number by itself may be points
    named = [card for card in private if re.search(rf"{before}{re.escape(words.rank_name(card))}(?!\d)", hint)]
    return [f"The hint names a remembered card: {hint}"] if named and not view.rules.look_again else []


def checked(seed):
    """The number of positions, the claims made by kind, and the false ones."""
    results = [check(game) for game in positions(seed, SAMPLE)]
    return len(results), sum((kinds for kinds, _ in results), Counter()), [t for _, false in results for t in false]
