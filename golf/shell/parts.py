"""The parts of the page. Only a feature's `wiring.py` sees this, and hands out what is needed."""

from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.persistence import Persistence
    from golf.device import Device
    from golf.session.feature import Features
    from golf.session.options import Options
    from golf.session.session import Session
    from golf.shell.downloads import Downloads
    from golf.shell.preferences import Preferences
    from golf.shell.public_api import GameListener
    from golf.store.branching import FeatureStores
    from golf.store.game_journal import GameJournal
    from golf.store.history import History
    from golf.store.keeper import Keeper
    from golf.store.settings import Settings
    from golf.store.stores import Database, Store
    from golf.table.drawing.table import Table
    from golf.table.drawing.tips import Tips
    from golf.table.motion.animator import Animator
    from golf.table.motion.sounds import Sounds
    from golf.table.motion.timeline import Timeline
    from golf.table.presenter import Presenter


class FirstParts(Fields):
    """Those that `main` makes for the first deal."""

    address: "Options"
    animator: "Animator"
    device: "Device"
    device_store: "Store"
    downloads: "Downloads"
    journal: "GameJournal"
    listener: "GameListener"
    persistence: "Persistence"
    preferences: "Preferences"
    presenter: "Presenter"
    session: "Session"
    settings: "Settings"
    sounds: "Sounds"
    tab_store: "Store"
    table: "Table"
    timeline: "Timeline"
    tips: "Tips"


class Parts(FirstParts):
    """With those that `main_late` adds."""

    database: "Database"
    features: "Features"
    history: "History"
    keeper: "Keeper"
    stores: "FeatureStores"
