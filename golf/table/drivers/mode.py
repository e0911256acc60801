"""What the table needs to know of a kind of game. It asks the mode, and never which mode it is."""

from golf.engine.fields import Fields
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.to_beat import ToBeat


class Sequel(Fields):
    """What the table's button offers once a game is over."""

    label: str
    prompt: str = ""  # in place of the result
    route: str = ""  # in place of new deals at the same table


class NextStep(Fields):
    """The one thing that the results card invites the player to do."""

    text: str
    label: str
    route: str
    headline: str = ""  # in place of who won


PLAY_AGAIN = Sequel(label=_("Play again"))
ANOTHER_GAME = Sequel(label=_("Another game"))  # where "again" would promise the same deals


class Mode:
    occasion = ""  # its name for scripts and styles
    offers_hints = False
    result_route = ""  # opens by itself at the end, and celebrates a win

    def title(self) -> str:
        return ""

    def to_beat(self) -> "ToBeat | None":
        return None

    def note_progress(self) -> None:
        """The game has been saved, and is yet to be shown."""

    def sequel(self) -> Sequel:
        return PLAY_AGAIN

    def next_step(self) -> NextStep | None:
        return None
