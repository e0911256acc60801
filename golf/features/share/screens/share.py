"""Ways to pass a game on: a challenge or its result, a replay, a file."""

from golf.browser import dom, page, sharing, tasks
from golf.engine.errors import GolfError
from golf.engine.seats import home_seat
from golf.features.challenge import challenges
from golf.features.challenge.link import challenge_link, result_link
from golf.features.replay.link import replay_link
from golf.features.replay.screens.panel import seed_note
from golf.features.results.screens import picture
from golf.features.share.screens import signature
from golf.features.share.story import story_of
from golf.shell.router import Router
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.store.to_beat import own_scores, to_beat
from golf.text import narration, players
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def show(save: Save, result_route: str, settings: Settings, router: Router) -> None:
    over, dialog = save.over, dialogs.show("share", "Share this game")
    if over:
        dialog.querySelector(".shareables").setAttribute("aria-busy", "true")
        dialogs.run(dialog, _offer_links(save, settings, dialog))
        dialogs.run(dialog, _offer_picture(save, dialog))
    dom.fill(dialog, headline=_headline(save), seed=seed_note(save) if over else "")
    dialog.querySelector(".unfinished").hidden = over
    dialogs.on(dialog, ".export", lambda: sharing.download(f"golf-{page.today()}.json", save.text()))
    dialogs.on(dialog, ".replay", lambda: router.open("replay", save))
    result = dialogs.on(dialog, ".daily" if save.about.daily else ".compare", lambda: router.open(result_route, save))
    result.hidden = not (over and router.has(result_route))


def _headline(save: Save) -> str:
    view, rival = save.view(), to_beat(save)
    if not view.over:
        return ""
    return rival.outcome(own_scores(view, view.seat)) if rival else narration.result(view)


async def _offer_picture(save: Save, dialog: "Element") -> None:
    story = story_of(save)
    await picture.offer(dialog.querySelector(".picture-holder"), story.standings, story.caption, story.boast)


async def _offer_links(save: Save, settings: Settings, dialog: "Element") -> None:
    shareables = dialog.querySelector(".shareables")

    def offer(label: str, link: str, action: str) -> None:
        forms.shareable(shareables, label, page.link_to(link), action)
        dialog.querySelector(".send").className = "send primary"

    def signed(name: str) -> str:
        if is_answer:
            return result_link(save, name, challenges.is_second_go(save))
        return challenge_link(save, name)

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
            signature.ask(shareables, settings, sign)
    try:
        offer("A link to the replay", await tasks.sliced(replay_link(save)), "Send replay")
    except GolfError:
        remarks.append("This game is too long for a replay link. Export it instead, under “Seed and file”.")
    dom.fill(dialog, others=" ".join(remarks)).querySelector(".others").hidden = not remarks
    dialog.querySelector(".shareables").removeAttribute("aria-busy")
