from golf.browser import dom, guard, page, tasks
from golf.engine.errors import GolfError
from golf.features.setup import rule_links
from golf.features.setup.screens import locked_setup, shared_rules
from golf.features.setup.screens.setup import Setup
from golf.session.links import LOCKED
from golf.shell.parts import Parts
from golf.shell.router import FollowedLink, Router

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    session, settings, address = parts.session, parts.settings, parts.address

    def invite(record: "Json") -> None:
        tasks.spawn(router.open("invite", record))

    def show() -> None:
        if address.is_locked:
            locked_setup.show(session, address, invite)
        else:
            Setup(session, settings, address, invite)
        dom.find(".sheet[open] .invite").hidden = not router.has("invite")

    def follow(link: FollowedLink) -> None:
        if address.is_locked:
            raise GolfError(LOCKED)
        shared = rule_links.read(link.data, address, page.read_query, guard.parse_json)
        shared_rules.show(shared, session, settings, link.forget)

    return {"setup": show, "#setup": follow}
