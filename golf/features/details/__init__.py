"""What a tap on the flag, the last move or a name shows."""

from golf.session.feature import Feature

FEATURE = Feature(name="details", routes=("scores", "log", "player"))
