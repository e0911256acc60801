"""A challenge: the invitation to it, and both scorecards at its end, for the friend and for the challenger."""

from golf.browser import dom, page
from golf.features.challenge import challenges
from golf.features.challenge.mode import is_second_go
from golf.features.results.screens.verdicts import head_to_head, show_verdict
from golf.features.results.verdict import both_scores
from golf.session.session import Session
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.stored_rivals import stored_rival
from golf.store.to_beat import ToBeat, own_scores
from golf.table.drawing.scorecard import scorecard
from golf.text import formats, players, words
from golf.text.language import _, ngettext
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
    rivals = formats.all_of([name for seat, name in enumerate(players.full_names(view.seats)) if seat != view.seat])
    name, score = players.shown_name(challenge.name), formats.number(challenge.total(view.seat))
    rules, others = words.rules_title(view.rules, save.rules_name), challenges.stand_ins(challenge, view.seats)
    ask = (
        _("Only your first try counts, so this one is for practice.")
        if is_second_go(game)
        else _("You get the same cards. Can you score less?")
    )
    dialog = dom.fill(
        dialogs.show("invitation", _("A challenge")),
        feat=ngettext(
            "{name} scored {score} in {count} hole.",
            "{name} scored {score} in {count} holes.",
            len(challenge.scores),
            name=name,
            score=score,
        ),
        terms=_("The game is {rules}, against {names}.", rules=rules, names=rivals) + " " + ask,
        others=others,
        first_go=challenges.how_it_went(first) if first else "",
        accept=_("Play it again") if first else _("Accept"),
        if_replaced=session.if_replaced(),
    )
    theirs = [[hole[view.seat]] for hole in challenge.scores]
    dialog.querySelector(".scores-frame").append(scorecard([name], theirs, len(theirs)))
    dialog.querySelector(".others").hidden = not others
    dialog.querySelector(".earlier").hidden = not first
    if first:
        dialogs.on(dialog, ".compare", lambda: show(first))
    reminder, is_accepted = _("{name} sent you a challenge.", name=name), False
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
            notes.note(reminder, _("Open"), lambda: invite(save, session, keeper, on_accepted))
            await challenges.keep(save, keeper)

    dom.listen(dialog, "close", lambda _event: keep())
    dom.focus(dialogs.on(dialog, ".primary", accept))


def show(save: Save, celebrate: "Callable[[Element], object] | None" = None) -> None:
    """`celebrate` comes with a game that has only just ended."""
    view, challenge, rival = save.view(), challenges.challenge_of(save), stored_rival(save)
    if not challenge or not rival:
        return
    own, dialog = own_scores(view, view.seat), dialogs.show("challenge", _("The challenge"))
    tables = [(players.full_names(view.seats), view.scores), (_shown(challenge.names), challenge.scores)]
    _compare(dialog, "", own, rival, tables)
    show_verdict(dialog, rival.outcome(own), rival.lead(own) > 0)
    _remark(dialog, _("You had played these cards before, so this was practice.") if is_second_go(save) else "")
    if celebrate and rival.lead(own) > 0:
        celebrate(dialog)


def show_answer(answer: challenges.Answer, reader: str, on_closed: "Callable[[], None]") -> None:
    name, rival, outcome, is_win = answer.told_to(reader)
    challenger, friend, seat = answer.challenger, answer.friend, answer.seat
    dialog = dialogs.show("challenge", _("How the challenge went"))
    names = _shown(challenger.names)
    names[seat] = players.shown(players.person(name))
    tables = [(names, challenger.scores), (_shown(friend.names), friend.scores)]
    _compare(dialog, name, [hole[seat] for hole in challenger.scores], rival, tables)
    show_verdict(dialog, outcome, is_win)
    again = " " + _("It was their second try, so they had seen the cards.") if answer.is_second_go else ""
    _remark(dialog, _("The game was {rules}.", rules=answer.rules_title) + again)
    dom.listen(dialog, "close", lambda _event: on_closed())


def _shown(names: list[str]) -> list[str]:
    return [players.shown_name(name) for name in names]


def _remark(dialog: "Element", text: str) -> None:
    dom.fill(dialog, remark=text).querySelector(".remark").hidden = not text


def _compare(
    dialog: "Element", name: str, own: list[int], rival: ToBeat, tables: list[tuple[list[str], list[list[int]]]]
) -> None:
    dom.fill(dialog, which=both_scores(rival, own))
    dialog.querySelector(".head-to-head").append(head_to_head(own, rival, name))
    for names, scores in tables:
        card = scorecard(names, scores, len(scores))
        dom.make("div", "scores-frame", parent=dialog.querySelector(".side-by-side")).append(card)
