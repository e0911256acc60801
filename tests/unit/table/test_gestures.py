import pytest

from golf.engine import Game, house
from golf.engine.moves import DRAW
from golf.engine.seats import home_seat
from golf.table.drivers.driver import PUT_BACK, UNCOVER, Update
from golf.table.gestures import spots
from golf.table.gestures.choices import KEPT_FOR, Choices
from golf.table.gestures.presses import Keystrokes, Presses
from golf.table.gestures.refusals import refusal
from tests.support.tables import PLAIN, fresh, random_family_table, random_play, rigged

OPENED = "f0 f1 f0 f1 "
NAMED = "deck discard held take discard-held put-back pass knock next".split()


class Seated:
    """A table that shows each move until `rest`, as the presenter does. Computers make their first legal move."""

    def __init__(self, record, is_dealing=False):
        self.game, self.choices, self.now = Game(record), Choices(), 1000
        self.hurries, self.refusals = 0, []
        self._show(self.game.deal_events() if is_dealing else [])
        self.is_invited = not is_dealing

    def _is_persons_turn(self):
        return self.game.turn is None or not self.game.seats[self.game.turn].bot

    def _show(self, events):
        viewer = (self.game.turn or 0) if self._is_persons_turn() else home_seat(self.game.seats)
        self.update, self.is_invited = Update(view=self.game.view(viewer), events=events), False
        self.choices.follow(self.update)

    def _carry_out(self, outcome):
        self.hurries += outcome.hurries
        self.refusals += [outcome.refusal] if outcome.refusal else []
        if outcome.action:
            self._show(self.game.put_back() if outcome.action is PUT_BACK else self.game.play(outcome.action.text))

    def tap(self, chosen, gap=100):
        for spot in chosen.split():
            self.now += gap
            if self.is_invited:
                self._carry_out(self.choices.when_invited(spot, self.now, self.update))
            else:
                self._carry_out(self.choices.when_not_invited(spot, self.now, self.update.view, False))
        return self

    def rest(self):
        """Returns the hole's moves."""
        while not self.is_invited:
            if self._is_persons_turn():
                self.is_invited = True
                self._carry_out(self.choices.due(self.update, self.now))
            else:
                self._show(self.game.play(self.game.legal_moves()[0]))
        return self.game.record()["holes"][-1]["moves"]


def against_a_computer(moves="", **rules):
    return Seated(rigged([PLAIN, PLAIN], moves, bots=[1], **rules))


@pytest.mark.parametrize(
    ("before", "rules", "taps", "after"),
    [
        ("", {}, "0/4 0/2", "f4 f2 f0 f1"),
        ("", {"opening_flips": 3}, "0/5 0/4 0/3", "f5 f4 f3 f0 f1 f2"),
        ("", {}, "0/4 0/2 0/3 deck", "f4 f2 f0 f1"),
        ("", {}, "0/4 0/4 0/2 0/2", "f4 f2 f0 f1"),
        (OPENED, {}, "deck 0/3", "d s3 d s0"),
        (OPENED, {}, "deck deck", "d"),
        (OPENED, {}, "take put-back", ""),
        (OPENED, {"flip_after_discard": "always"}, "deck discard 0/5", "d x f5 d s0"),
    ],
)
def test_quick_taps_do_what_patient_ones_would_within_the_turn(before, rules, taps, after):
    table = against_a_computer(before, **rules).tap(taps)
    assert table.rest() == (before + after).strip()
    assert (table.hurries, table.refusals, table.choices.waiting()) == (0, [], [])


@pytest.mark.parametrize("spot", ["discard", "1/0", "held"])
def test_a_tap_that_chooses_nothing_new_only_hurries(spot):
    table = against_a_computer(OPENED).tap("discard").tap(spot, gap=400)
    assert (table.rest(), table.hurries) == (OPENED + "t", 1)


def test_a_tap_during_another_seats_turn_hurries_and_is_not_kept():
    table = against_a_computer(OPENED + "d").tap("0/3 deck 0/1")
    assert (table.rest(), table.hurries) == (OPENED + "d s3 d s0", 2)


