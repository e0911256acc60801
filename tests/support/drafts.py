"""A player at the set-up screen's controls, without a page."""

from golf.engine import Game
from golf.features.setup import presets
from golf.features.setup.controls import Amount, Bonus, Choice, own_value
from golf.features.setup.draft import Draft
from golf.features.setup.questions import QUESTIONS

CONTROLS = [control for question in QUESTIONS for control in question.controls]
CONTROLS += [control.amount for control in CONTROLS if isinstance(control, Bonus)]
OFFERS = {offer.title: offer for offer in presets.offers([])}


def draft_of(record):
    game = Game(record)
    return Draft(game.seats, game.rules, game.rules_name)


def on_screen(draft):
    controls = CONTROLS + [own_value(cards) for cards in draft.card_groups()]
    return [control for control in controls if control.is_shown(draft)]


def find(draft, label):
    (control,) = [control for control in on_screen(draft) if control.label(draft) == label]
    return control


def answer(draft, label, given):
    """Work the control with these words on it: by a choice's words, by typing, or by a tick."""
    control = find(draft, label)
    if isinstance(control, Choice):
        (given,) = [value for value, words in control.options if words == given and control.offers(draft, value)]
    control.write(draft, control.parse(given) if isinstance(control, Amount) else given)


def random_answer(draft, chance):
    """A control that is on the screen, and a value that it takes."""
    control = chance.choice(on_screen(draft))
    if isinstance(control, Choice):
        return control, chance.choice([value for value, _ in control.options if control.offers(draft, value)])
    if isinstance(control, Amount):
        small = min(control.most, max(control.least, chance.randint(-5, 5)))
        return control, chance.choice([small, small, chance.randint(control.least, control.most)])
    return control, not control.read(draft)
