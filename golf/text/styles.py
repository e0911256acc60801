"""How each of the cast likes to play."""

from golf.engine.seats import Seat
from golf.text.language import _
from golf.text.players import character_of

_STYLES = {
    "fern": _("Hunts for pairs."),
    "bramble": _("Races to go out."),
    "moss": _("Is never in a hurry."),
    "tansy": _("Pounces on discards."),
    "juniper": _("Takes a chance on the deck."),
    "sorrel": _("Plays the usual way."),
    "teasel": _("Grabs discards to go out fast."),
    "willow": _("Waits and waits for pairs."),
    "yarrow": _("Dives into the deck to go out fast."),
}


def of(seat: Seat) -> str:
    return _STYLES.get(character_of(seat).id, "") if seat.bot else ""
