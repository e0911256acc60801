from golf.session.modes import UnaidedMode
from golf.store.saves import Save
from golf.store.stored_rivals import stored_rival
from golf.store.to_beat import ToBeat
from golf.table.drivers.mode import ANOTHER_GAME, NextStep, Sequel
from golf.text.language import _, pgettext

TITLE = pgettext("noun", "Challenge")
SECOND_GO = "again-"  # starts the id of a game on deals that the player has finished before


def is_second_go(save: Save) -> bool:
    return save.about.id.startswith(SECOND_GO)


class ChallengeMode(UnaidedMode):
    result_route, result_label = "challenge-result", _("Both scorecards")

    def title(self) -> str:
        return TITLE

    def to_beat(self) -> ToBeat | None:
        return stored_rival(self._save)

    def caption(self, rules: str) -> str:
        if is_second_go(self._save):
            return _("A second try at a challenge: {rules}", rules=rules)
        return _("A challenge: {rules}", rules=rules)

    def sequel(self) -> Sequel:
        return ANOTHER_GAME

    def next_step(self) -> NextStep:
        return NextStep(text=_("Tell your friend how it went."), label=_("Send your result"), route="share")
