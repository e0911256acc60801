"""A challenge: the invitation to it, and both scorecards at its end."""

from golf.browser import dom
from golf.engine import house
from golf.play import players, words
from golf.play.keeping import links
from golf.play.keeping.saves import Save
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.table.scorecard import scorecard


def invite(save: Save, session: Session) -> None:
    view, challenge = save.view(), links.challenge_of(save)
    assert challenge
    rivals = words.listed([seat.name for number, seat in enumerate(view.seats) if number != view.seat])
    who = "Your friend" if players.is_unnamed(challenge.name) else challenge.name
    rules = house.TITLES[house.preset_of(view.rules)]
    dialog = dom.fill(
        dialogs.show("invitation", "A challenge"),
        feat=f"{who} scored {words.number(challenge.total(view.seat))} over {words.plural(view.rules.holes, 'hole')}.",
        terms=f"{rules}, against {rivals}. You get the same deals. Can you go lower?",
    )

    def accept() -> None:
        dialogs.close_all()
        session.open(save, deal=True)

    dom.focus(dialogs.on(dialog, ".primary", accept))


def show(save: Save) -> None:
    view, challenge = save.view(), links.challenge_of(save)
    if not challenge:
        return
    seat, friend = view.seat, "Friend" if players.is_unnamed(challenge.name) else challenge.name
    ours, theirs = view.totals()[seat], challenge.total(seat)
    outcome = "You win the challenge" if ours < theirs else "The challenger wins" if theirs < ours else "A tie"
    dialog = dialogs.show("challenge", "The challenge")
    dom.fill(dialog, outcome=f"{outcome}: {words.number(min(ours, theirs))} against {words.number(max(ours, theirs))}.")
    names = [other.name for other in view.seats]
    for name, scores in ((names[seat], view.scores), (friend, challenge.scores)):
        card = scorecard(names[:seat] + [name] + names[seat + 1 :], scores, view.rules.holes)
        dom.make("div", "scores-frame", parent=dialog.querySelector(".side-by-side")).append(card)
