"""Finds a link to Golf in whatever a player has pasted. It may be to any site's copy, or to a page that embeds one."""

from golf.session import fragments
from golf.session.options import GAME_PARAMETERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    ReadQuery: TypeAlias = Callable[[str], list[tuple[str, str]]]

_MOST_WRAPPINGS = 3
_ENCLOSING = ("<", ">", "](", "“", "”", "«", "»")  # what mail and chat programs put round a link, and never in one


def addresses(text: str, read_query: "ReadQuery", wrappings: int = _MOST_WRAPPINGS) -> list[str]:
    """The words that may be links, and the links that a mail program's redirection has wrapped in those."""
    for mark in _ENCLOSING:
        text = text.replace(mark, " ")
    found = [word for word in text.split() if "#" in word or "=" in word]
    wrapped = [value for word in found for _name, value in _query(word, read_query) if "://" in value]
    return found + (addresses(" ".join(wrapped), read_query, wrappings - 1) if wrapped and wrappings else [])


def fragment_in(links: list[str], is_known: "Callable[[str], bool]") -> str:
    """That of the first link whose kind `is_known`, or "".

    >>> fragment_in(["#fun", "https://club.example/#golf2:live=abc!"], lambda kind: kind == "live")
    'live=abc!'
    """
    for link in links:
        fragment = link.partition("#")[2]
        game, colon, rest = fragment.replace("%3A", ":", 1).partition(":")
        if colon and game.startswith("golf") and game[len("golf") :].isdigit():
            fragment = rest  # it was for one of several games on a page
        kind, data = fragments.read(fragment)
        # A word such as "#daily" in the message itself is no link.
        if is_known(kind) and (data or not link.startswith("#")):
            return fragment
    return ""


def game_in(links: list[str], read_query: "ReadQuery") -> list[tuple[str, str]]:
    """The parameters of the first link that describes a game by its query, as `?players=2&seed=cup` does."""
    for link in links:
        pairs = fragments.mended_parameters([(name.lower(), text) for name, text in _query(link, read_query)])
        of_game = [(name, text) for name, text in pairs if name in GAME_PARAMETERS and name != "lock"]
        if any(name != "name" for name, _text in of_game):  # which many another site's links have
            return of_game
    return []


def _query(link: str, read_query: "ReadQuery") -> list[tuple[str, str]]:
    query = link.partition("#")[0].partition("?")[2]
    return read_query(query) if query else []
