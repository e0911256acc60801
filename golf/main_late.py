"""The rest of `main`, which arrives with the features: the history, the router, and all that only they need."""

from golf.browser import dom, page
from golf.browser.database import IndexedStore
from golf.features import declarations
from golf.session.feature import Features
from golf.shell import arrival_notes
from golf.shell.parts import FirstParts, Parts
from golf.shell.router import Router
from golf.shell.storage_warnings import StorageWarnings
from golf.store.branching import FeatureStores
from golf.store.history import History
from golf.store.keeper import Keeper
from golf.text import errors


class LateStart:
    """Makes the parts that the first deal can do without. That may be before there is a game on the table."""

    def __init__(self, first: FirstParts) -> None:
        database = IndexedStore(page.scope())
        history = History(database)
        stores = FeatureStores(first.device_store, first.tab_store, history, first.device)
        self.keeper = Keeper(first.journal, history, first.device, StorageWarnings(), stores)
        self.features = Features(declarations(), first.address, first.settings, first.device)
        self._parts = Parts(
            database=database,
            features=self.features,
            history=history,
            keeper=self.keeper,
            stores=stores,
            **first.__dict__,
        )
        self.router = Router(self.features, first.downloads, self._parts)
        self.say = errors.say

    async def start(self, is_new: bool) -> None:
        """Sets them going, once there is a game on the table. `is_new` says whether it has just been dealt."""
        address, router = self._parts.address, self.router
        router.hide_dead_buttons(dom.root)
        arrival_notes.show(is_new, address, router)
        await router.start_unasked()
