"""The chips above the table: the occasion, and each house rule in force."""

from golf.browser import dom
from golf.engine import house
from golf.engine.rules import Rules
from golf.play import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.play.keeping.saves import Occasion

_ON_A_PHONE = 3  # as many as fit


def show_chips(rules: Rules, occasion: "Occasion") -> None:
    named = house.in_force(rules)
    chips = [dom.make("span", "chip occasion", words.OCCASIONS[occasion])] if occasion else []
    if len(named) > _ON_A_PHONE:
        chips.append(dom.make("span", "chip", f"{len(named)} house rules:"))
    for name, keys in named:
        chips.append(dom.make("span", "chip", name))
        dom.mark(chips[-1], "data-keys", " ".join(keys))
    dom.find("#chips").replaceChildren(*chips)
