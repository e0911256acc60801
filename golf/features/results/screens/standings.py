"""The parts of an ending that a game and a scorepad share: the winner, the places and the race."""

from golf.browser import dom, guard, letters
from golf.features.results import race
from golf.features.results.best_moment import best_moment
from golf.features.results.standings import Standings
from golf.table.drawing.name_label import write_name
from golf.table.drawing.seat import portrait
from golf.text import formats, players, rivals, words
from golf.text.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.browser.web import Element
    from golf.store.to_beat import ToBeat

MOST_WINNERS_SHOWN = 4
LARGE_HEADLINE = 12  # characters
# Each holds white text, and shows on cream paper and on dark. The first is for whoever is "you".
COLOURS = "#2a8a5b #c8551b #3a7bd0 #b8489b #8f7420 #148593 #d1404f #7f66d0 #6b7f2a #a1663f #667a8c #b25a72".split()


def colour(standings: Standings, seat: int) -> str:
    return COLOURS[(seat - (standings.own or 0)) % len(standings.seats)]


def initial(standings: Standings, seat: int) -> str:
    """People who have chosen no portrait are told apart by a letter. Else ""."""
    player = standings.seats[seat]
    has_own_face = player.bot or player.portrait in players.PORTRAITS
    is_plain = has_own_face or players.is_unnamed(player) or len(players.people(standings.seats)) == 1
    return "" if is_plain else letters.initial(standings.names[seat])


def face(standings: Standings, seat: int) -> "Element":
    element, letter = dom.clone("face"), initial(standings, seat)
    dom.set_variables(element, own=colour(standings, seat))
    if letter:
        dom.mark(element, "data-initial", letter)
    else:
        dom.set_icon(element.querySelector("svg"), portrait(standings.seats[seat]))
    return element


def draw(standings: Standings, headline: str, detail: str, is_win: bool, honoured: list[int]) -> "Element":
    element, moment = dom.fill(dom.clone("ending"), ending_headline=headline, margin=detail), best_moment(standings)
    if moment:
        dom.fill(element, best_moment=moment.text())
    else:
        element.querySelector(".moment").remove()
    dom.mark(element.querySelector(".ending-headline"), "data-long", len(headline) > LARGE_HEADLINE)
    dom.mark(element, "data-outcome", "win" if is_win else "loss")
    dom.mark(element.querySelector(".trophy"), "hidden", not is_win and honoured == standings.ours)
    dom.set_variables(element, seats=len(standings.seats))
    element.querySelector(".winners").append(*[face(standings, s) for s in honoured[:MOST_WINNERS_SHOWN]])
    element.querySelector(".ranking").append(*[_row(standings, seat) for seat in standings.ranked])
    if len(standings.scores) > 1:
        _draw_race(element.querySelector(".race"), standings)
    else:
        element.querySelector(".race").remove()
    return element


def add_duel(ending: "Element", standings: Standings, seat: int, rival: "ToBeat") -> None:
    """The two scores that decide the game go above the table's places, which do not."""
    ours, theirs = rival.totals([hole[seat] for hole in standings.scores])
    duel = dom.fill(
        dom.clone("duel"),
        our_name=standings.names[seat],
        our_total=formats.number(ours),
        their_name=rivals.shown(rival.name),
        their_total=formats.number(theirs),
    )
    dom.mark(duel.querySelector(".ours"), "data-lower", ours < theirs)
    dom.mark(duel.querySelector(".theirs"), "data-lower", theirs < ours)
    guard.call_on(ending.querySelector(".podium"), "after", duel)


def _behind(points: int) -> str:
    return _("{points} behind", points=formats.number(points))


def _row(standings: Standings, seat: int) -> "Element":
    player, behind = standings.seats[seat], standings.behind(seat)
    row = dom.fill(dom.clone("ranked"), ranked_total=formats.number(standings.totals[seat]))
    write_name(row.querySelector(".ranked-name"), standings.names, seat)
    row.prepend(face(standings, seat))
    dom.mark(row, "data-place", standings.place(seat))
    dom.mark(row, "data-own", seat == standings.own)
    remark = row.querySelector(".remark")
    dom.mark(remark, "data-level", words.LEVELS[player.bot] if player.bot else None)
    dom.mark(remark, "data-behind", _behind(behind) if behind else None)
    return row


def _draw_race(element: "Element", standings: Standings) -> None:
    chart, plot = race.Chart(standings), element.querySelector(".plot")
    dom.fill(element, story=race.story(standings), widest=_behind(chart.widest) if chart.widest else "")
    dom.set_variables(plot, share=chart.portrait)
    for seat in standings.ranked[::-1]:
        line, finish = dom.clone("race-line"), face(standings, seat)
        points = " ".join([f"{100 * x:.1f},{100 * y:.1f}" for x, y in chart.lines[seat]])
        line.firstElementChild.setAttribute("points", points)
        dom.mark(line, "data-bold", seat == standings.own or seat in standings.winners)
        dom.set_variables(line, own=colour(standings, seat))
        dom.set_variables(finish, y=chart.finishes[seat])
        plot.append(line, finish)
    for x, label in chart.labels:
        tick = dom.make("span", "race-hole", label)
        dom.set_variables(tick, x=x)
        plot.prepend(tick)
