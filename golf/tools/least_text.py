"""Gives every font size in a stylesheet the floor `--least-text`, which large print raises from nothing.

So no screen can forget large print. What is a picture rather than text sets the variable back to `0px`.
"""

import re

_DECLARATION = re.compile(r"(?<=[{;])(font|font-size):([^;{}]+)(?=[;}])")
_BEFORE_SIZE = re.compile(r"(?:(?:[1-9]00|normal|bold|italic) )*")
_INHERITED = ("inherit", "unset")


def floored(minified: str) -> str:
    """
    >>> floored("b{font:600 min(1rem,4vw)/1 var(--text)}")
    'b{font:600 max(var(--least-text),min(1rem,4vw))/1 var(--text)}'
    """
    return _DECLARATION.sub(_floor, minified)


def _floor(declaration: re.Match[str]) -> str:
    name, value = declaration.groups()
    if value in _INHERITED:
        return declaration[0]
    start = len(_BEFORE_SIZE.findall(value)[0])
    end = _end_of_size(value, start)
    size = value[start:end]
    if not re.match(r"[\d.]+[a-z%]|(calc|min|max|clamp|var)\(", size):
        raise ValueError(f"{declaration[0]} needs a length as its size, so that large print can raise it")
    return f"{name}:{value[:start]}max(var(--least-text),{size}){value[end:]}"


def _end_of_size(value: str, start: int) -> int:
    depth = 0
    for place in range(start, len(value)):
        depth += (value[place] == "(") - (value[place] == ")")
        if depth == 0 and value[place] in " /!":
            return place
    return len(value)
