"""Calendar dates, as 2026-03-29. Counting dates, not hours, leaves nothing for a time zone to upset."""


def is_date(text: str) -> bool:
    """
    >>> [is_date(text) for text in ("2026-03-29", "2026-3-029", "2026-13-01")]
    [True, False, False]
    """
    parts = text.split("-")
    is_shaped = len(text) == 10 and [len(part) for part in parts if part.isdigit()] == [4, 2, 2]
    return is_shaped and "01" <= parts[1] <= "12" and "01" <= parts[2] <= "31"


def day_number(date: str) -> int:
    """Days from a fixed date.

    >>> day_number("2028-03-01") - day_number("2028-02-28")
    2
    """
    year, month, day = (int(part) for part in date.split("-"))
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day
