"""Starting a league, joining one, and inviting others to it."""

from golf.browser import dom, sharing
from golf.features.league import sentences
from golf.features.league.league import League
from golf.features.league.screens import pages
from golf.features.league.screens.faces import portrait
from golf.features.results.screens.standings import COLOURS
from golf.store.rule_sets import RuleSet
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import DomEvent, Element


def show_start(
    name: str, rule_sets: list[RuleSet], start: "Callable[[str, str, RuleSet | None], Awaitable[object]]"
) -> None:
    """`start` is given the league's title, the player's name and the rules."""
    dialog = dialogs.show("league-start", _("Start a league"))
    dialog.id = "league-dialog"  # it is what the menu's entry opens until there is a board
    title, own_name = dialog.querySelector("#league-title"), dialog.querySelector("#league-name")
    own_name.value = name
    options = [("", _("The daily round"))] + [(str(number), each.name) for number, each in enumerate(rule_sets)]
    rules = forms.add_options(dialog.querySelector("select"), options)

    async def submit() -> None:
        chosen = rule_sets[int(rules.value)] if rules.value else None
        called = title.value.strip() or title.getAttribute("placeholder") or ""
        if not await pages.succeeds(dialog, start(called, own_name.value, chosen)):
            dom.focus(own_name)

    pages.on_submit(dialog, ".start", submit)


def show_join(league: League, name: str, join: "Callable[[str], Awaitable[object]]") -> "Element":
    dialog = dom.fill(dialogs.show("league-join", _("Join a league")), league_title=league.title)
    dom.fill(dialog, which_round=sentences.which_round(league), relays=", ".join(league.relays))
    dialog.querySelector(".other-relays").hidden = not league.relays
    field, known = dialog.querySelector("#join-name"), dialog.querySelector(".known")
    field.value = name
    for place, member in enumerate(league.members or [league.founder]):
        button = dom.fill(dom.clone("league-known"), label=_("I am {name}", name=member))
        button.value = member
        button.prepend(portrait(member, COLOURS[place % len(COLOURS)]))
        known.append(button)

    def choose(event: "DomEvent") -> None:
        button = event.target.closest("button")
        if button:
            field.value = button.value
            dialog.querySelector("#join").click()

    dom.listen(known, "click", choose)
    pages.on_submit(dialog, "#join", lambda: pages.succeeds(dialog, join(field.value)))
    return dialog


def show_invitation(league: League, link: str, has_moved: bool, go_back: "Callable[[], object]") -> "Element":
    """Its `.qr` waits for a picture."""
    dialog = pages.show_page("league-invite", _("The new link") if has_moved else _("Invite people"), go_back)
    field = dialog.querySelector(".link")
    field.value = link
    dialog.querySelector(".moved").hidden = not has_moved
    message = _("Join {title}, our Golf league! Three holes a day, whenever you like.", title=league.title)
    dialogs.on(
        dialog, ".share-link", lambda: forms.send(dialog, field, lambda _link: sharing.share(f"{message}\n{link}"))
    )
    dialogs.on(dialog, ".copy-link", lambda: forms.send(dialog, field, sharing.copy))
    return dialog
