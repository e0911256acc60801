"""One seat, from a tap on its name: who plays it and how, and how its hand came to its score."""

from golf.browser import dom
from golf.engine.scoring import total
from golf.engine.view import View
from golf.features.details import profiles
from golf.table.drawing.place import picture
from golf.table.drawing.seat import portrait
from golf.text import formats, players, styles, words
from golf.text.language import _
from golf.widgets import dialogs


def show(view: View, number: int, has_profile: bool) -> None:
    seat = view.seats[number]
    dialog = dom.fill(
        dialogs.show("player", players.full_names(view.seats)[number]),
        playing_style=styles.of(seat),
        level_name=words.LEVELS[seat.bot] if seat.bot else "",
        level_says=profiles.LEVELS[seat.bot] if seat.bot else "",
        so_far=profiles.standing(view, number),
    )
    dom.untranslated(dialog.querySelector(".title"))
    dom.set_icon(dialog.querySelector(".profile svg"), portrait(seat))
    dialog.querySelector(".profile").hidden = not has_profile
    lines = view.lines(number)
    is_counted = bool(view.sheets) or any(line.is_bonus for line in lines)
    dialog.querySelector(".counted-hand").hidden = not is_counted
    if not is_counted:
        return
    cards = dom.fill(dialog, which_hole=_("Hole {hole}", hole=view.hole + 1)).querySelector(".best-hand")
    dom.set_variables(cards, columns=view.rules.layout.width)
    cards.append(*[picture(card) for card in view.hands[number]])
    score = (_("Score") if view.sheets else _("Points showing"), formats.number(total(lines)), "")
    for name, points, reason in profiles.workings(view, number) + [score]:
        row = dom.make("div", parent=dialog.querySelector(".sum-lines"))
        row.append(dom.make("dt", "", name), dom.make("dd", "", points))
        if reason:
            dom.make("dd", "reason small", reason, row)
