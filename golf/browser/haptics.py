"""A touch of vibration, on a device that is held in the hand and has a motor."""

from golf.browser import guard


def is_available() -> bool:
    # Desktop browsers have the function too, and do nothing with it. So does Firefox on Android.
    if "Firefox/" in guard.read("navigator.userAgent"):
        return False
    return guard.has("navigator.vibrate") and bool(guard.call("matchMedia", "(pointer: coarse)").matches)


def vibrate(pattern: list[int]) -> None:
    """Milliseconds on and off, in turn. Before the first touch a browser would only complain."""
    if is_available() and guard.read("navigator.userActivation.hasBeenActive"):
        guard.call("navigator.vibrate", pattern)
