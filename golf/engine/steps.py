"""Long work is a generator that yields wherever a page may pause to draw a frame."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    T = TypeVar("T")
    Steps: TypeAlias = Generator[None, None, T]


def finish(steps: "Steps[T]") -> "T":
    """Do all the steps now, and return their result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result
