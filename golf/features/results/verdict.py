"""What a finished game means to the people at this device, and the one thing that they are invited to do next."""

from golf.engine.fields import Fields
from golf.engine.seats import LEVELS
from golf.features.results.standings import Standings
from golf.store.to_beat import ToBeat
from golf.table.drivers.driver import Driver
from golf.table.drivers.mode import NextStep
from golf.text import formats, players, words
from golf.text.language import _, ngettext, pgettext

OUTCLASSED = 6  # points a hole behind the winner,
ENOUGH_HOLES = 3  # over enough holes for that to be more than luck


class Verdict(Fields):
    headline: str
    detail: str
    is_win: bool
    step: NextStep | None  # None where playing again is the best that can be said
    honoured: list[int]  # the seats whose portraits stand beside the headline
    level: str = ""  # in place of a route, the step deals again at this level
    rival: ToBeat | None = None  # whose score decides the game, in place of the table's


_REPLAY = NextStep(text=_("See it all again, move by move."), label=_("Watch the replay"), route="replay")
_CHALLENGE = NextStep(text=_("Could a friend beat your score?"), label=pgettext("verb", "Challenge"), route="share")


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
        verdict.honoured, verdict.rival = [standings.own], rival
    verdict.level = "" if step or is_locked else _better_level(standings)
    if verdict.level:
        step = _change_level(verdict.level, standings)
    verdict.step = step or (_CHALLENGE if verdict.is_win else None)
    verdict.headline = (step and step.headline) or verdict.headline
    return verdict


def both_scores(rival: ToBeat, own: list[int]) -> str:
    """Two games to a target may differ in length."""
    ours, theirs = (formats.number(total) for total in rival.totals(own))
    if len(own) == len(rival.scores):
        return _("{ours} against {theirs}, with the same cards.", ours=ours, theirs=theirs)
    return ngettext(
        "{ours} against {theirs}, in the {count} hole that you both played.",
        "{ours} against {theirs}, in the {count} holes that you both played.",
        min(len(own), len(rival.scores)),
        ours=ours,
        theirs=theirs,
    )


def _set_against(rival: ToBeat, own: list[int], verdict: Verdict) -> None:
    verdict.headline, verdict.detail, verdict.is_win = rival.outcome(own), both_scores(rival, own), rival.lead(own) > 0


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
    text = _("You beat {level}. Ready for more?", level=beaten) if standings.is_win else _("Try easier players?")
    # Translators: a button that starts a game against computers of this level.
    return NextStep(text=text, label=_("Play {level}", level=words.LEVELS[level]), route="")
