"""Works with the scripts that draw and deal before there is any Python. The game runs without them too."""

from golf.browser import guard, page, tasks


def keep_table(is_for_reload_only: bool) -> None:
    if guard.has("golfKeepFirstPaint"):
        tasks.later(0, lambda: guard.call("golfKeepFirstPaint", page.scope(), is_for_reload_only))  # play comes first


def finish_deal() -> list[int]:
    """Have the cards that were just laid carry on the deal. Returns the viewer's slots that were tapped meanwhile."""
    return list(guard.call("golfFinishFirstDeal")) if guard.has("golfFinishFirstDeal") else []


def usual_text_size() -> str:
    """Large where the browser's own font is large."""
    return "large" if guard.read("golfUsualTextSize") == "large" else "normal"
