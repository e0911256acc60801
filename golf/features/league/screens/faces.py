"""Members' portraits. Each keeps a colour from the order of joining."""

from golf.browser import dom, letters
from golf.features.results.screens.standings import COLOURS
from golf.text.faces import FACE_NAMES
from golf.text.language import _
from golf.text.players import PORTRAITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element
    from golf.features.league.roster import LeagueRoster

_initials: dict[str, str] = {}


def colour(roster: "LeagueRoster", member: str) -> str:
    return COLOURS[roster.everyone.index(member) % len(COLOURS)]


def portrait(name: str, own_colour: str, chosen: str = "") -> "Element":
    """Somebody who has chosen no face has their initial."""
    if chosen in PORTRAITS:
        element = dom.clone("member-portrait")
        dom.set_icon(element.firstElementChild, "portrait-person-" + chosen)
        element.setAttribute("style", "--own:" + own_colour)
        return element
    if name not in _initials:
        _initials[name] = name[0].upper() if len(name.encode()) == len(name) else letters.initial(name)
    element = dom.clone("member-face")
    element.setAttribute("data-initial", _initials[name])
    element.setAttribute("style", "--own:" + own_colour)
    return element


def face(roster: "LeagueRoster", member: str) -> "Element":
    chosen = roster.portraits.get(member)
    return portrait(roster.names[member], colour(roster, member), chosen.body if chosen else "")


def gallery(roster: "LeagueRoster", member: str, choose: "Callable[[str], object]") -> "Element":
    element, chosen = dom.clone("member-gallery"), roster.portraits.get(member)
    for each in ("",) + PORTRAITS:
        button = dom.make("button", parent=element)
        button.value = each
        button.append(portrait(roster.names[member], colour(roster, member), each))
        dom.mark(button, "aria-label", FACE_NAMES[each] if each else _("My initial"))
        dom.mark(button, "aria-pressed", str(bool(chosen and chosen.body == each)).lower())

    def on_click(event: "DomEvent") -> object:
        pressed = event.target.closest("button")
        return choose(pressed.value) if pressed else None

    dom.listen(element, "click", on_click)
    return element


def with_member(template: str, roster: "LeagueRoster", member: str, **texts: str) -> "Element":
    """A template's `.name`, with the portrait before it."""
    element = dom.fill(dom.clone(template), **texts)
    name = element.querySelector(".name")
    name.textContent = roster.names[member]
    name.before(face(roster, member))
    return element
