"""Ways to pass a game on: a challenge or its result, a replay, a file."""

from golf.browser import dom, page, sharing, tasks
from golf.engine.errors import GolfError
from golf.engine.seats import Seat, home_seat
from golf.features.challenge import challenges
from golf.features.challenge.link import challenge_link, result_link
from golf.features.challenge.mode import is_second_go
from golf.features.replay.link import replay_link
from golf.features.replay.screens.panel import seed_note
from golf.features.results.screens import picture
from golf.features.share.screens import signature
from golf.features.share.story import story_of
from golf.session.modes import GameMode
from golf.shell.router import Router
from golf.store.saves import Save
from golf.store.settings import Settings
from golf.store.to_beat import own_scores
from golf.text import narration, players
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element


def show(save: Save, mode: GameMode, title: str, settings: Settings, router: Router) -> None:
    over, dialog = save.over, dialogs.show("share", _("Share this game"))
    if over:
        dialog.querySelector(".shareables").setAttribute("aria-busy", "true")
        dialogs.run(dialog, _offer_links(save, settings, dialog))
        dialogs.run(dialog, _offer_picture(save, mode, title, dialog))
    dom.fill(dialog, headline=_headline(save, mode), seed=seed_note(save) if over else "")
    dialog.querySelector(".unfinished").hidden = over
    dialogs.on(dialog, ".export", lambda: sharing.download(f"golf-{page.today()}.json", save.text()))
    dialogs.on(dialog, ".replay", lambda: router.open("replay", save))
    result = dialogs.on(dialog, ".result", lambda: router.open(mode.result_route, save))
    result.textContent, result.hidden = mode.result_label, not (over and router.has(mode.result_route))


def _headline(save: Save, mode: GameMode) -> str:
    view, rival = save.view(), mode.to_beat()
    if not view.over:
        return ""
    return rival.outcome(own_scores(view, view.seat)) if rival else narration.result(view)


async def _offer_picture(save: Save, mode: GameMode, title: str, dialog: "Element") -> None:
    story = story_of(save, mode)
    await picture.offer(dialog.querySelector(".picture-holder"), story.standings, title, story.caption, story.boast)


def _whose_score(seat: Seat) -> str:
    if players.is_unnamed(seat):
        return _("Your friend will try to beat your score.")
    return _("Your friend will try to beat the score that {name} got.", name=players.shown(seat))


async def _offer_links(save: Save, settings: Settings, dialog: "Element") -> None:
    shareables = dialog.querySelector(".shareables")

    def offer(label: str, link: str, action: str) -> None:
        forms.shareable(shareables, label, page.link_to(link), action)
        dom.mark(shareables.querySelector(".shareable:last-child textarea"), "data-link", link.partition("=")[0])
        dialog.querySelector(".send").className = "send primary"

    def signed(name: str) -> str:
        if is_answer:
            return result_link(save, name, is_second_go(save))
        return challenge_link(save, name)

    def sign(name: str) -> None:
        shareables.querySelector("textarea").value = page.link_to(signed(name))
        dom.fill(shareables, outcome="")

    view, is_answer = save.view(), bool(challenges.challenge_of(save))
    if view.seat == home_seat(view.seats):  # a challenge is to beat the first person
        seat = view.seats[view.seat]
        if is_answer:
            offer(_("Your result, with both scorecards"), signed(""), _("Send result"))
        else:
            offer(_("Challenge a friend to play the same cards"), signed(""), _("Send challenge"))
        if len(players.people(view.seats)) > 1:
            terms = _whose_score(seat) + " " + _("Computers will play in place of the other people.")
            dom.make("p", "whose-score small", terms, shareables.querySelector(".shareable"))
        if players.is_unnamed(seat):
            signature.ask(shareables, settings, sign)
    try:
        offer(_("A link to watch this game"), await tasks.sliced(replay_link(save)), _("Send replay"))
    except GolfError:
        too_long = _("This game is too long for a replay link. You can save it as a file instead, below.")
        dom.make("p", "small", too_long, shareables)
    dialog.querySelector(".shareables").removeAttribute("aria-busy")
