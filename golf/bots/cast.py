"""The regulars of the clubhouse, each with a style of play."""

from golf.engine.fields import Fields


class Character(Fields):
    """Who a computer plays as. The last three fields are leanings: units by which it overrates a kind of move."""

    id: str = ""  # stored in records, so it never changes
    name: str = ""
    pairs: float = 0.0  # for keeping a card that may yet be matched
    haste: float = 0.0  # for turning up a card
    pile: float = 0.0  # for taking the discard


PLAIN = Character()  # has no leanings

# A record may give one of these by name alone. Any other name might be one that a player chose for a plain computer.
_KNOWN_BY_NAME = [
    Character(id="fern", name="Fern", pairs=1.0),
    Character(id="bramble", name="Bramble", haste=0.9),
    Character(id="moss", name="Moss", haste=-0.9),
    Character(id="tansy", name="Tansy", pile=0.9),
    Character(id="juniper", name="Juniper", pile=-0.9),
    Character(id="sorrel", name="Sorrel"),
]

# In the order that they take their seats.
CAST = _KNOWN_BY_NAME + [
    Character(id="teasel", name="Teasel", haste=0.9, pile=0.9),
    Character(id="willow", name="Willow", pairs=1.0, haste=-0.9),
    Character(id="yarrow", name="Yarrow", haste=0.9, pile=-0.9),
]


def by_id(id: str) -> Character:
    """The member of the cast with this id, or else `PLAIN`."""
    return next((character for character in CAST if character.id == id), PLAIN)


def id_for_name(name: str) -> str:
    """The id that this name implies where none is given, or else ""."""
    return next((character.id for character in _KNOWN_BY_NAME if character.name == name), "")
