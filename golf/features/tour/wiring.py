from golf.browser import page
from golf.features.tour import tour
from golf.features.tour.screens import ladder
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    async def show() -> None:
        await ladder.show(parts.session, parts.keeper, parts.settings)

    async def next_match() -> None:
        if parts.session.save.over and not tour.go_on(parts.session, page.random_text()):
            await show()

    return {"tour": show, "next-match": next_match}
