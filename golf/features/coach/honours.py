"""Par, birdie and eagle. Each needs a hole that was played well, so good cards alone earn none."""

from golf.features.coach.review import review
from golf.store.keeper import Keeper
from golf.store.saves import Save
from golf.store.summaries import Summary, summarise
from golf.text.language import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.device import Device
    from golf.engine.steps import Steps

NONE, PAR, BIRDIE, EAGLE = "-pbe"  # a summary stores one of these for each hole
NAMES = {PAR: "par", BIRDIE: "birdie", EAGLE: "eagle"}  # for styles, and not for reading
# Translators: golf's words for a hole played well, very well and best of all.
TITLES = {PAR: pgettext("honour", "Par"), BIRDIE: pgettext("honour", "Birdie"), EAGLE: pgettext("honour", "Eagle")}
WELL_PLAYED = 1.0  # fewer points than this were given away


def of_hole(given_away: float, scores: list[int], seat: int) -> str:
    if given_away >= WELL_PLAYED:
        return NONE
    if scores[seat] >= min(scores[:seat] + scores[seat + 1 :]):
        return PAR
    return BIRDIE if scores[seat] > 0 else EAGLE


def of_game(save: Save) -> "Steps[tuple[float, str]]":
    """The points that the player gave away, and what each hole earned."""
    view, record = save.view(), save.record()
    total, earned = 0.0, ""
    for hole, scores in enumerate(view.scores):
        given_away = (yield from review(record, view.seat, range(hole, hole + 1))).given_away()
        total += given_away
        earned += of_hole(given_away, scores, view.seat)
    return round(total, 1), earned


async def note(game: Summary, keeper: Keeper, device: "Device") -> bool:
    """Keep with a finished game what it gave away and earned. False if it has gone. The weights must have arrived."""
    save = await keeper.fetch(game.id)
    if not save or not save.over:
        return False
    if not game.totals:  # an earlier release did not note whose game it was
        game.take_result(summarise(save))
    game.given_away, game.honours = await device.run(of_game(save))
    await keeper.note_result(game)
    return True
