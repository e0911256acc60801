from golf.features.menu.screens import menu
from golf.shell.parts import Parts
from golf.shell.router import Router

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.shell.router import Routes


def wire(parts: Parts, router: Router) -> "Routes":
    entries = [entry for feature in parts.features.offered for entry in feature.menu]
    return {"menu": lambda: menu.show(entries, parts.settings, parts.preferences, parts.address.title)}
