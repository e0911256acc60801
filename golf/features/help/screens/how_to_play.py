"""How to play, by the rules on the table."""

from golf.browser import dom
from golf.engine.pack import Pack
from golf.engine.rules import Rules
from golf.features.help import strategy
from golf.shell.router import Router
from golf.table.drawing.place import picture
from golf.text import formats, help, shortcuts
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def show(rules: Rules, router: Router) -> None:
    dialog = dialogs.show("help", _("How to play"))
    router.hide_dead_buttons(dialog)
    for step in help.steps(rules):
        dom.make("li", "", step, dialog.querySelector(".steps"))
    for selector, entries in (
        (".values", [(card, formats.number(points)) for card, points in help.values(rules)]),
        (".in-force", help.house_rules(rules)),
    ):
        terms = dialog.querySelector(selector)
        terms.parentElement.hidden = not entries
        for term, meaning in entries:
            entry = dom.make("div", parent=terms)
            dom.make("dt", "", term, entry)
            dom.make("dd", "", meaning, entry)
    _show_numbers(dialog.querySelector(".pack"), rules.cards)
    for tip in strategy.tips(rules):
        dom.make("li", "", tip, dialog.querySelector(".strategy"))
    for action, letter in shortcuts.AT_THE_TABLE.items():
        dialog.querySelector(f"[data-shortcut={action}]").textContent = letter
    hand, sums, outcome = help.example(rules)
    grid = dialog.querySelector(".example")
    dom.set_variables(grid, columns=rules.layout.width)
    grid.append(*[picture(card) for card in hand])
    grid.append(*[dom.make("b", "", points) for points in sums])
    dom.fill(dialog, example_score=outcome)


def _show_numbers(terms: "Element", pack: Pack) -> None:
    terms.parentElement.hidden = not pack.is_numbered
    counts = pack.counts()
    for card in pack.ranks if pack.is_numbered else []:
        entry = dom.make("div", parent=terms)
        dom.make("dt", parent=entry).append(picture(card))
        dom.make("dd", "", f"×{counts[card]}", entry)
