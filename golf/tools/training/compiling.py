"""How the trainer uses Numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

# One element of a structured array. Numba passes it by pointer, which is several times faster than passing arrays.
Struct = Any
Array = Any


def compiled(function: F) -> F:
    options: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False, "forceinline": True}
    return cast("F", numba.njit(**options)(function))


def blank(fields: np.dtype[Any]) -> Struct:
    return np.zeros(1, fields)[0]
