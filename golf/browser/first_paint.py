"""Tells `static/first-paint.js` what to draw next time, before there is any Python."""

from golf.browser import guard, page


def keep_table(is_for_reload_only: bool) -> None:
    if guard.read("golfKeepFirstPaint.name") is not None:  # the game runs without that script
        guard.call("golfKeepFirstPaint", page.scope(), is_for_reload_only)
