"""Which pile each seat last drew from, so that a table that shows no motion still says so."""

from golf.engine.view import View

_SOURCES = {"drew": "deck", "took": "discard"}


def last_sources(view: View) -> list[str]:
    """For each seat, "deck" or "discard" as of its latest turn, or "" if it drew nothing in that turn."""
    seats = len(view.hands)
    sources = [""] * seats
    if view.turn is None:
        return sources
    seat, passed = view.turn, 0
    for index in range(len(view.log) - 1, -1, -1):
        event = view.log[index]
        if event.kind == "revealed":  # the only event in play that is not the mover's
            continue
        passed += (seat - event.seat) % seats
        seat = event.seat
        if passed >= seats:
            break
        if event.kind in _SOURCES:
            sources[seat] = _SOURCES[event.kind]
    return sources
