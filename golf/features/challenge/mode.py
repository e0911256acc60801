from golf.session.modes import GameMode
from golf.table.drivers.mode import ANOTHER_GAME, NextStep, Sequel

TITLE = "Challenge"


class ChallengeMode(GameMode):
    offers_hints = False
    result_route = "challenge-result"

    def title(self) -> str:
        return TITLE

    def sequel(self) -> Sequel:
        return ANOTHER_GAME

    def next_step(self) -> NextStep:
        return NextStep(text="Let your friend know how it went.", label="Send your result", route="share")
