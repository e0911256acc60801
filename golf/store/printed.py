"""A record's scores as `golf score` prints them."""

from golf.engine.fields import Fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.engine.rules import Json


class PrintedCard(Fields):
    names: list[str]
    scores: list[list[int]]  # a list a hole
    totals: list[int]
    over: bool
    winners: list[int]
    cells: list[list[str]] | None = None  # in place of the scores as plain numbers
    remark: str = ""  # under the card
    more: "Json | None" = None  # for `--json`
