"""A scorepad, for a game with real cards."""

from golf.session.feature import Feature, MenuEntry
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.scorepad.pad import Pad
    from golf.store.kinds import Kind

SCOREPAD = "scorepad"  # in a tab's own store, the key for the id of the one on show, which a reload opens again


def _kind() -> "Kind[Pad]":
    from golf.features.scorepad.kind import PADS

    return PADS


FEATURE = Feature(
    name="scorepad",
    routes=("scorepad",),
    menu=(
        MenuEntry(
            route="scorepad",
            label=_("Scorepad"),
            place="friends",
            icon="pencil",
            about=_("Keep score with real cards"),
        ),
    ),
    label=lambda _pad: _("Scorepad"),
    records=_kind,
    starts_unasked=True,
)
