"""The field that opens a link, since an installed app has no address bar."""

from golf.browser import dom, guard, page
from golf.features.menu import pasted_links
from golf.session.fragments import OF_RULES
from golf.session.options import Options
from golf.session.session import Session
from golf.shell.router import Router
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element


def offer(dialog: "Element", router: Router, session: Session, address: Options) -> None:
    field = dialog.querySelector("#open-link")

    def say(problem: str) -> None:
        dom.fill(dialog, problem=problem)
        dom.mark(field, "aria-invalid", "true" if problem else None)

    async def open_it() -> None:
        links = pasted_links.addresses(field.value, page.read_query)
        fragment = pasted_links.fragment_in(links, lambda kind: router.has("#" + kind))
        game = pasted_links.game_in(links, page.read_query)
        if not fragment and game and all(name in OF_RULES for name, _text in game) and router.has("#setup"):
            fragment = "setup=" + page.query(game)
        if fragment:
            dialogs.close_all()
            page.set_fragment(fragment)
            await router.follow_link()
        elif game:
            deal(Options(game, guard.parse_json))
        elif field.value.strip():
            say(_("There is no Golf link in that. Copy the whole link and try again."))
        else:
            say(_("Paste a link here first."))

    def deal(game: Options) -> None:
        if address.is_locked:
            say(_("This page only plays its own game."))
        elif game.problems(str):
            say(_("Part of that link is wrong. Ask for a new one."))
        else:
            dialogs.close_all()
            session.deal(game.record(page.random_text()))

    def on_key(event: "DomEvent") -> None:
        if dom.key_pressed(event) == "Enter":
            event.preventDefault()  # or it would press whatever has the focus next
            button.click()

    button = dialogs.on(dialog, ".open", open_it)
    dom.listen(field, "keydown", on_key)
    dom.listen(field, "input", lambda _event: say(""))
