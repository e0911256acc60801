"""Computer players. Each is handed a view, and can reach no game, record or deck.

Start at `player`, which plays the best of `move_values`. Those are values of the `position` after each move.
docs/computers.md has a map of the files, and the words that they share.
"""

from golf.bots.cast import by_id, id_for_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.player import Player


def bot(level: str, name: str = "", character: str | None = None) -> "Player":
    """A player of this level, in the style of one of the cast: `character` is its id, or else `name` is its name."""
    # The page names its opponents long before they move, and should not wait for all this to do so.
    from golf.bots.player import Player

    return Player(level, by_id(id_for_name(name) if character is None else character))
