"""The HTML that puts a table's set-up on another site."""

from html import escape

from golf.bots.cast import CAST
from golf.engine import house
from golf.engine.rules import Rules
from golf.engine.seats import Seat
from golf.session.options import DEFAULT_LEVEL
from golf.session.parameters import for_rules
from golf.text import players, words
from golf.text.language import _, ngettext


def for_table(seats: list[Seat], rules: Rules, rules_name: str, named: int = 0) -> list[tuple[str, str]]:
    """The table grows, and its pack with it, to seat as many opponents as have been `named`."""
    count = max(len(seats), named + 1)
    if count > len(seats):
        rules = Rules(house.with_enough_decks(rules.given(), count))
    pairs = [("players", str(count)), ("level", players.shared_level(seats))] + for_rules(rules, rules_name)
    return [(name, text) for name, text in pairs if text]


def opponents(seats: list[Seat]) -> str:
    """The computers' names, unless they are those that an embedded game has anyway."""
    names = [seat.name.replace(",", "") for seat in seats if seat.bot]
    return "" if names == [character.name for character in CAST[: len(names)]] else ", ".join(names)


def embed_code(site: str, pairs: list[tuple[str, str]]) -> str:
    written = "".join([f" {name}='{text}'" if name == "rules" else f' {name}="{escape(text)}"' for name, text in pairs])
    script = f'<script src="{escape(site)}embed.js" defer referrerpolicy="strict-origin"></script>'
    return f"{script}\n<golf-game{written}></golf-game>"


def lost_in_embedding(seats: list[Seat], named: int = 0) -> str:
    """How an embedded game's seats differ from these, if they differ by more than names."""
    people, level = len(players.people(seats)), players.shared_level(seats)
    if people == 1 and level:
        return ""
    if people > 1:
        here = ngettext("Your table has {count} person.", "Your table has {count} people.", people)
    else:
        here = _("Your table has computers of different levels.") if people else _("Your table has only computers.")
    there = ngettext(
        "On your site, one person will play against {count} computer at the level “{level}”.",
        "On your site, one person will play against {count} computers at the level “{level}”.",
        max(len(seats) - 1, named),
        level=words.LEVELS[level or DEFAULT_LEVEL],
    )
    return here + " " + there
