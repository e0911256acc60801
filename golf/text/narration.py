"""A game in sentences: what just happened, what to do now, and who won."""

from golf.engine.errors import unreachable
from golf.engine.events import Event
from golf.engine.moves import KNOCK, PASS
from golf.engine.scoring import leaders, total
from golf.engine.view import View
from golf.text import formats, names, players, words
from golf.text.language import _, ngettext
from golf.text.players import short_name


def tell(event: Event, view: View) -> str:
    """An event in a few words, or "" if it needs none. It names a card only if the event does."""
    kind, name, you = event.kind, short_name(view.seats, event.seat), players.is_unnamed(view.seats[event.seat])
    card = words.a_rank(event.card) if event.card else ""
    if kind == "dealt":
        return _("You dealt.") if you else _("{name} dealt.", name=name)
    if kind == "reshuffled":
        return _("The discards were shuffled into a new deck.")
    if kind == "peeked":
        return _peeked(you, name, card, words.place(view.rules.layout, event.slots[0]))
    if kind == "drew":
        if card:
            return _("You drew {card}.", card=card) if you else _("{name} drew {card}.", name=name, card=card)
        return _("You drew from the deck.") if you else _("{name} drew from the deck.", name=name)
    if kind == "took":
        return _("You took {card}.", card=card) if you else _("{name} took {card}.", name=name, card=card)
    if kind == "put_back":
        return _("You put it back.") if you else _("{name} put it back.", name=name)
    if kind == "swapped":
        return _swapped(you, name, card, words.place(view.rules.layout, event.slots[0]), words.a_rank(event.other))
    if kind == "discarded":
        return _("You discarded {card}.", card=card) if you else _("{name} discarded {card}.", name=name, card=card)
    if kind == "passed":
        return _("You passed.") if you else _("{name} passed.", name=name)
    if kind == "knocked":
        return _("You knocked!") if you else _("{name} knocked!", name=name)
    if kind == "flipped":
        cards = _cards_in_place(event, view)
        return (
            _("You turned up {cards}.", cards=cards) if you else _("{name} turned up {cards}.", name=name, cards=cards)
        )
    if kind == "matched":
        return " ".join([_("Pair!") if len(line.slots) == 2 else _("Triple!") for line in event.lines])
    if kind == "swept":
        return _("That column is cleared away.")
    if kind == "went_out":
        # Translators: to go out is to finish one's hand, after which the hole ends.
        return _("You went out.") if you else _("{name} went out.", name=name)
    if kind == "revealed":
        if not view.rules.has_private_cards and not event.rule:
            return ""
        cards = _cards_in_place(event, view)
        return _("You showed {cards}.", cards=cards) if you else _("{name} showed {cards}.", name=name, cards=cards)
    if kind == "scored":
        bonuses = formats.all_of([words.bonus_text(line, view.rules) for line in event.lines if line.is_bonus])
        return _scored(you, name, formats.number(total(event.lines)), bonuses)
    if kind == "shows":
        return ""
    unreachable(kind)


def _peeked(you: bool, name: str, card: str, place: str) -> str:
    if you and card:
        return _("You peeked {place} and saw {card}.", place=place, card=card)
    if card:
        return _("{name} peeked {place} and saw {card}.", name=name, place=place, card=card)
    return _("You peeked {place}.", place=place) if you else _("{name} peeked {place}.", name=name, place=place)


def _swapped(you: bool, name: str, card: str, place: str, old: str) -> str:
    if you and card:
        return _("You put {card} {place} and discarded {old}.", card=card, place=place, old=old)
    if you:
        return _("You put a card {place} and discarded {old}.", place=place, old=old)
    if card:
        return _("{name} put {card} {place} and discarded {old}.", name=name, card=card, place=place, old=old)
    return _("{name} put a card {place} and discarded {old}.", name=name, place=place, old=old)


