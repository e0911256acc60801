"""What the browser knows of the world's writing, and MicroPython does not."""

from golf.browser.guard import call, call_on, construct


def initial(name: str) -> str:
    """Its first character as a person sees it, as a capital."""
    first = call_on(call_on(construct("Intl.Segmenter"), "segment", name), "containing", 0) if name else None
    return str(call("String.prototype.toUpperCase.call", first.segment)) if first else ""
