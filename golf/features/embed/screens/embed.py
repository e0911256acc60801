"""The snippet that puts the table's set-up on another site, with the owner's choices and a game that shows them."""

from golf.browser import dom, guard, page, sharing, tasks
from golf.features.embed import snippet
from golf.session.options import COLOURS, Options
from golf.shell import address_problems
from golf.store.saves import Save
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import DomEvent, Element
    from golf.store.stores import Store

_TEXTS = ("title", "opponents", "theme") + COLOURS
_TICKS = ("lock", "hints", "daily")  # a ticked box gives its parameter the box's value
_VARIABLES = {"felt": "--felt", "accent": "--brass", "card_back": "--card-back"}
_DRAFT = "embed:"  # in the store, before the name of each field that has been changed
_PAUSE_MS = 700  # in typing, before the preview starts afresh
_unstored: dict[str, str] = {}  # what the store refused lasts as long as the page


class EmbedScreen:
    def __init__(self, save: Save, store: "Store", address: Options) -> None:
        self._view = view = save.view()
        self._rules_name, self._draft = save.rules_name, store
        self._dialog = dialog = dialogs.show("embed", _("Embed this game"))
        forms.shareable(dialog.querySelector(".shareables"), _("HTML"), "", _("Copy"), sharing.copy)
        self._previews, self._previewed = dialogs.jobs(dialog), ""
        for name, text in address.colours + [("title", address.title), ("opponents", snippet.opponents(view.seats))]:
            self._field(name).value = text
        self._restore()
        dom.listen(dialog.querySelector(".embed-choices"), "input", self._on_input)
        self._refresh(_PAUSE_MS // 2)  # lets the dialog settle first

    def _field(self, name: str) -> "Element":
        return self._dialog.querySelector(f"[name={name}]")

    def _restore(self) -> None:
        for name in _TEXTS + _TICKS:
            text = _unstored.get(name, self._draft.get(_DRAFT + name))
            if text is not None and name in _TICKS:
                self._field(name).checked = bool(text)
            elif text is not None:
                self._field(name).value = text

    def _remember(self, name: str) -> None:
        field = self._field(name)
        text = field.value if name in _TEXTS or field.checked else ""
        _unstored.pop(name, None)
        if not self._draft.set(_DRAFT + name, text):
            _unstored[name] = text

    def _on_input(self, event: "DomEvent") -> None:
        picked = event.target.getAttribute("data-picks")
        if picked:
            self._field(picked).value = event.target.value
        self._remember(picked or str(event.target.getAttribute("name")))
        self._refresh(0 if event.target.matches("[type=checkbox], select") else _PAUSE_MS)

    def _refresh(self, pause: int) -> None:
        chosen = [(name, self._field(name).value.strip()) for name in _TEXTS]
        chosen += [(name, self._field(name).value) for name in _TICKS if self._field(name).checked]
        usable, view = [pair for pair in chosen if pair[1] and not _problems([pair])], self._view
        named = len(Options(usable, guard.parse_json).of_game.get("opponents", []))
        pairs = snippet.for_table(view.seats, view.rules, self._rules_name, named) + usable
        self._dialog.querySelector("textarea").value = snippet.embed_code(page.site(), pairs)
        dom.fill(self._dialog, outcome="", news=snippet.lost_in_embedding(view.seats, named))
        own = guard.call("getComputedStyle", dom.root)
        for name, text in chosen:
            if name in COLOURS:
                colour = address_problems.colour(text or guard.call_on(own, "getPropertyValue", _VARIABLES[name]))
                if colour:
                    self._dialog.querySelector(f"[data-picks={name}]").value = colour
        self._previews.start(self._preview(pairs, _problems(chosen), pause))

    async def _preview(self, pairs: list[tuple[str, str]], problems: list[str], pause: int) -> None:
        """A half-typed colour is no mistake yet, so the problems wait too."""
        await tasks.sleep(pause)
        dom.fill(self._dialog, problem=" ".join(problems))
        address = (
            page.site() + "?" + page.query(pairs + [("frame", "preview"), ("lang", str(dom.root.getAttribute("lang")))])
        )
        if address != self._previewed:
            self._previewed = address
            # A new frame, since a new address in the old one would add to the tab's history.
            frame = dom.clone("embed-preview")
            dom.mark(frame, "src", address)
            self._dialog.querySelector(".embed-preview").replaceChildren(frame)


def _problems(pairs: list[tuple[str, str]]) -> list[str]:
    options = Options(pairs, guard.parse_json)
    return address_problems.problems(options)
