"""How to play, by the rules on the table."""

from golf.session.feature import Feature, MenuEntry

FEATURE = Feature(name="help", routes=("help",), menu=(MenuEntry(route="help", label="How to play"),))
