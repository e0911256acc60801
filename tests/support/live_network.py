"""A dealer and its guests on a make-believe network, with a make-believe clock. It runs on both interpreters."""

import json

from golf.engine import Game
from golf.engine.moves import parse
from golf.engine.steps import finish
from golf.features.live.dealer import Dealer, new_table
from golf.features.live.guest import Guest, new_guest
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK

STEP_MS = 250


class Restart(Exception):
    """The device dies here, and starts again from what it last kept."""


class Dice:
    def __init__(self, seed):
        self._state = seed * 7919 + 1

    def below(self, bound):
        self._state = (self._state * 1103515245 + 12345) % 2**31
        return (self._state >> 8) % bound


class Phone:
    """One device: its member, its storage, and its end of the channel."""

    def __init__(self, network, key, state):
        self.network, self.key, self.stored = network, key, json.dumps(state)
        self.is_on, self.sent, self.moves, self._tapped = True, [], [], None
        self.start()

    def start(self):
        self._tapped = None
        self.member = (Dealer if self.key == "dealer" else Guest)(
            json.loads(self.stored), self, self.network, self._keep
        )

    def _keep(self, state):
        self.network.perhaps_restart()
        self.stored = json.dumps(state)
        if self._tapped == PUT_BACK.text:
            self.moves.pop()
        elif self._tapped not in (None, NEXT_HOLE.text):
            self.moves.append(self._tapped)
        self._tapped = None

    def send(self, text):
        self.network.perhaps_restart()
        self.sent.append(text)
        self.network.carry(self.key, text)
        self.network.perhaps_restart()

    def seal(self, key, text):
        return key + " " + text

    def unseal(self, key, sealed):
        return sealed[len(self.key) + 1 :] if sealed.startswith(self.key + " ") else None

    def do(self, deed):
        """As the page does: whatever is done to the member is followed by its work."""
        while True:
            try:
                deed(self.member)
                if self.member.has_work():
                    finish(self.member.work())
                return
            except Restart:
                self.start()
                deed = lambda member: member.wake()  # noqa: E731

    def act(self, text):
        self._tapped = text
        self.do(lambda member: member.act({"next": NEXT_HOLE, "back": PUT_BACK}.get(text) or parse(text)))

    def is_invited(self):
        member, view = self.member, self.member.view
        if not view or member.seat is None or getattr(member, "pending", ""):
            return False
        return member.seat not in member.roster.ready if view.turn is None else view.turn == member.seat


class Network:
    """`faults` in every 100 copies of a message are dropped, delayed or repeated, and so reordered too."""

    def __init__(self, record, seed=0, faults=0, restarts=0):
        self.time, self.dice, self.faults, self.restarts = 1e6, Dice(seed), faults, restarts
        self.in_flight, self.phones = [], []
        self.dealer = Phone(self, "dealer", new_table(record, "dealer", "Ann"))
        self.phones.append(self.dealer)

    def now(self):
        return self.time

    def timestamp(self):
        return str(self.time)

    def random_text(self):
        return "seed " + str(self.dice.below(10**6))

    def parse_json(self, text):
        return json.loads(text)

    def perhaps_restart(self):
        if self.restarts and self.dice.below(1000) < self.restarts:
            raise Restart

    def join(self, name):
        phone = Phone(self, "key " + str(len(self.phones)), new_guest("dealer", name))
        self.phones.append(phone)
        phone.do(lambda member: member.wake())
        return phone

    def carry(self, sender, text):
        for phone in self.phones[1:] if sender == "dealer" else self.phones[:1]:
            delays = [0]
            if self.dice.below(100) < self.faults:
                late = self.dice.below(12_000)
                delays = [[], [late], [0, late]][self.dice.below(3)]
            self.in_flight += [(self.time + delay, phone, sender, text) for delay in delays]

    def deliver(self):
        while True:
            due = [copy for copy in self.in_flight if copy[0] <= self.time]
            if not due:
                return
            self.in_flight = [copy for copy in self.in_flight if copy[0] > self.time]
            for _, phone, sender, text in due:
                if phone.is_on:
                    phone.do(lambda member: member.receive(sender, text))  # noqa: B023

    def wait(self, ms=STEP_MS, step=STEP_MS):
        until = self.time + ms
        while self.time < until:
            self.deliver()
            self.time += step
            for phone in self.phones:
                if phone.is_on:
                    phone.do(lambda member: member.tick())
        self.deliver()

    def begin(self, names):
        guests = [self.join(name) for name in names]
        while len([key for key in self.dealer.member.roster.keys if key]) <= len(names):
            self.wait(1000, 1000)
        while not self.dealer.member.view:
            self.dealer.do(lambda member: member.go_on())
        self.wait()
        return guests

    def random_action(self, view):
        if view.turn is None:
            return NEXT_HOLE.text
        hurried = [
            move
            for move in view.legal_moves
            if move == "k" or (move[0] == "s" and not view.hands[view.seat][int(move[1:])])
        ]
        choices = view.legal_moves + hurried * 3 + [PUT_BACK.text] * view.taken
        return choices[self.dice.below(len(choices))]

    def play_out(self, choose=None, pace=500, limit_ms=6 * 3_600_000):
        """Until every device has the whole game."""
        until = self.time + limit_ms
        while not all(phone.member.books and phone.member.books[-1].seed for phone in self.phones if phone.is_on):
            assert self.time < until, "the game stalled"
            self.wait(pace, pace)
            for phone in self.phones:
                if phone.is_on and phone.is_invited() and not phone.member.view.over:
                    phone.act((choose or self.random_action)(phone.member.view))
                    break
                phone.member.news = []


def moves_by_seat(record):
    game, moves = Game(dict(record, holes=[])), [[] for _ in record["seats"]]
    for hole in record["holes"]:
        if game.turn is None:
            game.next_hole()
        for move in hole["moves"].split():
            moves[game.turn].append(move)
            game.play(move)
    return moves


def rough_game(record, guests, seed):
    """Plays a game over a bad network with restarts, and returns what is wrong at the end."""
    network = Network(record, seed, faults=33, restarts=12)
    network.begin(["Guest " + str(number) for number in range(guests)])
    network.play_out()
    whole, faults = network.dealer.member.record(), []
    made = moves_by_seat(whole)
    for phone in network.phones:
        book = phone.member.books[-1]
        save = finish(book.save("room"))
        if save.record() != whole or not save.game.over:
            faults.append(phone.key + " has another record")
        if phone.moves != made[phone.member.seat]:
            faults.append(phone.key + " lost a move, or made one twice")
        if not finish(book.is_fair(save)):
            faults.append(phone.key + " doubts a fair deal")
    return faults
