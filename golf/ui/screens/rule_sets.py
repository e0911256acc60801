"""Presets, and the rule sets that a player has named."""

import json

from golf.browser import dom, page
from golf.engine import house
from golf.engine.errors import GolfError
from golf.engine.rules import Rules
from golf.play.keeping import rule_sets
from golf.play.keeping.settings import Settings
from golf.play.setup.draft import Draft
from golf.ui import dialogs
from golf.ui.screens import forms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.ui.screens.house_rules import Change


class RuleSets:
    def __init__(self, dialog: "Element", draft: Draft, change: "Change", settings: Settings) -> None:
        self._dialog, self._draft, self._change, self._settings = dialog, draft, change, settings
        self._name = dialog.querySelector("[name=set-name]")
        self._group = forms.choices(dialog, "preset", [], self._choose)
        dialogs.on(dialog, ".keep", lambda: change(self._keep))
        dialogs.on(dialog, ".forget", lambda: change(self._forget))
        self._list()

    def _list(self) -> None:
        self._sets = [(house.TITLES[name], keys) for name, keys in house.PRESETS]
        self._sets += [(kept.name, kept.keys) for kept in rule_sets.kept(self._settings)]
        forms.fill_choices(self._group, "preset", [(str(n), name) for n, (name, _) in enumerate(self._sets)])

    def _choose(self, number: str) -> None:
        name, keys = self._sets[int(number)]
        self._name.value = name if int(number) >= len(house.PRESETS) else ""
        self._change(lambda: self._draft.use(keys))

    def _keep(self) -> None:
        if not self._name.value.strip():
            raise GolfError("Give these rules a name to keep them")
        rule_sets.keep(self._settings, rule_sets.RuleSet(name=self._name.value.strip(), keys=self._draft.keys()))
        self._list()

    def _forget(self) -> None:
        rule_sets.forget(self._settings, self._name.value.strip())
        self._list()

    def refresh(self) -> None:
        keys = self._draft.keys()
        same = [number for number, (_, other) in enumerate(self._sets) if Rules(other).changed() == keys]
        forms.check(self._dialog, "preset", same[-1] if same else "")
        kept = [name for name, _ in self._sets[len(house.PRESETS) :]]
        self._dialog.querySelector(".forget").hidden = self._name.value.strip() not in kept
        link = self._dialog.querySelector(".rules-link")
        link.replaceChildren()
        forms.shareable(link, "A link to these rules", page.link([("rules", json.dumps(keys, separators=(",", ":")))]))
        dom.fill(self._dialog, rules_note=_describe(self._draft.rules))


def _describe(rules: Rules) -> str:
    return ", ".join([f"{rules.layout.size} cards each"] + [name for name, _ in house.in_force(rules)]) + "."
