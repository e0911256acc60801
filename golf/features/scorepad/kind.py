"""What the store needs to know about scorepads."""

from golf.engine import house
from golf.features.scorepad import SCOREPAD, sentences
from golf.features.scorepad.pad import ANY_FORMAT, Pad
from golf.features.scorepad.reading import read_pad
from golf.store.kinds import Kind
from golf.store.printed import PrintedCard
from golf.store.summaries import Summary
from golf.text.language import ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.steps import Steps


def _opening(data: object) -> "Steps[Pad]":
    yield
    return read_pad(data)


def summarise(pad: Pad) -> Summary:
    scores, ahead = pad.scores(), pad.leaders()
    return Summary(
        started=pad.started,
        id=pad.id,
        fingerprint="",
        level=SCOREPAD,
        rules=house.preset_of(pad.rules),
        holes=len(scores) if pad.over else pad.rules.most_holes,
        target=pad.rules.target,
        rules_name=pad.rules_name,
        names=pad.names,
        scores=[hole[ahead[0]] for hole in scores],
        winners=pad.winners(),
        won=False,
        daily="",
    )


def _printed(pad: Pad) -> PrintedCard:
    scores, away = pad.scores(), [absence.data() for absence in pad.away]
    return PrintedCard(
        names=pad.names,
        scores=scores,
        totals=pad.totals(),
        over=pad.over,
        winners=pad.winners(),
        cells=[
            [sentences.on_card(pad, number, seat, points) for seat, points in enumerate(hole)]
            for number, hole in enumerate(scores)
        ],
        remark=sentences.comings_and_goings(pad),
        more={"scorepad": True, "away": away} if away else {"scorepad": True},
    )


PADS = Kind(
    name=SCOREPAD,
    prefix="pad:",
    export_list="scorepads",
    file_format=ANY_FORMAT,
    opening=_opening,
    version=read_pad,
    summarise=summarise,
    imported=lambda count: ngettext("{count} scorepad imported.", "{count} scorepads imported.", count),
    exported=lambda count: ngettext("{count} scorepad exported.", "{count} scorepads exported.", count),
    printed=_printed,
)
