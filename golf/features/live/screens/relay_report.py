"""The fold that lists each relay with its state and last answer."""

from golf.browser import dom, sharing
from golf.relays.client import RelayClient
from golf.text.language import _, pgettext
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element

_STATES = {
    "connecting": pgettext("a server is", "connecting"),
    "unreachable": pgettext("a server is", "out of reach"),
    "listening": pgettext("a server is", "connected, but not tried yet"),
    "working": pgettext("a server is", "working"),
    "limited": pgettext("a server is", "asking us to slow down"),
    "refusing": pgettext("a server is", "turning messages away"),
    "wrong clock": pgettext("a server is", "saying that this device’s clock is wrong"),
    "silent": pgettext("a server is", "taking messages, but not passing them on"),
    "barred": pgettext("a server is", "closed to us"),
}


class RelayReport:
    def __init__(self, fold: "Element", client: RelayClient) -> None:
        self._fold, self._client = fold, client
        self._lines: list[str] = []
        dialogs.on(fold, ".copy-report", self._copy)

    def refresh(self) -> None:
        lines = [
            " · ".join([part for part in (relay.url, _STATES[relay.state], relay.answer) if part])
            for relay in self._client.relays
        ]
        if lines != self._lines:
            self._lines = lines
            self._fold.querySelector("ul").replaceChildren(*[dom.make("li", "", line) for line in lines])

    async def _copy(self) -> None:
        is_copied = await sharing.copy("\n".join(self._lines))
        dom.fill(self._fold, copied=_("Copied.") if is_copied else _("The browser would not copy it."))
