"""The shape of a hand. Slots count along the rows."""

LAYOUTS = ("2x2", "2x3", "2x4", "2x5", "3x3", "3x4")
DIRECTIONS = ("columns", "rows", "diagonals")
ANYWHERE = "anywhere"  # in place of any direction: two cards of a rank match wherever they lie

_ROWS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_COLUMNS = {
    2: ("left", "right"),
    3: ("left", "centre", "right"),
    4: ("left", "centre_left", "centre_right", "right"),
    5: ("left", "centre_left", "centre", "centre_right", "right"),
}


class Layout:
    """A grid of slots, and the lines in it that can match.

    >>> Layout("2x3", ["columns"]).columns
    [(0, 3), (1, 4), (2, 5)]
    """

    def __init__(self, name: str, directions: list[str]) -> None:
        self.name = name
        self.height, self.width = height, width = int(name[0]), int(name[2])
        self.size = size = height * width
        self.columns = [tuple(range(top, size, width)) for top in range(width)]
        self.crossing: list[tuple[int, ...]] = []
        if "rows" in directions:
            self.crossing += [tuple(range(left, left + width)) for left in range(0, size, width)]
        if "diagonals" in directions:
            self.crossing += [(0, 4, 8), (2, 4, 6)]
        self.matches_columns = "columns" in directions
        self.matches_anywhere = ANYWHERE in directions
        self.lines = (self.columns if self.matches_columns else []) + self.crossing

    def position(self, slot: int) -> tuple[int, int]:
        """The row and column of a slot."""
        return divmod(slot, self.width)

    def are_neighbours(self, slot: int, other: int) -> bool:
        (row, column), (other_row, other_column) = self.position(slot), self.position(other)
        return abs(row - other_row) + abs(column - other_column) == 1

    def fits(self, pattern: str, slots: list[int]) -> bool:
        """Whether different slots lie as an opening pattern asks."""
        columns = {slot % self.width for slot in slots}
        if pattern == "column":
            return len(columns) <= 1
        if pattern == "apart":
            return len(columns) == len(slots)
        return pattern != "near" or all(slot >= self.size - self.width for slot in slots)

    def room_for(self, pattern: str) -> int:
        """The most slots that can lie in an opening pattern."""
        return {"any": self.size, "column": self.height}.get(pattern, self.width)

    def place_codes(self, slot: int) -> tuple[str, str]:
        """A slot's row and column, as codes for a page to word.

        >>> Layout("2x4", []).place_codes(5)
        ('bottom', 'centre_left')
        """
        row, column = self.position(slot)
        return _ROWS[self.height][row], _COLUMNS[self.width][column]

    def place(self, slot: int) -> str:
        """A slot in English, such as "top left"."""
        return " ".join(self.place_codes(slot)).replace("_", " ")
