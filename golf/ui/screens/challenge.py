"""A challenge: the invitation to it, and both scorecards at its end."""

from golf.browser import dom
from golf.play import words
from golf.play.keeping import challenges
from golf.play.keeping.saves import Save
from golf.play.keeping.to_beat import own_scores, to_beat
from golf.play.session import Session
from golf.ui import dialogs, notes
from golf.ui.screens.verdicts import head_to_head, show_verdict
from golf.ui.table.scorecard import scorecard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


async def invite(save: Save, session: Session, on_accepted: "Callable[[], None]") -> None:
    """An invitation that is closed leaves a note, and the game in the history."""
    view, challenge = save.view(), challenges.challenge_of(save)
    assert challenge
    if session.save.about.id == save.about.id and not session.save.over and not session.is_lent:
        on_accepted()
        return
    game = await challenges.to_play(save, session)
    rivals = words.listed([seat.name for number, seat in enumerate(view.seats) if number != view.seat])
    score, holes = words.number(challenge.total(view.seat)), words.plural(len(challenge.scores), "hole")
    rules, others = words.rules_title(view.rules, save.rules_name), challenges.stand_ins(challenge, view.seats)
    dialog = dom.fill(
        dialogs.show("invitation", "A challenge"),
        feat=f"{challenge.name} scored {score} over {holes}.",
        terms=f"{rules}, against {rivals}. You get the same deals. Can you go lower?",
        others=others,
        if_replaced=session.if_replaced(),
    )
    theirs = [[hole[view.seat]] for hole in challenge.scores]
    dialog.querySelector(".scores-frame").append(scorecard([challenge.name], theirs, len(theirs)))
    dialog.querySelector(".others").hidden = not others
    reminder, is_accepted = f"{challenge.name}’s challenge is waiting.", False
    notes.withdraw(reminder)

    def accept() -> None:
        nonlocal is_accepted
        is_accepted = True
        dialogs.close_all()
        on_accepted()
        session.open(game, deal=True)

    async def keep() -> None:
        if not is_accepted:
            notes.note(reminder, "Open", lambda: invite(save, session, on_accepted))
            await challenges.keep(save, session)

    dom.listen(dialog, "close", lambda _: keep())
    dom.focus(dialogs.on(dialog, ".primary", accept))


def show(save: Save, celebrate: "Callable[[Element], object] | None" = None) -> None:
    """`celebrate` comes with a game that has only just ended."""
    view, challenge, rival = save.view(), challenges.challenge_of(save), to_beat(save)
    if not challenge or not rival:
        return
    own, dialog = own_scores(view, view.seat), dialogs.show("challenge", "The challenge")
    ours, theirs = rival.totals(own)
    dom.fill(dialog, which=f"{words.number(ours)} against {words.number(theirs)}{rival.span(own)}")
    show_verdict(dialog, rival.outcome(own), ours < theirs)
    dialog.querySelector(".head-to-head").append(head_to_head(own, rival))
    if celebrate and ours < theirs:
        celebrate(dialog)
    for names, scores in (([seat.name for seat in view.seats], view.scores), (challenge.names, challenge.scores)):
        card = scorecard(names, scores, len(scores))
        dom.make("div", "scores-frame", parent=dialog.querySelector(".side-by-side")).append(card)
