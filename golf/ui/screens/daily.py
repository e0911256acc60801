"""The daily round: start it, go on with it, or see how it went."""

from golf.browser import dom, page, tasks
from golf.play import daily, words
from golf.play.keeping.saves import About
from golf.play.keeping.summaries import Summary
from golf.play.session import Session
from golf.ui import dialogs
from golf.ui.screens import forms
from golf.ui.table.scorecard import scorecard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.play.drivers.sources import HasWeights

UNREADABLE = "Your earlier rounds could not be read, so your streak is not shown. Reload to try again."


async def show(session: Session, has_weights: "HasWeights", date: str) -> None:
    date = date if daily.is_date(date) else page.today()
    dialog = dom.fill(dialogs.show("daily", "Daily round"), date=page.local_date(date + "T12:00"))
    dialogs.run(dialog, _fill(dialog, session, has_weights, date))


async def _fill(dialog: "Element", session: Session, has_weights: "HasWeights", date: str) -> None:
    attempts = daily.Attempts()
    await session.sync()
    try:
        await session.keeper.each_summary(attempts.add)
    except OSError:
        days = 0
        dom.fill(dialog, problem=UNREADABLE)
    else:
        days = attempts.streak(page.today())
        dom.fill(dialog, streak=f"Streak: {words.plural(days, 'day')}" if days else "")
    attempt = attempts.by_date.get(date)

    async def play() -> None:
        try:
            save = await session.keeper.fetch(attempt.id) if attempt and not attempt.over else None
        except OSError:
            dom.fill(dialog, problem=UNREADABLE)
            return
        if save:
            session.open(save)
        else:
            session.deal(daily.record(date), About(practice=True) if attempt and attempt.over else About(daily=date))
        dialogs.close_all()

    label = "Play today’s round" if not attempt else "Play again for practice" if attempt.over else "Carry on"
    dialogs.on(dom.fill(dialog, start=label), ".start", play).hidden = False
    if attempt and attempt.over and await has_weights():
        await _show_result(dialog, attempt, days)


async def _show_result(dialog: "Element", attempt: Summary, days: int) -> None:
    dom.fill(dialog, outcome="Pro is playing your cards…")
    pro = await tasks.sliced(daily.pros_scores(attempt.daily))
    dom.fill(
        dialog, outcome=f"You scored {words.number(sum(attempt.scores))}: {daily.against_pro(attempt.scores, pro)}."
    )
    card = scorecard(["You", "Pro"], [list(hole) for hole in zip(attempt.scores, pro)], len(pro))
    dialog.querySelector(".scores-frame").append(card)
    text = f"{daily.text_to_share(attempt.daily, attempt.scores, pro, days)}\n{page.site()}#daily"
    forms.shareable(dialog.querySelector(".shareables"), "Your result, without spoilers", text)
