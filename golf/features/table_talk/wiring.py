from golf.features.table_talk.screens.bubbles import TableTalk
from golf.shell.parts import Parts
from golf.shell.router import Router, Routes


def wire(parts: Parts, router: Router) -> Routes:
    parts.animator.shown.listen(TableTalk(parts.table, parts.timeline).hear)
    return {}