def _scored(you: bool, name: str, score: str, bonuses: str) -> str:
    if you and bonuses:
        return _("You scored {score} with {bonuses}.", score=score, bonuses=bonuses)
    if bonuses:
        return _("{name} scored {score} with {bonuses}.", name=name, score=score, bonuses=bonuses)
    return _("You scored {score}.", score=score) if you else _("{name} scored {score}.", name=name, score=score)


def _cards_in_place(event: Event, view: View) -> str:
    # Translators: as in "a seven top left".
    return formats.all_of(
        [
            _("{card} {place}", card=words.a_rank(card), place=words.place(view.rules.layout, slot))
            for slot, card in zip(event.slots, event.cards)
        ]
    )


def tell_all(events: list[Event], view: View) -> str:
    return " ".join([text for text in [tell(event, view) for event in events] if text])


def tell_move(events: list[Event], view: View) -> str:
    """A move's events, without the turning up and scoring of every hand that it may have led to."""
    return tell_all([event for event in events if event.kind not in ("revealed", "scored")], view)


def moves_so_far(view: View, most: int) -> list[str]:
    """The hole's last moves, the newest first."""
    moves: list[list[Event]] = []
    # Where players must remember their cards, the list must not do it for them.
    for event in view.log if view.rules.look_again or view.turn is None else view.for_onlookers().log:
        if not moves or not _is_same_move(moves[-1][-1], event):
            moves.append([])
        moves[-1].append(event)
    return [tell_move(events, view) for events in moves[-most:][::-1]]


def _is_same_move(earlier: Event, event: Event) -> bool:
    follows_from_a_move = event.kind in ("matched", "swept", "went_out", "revealed") or event.rule == "knock_early"
    return follows_from_a_move or earlier.kind == "reshuffled"


def knock_warning(view: View) -> str:
    if not view.rules.swap_face_down:
        return _("All your face-down cards will be turned up, and you will have no more turns in this hole.")
    if view.rules.last_turn:
        return _("You keep the cards that you have. Everyone else gets one last turn, and then all hands are counted.")
    return _("You keep the cards that you have, and all hands are counted at once.")


def result(view: View) -> str:
    you, others = _you_and_others(view, view.winners())
    return _win(you, others, min(view.totals()))


def win(winners: list[str], points: int) -> str:
    """Of people who all have names."""
    return _win(False, names.short_names(winners), points)


def _you_and_others(view: View, seats: list[int]) -> tuple[bool, list[str]]:
    you = [seat for seat in seats if players.is_unnamed(view.seats[seat])][:1]
    return bool(you), [short_name(view.seats, seat) for seat in seats if seat not in you]


def _win(you: bool, others: list[str], points: int) -> str:
    score, count = formats.number(points), you + len(others)
    if count > 2:
        return ngettext(
            "{count} player wins with {score}!", "{count} players share the win with {score}!", count, score=score
        )
    if you and others:
        return _("You and {name} share the win with {score}!", name=others[0], score=score)
    if count == 2:
        return _("{names} share the win with {score}!", names=formats.all_of(others), score=score)
    return (
        _("You win with {score}!", score=score) if you else _("{name} wins with {score}!", name=others[0], score=score)
    )


def whose_replay(view: View) -> str:
    """Introduces a game from a link, and keeps its result back."""
    people = players.people(view.seats)
    friend = [view.seats[seat].name == players.SENDER for seat in people]
    called = [
        _("your friend") if is_friend else short_name(view.seats, seat) for seat, is_friend in zip(people, friend)
    ]
    if not people:
        return _("A replay of a game between computers.")
    if len(people) > 1:
        return _("A replay of a game between {names}.", names=formats.all_of(called))
    if friend[0]:
        return _("A replay of your friend’s game.")
    return _("A replay of {name}’s game.", name=called[0])


