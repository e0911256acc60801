"""The score that a daily round or a challenge is played against: someone else's, from the same seat and deals."""

from golf.engine.fields import Fields
from golf.engine.scoring import totals
from golf.engine.seats import home_seat
from golf.engine.view import View
from golf.store.saves import Save
from golf.text import names, players, rivals
from golf.text.rivals import PRO


class ToBeat(Fields):
    name: str  # as it is stored. `rivals.shown` puts it in the player's language
    scores: list[int]

    def totals(self, own: list[int]) -> tuple[int, int]:
        """Ours and theirs. Two games to a target may differ in length, so only the holes that both played count."""
        return sum(own[: len(self.scores)]), sum(self.scores[: len(own)])

    def lead(self, own: list[int]) -> int:
        """By how much we are lower."""
        ours, theirs = self.totals(own)
        return theirs - ours

    def outcome(self, own: list[int]) -> str:
        return rivals.outcome(self.name, self.lead(own))

    def boast(self, own: list[int]) -> str:
        return rivals.boast(self.name, self.lead(own))

    def standing(self, own: list[int]) -> str:
        return rivals.standing(self.name, self.lead(own))

    def prompt(self, view: View, seat: int, usual: str) -> str:
        """What the table says once a hole is scored."""
        own = own_scores(view, seat)
        if not view.over:
            return f"{usual} {self.standing(own)}"
        if seat in view.winners() and self.lead(own) < 0:
            return rivals.near_miss(self.name, self.lead(own))
        return self.outcome(own)


def to_beat(save: Save) -> ToBeat | None:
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


def own_scores(view: View, seat: int) -> list[int]:
    return [hole[seat] for hole in view.scores]


def is_list_of(kind: type, count: int, value: object) -> bool:
    return isinstance(value, list) and len(value) == count and all(type(item) is kind for item in value)
