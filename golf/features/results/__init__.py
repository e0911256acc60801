"""The card that tells how a game ended."""

from golf.session.feature import Feature

FEATURE = Feature(name="results", starts_unasked=True)
