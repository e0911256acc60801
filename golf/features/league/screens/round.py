"""A member's round: their holes, its replay, and where this member's play first parted from theirs."""

from golf.bots.coach import advise
from golf.browser import dom, tasks
from golf.features.league import rounds, sentences
from golf.features.league.board import LeagueBoard
from golf.features.league.facts import Fact
from golf.features.league.screens import pages
from golf.features.league.screens.faces import with_member
from golf.store.saves import Save
from golf.table.drawing.place import picture
from golf.text import formats, names, narration
from golf.text.language import _
from golf.widgets import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf.browser.web import Element
    from golf.table.drivers.runner import HasWeights


def show_round(
    board: LeagueBoard,
    theirs: Fact,
    ours: Fact | None,
    has_weights: "HasWeights",
    replay: "Callable[[Save], Awaitable[object]] | None",
    go_back: "Callable[[], object]",
) -> None:
    name, is_own = board.roster.names[theirs.member], theirs is ours
    title = _("Your round") if is_own else _("{name}’s round", name=names.short(name))
    dialog = dom.fill(pages.show_page("league-round", title, go_back), when=formats.date(theirs.date, long=True))
    for fact in [theirs] + ([ours] if ours and not is_own else []):
        row = with_member("league-card-row", board.roster, fact.member)
        for score in fact.holes + [sum(fact.holes)]:
            dom.make("td", "", formats.number(score), row)
        dialog.querySelector("tbody").append(row)

    async def watch() -> None:
        if replay:
            await replay(await tasks.sliced(rounds.replay_of(board.league, theirs, "" if is_own else name)))

    async def compare(ours: Fact) -> None:
        found = await tasks.sliced(rounds.partings(board.league, ours, theirs, name))
        drawn = [_parting(hole + 1, choices) for hole, choices in enumerate(found)]
        dialog.querySelector(".partings").append(*drawn)
        for element, choices in zip(drawn, found):
            if choices and await has_weights():
                costs = []
                for choice in choices:
                    costs.append((await tasks.sliced(advise(choice.view))).cost(choice.move))
                dom.fill(element, coach=sentences.coachs_view(costs[0], costs[1], names.short(name)))

    dialogs.on(dialog, ".watch", watch).hidden = not replay
    dialog.querySelector(".compared").hidden = is_own or not ours
    if ours and not is_own:
        dialogs.run(dialog, compare(ours))


def _parting(hole: int, choices: list[rounds.PartingMove]) -> "Element":
    element = dom.fill(dom.clone("league-parting"), hole=_("Hole {number}", number=hole))
    element.querySelector(".both").append(*[_choice(choice) for choice in choices])
    element.querySelector(".same").hidden = bool(choices)
    return element


def _choice(choice: rounds.PartingMove) -> "Element":
    view = choice.view
    element = dom.fill(dom.clone("league-choice"), did=narration.tell(*choice.outcome))
    hand = element.querySelector(".cards")
    dom.set_variables(hand, columns=view.rules.layout.width)
    hand.append(*[picture(card) for card in view.known[0]])
    if view.held or view.discards:
        element.querySelector(".offered").prepend(picture(view.held or view.discards[-1]))
        dom.fill(element, pile_name=_("In hand") if view.held else _("Discard"))
    return element
