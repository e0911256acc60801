"""What a result's picture tells: the same as the heading above it, in the sender's own words."""

from golf.engine.fields import Fields
from golf.engine.seats import Seat
from golf.features.challenge import challenges
from golf.features.daily.mode import number
from golf.features.results.standings import Standings
from golf.store.saves import Save
from golf.store.to_beat import own_scores, to_beat
from golf.text import players, words


class Story(Fields):
    standings: Standings
    boast: str
    caption: str


def story_of(save: Save) -> Story:
    """A daily round or a challenge is against one score, whoever won at the table."""
    view, rival, date = save.view(), to_beat(save), save.about.daily
    caption = words.rules_and_length(view.rules, save.rules_name)
    if not rival:
        standings = Standings.of(view, is_remote=bool(save.about.live))
        return Story(standings=standings, boast=standings.boast(), caption=caption)
    own = own_scores(view, view.seat)
    other = Seat(name="My friend" if rival.name == players.SENDER else rival.name, bot="pro" if date else None)
    occasion = "A second go at a challenge" if challenges.is_second_go(save) else "A challenge"
    return Story(
        standings=Standings([view.seats[view.seat], other], [list(hole) for hole in zip(own, rival.scores)], [0]),
        boast=rival.boast(own),
        caption=f"Daily round {number(date)}, on the same cards" if date else f"{occasion}: {caption}",
    )