def test_an_early_choice_that_is_illegal_is_answered_and_ends_the_rest():
    table = against_a_computer(opening_pattern="column").tap("0/0 0/1 0/3")
    assert (table.rest(), table.refusals) == ("f0", ["Your first cards must be in the same column."])
    assert table.choices.waiting() == []


def test_an_early_choice_lapses():
    table = against_a_computer().tap("0/0 0/1")
    table.now += KEPT_FOR
    assert table.rest() == "f0"


def test_a_card_chosen_during_the_deal_waits_for_the_computers_to_open():
    table = Seated(fresh(3, bots=[0, 1]), is_dealing=True).tap("2/5 deck 2/4")
    assert (table.rest(), table.hurries) == ("f0 f1 f0 f1 f5 f4 d s0 d s0", 3)


def test_a_tap_made_before_there_was_a_game_can_only_open():
    for moves, after in (("", "f3"), (OPENED + "d", OPENED + "d")):
        table = against_a_computer(moves)
        table.is_invited = False
        table.choices.keep_for_opening("0/3", table.now, table.update.view)
        assert table.rest() == after


def test_one_persons_haste_never_moves_for_the_next():
    assert Seated(rigged([PLAIN, PLAIN], "f0")).tap("0/1 1/2").rest() == "f0 f1"
    assert Seated(rigged([PLAIN, PLAIN], OPENED)).tap("deck 0/2 deck").rest() == OPENED + "d s2"


def test_a_choice_is_kept_while_a_move_is_with_another_device():
    table = against_a_computer()
    table.choices.when_invited("0/0", 0, table.update)
    table.choices.follow(Update(view=table.update.view, sent=DRAW))
    assert not table.choices.when_not_invited("0/1", 50, table.update.view, True).hurries
    assert table.choices.waiting() == ["0/1"]


def test_a_tap_while_a_friend_thinks_says_whose_turn_it_is():
    view = Game(rigged([PLAIN, PLAIN])).view(1)
    answers = [Choices().when_not_invited(spot, 0, view, True).refusal for spot in ("deck", "1/0", "")]
    assert answers == ["Wait for Ann to play.", "Wait for Ann to play.", ""]


def test_under_the_cover_only_its_button_means_anything():
    covered = Update(view=Game(fresh()).view(0), covered=True)
    assert [spots.meaning(spot, covered) for spot in ("0/0", "deck", "cover")] == [None, None, UNCOVER]


@pytest.mark.parametrize("seed", range(15))
def test_every_legal_move_has_a_spot_and_every_other_spot_an_answer(seed):
    for game in random_play(Game(random_family_table(seed)), seed):
        view = game.view(game.turn)
        every = NAMED + [spots.card(seat, slot) for seat in (view.seat, view.dealer) for slot in range(10)]
        meant = {spot: spots.meaning(spot, Update(view=view)) for spot in every}
        assert {action.text for action in meant.values() if action} - {"back"} == set(view.legal_moves)
        assert all(refusal(spot, view).endswith(".") for spot, action in meant.items() if not action)


@pytest.mark.parametrize(
    ("moves", "rules", "spot", "start"),
    [
        ("", {}, "deck", "First turn up"),
        ("f0", {}, "0/0", "That card is face up already."),
        ("", {}, "1/0", "That is not your card."),
        ("", {}, "0/8", "You have only 6 cards."),
        (OPENED, {}, "0/2", "First take a card"),
        (OPENED + "d", {}, "deck", "You are already holding a card."),
        (OPENED + "t", {}, "discard-held", "You took this card from the discard pile, so you cannot discard it."),
        (OPENED, {}, "knock", "There is no knocking"),
        (OPENED, {"knock_early": 1}, "knock", "You can knock once you have only 1 card face down."),
        (OPENED + "d", {"knock_early": 4}, "knock", "You can only knock at the start"),
    ],
)
def test_a_refusal_names_its_cause(moves, rules, spot, start):
    assert against_a_computer(moves, **rules).tap(spot).refusals[0].startswith(start)


