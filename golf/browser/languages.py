"""The languages that this site offers. `static/language.js` knows them."""

from golf.browser import guard


def offered() -> list[tuple[str, str]]:
    """Each one's code, and its name in that language."""
    return [(code, name) for code, name in guard.to_python(guard.read("golfLanguages.names"))]


def in_force() -> str:
    return str(guard.read("document.documentElement.lang"))


async def can_be_had(code: str) -> bool:
    """Whether its catalogue arrives, from the network or from the copy that is kept for use offline."""
    return bool(await guard.settled(guard.call("golfLanguages.canBeHad", code)))
