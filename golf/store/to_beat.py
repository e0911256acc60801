"""A score that a game is played against: someone else's, from the same seat and deals."""

from golf.engine.fields import Fields
from golf.engine.view import View
from golf.text import rivals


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


def own_scores(view: View, seat: int) -> list[int]:
    return [hole[seat] for hole in view.scores]


def is_list_of(kind: type, count: int, value: object) -> bool:
    return isinstance(value, list) and len(value) == count and all(type(item) is kind for item in value)
