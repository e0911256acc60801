"""The rules of Golf. No browser, no clock, no global state."""

from golf.engine.errors import BadRecord, GolfError, IllegalMove
from golf.engine.game import Game
from golf.engine.rules import Rules
from golf.engine.view import View

__all__ = ["BadRecord", "Game", "GolfError", "IllegalMove", "Rules", "View"]
