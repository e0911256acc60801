"""Months, as 2026-03, laid out for a calendar."""

from golf.text.dates import day_number

_A_MONDAY = "2026-01-05"


def month_of(date: str) -> str:
    return date[:7]


def after(month: str, count: int) -> str:
    """
    >>> after("2026-12", 1), after("2026-01", -1)
    ('2027-01', '2025-12')
    """
    year, number = divmod(int(month[:4]) * 12 + int(month[5:]) - 1 + count, 12)
    return f"{year:04d}-{number + 1:02d}"


def cells(month: str) -> list[str]:
    """Its dates, after a blank for each day from Monday until the first."""
    first = day_number(month + "-01")
    days = day_number(after(month, 1) + "-01") - first
    return [""] * ((first - day_number(_A_MONDAY)) % 7) + [f"{month}-{day + 1:02d}" for day in range(days)]
