"""A begun game makes way for an address's game once. Opening that address again leaves it on the table."""

from golf.engine import jsontext
from golf.session.options import Options
from golf.store.courses import short_hash, trunk
from golf.store.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.store.stores import Store

_KEY, _MOST_REMEMBERED = "displaced", 20


class Displacement:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self.filed: Save | None = None  # the game that went to the history,
        self.has_spared = False  # or else whether the address's game was not dealt

    def spares(self, save: Save, address: Options) -> bool:
        """Asked when the address describes another game than `save`."""
        if save.over or not save.is_begun():
            return False
        query, must_go = address.of_game, address.is_framed or address.is_locked
        mark = short_hash(trunk(save.about.id) + jsontext.dumps([[name, query[name]] for name in sorted(query)]))
        marks = (self._store.get(_KEY) or "").split()
        self.has_spared = not must_go and (save.about.query == query or mark in marks)
        if not self.has_spared:
            self.filed = save
            self._store.set(_KEY, " ".join((marks + [mark])[-_MOST_REMEMBERED:]))
        return self.has_spared
