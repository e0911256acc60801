from golf.features.menu.screens import open_link, settings
from golf.features.menu.screens.menu import Menu
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    menu = Menu([entry for feature in parts.features.offered for entry in feature.menu], router)

    async def show_friends() -> None:
        dialog = await menu.show_page("friends")
        open_link.offer(dialog, router, parts.session, parts.address)
        await router.call("live-tables", dialog)

    async def show_settings() -> None:
        settings.offer(await menu.show_page("settings"), parts.settings, parts.preferences)

    return {
        "menu": lambda: menu.show(parts.address.title),
        "friends": show_friends,
        "progress": lambda: menu.show_page("progress"),
        "settings": show_settings,
    }
