"""The regulars of the clubhouse. A computer seat with one of these names plays in that style."""

from golf.engine.fields import Fields


class Style(Fields):
    """Leanings, in points: how much more a player likes a move than it deserves."""

    name: str = ""
    says: str = ""
    pairs: float = 0.0  # for keeping a card that may yet be matched
    haste: float = 0.0  # for turning up a card
    pile: float = 0.0  # for taking the discard


CAST = [
    Style(name="Fern", says="hunts for pairs", pairs=1.0),
    Style(name="Bramble", says="races to go out", haste=0.9),
    Style(name="Moss", says="is never in a hurry", haste=-0.9),
    Style(name="Tansy", says="pounces on discards", pile=0.9),
    Style(name="Juniper", says="gambles on the deck", pile=-0.9),
    Style(name="Sorrel", says="plays it by the book"),
]


def style_of(name: str) -> Style:
    return next((style for style in CAST if style.name == name), Style())
