"""The score that a daily round or a challenge is played against: someone else's, from the same seat and deals."""

from golf.engine.fields import Fields
from golf.engine.scoring import totals
from golf.engine.seats import home_seat
from golf.engine.view import View
from golf.store.saves import Save
from golf.text import names, players, words

PRO = words.LEVELS["pro"]


class ToBeat(Fields):
    name: str
    scores: list[int]

    @property
    def called(self) -> str:
        """Its name inside a sentence."""
        return self.name.lower() if self.name == players.SENDER else names.short(self.name)

    def totals(self, own: list[int]) -> tuple[int, int]:
        """Ours and theirs. Two games to a target may differ in length, so only the holes that both played count."""
        return sum(own[: len(self.scores)]), sum(self.scores[: len(own)])

    def span(self, own: list[int]) -> str:
        """What must follow those totals, if they leave holes out."""
        both = words.plural(min(len(own), len(self.scores)), "hole")
        return "" if len(own) == len(self.scores) else f" over the {both} that you both played"

    def lead(self, own: list[int]) -> int:
        """By how much we are lower."""
        ours, theirs = self.totals(own)
        return theirs - ours

    def outcome(self, own: list[int]) -> str:
        lead = self.lead(own)
        if lead < 0:
            return f"{words.capital(self.called)} wins by {-lead}."
        return f"You beat {self.called} by {lead}!" if lead else f"You matched {self.called}!"

    def boast(self, own: list[int]) -> str:
        """The outcome as its sender would tell it."""
        lead, them = self.lead(own), "my friend" if self.name == players.SENDER else self.called
        if lead < 0:
            return f"{words.capital(them)} beat me by {-lead}"
        return f"I beat {them} by {lead}" if lead else f"I matched {them}"

    def standing(self, own: list[int]) -> str:
        lead = self.lead(own)
        gap = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
        return f"You are {gap} {self.called}."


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
