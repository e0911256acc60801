from golf.browser import guard
from golf.engine.errors import GolfError
from golf.features.challenge import challenges
from golf.features.challenge.screens import challenge
from golf.session import links
from golf.shell.parts import Parts
from golf.shell.router import FollowedLink, Router, Routes
from golf.store.saves import Save
from golf.text.language import _


def wire(parts: Parts, router: Router) -> Routes:
    def show_result(save: Save, has_just_ended: bool = False) -> None:
        challenge.show(save, parts.animator.celebrate_win if has_just_ended else None)

    async def follow(link: FollowedLink) -> None:
        data = links.unpack(link.data, guard.parse_json).data
        if challenges.is_answer(data):
            challenge.show_answer(challenges.read_answer(data), parts.settings.name.reread(), link.forget)
            return
        save = challenges.read_challenge(data)
        if not challenges.suits(parts.address, save):
            raise GolfError(_("This page only plays by its own rules, and that challenge is a different game."))
        await challenge.invite(save, parts.session, parts.keeper, link.forget)

    return {"#challenge": follow, "challenge-result": show_result}
