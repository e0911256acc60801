"""One seat, from a tap on its name: who plays it and how, and how its hand came to its score."""

from golf.browser import dom
from golf.engine.scoring import total
from golf.engine.view import View
from golf.features.details import profiles
from golf.table.drawing.place import picture
from golf.table.drawing.seat import portrait
from golf.text import players, words
from golf.widgets import dialogs


def show(view: View, number: int) -> None:
    seat = view.seats[number]
    dialog = dom.fill(
        dialogs.show("player", players.full_names(view.seats)[number]),
        playing_style=profiles.style(seat),
        level_name=words.LEVELS[seat.bot] if seat.bot else "",
        level_says=profiles.LEVELS[seat.bot] if seat.bot else "",
        so_far=profiles.standing(view, number),
    )
    dom.untranslated(dialog.querySelector(".title"))
    dom.set_icon(dialog.querySelector(".profile svg"), portrait(seat))
    dialog.querySelector(".counted-hand").hidden = not view.sheets
    if not view.sheets:
        return
    cards, lines = dom.fill(dialog, which_hole=f"Hole {view.hole + 1}").querySelector(".best-hand"), view.lines(number)
    dom.set_variables(cards, columns=view.rules.layout.width)
    cards.append(*[picture(card) for card in view.hands[number]])
    for name, points in profiles.workings(view, number) + [("Score", words.number(total(lines)))]:
        row = dom.make("div", parent=dialog.querySelector(".sum-lines"))
        row.append(dom.make("dt", "", name), dom.make("dd", "", points))
