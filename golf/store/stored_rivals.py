"""The score to beat that a save's own fields hold. They are the stored format's, so no feature is needed."""

from golf.engine.scoring import totals
from golf.engine.seats import home_seat
from golf.store.saves import Save
from golf.store.to_beat import ToBeat, is_list_of
from golf.text import names, players
from golf.text.rivals import PRO


def stored_rival(save: Save) -> ToBeat | None:
    """None in any other game, and until Pro has played a daily round's cards."""
    about = save.about
    if about.daily:
        return ToBeat(name=PRO, scores=about.pro or []) if is_list_of(int, save.game.rules.holes, about.pro) else None
    challenge = challengers_result(save)
    if not challenge:
        return None
    (name, holes), seat = challenge, home_seat(save.game.seats)
    return ToBeat(name=senders_name(name), scores=[hole[seat] for hole in holes])


def senders_name(name: str) -> str:
    """As whoever opens their link reads it."""
    return players.SENDER if players.is_unnamed(name) else names.tidy(name) or players.SENDER


def challengers_result(save: Save) -> tuple[str, list[list[int]]] | None:
    """Their name and their table's scores, if those are a whole game under these rules."""
    data, rules, seats = save.about.challenge or {}, save.game.rules, len(save.game.seats)
    name, holes = data.get("name"), data.get("scores")
    if not isinstance(name, str) or not isinstance(holes, list) or not 0 < len(holes) <= rules.most_holes:
        return None
    is_whole = all(is_list_of(int, seats, hole) for hole in holes) and rules.ends_game(len(holes), totals(holes, seats))
    return (name, holes) if is_whole else None
