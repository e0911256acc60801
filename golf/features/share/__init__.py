"""Ways to pass a game on: a picture, a challenge or its result, a replay, a file."""

from golf.session.feature import Feature

FEATURE = Feature(name="share", routes=("share",))
