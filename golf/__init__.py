"""Six-Card Golf: the engine, the computer players and the page."""

__version__ = "2.0.0"
