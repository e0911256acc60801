"""What a page leaves for its next self when it reloads to change language, so that nothing is lost with it.

It goes in the state of the tab's history entry, which needs no storage and which no other site can read or write.
"""

from golf.browser import guard, page, storage


def reload_in(language: str, route: str) -> bool:
    """The next page opens `route`. False if the browser would not keep the handover, and so nothing was done."""
    state = {"language": language, "route": route, "refused": storage.refused(), "usual": guard.read("history.state")}
    if page.FRAMED:
        # For the rest of this visit, whatever the owner's `lang` is.
        state["usual"] = {"language": language, "scope": page.scope()}
    is_kept = page.write_history("replaceState", guard.to_javascript(state))
    if is_kept:
        guard.call("location.reload")
    return is_kept


def receive() -> str:
    """Call it before storage is read. Returns the route to open, or "". `static/language.js` has read the language."""
    route: str = guard.read("history.state.route") or ""
    if route:
        storage.inherit([list(entry) for entry in guard.read("history.state.refused")])
        page.write_history("replaceState", guard.read("history.state.usual"))
    return route