def prompt(view: View) -> str:
    """What to do now, or who is being waited for."""
    if view.turn is None:
        return result(view) if view.over else _hole_result(view)
    seat, last = view.seats[view.turn], view.knocker is not None
    name = short_name(view.seats, view.turn)
    has_won_lead = view.rules.lead != "rotate" and view.phase == "draw" and not view.turns_played
    if seat.bot or view.turn != view.seat:
        if players.is_unnamed(seat):
            return _("You have one last turn…") if last else _("You are playing…")
        if has_won_lead:
            return _("{name} goes first…", name=name)
        return _("{name} has one last turn…", name=name) if last else _("{name} is playing…", name=name)
    news = [_("Last turn!")] if last else [_("You go first.")] if has_won_lead else []
    task = " ".join(news + [_task(view)])
    return _("{name}: {task}", name=name, task=task) if len(players.people(view.seats)) > 1 else task


def _hole_result(view: View) -> str:
    (you, others), hole = _you_and_others(view, leaders(view.scores[-1])), view.hole + 1
    if you + len(others) > 2:
        return _("Hole {hole} is a tie.", hole=hole)
    if you and others:
        return _("You and {name} win hole {hole}.", name=others[0], hole=hole)
    if len(others) == 2:
        return _("{names} win hole {hole}.", names=formats.all_of(others), hole=hole)
    return _("You win hole {hole}.", hole=hole) if you else _("{name} wins hole {hole}.", name=others[0], hole=hole)


def _task(view: View) -> str:
    phase = view.phase
    if phase == "opening":
        turned = len([event for event in view.log if event.kind == "flipped" and event.seat == view.seat])
        return _turn_up(view.rules.opening_flips - turned, "more" if turned else _pattern(view))
    if phase == "peek":
        looked = len(view.seen[view.seat])
        return _look_at(view.rules.peeks - looked, "more" if looked else _pattern(view))
    if phase == "draw":
        if view.rules.flip_as_turn and view.face_down(view.seat):
            return _("Draw, take the discard or turn one up.")
        is_only_way_out = view.rules.swap_face_down and KNOCK in view.moves()
        return _("Draw, take the discard or knock.") if is_only_way_out else _("Draw, or take the discard.")
    if phase == "place":
        return _("Swap it in, or put it back.") if view.taken else _("Swap it in, or discard it.")
    if phase == "flip":
        return _("Turn up a card, or pass.") if PASS in view.moves() else _("Now turn up a card.")
    if phase == "scored":
        return ""
    unreachable(phase)


def _turn_up(count: int, which: str) -> str:
    if which == "more":
        return ngettext("Turn up one more.", "Turn up {count} more.", count)
    if which == "column":
        return ngettext("Turn up one card in a column.", "Turn up {count} cards in one column.", count)
    if which == "apart":
        return ngettext("Turn up one card in any column.", "Turn up {count} cards in different columns.", count)
    if which == "near":
        return ngettext("Turn up one of your bottom cards.", "Turn up {count} of your bottom cards.", count)
    if count == 2:
        return _("Turn up two of your cards.")
    return ngettext("Turn up one of your cards.", "Turn up {count} of your cards.", count)


def _look_at(count: int, which: str) -> str:
    if which == "more":
        return ngettext("Peek at one more.", "Peek at {count} more.", count)
    if which == "column":
        return ngettext("Peek at one card in a column.", "Peek at {count} cards in one column.", count)
    if which == "apart":
        return ngettext("Peek at one card in any column.", "Peek at {count} cards in different columns.", count)
    if which == "near" and count == 2:
        return _("Peek at two of your bottom cards.")
    if which == "near":
        return ngettext("Peek at one of your bottom cards.", "Peek at {count} of your bottom cards.", count)
    return ngettext("Peek at one of your cards.", "Peek at {count} of your cards.", count)


def _pattern(view: View) -> str:
    """The opening pattern, where it is worth a mention: the legal cards are lit in any case."""
    count = view.rules.opening_flips if view.phase == "opening" else view.rules.peeks
    return view.rules.opening_pattern if count > 1 else "any"
