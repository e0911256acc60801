"""The menu: settings, and the way to every other screen."""

from golf.session.feature import Feature

FEATURE = Feature(name="menu", routes=("menu",))
