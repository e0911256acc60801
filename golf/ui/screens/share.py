"""Ways to pass a game on: a challenge or its result, a replay, a file."""

from golf.browser import dom, page, sharing, tasks
from golf.engine.errors import GolfError
from golf.engine.seats import home_seat
from golf.play import narration, players
from golf.play.ending.story import story_of
from golf.play.keeping import challenges, links
from golf.play.keeping.saves import Save
from golf.play.keeping.to_beat import own_scores, to_beat
from golf.ui import dialogs
from golf.ui.screens import challenge, forms, picture, signature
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
    story = story_of(save)
    await picture.offer(dialog.querySelector(".picture-holder"), story.standings, story.caption, story.boast)


async def _offer_links(save: Save, dialog: "Element") -> None:
    shareables = dialog.querySelector(".shareables")

    def offer(label: str, link: str, action: str) -> None:
        forms.shareable(shareables, label, page.link_to(link), action)
        dialog.querySelector(".send").className = "send primary"

    def signed(name: str) -> str:
        if is_answer:
            return links.result_link(save, name, challenges.is_second_go(save))
        return links.challenge_link(save, name)

    def sign(name: str) -> None:
        shareables.querySelector("textarea").value = page.link_to(signed(name))
        dom.fill(shareables, outcome="")

    view, remarks, is_answer = save.view(), [], bool(challenges.challenge_of(save))
    if view.seat == home_seat(view.seats):  # a challenge is to beat the first person
        name = view.seats[view.seat].name
        if len(players.people(view.seats)) > 1:
            remarks.append(f"The challenge is to beat {name}’s score. Computers take the other people’s places.")
        if is_answer:
            offer("Your result, with both scorecards", signed(""), "Send result")
        else:
            offer("Challenge a friend to the same deals", signed(""), "Send challenge")
        if players.is_unnamed(name):
            signature.ask(shareables, sign)
    try:
        offer("A link to the replay", await tasks.sliced(links.replay_link(save)), "Send replay")
    except GolfError:
        remarks.append("This game is too long for a replay link. Export it instead, under “Seed and file”.")
    dom.fill(dialog, others=" ".join(remarks)).querySelector(".others").hidden = not remarks
    dialog.querySelector(".shareables").removeAttribute("aria-busy")
