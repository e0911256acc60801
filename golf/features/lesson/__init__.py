"""A guided hole, which teaches the classic game by playing it."""

from golf.session.feature import Feature

FEATURE = Feature(name="lesson", routes=("lesson",), starts_unasked=True)
