"""What the computer players say as they play."""

from golf.session.feature import Feature

FEATURE = Feature(name="table_talk", starts_unasked=True)
