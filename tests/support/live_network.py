"""Devices at a live table, on make-believe relays. It runs on both interpreters."""

import json

from golf.engine.moves import parse
from golf.engine.seats import Seat
from golf.engine.steps import finish
from golf.features.live.dealer import Dealer, new_table
from golf.features.live.guest import new_guest
from golf.features.live.invitation import Invitation
from golf.features.live.participant import Participant
from golf.features.live.protocol import Wish
from golf.table.drivers.driver import NEXT_HOLE, PUT_BACK
from tests.support.fake_relays import FakePlatform, Internet

STEP_MS = 250
INVITED = Invitation(secret="room", dealer="ANN", relays=[])


class Restart(Exception):
    """The device dies here, and starts again from what it last kept."""


class Phone(FakePlatform):
    """One device: its storage, its page if that is open, and all that it has sent and been able to read."""

    def __init__(self, network, secret, state, address):
        super().__init__(network, address)
        self.network, self.secret, self.key, self.stored = network, secret, secret.upper(), json.dumps(state)
        self.page, self.hidden, self.sent, self.history = None, False, [], []
        self.moves, self.reactions, self._tapped = [], [], None
        self.open()

    @property
    def member(self):
        return self.page.member

    @property
    def is_dealer(self):
        return isinstance(self.member, Dealer)

    def open(self):
        """As a new page."""
        self.vanish()
        self._tapped, urls = None, list(self.network.relays)
        self.page = Participant(
            self, urls, INVITED, self.secret, json.loads(self.stored), self, self._keep, self.settle
        )
        self.page.signals.reacted.listen(lambda *reaction: self.reactions.append(reaction))
        return self

    def vanish(self):
        """With no goodbye, as when a battery runs out."""
        if self.page:
            self.page.client.close()
        self.page = None

    def close(self):
        self.do(lambda: self.member.say_goodbye())
        self.do(lambda: self.page.client.flush())
        self.vanish()

    def cut_off(self, is_cut_off=True):
        self.online = not is_cut_off
        for socket in self.sockets() if is_cut_off else ():
            socket.break_off()

    def timestamp(self):
        return str(self.network.time)

    def random_text(self):
        return "secret-seed-" + str(self.network.dice.below(10**6))

    def is_hidden(self):
        return self.hidden

    def sign(self, unsigned, secret):
        self.network.perhaps_restart()
        self.sent.append((unsigned["kind"], unsigned["content"].split("|", 1)[1]))
        return super().sign(unsigned, secret)

    def _keep(self, state):
        self.network.perhaps_restart()
        self.stored = json.dumps(state)
        if self._tapped == PUT_BACK.text:
            self.moves.pop()
        elif self._tapped not in (None, NEXT_HOLE.text):
            self.moves.append(self._tapped)
        self._tapped = None
        self.network.note_kept(self)
        self.network.perhaps_restart()

    def do(self, deed):
        """As the page does: whatever is done is followed by the member's work, and by what has come due."""
        try:
            deed()
            self.settle()
        except Restart:
            self.open()

    def settle(self):
        self.page.settle()
        if self.member.has_work():
            finish(self.member.work(has_weights=True))
            self.page.settle()
        for transcript in self.member.transcripts:
            if transcript.holes and transcript.holes not in self.history:
                self.history.append(transcript.holes)

    def tick(self):
        if self.page:
            self.do(self.page.client.tend)
        if self.page and self.page.has_gone:
            self.vanish()

    def act(self, text):
        self._tapped = text
        self.do(lambda: self.member.act({"next": NEXT_HOLE, "back": PUT_BACK}.get(text) or parse(text)))

    def is_invited(self):
        return bool(
            self.page and not self.member.has_left and self.member.view and self.member.is_invited(self.member.view)
        )


class Network(Internet):
    """`relays` holds each one's manners. All devices share an address, as in one house."""

    def __init__(self, record, seed=0, faults=0, relays=({},)):
        super().__init__(seed, faults)
        self.all_relays, self.restarts = [self.relay(**manners) for manners in relays], 0
        self.phones = []
        self.dealer = self.add(new_table(record, "ANN", Seat(name="Ann")), "ann")

    def perhaps_restart(self):
        if self.restarts and self.dice.below(10_000) < self.restarts:
            raise Restart

    def note_kept(self, phone):
        """For a network that checks what is stored."""

    def add(self, state, secret=""):
        self.phones.append(Phone(self, secret or "key" + str(len(self.phones)), state, "home"))
        return self.phones[-1]

    def join(self, *names, **wish):
        phone = self.add(new_guest("ANN", Wish(names=list(names), **wish)))
        self.wait(500)
        return phone

    def wait(self, ms=1000, step=STEP_MS):
        self.run(ms, lambda: [phone.tick() for phone in self.phones], step)

    def begin(self, names):
        guests = [self.join(name) for name in names]
        while len(self.dealer.member.roster.guests) < len(names):
            assert self.time < 5e6, "a guest got no seat"
            self.wait(1000, 500)
        while not self.dealer.member.view:
            self.dealer.do(self.dealer.member.go_on)
        self.wait(3000)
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

    def move(self, choose=None):
        """One person acts, if anyone is invited to. Nobody asks for a rematch."""
        for phone in self.phones:
            if phone.is_invited() and not phone.member.view.over:
                phone.act((choose or self.random_action)(phone.member.view))
                return True
        return False

    def is_over(self):
        members = [phone.member for phone in self.phones if phone.page]
        return all(each.view and each.view.over and each.transcripts[-1].seed for each in members if each.seats)

    def play_until(self, is_done, choose=None, pace=500, limit_ms=6 * 3_600_000):
        until = self.time + limit_ms
        while not is_done():
            assert self.time < until, "the game stalled"
            self.move(choose)
            self.wait(pace, min(pace, 500))

    def play_out(self, **how):
        """Until every player's open page has the whole game."""
        self.play_until(self.is_over, **how)
