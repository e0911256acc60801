"""A challenge: the invitation to it, and both scorecards at its end, for the friend and for the challenger."""

from golf.browser import dom, page
from golf.features.challenge import challenges
from golf.features.results.screens.verdicts import head_to_head, show_verdict
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.to_beat import ToBeat, own_scores, to_beat
from golf.table.drawing.scorecard import scorecard
from golf.text import players, words
from golf.widgets import dialogs, notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import Element


async def invite(save: Save, session: Session, keeper: Keeper, on_accepted: "Callable[[], None]") -> None:
    """An invitation that is closed leaves a note, and the game in the history."""
    view, challenge = save.view(), challenges.challenge_of(save)
    assert challenge
    if session.save.about.id == save.about.id and not session.save.over and not session.is_lent:
        on_accepted()
        return
    await session.sync()
    kept, game = await challenges.kept_game(save, keeper), await challenges.to_play(save, keeper, page.random_text())
    first = kept if kept and kept.over else None
    rivals = words.listed([seat.name for number, seat in enumerate(view.seats) if number != view.seat])
    score, holes = words.number(challenge.total(view.seat)), words.plural(len(challenge.scores), "hole")
    rules, others = words.rules_title(view.rules, save.rules_name), challenges.stand_ins(challenge, view.seats)
    ask = (
        "Only your first go counts, so another is for practice."
        if challenges.is_second_go(game)
        else "You get the same deals. Can you go lower?"
    )
    dialog = dom.fill(
        dialogs.show("invitation", "A challenge"),
        feat=f"{challenge.name} scored {score} over {holes}.",
        terms=f"{rules}, against {rivals}. {ask}",
        others=others,
        first_go=challenges.how_it_went(first) if first else "",
        accept="Play it again" if first else "Accept",
        if_replaced=session.if_replaced(),
    )
    theirs = [[hole[view.seat]] for hole in challenge.scores]
    dialog.querySelector(".scores-frame").append(scorecard([challenge.name], theirs, len(theirs)))
    dialog.querySelector(".others").hidden = not others
    dialog.querySelector(".earlier").hidden = not first
    if first:
        dialogs.on(dialog, ".compare", lambda: show(first))
    reminder, is_accepted = f"{challenge.name}’s challenge is waiting.", False
    notes.withdraw(reminder)

    def accept() -> None:
        nonlocal is_accepted
        is_accepted = True
        dialogs.close_all()
        on_accepted()
        session.open(game, deal=True)

    async def keep() -> None:
        if first:
            on_accepted()
        elif not is_accepted:
            notes.note(reminder, "Open", lambda: invite(save, session, keeper, on_accepted))
            await challenges.keep(save, keeper)

    dom.listen(dialog, "close", lambda _: keep())
    dom.focus(dialogs.on(dialog, ".primary", accept))


def show(save: Save, celebrate: "Callable[[Element], object] | None" = None) -> None:
    """`celebrate` comes with a game that has only just ended."""
    view, challenge, rival = save.view(), challenges.challenge_of(save), to_beat(save)
    if not challenge or not rival:
        return
    own, dialog = own_scores(view, view.seat), dialogs.show("challenge", "The challenge")
    tables = [([seat.name for seat in view.seats], view.scores), (challenge.names, challenge.scores)]
    _compare(dialog, players.UNNAMED, own, rival, tables)
    show_verdict(dialog, rival.outcome(own), rival.lead(own) > 0)
    _remark(dialog, "You had played these deals before, so this go was practice." * challenges.is_second_go(save))
    if celebrate and rival.lead(own) > 0:
        celebrate(dialog)


def show_answer(answer: challenges.Answer, reader: str, on_closed: "Callable[[], None]") -> None:
    name, rival, outcome, is_win = answer.told_to(reader)
    challenger, friend, seat = answer.challenger, answer.friend, answer.seat
    dialog = dialogs.show("challenge", "How the challenge went")
    names = challenger.names[:seat] + [name] + challenger.names[seat + 1 :]
    tables = [(names, challenger.scores), (friend.names, friend.scores)]
    _compare(dialog, name, [hole[seat] for hole in challenger.scores], rival, tables)
    show_verdict(dialog, outcome, is_win)
    again = " This was a second go, on cards that they had seen." * answer.is_second_go
    _remark(dialog, f"{friend.name} played the same deals. The game was {answer.rules_title}.{again}")
    dom.listen(dialog, "close", lambda _: on_closed())


def _remark(dialog: "Element", text: str) -> None:
    dom.fill(dialog, remark=text).querySelector(".remark").hidden = not text


def _compare(
    dialog: "Element", name: str, own: list[int], rival: ToBeat, tables: list[tuple[list[str], list[list[int]]]]
) -> None:
    ours, theirs = rival.totals(own)
    dom.fill(dialog, which=f"{words.number(ours)} against {words.number(theirs)}{rival.span(own)}")
    dialog.querySelector(".head-to-head").append(head_to_head(own, rival, name))
    for names, scores in tables:
        card = scorecard(names, scores, len(scores))
        dom.make("div", "scores-frame", parent=dialog.querySelector(".side-by-side")).append(card)