def test_four_cards_refusals():
    table = Seated(fresh(**house.preset("four-card"))).tap("0/0 0/2")
    table.rest()
    assert table.tap("0/2", gap=400).refusals == [
        "Choose a card in your bottom row.",
        "You have seen that card. Choose another.",
    ]


@pytest.mark.parametrize(
    ("source", "over", "moves", "is_seen", "chosen"),
    [
        ("held", "0/2", "d", True, "0/2"),
        ("held", "discard", "d", True, "discard-held"),
        ("held", "discard", "t", True, "put-back"),
        ("held", "deck", "d", True, ""),
        ("deck", "0/2", "d", True, "0/2"),
        ("deck", "0/2", "d", False, ""),
        ("discard", "0/2", "", False, "0/2"),  # the take is still with another device
        ("discard", "discard", "", False, "put-back"),
    ],
)
def test_where_a_dragged_card_goes(source, over, moves, is_seen, chosen):
    assert spots.dropped(source, over, against_a_computer(OPENED + moves).update.view, is_seen) == chosen


@pytest.mark.parametrize(
    ("ms", "slide", "is_touch", "can_be_read", "is_tap", "click_counts"),
    [
        (80, 0, True, True, False, True),
        (700, 5, True, True, True, False),
        (700, 60, True, True, False, False),
        (2000, 0, True, True, False, False),
        (2000, 0, True, False, True, False),
        (2000, 0, False, True, False, True),
    ],
)
def test_a_press_plays_once_unless_it_is_a_hold(ms, slide, is_touch, can_be_read, is_tap, click_counts):
    presses = Presses()
    presses.down(1, 50, 50, 0, is_touch, True)
    assert presses.up(1, 50 + slide, 50, ms, can_be_read) == is_tap
    assert presses.is_spent(ms) != click_counts


def test_a_holds_click_does_nothing_though_a_busy_page_hears_of_the_next_press_first():
    presses = Presses()
    presses.down(1, 50, 50, 0, True, True)
    presses.up(1, 50, 50, 2000, True)
    presses.down(2, 150, 50, 2100, True, True)
    assert [presses.is_spent(2000), presses.is_spent(2200)] == [True, False]


def test_two_thumbs_that_overlap_are_two_taps():
    presses = Presses()
    presses.down(1, 50, 50, 0, True, True)
    presses.down(2, 150, 50, 40, True, False)
    assert [presses.up(1, 50, 50, 70, False), presses.up(2, 150, 50, 110, False)] == [True, True]


def test_a_drag_is_no_tap_even_if_it_comes_back_and_spoils_no_later_one():
    presses = Presses()
    presses.down(1, 50, 50, 0, False, True)
    assert [presses.drags(1, x, 50) for x in (54, 90, 50)] == [False, True, True]
    assert not presses.up(1, 50, 50, 200, False)
    presses.down(1, 50, 50, 250, False, True)
    assert not presses.is_spent(300)


def test_a_key_pressed_twice_in_haste():
    def doubles(is_over, *presses):
        keys = Keystrokes()
        return [keys.is_double(key, at, is_over) for key, at in presses]

    assert doubles(False, ("enter", 0), (" ", 200), ("enter", 400)) == [False, True, False]
    assert doubles(False, ("enter", 0), ("arrowup", 50), ("enter", 100)) == [False, False, False]
    assert doubles(True, ("n", 0), ("n", 700), ("n", 1100)) == [False, True, False]


def test_a_tap_puts_a_peeked_card_down_unless_it_is_a_double_or_a_move():
    game, choices = Game(fresh(bots=[1], flip_as_turn=True, **house.preset("four-card"))), Choices()
    assert choices.when_invited("0/2", 1000, Update(view=game.view(0))).action
    game.play("l2")
    invitation = Update(view=game.view(0))
    assert [choices.when_peeking("0/2", at, invitation).puts_down for at in (1200, 1400)] == [False, True]
    assert choices.when_peeking("0/2", 2000, None).puts_down
    for move in ("l3", "l2", "l3"):
        game.play(move)
    assert choices.when_peeking("0/2", 3000, Update(view=game.view(0))).action.text == "f2"
