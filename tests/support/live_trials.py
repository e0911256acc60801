"""Whole games in which everything goes wrong, each by its seed. They run on both interpreters."""

import json

from golf.engine import Game
from golf.engine.steps import finish
from golf.features.live.dealer import Dealer
from tests.support.live_network import Network

TROUBLED_FOR, LIMIT = 240_000, 4 * 3_600_000
RELAYS = (
    {"allows": 30},
    {"allows": 8, "bans_after": 10},
    {"silent": True},
    {"handshake": 7800, "lag": 700},
    {"refuses": "pow: 28 bits"},
    {"page": 2},
)


def rough_game(record, guests, seed):
    """One dealer throughout, over a bad network with restarts. Returns what is wrong at the end."""
    network = Network(record, seed, faults=33, relays=({}, {}))
    network.restarts = 60
    network.begin(["Guest " + str(number) for number in range(guests)])
    network.play_out()
    whole, faults = network.dealer.member.record(), []
    made = _moves_by_seat(whole)
    for phone in network.phones:
        faults += _doubts(phone, whole)
        if phone.moves != made[phone.member.seats[0]]:
            faults.append(phone.key + " lost a move, or made one twice")
    return faults


def _moves_by_seat(record):
    game, moves = Game(dict(record, holes=[])), [[] for _ in record["seats"]]
    for hole in record["holes"]:
        if game.turn is None:
            game.next_hole()
        for move in hole["moves"].split():
            moves[game.turn].append(move)
            game.play(move)
    return moves


def _doubts(phone, whole):
    transcript, faults = phone.member.transcripts[-1], []
    save = finish(transcript.save("room"))
    if save.record() != whole or not save.game.over:
        faults.append(phone.key + " has another record")
    if not finish(transcript.is_fair()):
        faults.append(phone.key + " doubts a fair deal")
    return faults


class Evening(Network):
    """Dealers vanish, leave, are cut off and return, guests carry on as soon as they may, and relays fail."""

    def __init__(self, record, seed):
        self.faults_found, self.counts, self._absent, self._taken = [], {}, [], set()
        super().__init__(record, seed, faults=10, relays=[{}] + [RELAYS[(seed + 2 * n) % 6] for n in range(seed % 4)])
        self._was_dealer, self._holes = {"ANN": True}, {}

    def count(self, what):
        self.counts[what] = self.counts.get(what, 0) + 1

    def open_phones(self):
        return [phone for phone in self.phones if phone.page and not phone.member.has_left]

    def upset(self):
        dice, phones = self.dice, self.open_phones()
        dealers = [phone for phone in phones if phone.is_dealer]
        victims = dealers if dealers and dice.below(3) else phones
        relay, what = self.all_relays[dice.below(len(self.all_relays))], dice.below(7)
        back_at = self.time + (2000, 30_000, 65_000, 150_000, LIMIT)[dice.below(5)]
        if what == 0:
            relay.stored.clear()
            relay.stores = bool(dice.below(2))
        elif what == 1:
            relay.stop()
            self.later(dice.below(20_000), lambda: setattr(relay, "is_up", True))
        elif victims:
            phone = victims[dice.below(len(victims))]
            if what == 2:
                phone.cut_off()
                self.later(min(back_at - self.time, 150_000), lambda: phone.cut_off(False))
            else:
                (phone.vanish, phone.vanish, phone.close, lambda: phone.do(lambda: phone.page.leave(False)))[what - 3]()
                self._absent.append((back_at, phone))

    def behave(self):
        """What people do about it."""
        for back_at, phone in list(self._absent):
            if self.time >= back_at:
                self._absent.remove((back_at, phone))
                phone.open()
        offered = [phone for phone in self.open_phones() if not phone.is_dealer and phone.member.can_carry_on]
        if offered and self.dice.below(6) == 0:
            self.count("takeovers" if len(offered) == 1 else "takeovers by several at once")
            for phone in offered:
                phone.do(phone.member.carry_on)
        for phone in self.open_phones():
            member = phone.member
            member.note_activity()
            if phone.is_dealer and member.view and member.view.turn is not None and self.dice.below(4) == 0:
                phone.do(lambda: member.stand_in(member.view.turn))  # noqa: B023

    def note_kept(self, phone):
        """Within one dealer's term, a device's finished holes only ever grow."""
        member = phone.member if phone.page else None
        if not member or not member.roster or not member.transcripts:
            return
        rank, holes = self._holes.get(phone.key, (None, []))
        now = member.transcripts[-1].holes
        if now[: len(holes)] != holes:
            self.count("holes that stayed only in a history")
            if rank == member.roster.rank or holes not in phone.history:
                self.faults_found.append(phone.key + " lost or changed a finished hole")
        self._holes[phone.key] = (member.roster.rank, now)
        if isinstance(member, Dealer) != self._was_dealer.get(phone.key, False):
            self._was_dealer[phone.key] = isinstance(member, Dealer)
            self.count("changes of role")
        if not isinstance(member, Dealer):
            self._check_stored(phone)
        elif member.view:  # a dealer with too much news piled up sends some of it to nobody
            self._taken.update([(event.seat, event.card) for event in member.view.log if event.kind == "took"])

    def _check_stored(self, phone):
        state = json.loads(phone.stored)
        for transcript in state["transcripts"]:
            if transcript["seed"] is not None:
                return
        if "secret-seed" in phone.stored or "shuffles" in json.dumps(dict(state, transcripts=[])):
            self.faults_found.append(phone.key + " stores a seed or a deck")
        for view in state["views"] if phone.member.is_watching else ():
            if view["known"] != view["hands"]:
                self.faults_found.append("a watcher knows a hidden card")

    def check_what_was_sent(self):
        """Each new message of a dealer's, against the game that it came from."""
        for phone in self.phones:
            for _, text in phone.sent:
                message = json.loads(text)
                if "roster" in message:
                    self.faults_found += leaks(message, self._taken)
            phone.sent = []


