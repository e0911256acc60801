"""Checks which move the coach advises, by dealing out the hidden cards. It shares no reasoning with Pro."""

import math
import random
from collections import Counter, defaultdict
from functools import cache, cached_property
from statistics import fmean, stdev

from golf.bots import bot
from golf.bots.coach import SLIP, advise
from golf.engine.scoring import Line, hand_lines, matched_lines, settle, total
from golf.engine.steps import finish

EXACT = 3  # hidden cards, with the one to be drawn, for which every deal is tried
SAMPLED = 300  # deals, where there are more
PLAYED_OUT = 1000  # deals in which to look for one that a move "for the win" wins
SURE = 4  # standard errors
CLEAR = 0.02  # a greater chance of winning the game that must not be passed up cheaply
A_POINT = 0.01  # the chance that is a fair price for a point
SAME = 1e-9


class AdviceOracle:
    """`faults` names what is wrong with the advice, and `checks` counts the checks that applied."""

    def __init__(self, game, advice):
        self.game, self.advice, self.rules, self.seat = game, advice, game.rules, game.turn
        self.view = view = game.view(self.seat)
        self.hand, self.card = view.known[self.seat], view.held or view.discards[-1]
        self.next = (self.seat + 1) % len(view.hands)
        # A plan is a move, with the swap that is to follow a take.
        self.best = (advice.best.text, *([advice.then.text] if advice.then else []))
        self.swaps = [f"s{slot}" for slot, card in enumerate(self.hand) if card != "--"]
        self.plans = [(move,) for move in view.legal_moves if move != "t"]
        self.plans += [("t", swap) for swap in self.swaps if "t" in view.legal_moves]
        self.places = [(s, slot) for s, hand in enumerate(view.known) for slot, card in enumerate(hand) if not card]
        real, deck = game.view_of_all_cards(self.seat).known, game._hole.deck
        self.pool = sorted([real[s][slot] for s, slot in self.places] + ([] if deck.reshuffled else deck.cards))
        # What a draw comes from, if that is not the pool.
        self.deck = sorted(deck.cards if deck.reshuffled else []) if deck.cards else view.discards[:-1]
        self.is_last_hole = view.hole > 0 and view.hole + 1 == self.rules.most_holes
        self.may_end_game = self.is_last_hole or (view.hole > 0 and bool(self.rules.target))
        self.uses = {}  # by the card drawn
        self.checks, self.score, self.settled = Counter(), cache(self._score), cache(self._settled)

    def faults(self):
        if self.view.phase in ("opening", "peek") or len(self.plans) == 1:
            return []
        found = [self._throws_too_low(), self._ends_too_high(), self._misses_exact_answer()]
        return [f"{' '.join(self.best)}: {fault}" for fault in found if fault]

    # No move that another beats whatever the hidden cards are.

    def _lower_is_better(self):
        """Under the other rules a higher score can pay, by making 21 or by avoiding a tie."""
        rules = self.rules
        return not (rules.blackjack or rules.tie_penalty or rules.low_bonus > 0 or rules.knock_penalty < 0)

    def _turns_up(self, plan):
        """How many cards it may turn up."""
        if plan[-1][0] == "s":
            return {int(self.view.hands[self.seat][int(plan[-1][1:])] is None and not self.rules.swap_face_down)}
        return {int(then == "flip") for then in self.rules.after_discard(self.view.hands, self.seat)}

    def _thrown(self, plan):
        """The points that the card which it leaves on the pile may have."""
        card = self.hand[int(plan[-1][1:])] if plan[-1][0] == "s" else self.card
        return {self.rules.points[each] for each in ([card] if card else self.pool)}

    def _throws_too_low(self):
        """Where nothing matches, to throw a higher card is to keep a lower hand and to give less away."""
        if self.rules.lines or not self._lower_is_better() or self.best[-1][0] not in "sx":
            return None
        if self.rules.swap_face_down and self.game._hole.deck.reshuffled:
            return None  # the seat cannot tell the pool from the deck
        self.checks["beaten in an open hole"] += 1
        thrown, turns_up = self._thrown(self.best), self._turns_up(self.best)
        for plan in self.plans:
            if plan[-1][0] in "sx" and turns_up <= self._turns_up(plan):
                other = self._thrown(plan)
                if min(other) >= max(thrown) and max(other) > min(thrown):
                    return f"{' '.join(plan)} throws a higher card"
        if self.best[0] == "t":
            # A draw can go in the same place, or else be thrown.
            draws, taken = {self.rules.points[card] for card in self.deck or self.pool}, self.rules.points[self.card]
            may_throw = turns_up <= self._turns_up(("x",)) and taken >= max(thrown)
            if min(draws) < taken and (max(draws) <= taken or may_throw):
                return "any draw would do as well"
        return None

    def _is_final(self, plan):
        """Whether the hand is finished after it."""
        last_down = len(self.view.face_down(self.seat)) == 1
        goes_out = plan[0] == "k" or (last_down and (plan[0][0] == "f" or self._turns_up(plan) == {1}))
        return plan[0] != "d" and (self.view.knocker is not None or (goes_out and plan[0] != "p"))

    def _ends_too_high(self):
        """Of two finished hands, one may be lower in every deal and leave the next seat nothing better."""
        plans = [plan for plan in self.plans if self._is_final(plan)]
        if self.best not in plans or len(plans) == 1 or not self._lower_is_better():
            return None
        if self.rules.knock_zero or self.rules.failed_knock in ("highest", "both"):
            return None  # the knocker's own cards may not count
        self.checks["beaten as a finished hand"] += 1
        plays_next = self.rules.last_turn and self.next != self.view.knocker
        places = [place for place in self.places if place[0] == self.seat or (plays_next and place[0] == self.next)]
        gaps = {plan: 0.0 for plan in plans if plan != self.best}
        for hands, _, weight in self._deals(places, draws=False, exact=2):
            score, left = self._after(hands, self.best)
            for plan in list(gaps):
                its_score, its_left = self._after(hands, plan)
                gaps[plan] += weight * (score - its_score)
                if its_score > score or (plays_next and self._helps_more(hands, its_left, left)):
                    del gaps[plan]
            if not gaps:
                return None
        return next(
            (f"{' '.join(p)} is never worse, and {gap:.1f} better" for p, gap in gaps.items() if gap > SLIP), None
        )

    def _helps_more(self, hands, card, other):
        hand = hands[self.next]
        uses = [slot for slot, old in enumerate(hand) if old != "--"]
        lowest = (
            [min(self.score(_with(hand, slot, each)) for slot in uses) for each in (card, other)] if uses else [0, 0]
        )
        return lowest[0] < lowest[1] or self.rules.points[card] < self.rules.points[other]

    # An exact answer on the last turn of a hole, and points wherever the chance of winning does not differ.

    @cached_property
    def _is_countable(self):
        """The hole ends with this turn, and there is nothing to read into what the rivals have kept."""
        view = self.view
        secrets = any(not view.known[s][slot] for s, slots in enumerate(view.seen) for slot in slots)
        mixed_up = self.rules.swap_face_down and self.game._hole.deck.reshuffled
        return view.knocker == self.next and not secrets and not mixed_up

    @cached_property
    def _results(self):
        """By plan: the margin and the win in each deal. Also the deals' weights, and whether they are all the deals."""
        rules, draws = self.rules, self.view.phase == "draw"
        apart = not (rules.knock_penalty or rules.knock_zero or rules.low_bonus or rules.tie_penalty)
        apart = apart and rules.failed_knock == "flat" and not self.may_end_game
        places = [place for place in self.places if place[0] == self.seat or not apart]
        is_exact = len(places) + draws <= EXACT
        if draws and not is_exact:
            return None  # the best use of each draw would be chosen by the luck of the sample
        deals = list(self._deals(places, draws, EXACT))
        results = {plan: [self._result(hands, plan) for hands, *_ in deals] for plan in self.plans if plan != ("d",)}
        if draws:
            uses = [("x",), *((swap,) for swap in self.swaps)]
            by_use = {use: [self._result(hands, use, drawn) for hands, drawn, _ in deals] for use in uses}
            worth = defaultdict(Counter)
            for use, rows in by_use.items():
                for (_, drawn, weight), (margin, win) in zip(deals, rows):
                    worth[drawn][use] += weight * (margin + self.is_last_hole * win * self.advice.unit / A_POINT)
            chosen = {drawn: max(uses, key=values.__getitem__) for drawn, values in worth.items()}
            results["d",] = [by_use[chosen[drawn]][index] for index, (_, drawn, _) in enumerate(deals)]
        return results, [weight for *_, weight in deals], is_exact

    def _lead(self, plan, over):
        """How much more margin and chance of winning one plan has than another, and the error of each."""
        results, weights, is_exact = self._results
        gaps = [[mine[part] - theirs[part] for mine, theirs in zip(results[plan], results[over])] for part in (0, 1)]
        means = [sum(gap * weight for gap, weight in zip(part, weights)) for part in gaps]
        return *means, *(0 if is_exact else SURE * stdev(part) / math.sqrt(len(part)) for part in gaps)

    def _misses_exact_answer(self):
        if not self._is_countable or not self._results:
            return None
        is_exact = self._results[2]
        self.checks["last turn, every deal" if is_exact else "last turn, sampled deals"] += 1
        if self.may_end_game and not self.is_last_hole and self.advice.for_the_win:
            return None  # later holes have a say, so only the claim can be checked
        unit, chances = self.advice.unit, []
        for plan in self.plans:
            points, wins, points_error, wins_error = self._lead(plan, self.best)
            chances.append(abs(wins))
            # A sample cannot show that there is no chance, so there the claim "for the win" is checked by itself.
            no_less = not self.is_last_hole or (wins > -SAME if is_exact else not self.advice.for_the_win and wins >= 0)
            if no_less and points - points_error > SLIP * unit:
                return f"{' '.join(plan)} is {points:.2f} points better, and wins no less often"
            if self.is_last_hole and wins - wins_error > CLEAR + A_POINT * max(0, points_error - points) / unit:
                return f"{' '.join(plan)} wins {wins:.1%} more often, for {-points:.2f} points"
        self.checks["last turn, the chance of winning does not differ"] += self.is_last_hole and max(chances) < SAME
        return None

    def plays_for_the_win(self):
        """Whether the advice wins more often than the move for points. Short of counting, in some deal at least."""
        for_points = max(self.advice.points, key=self.advice.points.get).text
        if not self.may_end_game or for_points == self.best[0]:
            return False
        if self.is_last_hole and self._is_countable and self._results and self._results[2]:
            plans = [plan for plan in self.plans if plan[0] == for_points]
            other = max(plans, key=lambda plan: self._lead(plan, self.best)[0])
            return self._lead(self.best, other)[1] > SAME
        return any(self._played_out(self.best, n) > self._played_out((for_points,), n) for n in range(PLAYED_OUT))

    def _played_out(self, plan, number):
        """The seat's share of the win, when the hidden cards are dealt again and plain players finish the game."""
        game, pool, player = self.game.copy(), list(self.pool), bot("one-move")
        random.Random(number).shuffle(pool)
        for seat, slot in self.places:
            game._hole.hands[seat].cards[slot] = pool.pop()
        deck = game._hole.deck
        deck.cards = random.Random(number).sample(deck.cards, len(deck.cards)) if deck.reshuffled else pool
        game.seed, game._deals = f"play-out {number}", []
        for move in plan:
            game.play(move)
        if plan == self.best == ("d",):
            # A draw is advised with its uses in mind, so those are the coach's too.
            view = game.view(self.seat)
            if view.held not in self.uses:
                self.uses[view.held] = finish(advise(view)).best.text
            game.play(self.uses[view.held])
        while not game.over:
            game.next_hole() if game.turn is None else game.play(player.choose(game.view(game.turn)))
        return (self.seat in game.winners()) / len(game.winners())

    # Dealing and scoring.

    def _deals(self, places, draws, exact):
        """The hands with these places filled, the card drawn, and the chance of that: every deal, or a sample."""
        count = len(places) + (draws and not self.deck)
        if len(places) + draws <= exact:
            fillings = _every_order(self._alike(self.pool), count)
        else:
            chance = random.Random(0)
            fillings = ((chance.sample(self.pool, count), 1 / SAMPLED) for _ in range(SAMPLED))
        tops = list(_every_order(self._alike(self.deck), 1)) if draws and self.deck else None
        for cards, weight in fillings:
            hands = [list(hand) for hand in self.view.known]
            for (seat, slot), card in zip(places, cards):
                hands[seat][slot] = card
            for top, share in tops or [(cards[len(places) :] or [None], 1)]:
                yield [tuple(hand) for hand in hands], top[0], weight * share

    def _alike(self, cards):
        """Counts of cards, with one standing for all of its rank and value."""
        first = {}
        return Counter(first.setdefault((self.rules.cards.rank[card], self.rules.points[card]), card) for card in cards)

    def _score(self, hand):
        return total(hand_lines(self.rules, 0, hand))

    def _after(self, hands, plan, drawn=None):
        """The seat's score, and the card left on the pile."""
        hand, card = hands[self.seat], drawn or self.card
        if plan[-1][0] != "s":
            return self.score(hand), card
        slot = int(plan[-1][1:])
        after, layout = _with(hand, slot, card), self.rules.layout
        column = layout.columns[slot % layout.width]
        stays_down = [s for s in self.view.face_down(self.seat) if s != slot or self.rules.swap_face_down]
        is_swept = matched_lines(self.rules, after, [column]) and not set(column) & set(stays_down)
        return self.score(after), card if is_swept and self.rules.sweep_on_top else hand[slot]

    def _result(self, hands, plan, drawn=None):
        own = self._after(hands, plan, drawn)[0]
        return self.settled(tuple(own if seat == self.seat else self.score(hand) for seat, hand in enumerate(hands)))

    def _settled(self, scores):
        """The margin, and 1 for a win or a half for a shared one."""
        sheets = [[Line(seat, "card", (), score)] for seat, score in enumerate(scores)]
        scores = [total(lines) for lines in settle(self.rules, sheets, self.view.knocker)]
        totals = [before + score for before, score in zip(self.view.totals(), scores)]
        own, mine = scores.pop(self.seat), totals.pop(self.seat)
        return fmean(scores) - own, ((mine < min(totals)) + (mine <= min(totals))) / 2


def _with(hand, slot, card):
    return (*hand[:slot], card, *hand[slot + 1 :])


def _every_order(counts, length):
    """Each way to deal so many cards, with its chance."""
    if not length:
        yield [], 1.0
        return
    for card, copies in counts.items():
        for rest, chance in _every_order(counts - Counter([card]), length - 1):
            yield [card, *rest], chance * copies / counts.total()
