from golf.features.embed.screens.embed import EmbedScreen
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    return {"embed": lambda: EmbedScreen(parts.session.save, parts.device_store, parts.address)}
