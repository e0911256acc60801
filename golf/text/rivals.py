"""How a player stands against somebody's score on the same cards. `lead` is by how much the player is lower."""

from golf.text import names, players, words
from golf.text.language import _

PRO = "Pro"  # what is stored as the name of a daily round's rival


def shown(name: str) -> str:
    return words.LEVELS["pro"] if name == PRO else players.shown_name(name)


def outcome(name: str, lead: int) -> str:
    if name == players.SENDER:
        if lead < 0:
            return _("Your friend wins by {points}.", points=-lead)
        return _("You beat your friend by {points}!", points=lead) if lead else _("You tied with your friend!")
    name = names.short(shown(name))
    if lead < 0:
        return _("{name} wins by {points}.", name=name, points=-lead)
    return _("You beat {name} by {points}!", name=name, points=lead) if lead else _("You tied with {name}!", name=name)


def near_miss(name: str, lead: int) -> str:
    """For a player who won at the table, and is behind all the same."""
    if name == players.SENDER:
        return _("You came first at this table, but your friend beat you by {points}.", points=-lead)
    name = names.short(shown(name))
    return _("You came first at this table, but {name} beat you by {points}.", name=name, points=-lead)


def boast(name: str, lead: int) -> str:
    """The outcome as its sender would tell it, as a title."""
    if name == players.SENDER:
        if lead < 0:
            return _("My friend beat me by {points}", points=-lead)
        return _("I beat my friend by {points}", points=lead) if lead else _("I tied with my friend")
    name = names.short(shown(name))
    if lead < 0:
        return _("{name} beat me by {points}", name=name, points=-lead)
    return _("I beat {name} by {points}", name=name, points=lead) if lead else _("I tied with {name}", name=name)


def standing(name: str, lead: int) -> str:
    if name == players.SENDER:
        if lead < 0:
            return _("You are {points} behind your friend.", points=-lead)
        if lead:
            return _("You are {points} ahead of your friend.", points=lead)
        return _("You are tied with your friend.")
    name = names.short(shown(name))
    if lead < 0:
        return _("You are {points} behind {name}.", name=name, points=-lead)
    if lead:
        return _("You are {points} ahead of {name}.", name=name, points=lead)
    return _("You are tied with {name}.", name=name)
