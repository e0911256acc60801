"""What a tap on the flag, the last move, a name or a bonus shows."""

from golf.session.feature import Feature

FEATURE = Feature(name="details", routes=("scores", "log", "player", "workings"))
