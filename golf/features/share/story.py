"""What a result's picture tells: the same as the heading above it, in the sender's own words."""

from golf.engine.fields import Fields
from golf.engine.seats import Seat
from golf.features.results.standings import Standings
from golf.session.modes import GameMode
from golf.store.saves import Save
from golf.store.to_beat import own_scores
from golf.text import players, rivals, words
from golf.text.language import _


class Story(Fields):
    standings: Standings
    boast: str
    caption: str


def story_of(save: Save, mode: GameMode) -> Story:
    """A game with a score to beat is against that score, whoever won at the table."""
    view, rival = save.view(), mode.to_beat()
    rules = words.rules_and_length(view.rules, save.rules_name)
    if not rival:
        standings = Standings.of(view, is_remote=bool(save.about.live))
        return Story(standings=standings, boast=standings.boast(), caption=rules)
    own = own_scores(view, view.seat)
    other = Seat(
        name=_("My friend") if rival.name == players.SENDER else rivals.shown(rival.name), bot=mode.rivals_level
    )
    return Story(
        standings=Standings([view.seats[view.seat], other], [list(hole) for hole in zip(own, rival.scores)], [0]),
        boast=rival.boast(own),
        caption=mode.caption(rules),
    )
