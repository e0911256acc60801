"""Presets, and the rule sets that a player names, keeps and shares."""

from golf.browser import dom, page
from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.rules import Rules, copy_keys
from golf.features.setup import obstacles, presets, rule_links
from golf.features.setup.draft import Draft
from golf.features.setup.presets import Offer
from golf.session import parameters
from golf.store import rule_sets
from golf.store.rule_sets import RuleSet
from golf.store.settings import Settings
from golf.table.drawing.place import tint, tint_by
from golf.text import words
from golf.text.language import _
from golf.widgets import dialogs, forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf.browser.web import DomEvent, Element
    from golf.features.setup.screens.fields import Change

_MARKS = {presets.FACE_DOWN: "down", presets.PEEKED: "down peeked", "X": "joker"}


class FootNote(Fields):
    says: str
    undo: "Callable[[], object] | None" = None


class RuleSets:
    def __init__(
        self,
        dialog: "Element",
        draft: Draft,
        change: "Change",
        settings: Settings,
        drop_typing: "Callable[[], None]",
        is_ready: "Callable[[bool], bool]",
    ) -> None:
        """`is_ready(True)` says whether the rules can be played, and if not, tells the player why."""
        self._dialog, self._draft, self._change, self._settings = dialog, draft, change, settings
        self._drop_typing, self._is_ready = drop_typing, is_ready
        self._replaced: dict[str, RuleSet] = {}
        self._own: RuleSet | None = None  # unkept rules, for Undo, however many offers are tried after them
        self._fold, self._tiles = dialog.querySelector(".keeping"), dialog.querySelector(".presets")
        self._name = dialogs.on(self._fold, "input", lambda: change(self._rename), "input")
        dom.listen(self._name, "keydown", self._on_key)
        dom.listen(self._tiles, "change", lambda event: change(lambda: self._choose(int(event.target.value))))
        dialogs.on(dialog, ".keep", self._on_keep)
        dialogs.on(dialog, ".forget", lambda: change(self._forget))
        forms.shareable(self._fold.querySelector(".rules-link"), _("A link to these rules"), "")
        self._list()

    def _list(self) -> None:
        self._offers = presets.offers(rule_sets.kept(self._settings))
        self._tiles.replaceChildren(*[_tile(number, offer) for number, offer in enumerate(self._offers)])

    def _chosen(self) -> int | None:
        """The offer that the draft is: a kept set of its name, or else a preset."""
        draft = self._draft
        same = [
            number
            for number, each in enumerate([offer.rule_set for offer in self._offers])
            if draft.plays(each.keys)
            and (not each.name or (each.name == draft.name and each.has_length_of(draft.rule_set())))
        ]
        return same[-1] if same else None

    def _choose(self, number: int) -> FootNote | None:
        if self._chosen() is None:
            self._own = RuleSet(name=self._draft.rules_name, keys=copy_keys(self._draft.keys))
        self._drop_typing()
        self._draft.choose(self._offers[number].rule_set)
        return FootNote(says=_("That has replaced your own rules."), undo=self._bring_back_own) if self._own else None

    def _bring_back_own(self) -> None:
        if self._own:
            self._draft.choose(self._own)
            self._own = None

    def _rename(self) -> None:
        self._draft.rules_name = self._name.value

    def _on_key(self, event: "DomEvent") -> None:
        if dom.key_pressed(event) == "Enter":
            self._on_keep()

    def _on_keep(self) -> None:
        if self._is_ready(True):
            self._change(self._keep)

    def _keep(self) -> FootNote:
        rule_set = self._draft.rule_set()
        if not rule_set.name:
            dom.focus(self._name)
            raise GolfError(_("Give these rules a name to keep them."))
        before = rule_sets.named(self._settings, rule_set.name)
        self._store(rule_set)
        if before and not before.has_rules_of(rule_set):
            self._replaced[before.name] = before
        earlier = self._replaced.get(rule_set.name)  # still there after a second press
        if earlier:
            return FootNote(
                says=_("Kept, in place of the old “{name}”.", name=earlier.name), undo=lambda: self._restore(earlier)
            )
        return FootNote(says=_("“{name}” is now one of your games.", name=rule_set.name))

    def _forget(self) -> FootNote | None:
        before = rule_sets.named(self._settings, self._draft.name)
        if not before:
            return None
        rule_sets.forget(self._settings, before.name)
        self._list()
        dom.focus(self._dialog.querySelector(".keep"))
        return FootNote(says=_("“{name}” is forgotten.", name=before.name), undo=lambda: self._restore(before))

    def _restore(self, rule_set: RuleSet) -> FootNote:
        self._store(rule_set)
        self._replaced.pop(rule_set.name, None)
        return FootNote(says=_("“{name}” is back as it was.", name=rule_set.name))

    def _store(self, rule_set: RuleSet) -> None:
        rule_sets.keep(self._settings, rule_set)
        self._list()

    def _mark_origin(self, origin: int | None) -> None:
        """Show which offer the player's own rules are a variation on."""
        for number, tile in enumerate(self._tiles.querySelectorAll(".preset")):
            tile.classList.toggle("varied", number == origin)

    def _whether_kept(self, kept: RuleSet | None) -> str:
        name = self._draft.name
        if not kept:
            return _("“{name}” is not kept yet", name=name) if name else _("Name them, and play them again any time")
        if kept.has_rules_of(self._draft.rule_set()):
            return _("“{name}” is kept", name=name)
        return _("“{name}” has changed since you kept it", name=name)

    def refresh(self) -> None:
        draft, fold, chosen = self._draft, self._fold, self._chosen()
        is_playable = not obstacles.in_rules(draft)
        if is_playable or chosen is not None:
            self._mark_origin(presets.nearest(self._offers, draft) if chosen is None else None)
        forms.check(self._tiles, "preset", chosen)
        own = presets.outline(draft.rules()) if is_playable and chosen is None else ""
        dom.fill(self._dialog, about_game=own if chosen is None else self._offers[chosen].line)
        if self._name.value != draft.rules_name:
            self._name.value = draft.rules_name
        kept = [offer.rule_set for offer in self._offers if draft.name and offer.rule_set.name == draft.name]
        fold.querySelector(".forget").hidden = not kept
        dom.fill(fold, answer=self._whether_kept(kept[0] if kept else None))
        fold.querySelector(".rules-link").hidden = not is_playable
        query = page.query(parameters.for_rules(draft.rules(), draft.name)) if is_playable else ""
        link = page.link_to(rule_links.fragment(query)) if is_playable else ""
        if fold.querySelector("textarea").value != link:
            fold.querySelector("textarea").value = link
            dom.fill(fold, outcome="")


def _tile(number: int, offer: Offer) -> "Element":
    tile = dom.fill(dom.clone("preset"), name=offer.title, line=offer.line)
    tile.querySelector("input").value = str(number)
    if offer.rule_set.name:
        dom.untranslated(tile.querySelector(".name"))
    picture = tile.querySelector(".picture")
    dom.set_variables(picture, columns=len(offer.picture[0]), rows=len(offer.picture))
    pack = Rules({"pack": offer.rule_set.keys.get("pack")}).cards
    tint_by(picture, pack)
    for card in [card for row in offer.picture for card in row]:
        label = words.LETTERS.get(card) or pack.label(card)
        shown = dom.make("i", _MARKS.get(card, ""), "" if card in _MARKS else label, picture)
        if pack.is_numbered and card not in _MARKS:
            tint(shown, card)
    return tile
