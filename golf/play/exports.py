"""The files that a player exports and imports: one record, or a whole history."""

from golf.engine import GolfError
from golf.engine.errors import quote
from golf.play.history import EXPORT_FORMAT

MAX_BYTES = 50_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise GolfError("A file is limited to 50 MB")


def holds_many(name: object) -> bool:
    """Whether a file of this "format" lists its records under "games"."""
    if name != EXPORT_FORMAT and isinstance(name, str) and name.startswith("golf-history/"):
        raise GolfError(f"The format {quote(name)} is newer than this version of Golf, which reads {EXPORT_FORMAT}")
    return name == EXPORT_FORMAT
