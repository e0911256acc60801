"""Lets a class be generic. MicroPython has no `typing`, and there `Generic[T]` need only be a class."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, ParamSpec, TypeVar
else:
    Generic = {None: object}
    ParamSpec = TypeVar = lambda _name, bound=None: None

__all__ = ["Generic", "ParamSpec", "TypeVar"]
