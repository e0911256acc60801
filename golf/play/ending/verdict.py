"""What a finished game means to the people at this device, and the one thing that they are invited to do next.

An occasion with a goal of its own adds its case to `verdict_on`.
"""

from golf.engine.fields import Fields
from golf.engine.seats import LEVELS
from golf.play import players, words
from golf.play.ending.standings import Standings
from golf.play.keeping import tour_wins
from golf.play.keeping.saves import Save
from golf.play.keeping.to_beat import ToBeat, to_beat
from golf.play.progress import handicap, tour
from golf.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

OUTCLASSED = 6  # points a hole behind the winner,
ENOUGH_HOLES = 3  # over enough holes for that to be more than luck


class Step(Fields):
    text: str
    label: str  # of its button, which either
    screen: str = ""  # opens a screen, named as in `data-screen`,
    act: "Callable[[], object] | None" = None  # or calls this


class Verdict(Fields):
    headline: str
    detail: str
    is_win: bool
    step: Step
    honoured: list[int]  # the seats whose portraits stand beside the headline
    has_own_dialog: bool = False  # which opens by itself, and celebrates a win


_REPLAY = Step(text="See it all again, move by move.", label="Watch the replay", screen="replay")
_CHALLENGE = Step(text="Could a friend beat your score?", label="Challenge", screen="share")
_DAILY = Step(text="There is a new round every day.", label="Your streak", screen="daily")
_ANSWER = Step(text="Let your friend know how it went.", label="Send your result", screen="share")


def verdict_on(standings: Standings, session: Session) -> Verdict:
    verdict = Verdict(
        headline=standings.headline(),
        detail=standings.margin(),
        is_win=standings.is_win,
        step=_REPLAY,
        honoured=standings.winners,
    )
    if session.live or standings.own is None:
        return verdict
    about, rival = session.save.about, to_beat(session.save)
    if about.daily or about.challenge:
        verdict.step, verdict.has_own_dialog = _DAILY if about.daily else _ANSWER, True
        if rival:
            _set_against(rival, [hole[standings.own] for hole in standings.scores], verdict)
            verdict.honoured = [standings.own]
    elif about.tour and not session.address.is_locked:
        _on_tour(about.tour, tour_wins.is_win(session.save), verdict)
    else:
        level = "" if session.address.is_locked else _better_level(standings)
        verdict.step = _change_level(level, standings, session) if level else _CHALLENGE
    return verdict


def _on_tour(match: str, is_won: bool, verdict: Verdict) -> None:
    """The table's own button deals what follows, so the step says what that is."""
    following = tour.after(match)
    if is_won and match == tour_wins.FINAL:
        verdict.headline = "You win the tour!"
        verdict.step = Step(text="How close to Pro is your play?", label="Your handicap", screen="handicap")
    else:
        text = following.introduction() if is_won and following else "Win or tie to go on. Each try has new deals."
        verdict.step = Step(text=text, label="The tour", screen="tour")


def _set_against(rival: ToBeat, own: list[int], verdict: Verdict) -> None:
    ours, theirs = rival.totals(own)
    verdict.headline, verdict.is_win = rival.outcome(own), ours < theirs
    verdict.detail = f"{words.number(ours)} against {words.number(theirs)}{rival.span(own)}, from the same deals."


def _better_level(standings: Standings) -> str:
    """A level that would make a closer game, or ""."""
    level, holes = players.shared_level(standings.seats), len(standings.scores)
    if not level or standings.own is None:
        return ""
    rung = LEVELS.index(level)
    if standings.winners == [standings.own]:
        return LEVELS[rung + 1] if rung + 1 < len(LEVELS) else ""
    is_outclassed = holes >= ENOUGH_HOLES and standings.behind(standings.own) >= OUTCLASSED * holes
    return LEVELS[rung - 1] if is_outclassed and rung else ""


def _change_level(level: str, standings: Standings, session: Session) -> Step:
    beaten = words.LEVELS[players.shared_level(standings.seats)]
    text = f"You beat {beaten}. Ready for more?" if standings.is_win else "A gentler table makes a closer game."
    return Step(text=text, label=f"Play {words.LEVELS[level]}", act=lambda: _deal_at(level, session.save, session))


def _deal_at(level: str, save: Save, session: Session) -> None:
    session.deal(dict(save.same_table(session.device.random_text()), seats=handicap.seats_at(level, save)))
