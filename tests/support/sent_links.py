"""What a friend sends, as address fragments: a challenge and the answer to it, a replay, and rules."""

from golf.engine.steps import finish
from golf.features.challenge.challenges import read_challenge
from golf.features.challenge.link import challenge_link, result_link
from golf.features.replay.link import replay_link
from golf.features.setup import rule_links
from golf.store.saves import Save
from tests.support.tables import finished, fresh, saved, unpacked

RULES = rule_links.fragment("preset=twelve-card&holes=1&rules_name=Ann")


class Sent:
    """Ann's game of so many holes, and the same deals as played by whoever takes up her challenge."""

    def __init__(self, seed, holes=1):
        game = saved(finished(fresh(3, seed, bots=(1, 2), holes=holes)))
        self.challenge, self.replay = challenge_link(game), finish(replay_link(game))
        taken_up = read_challenge(unpacked(self.challenge).data)
        self.played = Save(finished(taken_up.game.record(), seed=1), taken_up.about)
        self.answer = result_link(self.played, "Bo", is_second_go=False)


def paste(table, fragment):
    """Into the field under Friends, as a chat message would have it."""
    field = table.screen("friends").locator("#open-link")
    field.fill(f"Look! {table.site}#{fragment}")
    field.press("Enter")
