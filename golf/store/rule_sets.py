"""The rule sets that a player has named and kept."""

from golf.engine.errors import GolfError
from golf.engine.fields import Fields
from golf.engine.rules import Rules
from golf.store.settings import Settings
from golf.text.language import _
from golf.text.rule_names import with_defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json

CANNOT_KEEP = _("This browser’s storage is blocked or full, so these rules cannot be saved. Copy their link instead.")


class RuleSet(Fields):
    name: str
    keys: "Json"

    @property
    def has_length(self) -> bool:
        """A preset has none, nor has a set that was kept without one."""
        return "holes" in self.keys or bool(self.keys.get("target"))

    def has_length_of(self, other: "RuleSet") -> bool:
        ours, theirs = with_defaults(self.keys), with_defaults(other.keys)
        keys = ("target",) if ours["target"] else ("target", "holes")
        return not self.has_length or all(ours[key] == theirs[key] for key in keys)

    def has_rules_of(self, other: "RuleSet") -> bool:
        ours, theirs = with_defaults(self.keys), with_defaults(other.keys)
        is_alike = all(ours[key] == theirs[key] for key in ours if key not in ("holes", "target"))
        return is_alike and self.has_length_of(other)


def kept(settings: Settings) -> list[RuleSet]:
    return _readable(settings.rule_sets.reread())


def named(settings: Settings, name: str) -> RuleSet | None:
    return next((rule_set for rule_set in kept(settings) if rule_set.name == name), None)


def keep(settings: Settings, rule_set: RuleSet) -> None:
    """In place of any other of that name."""
    _store(settings, _without(settings, rule_set.name) + [{"name": rule_set.name, "rules": rule_set.keys}])


def forget(settings: Settings, name: str) -> None:
    _store(settings, _without(settings, name))


def merge(settings: Settings, entries: list[object]) -> int:
    """Keep another device's rule sets too, and say how many were new. Different rules never share a name."""
    added = 0
    for rule_set in _readable(entries):
        here = {other.name: Rules(other.keys) for other in kept(settings)}
        name, number = rule_set.name, 1
        while name in here and here[name] != Rules(rule_set.keys):
            number += 1
            name = f"{rule_set.name} ({number})"
        if name not in here:
            keep(settings, RuleSet(name=name, keys=rule_set.keys))
            added += 1
    return added


def _without(settings: Settings, name: str) -> list[object]:
    """Entries that cannot be read stay, since a later release may have written them."""
    return [entry for entry in settings.rule_sets.reread() if not any(s.name == name for s in _readable([entry]))]


def _store(settings: Settings, entries: list[object]) -> None:
    before = settings.rule_sets.value
    if not settings.rule_sets.choose(entries):
        settings.rule_sets.override(before)
        raise GolfError(CANNOT_KEEP)


def _readable(entries: list[object]) -> list[RuleSet]:
    found = []
    for entry in entries:
        try:
            if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                found.append(RuleSet(name=entry["name"], keys=Rules(entry.get("rules")).given()))
        except GolfError:
            continue
    return found