def leaks(message, taken):
    """What a dealer's message gives to anyone who should not have it. A sealed text starts with its two keys.

    `taken` collects who took which discard, since the whole table knows such a card even when it lies face down.
    """
    roster, found = message["roster"], []
    for public in message.get("updates", []):
        events = public.get("events", []) + public.get("log", [])
        taken.update([(event["seat"], event["card"]) for event in events if event["kind"] == "took"])
    is_private = bool(roster["rules"].get("swap_face_down"))
    for key, sealed in message.get("sealed", {}).items():
        readers, text = sealed.split("|", 1)
        seats = [seat for seat, holder in enumerate(roster["keys"]) if holder == key]
        if sorted(readers.split("+")) != sorted([key, roster["dealer"]]) or not seats:
            found.append("private cards were sealed for another device")
        for own, public in zip(json.loads(text), message["updates"]):
            for seat, secret in zip(seats, own):
                unseen = [
                    (owner, card)
                    for owner, slot, card in secret["known"]
                    if owner != seat or slot not in public["seen"][seat]
                ]
                if any(each not in taken for each in unseen):
                    found.append("a seat was sent a card that it has not seen")
                if secret["held"] not in (None, public["held"]) and public["turn"] != seat:
                    found.append("a seat was sent another's card")
    if message.get("deck") and sorted(message["deck"].split("|")[0].split("+")) != sorted(
        [roster["heir"], roster["dealer"]]
    ):
        found.append("the deck was sealed for another than the heir")
    for public in message.get("updates", []):
        events = public.get("events", []) + public.get("log", [])
        if any(event.get("private") and event.get("card") for event in events):
            found.append("a private card was told to all")
        if any(public["hands"][seat][slot] for seat, slots in enumerate(public["seen"]) for slot in slots):
            found.append("a face-down card was shown to all")
        if is_private and public["held"] and not public["taken"]:
            found.append("a private draw was shown to all")
    for excerpt in message["excerpts"]:
        finished = roster["holes"] if excerpt["game"] == roster["game"] else roster["earlier_holes"]
        if excerpt["first"] + len(excerpt["holes"]) > len(finished):
            found.append("the deck of an unfinished hole was sent to all")
        if (
            excerpt["seed"] is not None
            and len(finished) < roster["rules"].get("holes", 9)
            and not roster["rules"].get("target")
        ):
            found.append("the seed was sent before the end")
    if "secret-seed" in json.dumps(dict(message, deck="", excerpts=[])):
        found.append("the seed was sent to all")
    return found


def rough_evening(record, guests, seed):
    """Returns what is wrong at the end, and counts of what happened."""
    evening = Evening(dict(record, seed="secret-seed-" + str(seed)), seed)
    evening.begin(["Guest " + str(number) for number in range(guests)])
    watchers = [evening.join(watches=True) for _ in range(seed % 3)]
    evening.restarts, start = 15, evening.time
    while evening.time < start + TROUBLED_FOR or not _has_settled(evening, watchers):
        if evening.time > start + LIMIT / 2:
            return ["the game stalled"], evening.counts
        if evening.time < start + TROUBLED_FOR and evening.dice.below(30) == 0:
            evening.upset()
        elif not any(phone.member.seats for phone in evening.open_phones()):  # somebody must be left to finish
            evening._absent = [(0, phone) for _, phone in evening._absent]
        evening.behave()
        evening.move()
        evening.wait(1000, 1000)
        evening.check_what_was_sent()
    stayed = [phone for phone in evening.open_phones() if phone not in watchers]
    whole, faults = stayed[0].member.transcripts[-1].record(), evening.faults_found
    for phone in stayed:
        faults += _doubts(phone, whole)
    for phone in watchers:
        if phone.page and phone.member.view.scores != Game(whole).scores():
            faults.append("a watcher shows another result")
    return sorted(set(faults)), evening.counts


def _has_settled(evening, watchers):
    """All who are there, or are on their way back, have a result from the same dealer."""
    members = [phone.member for phone in evening.open_phones()]
    if any(back_at < evening.time + 200_000 for back_at, _ in evening._absent) or not any(
        each.seats for each in members
    ):
        return False
    is_over = all(each.view and each.view.over and (each.transcripts[-1].seed or not each.seats) for each in members)
    return is_over and len({each.roster.rank for each in members}) == 1


def household(record, relays, choose, pace=2500):
    """Four people at one address. Returns the network, and the longest wait from a tap until all devices showed it."""
    network = Network(record, relays=relays)
    network.begin(["Bo", "Cy", "Di"])
    network.started, network.moves, longest = network.time, 0, 0
    while not network.is_over():
        tapped = network.time
        network.moves += network.move(choose)
        network.wait(250)
        while not _all_agree(network):
            assert network.time < tapped + 1_800_000, "the game stalled"
            network.wait(250)
        longest = max(longest, network.time - tapped)
        network.wait(tapped + pace - network.time)
    return network, longest


def _all_agree(network):
    members = [phone.member for phone in network.phones]
    shown = [(each.view.hole, each.view.turn, each.view.phase, each.view.hands) for each in members]
    return all(each == shown[0] for each in shown) and not any(each.pending for each in members)
