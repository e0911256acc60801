"""Ways to pass a game on: a challenge, a replay, a file."""

from golf.browser import dom, page, sharing, tasks
from golf.engine.errors import GolfError
from golf.engine.seats import home_seat
from golf.play import narration, players, words
from golf.play.ending.standings import Standings
from golf.play.keeping import links
from golf.play.keeping.saves import Save
from golf.play.keeping.to_beat import own_scores, to_beat
from golf.ui import dialogs
from golf.ui.screens import challenge, forms, picture
from golf.ui.screens.replay import seed_note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element


def show(save: Save, replay: "Callable[[Save], Awaitable[None]]", daily: "Callable[[str], Awaitable[None]]") -> None:
    over, dialog = save.over, dialogs.show("share", "Share this game")
    if over:
        dialog.querySelector(".shareables").setAttribute("aria-busy", "true")
        dialogs.run(dialog, _offer_links(save, dialog))
        dialogs.run(dialog, _offer_picture(save, dialog))
    dom.fill(dialog, headline=_headline(save), seed=seed_note(save) if over else "")
    dialog.querySelector(".unfinished").hidden = over
    dialogs.on(dialog, ".export", lambda: sharing.download(f"golf-{page.today()}.json", save.text()))
    dialogs.on(dialog, ".replay", lambda: replay(save))
    dialogs.on(dialog, ".compare", lambda: challenge.show(save)).hidden = not (over and save.about.challenge)
    dialogs.on(dialog, ".daily", lambda: daily(save.about.daily)).hidden = not (over and save.about.daily)


def _headline(save: Save) -> str:
    view, rival = save.view(), to_beat(save)
    if not view.over:
        return ""
    return rival.outcome(own_scores(view, view.seat)) if rival else narration.result(view)


async def _offer_picture(save: Save, dialog: "Element") -> None:
    view = save.view()
    caption = words.rules_and_length(view.rules, save.rules_name)
    standings = Standings.of(view, is_live=bool(save.about.live))
    await picture.offer(dialog.querySelector(".picture-holder"), standings, caption)


async def _offer_links(save: Save, dialog: "Element") -> None:
    def offer(label: str, link: str, action: str) -> None:
        forms.shareable(dialog.querySelector(".shareables"), label, page.link_to(link), action)
        dialog.querySelector(".send").className = "send primary"

    view, remarks = save.view(), []
    is_challenge_offered = view.seat == home_seat(view.seats)  # a challenge is to beat the first person
    if is_challenge_offered and len(players.people(view.seats)) > 1:
        name = view.seats[view.seat].name
        remarks.append(f"The challenge is to beat {name}’s score. Computers take the other people’s places.")
    if is_challenge_offered:
        offer("Challenge a friend to the same deals", links.challenge_link(save), "Send challenge")
    try:
        offer("A link to the replay", await tasks.sliced(links.replay_link(save)), "Send replay")
    except GolfError:
        remarks.append("This game is too long for a replay link. Export it instead, under “Seed and file”.")
    dom.fill(dialog, others=" ".join(remarks)).querySelector(".others").hidden = not remarks
    dialog.querySelector(".shareables").removeAttribute("aria-busy")
