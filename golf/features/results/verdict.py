"""What a finished game means to the people at this device, and the one thing that they are invited to do next."""

from golf.engine.fields import Fields
from golf.engine.seats import LEVELS
from golf.features.results.standings import Standings
from golf.store.to_beat import ToBeat
from golf.table.drivers.driver import Driver
from golf.table.drivers.mode import NextStep
from golf.text import players, words

OUTCLASSED = 6  # points a hole behind the winner,
ENOUGH_HOLES = 3  # over enough holes for that to be more than luck


class Verdict(Fields):
    headline: str
    detail: str
    is_win: bool
    step: NextStep
    honoured: list[int]  # the seats whose portraits stand beside the headline
    level: str = ""  # in place of a route, the step deals again at this level


_REPLAY = NextStep(text="See it all again, move by move.", label="Watch the replay", route="replay")
_CHALLENGE = NextStep(text="Could a friend beat your score?", label="Challenge", route="share")


def verdict_on(standings: Standings, play: Driver, is_locked: bool) -> Verdict:
    verdict = Verdict(
        headline=standings.headline(),
        detail=standings.margin(),
        is_win=standings.is_win,
        step=_REPLAY,
        honoured=standings.winners,
    )
    if play.is_remote or standings.own is None:
        return verdict
    step, rival = play.mode.next_step(), play.mode.to_beat()
    if rival:
        _set_against(rival, [hole[standings.own] for hole in standings.scores], verdict)
        verdict.honoured = [standings.own]
    verdict.level = "" if step or is_locked else _better_level(standings)
    verdict.step = step or (_change_level(verdict.level, standings) if verdict.level else _CHALLENGE)
    verdict.headline = verdict.step.headline or verdict.headline
    return verdict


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


def _change_level(level: str, standings: Standings) -> NextStep:
    beaten = words.LEVELS[players.shared_level(standings.seats)]
    text = f"You beat {beaten}. Ready for more?" if standings.is_win else "A gentler table makes a closer game."
    return NextStep(text=text, label=f"Play {words.LEVELS[level]}", route="")
