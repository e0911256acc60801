"""Computer players. Each is handed a view, and can reach no game, record or deck."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.bots.player import Player


def bot(level: str, name: str = "") -> "Player":
    """A player of this level. With the name of one of the cast, it plays in that style too."""
    # The page names its opponents long before they move, and should not compile all this to do so.
    from golf.bots.player import Player

    return Player(level, name)
