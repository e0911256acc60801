"""What is wrong with a page's parameters, colours included, which only a browser can read."""

from golf.browser import guard
from golf.engine.errors import quote
from golf.session.options import Options
from golf.text.errors import say
from golf.text.language import _


def problems(address: Options) -> list[str]:
    return address.problems(say) + [
        _("{name} must be a colour such as navy or #1b3a6b, not {given}.", name=name, given=quote(text))
        for name, text in address.colours
        if not colour(text)
    ]


def colour(typed: str) -> str:
    """As #rrggbb, or "" if it cannot be read."""
    return str(guard.call("golfColour", typed)) if guard.has("golfColour") else ""
