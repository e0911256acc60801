"""A long section comes in parts, so that one can be run alone: `make bench ONLY=monkey PART="german screens"`."""

import os


def chosen(parts):
    """The parts, each a tuple of names, that have every name in PART."""
    wanted, parts = set(os.environ.get("PART", "").split()), list(parts)
    found = [part for part in parts if wanted <= {str(name) for name in part}]
    if not found:
        raise SystemExit("The parts are: " + ", ".join(" ".join(map(str, part)) for part in parts))
    return found
