"""New game: which game, who plays, and the family's own rules."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(name="setup", routes=("setup", "#setup"), menu=(MenuEntry(route="setup", label="New game"),))
