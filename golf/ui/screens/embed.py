"""The snippet that puts the table's set-up on another site, with the owner's choices and a game that shows them."""

from golf.browser import dom, guard, page, sharing, tasks
from golf.play import words
from golf.play.keeping.saves import Save
from golf.play.keeping.settings import Settings
from golf.play.setup import parameters
from golf.play.setup.options import COLOURS, Options
from golf.ui import dialogs, site
from golf.ui.screens import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element

_TEXTS = ("title", "opponents") + COLOURS
_TICKS = ("lock", "hints", "daily")  # a ticked box gives its parameter the box's value
_VARIABLES = {"felt": "--felt", "accent": "--brass", "card_back": "--card-back"}
_PAUSE_MS = 700  # in typing, before the preview starts afresh


class EmbedScreen:
    def __init__(self, save: Save, settings: Settings, address: Options) -> None:
        view = save.view()
        self._table = parameters.for_table(view.seats, view.rules, save.rules_name, settings.theme.value)
        self._dialog = dialog = dialogs.show("embed", "Embed this game")
        dom.fill(dialog, news=parameters.lost_in_embedding(view.seats))
        forms.shareable(dialog.querySelector(".shareables"), "HTML", "", "Copy", sharing.copy)
        self._previews, self._previewed = dialogs.jobs(dialog), ""
        for name, text in address.colours + [("title", address.title), ("opponents", parameters.opponents(view.seats))]:
            self._field(name).value = text
        dom.listen(dialog.querySelector(".embed-choices"), "input", self._on_input)
        self._refresh(_PAUSE_MS // 2)  # lets the dialog settle first

    def _field(self, name: str) -> "Element":
        return self._dialog.querySelector(f"[name={name}]")

    def _on_input(self, event: "DomEvent") -> None:
        picked = event.target.getAttribute("data-picks")
        if picked:
            self._field(picked).value = event.target.value
        self._refresh(0 if event.target.matches("[type=checkbox]") else _PAUSE_MS)

    def _refresh(self, pause: int) -> None:
        chosen = [(name, self._field(name).value.strip()) for name in _TEXTS]
        chosen += [(name, self._field(name).value) for name in _TICKS if self._field(name).checked]
        pairs = self._table + [pair for pair in chosen if pair[1] and not _problems([pair])]
        self._dialog.querySelector("textarea").value = parameters.embed_code(page.site(), pairs)
        dom.fill(self._dialog, outcome="")
        own = guard.call("getComputedStyle", dom.root)
        for name, text in chosen:
            if name in COLOURS:
                colour = site.colour(text or guard.call_on(own, "getPropertyValue", _VARIABLES[name]))
                if colour:
                    self._dialog.querySelector(f"[data-picks={name}]").value = colour
        self._previews.start(self._preview(pairs, _problems(chosen), pause))

    async def _preview(self, pairs: list[tuple[str, str]], problems: list[str], pause: int) -> None:
        """A half-typed colour is no mistake yet, so the problems wait too."""
        await tasks.sleep(pause)
        dom.fill(self._dialog, problem=" ".join([words.capital(text.replace("_", " ", 1)) + "." for text in problems]))
        address = page.site() + "?" + page.query(pairs + [("frame", "preview")])
        if address != self._previewed:
            self._previewed = address
            # A new frame, since a new address in the old one would add to the tab's history.
            frame = dom.clone("embed-preview")
            dom.mark(frame, "src", address)
            self._dialog.querySelector(".embed-preview").replaceChildren(frame)


def _problems(pairs: list[tuple[str, str]]) -> list[str]:
    options = Options(pairs, guard.parse_json)
    return options.problems + site.colour_problems(options.colours)
