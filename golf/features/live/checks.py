"""Everything that another device sends is outside input. Each of these returns its value, or raises Malformed."""

from golf.engine.errors import GolfError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any, TypeVar

    from golf.engine.rules import Json

    T = TypeVar("T")

MOST = 10**9


class Malformed(GolfError):
    """A message is not of the shape that the protocol gives it."""


def require(is_so: object) -> None:
    if not is_so:
        raise Malformed("A message does not hold together")


def _checked(value: "Any", is_good: bool) -> "Any":
    if not is_good:
        raise Malformed(f"A message holds {quote(value)} where it should not")
    return value


def whole(value: object, least: int = 0, most: int = MOST) -> int:
    return int(_checked(value, type(value) is int and least <= value <= most))


def flag(value: object) -> bool:
    return bool(_checked(value, value is None or isinstance(value, bool)))


def text(value: object, longest: int) -> str:
    return str(_checked(value, isinstance(value, str) and len(value) <= longest))


def one_of(value: object, choices: "Container[str]") -> "Any":
    return _checked(value, isinstance(value, str) and value in choices)


def fields(value: object) -> "Json":
    checked: Json = _checked(value, isinstance(value, dict))
    return checked


def items(value: object, most: int, item: "Callable[[Any], T]", least: int = 0) -> "list[T]":
    return [item(each) for each in _checked(value, isinstance(value, list) and least <= len(value) <= most)]
