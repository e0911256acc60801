"""How the rivals' seats are shared among bands, in each shape of room that layout.css tells apart."""

from golf.engine.layouts import Layout

_SMALLEST_COLUMN = 24  # pixels: the smallest card and its share of the gaps
_MOST_CARDS_ACROSS = 16  # where there is height for a second band
_MOST_CARDS_ABREAST = 9
# By layout: the seats that a band holds in comfort, and the bands that a phone has the height for.
_TALL = {"2x2": (4, 2), "2x3": (3, 2), "3x3": (3, 2), "2x4": (2, 3), "2x5": (2, 3), "3x4": (3, 2)}


def seating(rivals: int, layout: Layout, is_shared: bool) -> dict[str, int]:
    """The variables that the sum in layout.css starts from."""
    across, most_bands = _TALL[layout.name]
    one_band = (rivals + is_shared) * layout.width * _SMALLEST_COLUMN  # a person's hand doubles on their turn
    bands = {
        "tall": min(_rounded_up(rivals, across), most_bands),
        "wide": 1 if rivals * layout.width <= _MOST_CARDS_ACROSS else 2,
        "low": 1 if one_band <= 600 else 2,
        "long": 1 if one_band <= 840 else 2,
    }
    variables = {"columns": layout.width, "rows": layout.height, "rivals": rivals}
    # At the round table one rival sits on each side, and the rest opposite.
    variables["opposite"] = max(0, rivals - 2)
    for room, count in bands.items():
        variables[room + "_bands"], variables[room + "_across"] = count, _rounded_up(rivals, count)
    return variables


def sit_abreast(rivals: int, layout: Layout) -> bool:
    """Whether, on a phone on its side, the cards are larger with all the hands in one line."""
    return layout.height > 2 or rivals * layout.width <= _MOST_CARDS_ABREAST


def _rounded_up(seats: int, divisor: int) -> int:
    return -(-seats // divisor)
