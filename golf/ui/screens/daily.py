"""The daily round: start it, go on with it, or see how it went."""

from golf.browser import dom, page, tasks
from golf.play import daily, words
from golf.ui import dialogs
from golf.ui.app import App
from golf.ui.scorecard import scorecard
from golf.ui.screens import archive, forms


async def show(app: App, date: str = "") -> None:
    today = page.today()
    date = date if daily.is_date(date) else today
    history = await archive.everything(app)
    # Oldest last, so that the first attempt of each date is the one that stays.
    attempts = {game.daily: game for game in await history.summaries() if game.daily}
    days = daily.streak([day for day, game in attempts.items() if game.over], today)
    attempt = attempts.get(date)
    dialog = dom.fill(dialogs.show("daily", "Daily round"), date=page.local_date(date + "T12:00"))
    dom.fill(dialog, streak=f"Streak: {words.plural(days, 'day')}" if days else "")

    async def play() -> None:
        save = await archive.fetch(app, attempt.id) if attempt and not attempt.over else None
        if save:
            archive.resume(app, save)
        elif attempt:
            app.deal(daily.record(date))
        else:
            app.deal(daily.record(date), daily=date)

    label = "Play today’s round" if not attempt else "Play again for practice" if attempt.over else "Carry on"
    dialogs.on(dom.fill(dialog, start=label), ".start", play)
    if attempt and attempt.over and await app.late.weights():
        dom.fill(dialog, outcome="Pro is playing your cards…")
        pro = await tasks.sliced(daily.par(date))
        outcome = f"You scored {words.number(sum(attempt.scores))}: {daily.against_pro(attempt.scores, pro)}."
        dom.fill(dialog, outcome=outcome)
        card = scorecard(["You", "Pro"], [list(hole) for hole in zip(attempt.scores, pro)], len(pro))
        dialog.querySelector(".scores-frame").append(card)
        boast = f"{daily.boast(date, attempt.scores, pro, days)}\n{page.site()}#daily"
        forms.handout(dialog.querySelector(".handouts"), "Your result, without spoilers", boast)
