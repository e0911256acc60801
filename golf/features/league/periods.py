"""Weeks, months and years of calendar dates. A week runs from Monday to Sunday."""

from golf.text.dates import day_number, is_date

WEEK, MONTH, YEAR = "week", "month", "year"
_A_MONDAY = day_number("2024-01-01")


def date_of(day: int) -> str:
    """
    >>> date_of(day_number("2028-02-29")), date_of(day_number("2026-12-31") + 1)
    ('2028-02-29', '2027-01-01')
    """
    era, in_era = divmod(day - 1, 146_097)  # the calendar repeats every 400 years, and here a year starts in March
    year = (in_era - in_era // 1460 + in_era // 36_524 - in_era // 146_096) // 365
    in_year = in_era - (365 * year + year // 4 - year // 100)
    month = (5 * in_year + 2) // 153
    day_of_month = in_year - (153 * month + 2) // 5 + 1
    return f"{400 * era + year + (month > 9):04d}-{(month + 2) % 12 + 1:02d}-{day_of_month:02d}"


def shifted(date: str, days: int) -> str:
    return date_of(day_number(date) + days)


def earliest_open(timestamp: str) -> str:
    """The first date whose round can still count somewhere: yesterday, twelve hours behind Greenwich.

    >>> earliest_open("2027-01-05T11:59:00.000Z"), earliest_open("2027-01-05T12:00:00.000Z")
    ('2027-01-03', '2027-01-04')
    """
    return shifted(timestamp[:10], -1 if timestamp[11:13] >= "12" else -2)


def is_real(date: str) -> bool:
    """
    >>> [is_real(date) for date in ("2028-02-29", "2026-02-29", "1970-01-01", "202²-01-01")]
    [True, False, False, False]
    """
    is_plain = not date.strip("0123456789-") and len(date.encode()) == len(date)
    return is_plain and is_date(date) and date >= "2000" and (date[8:] <= "28" or shifted(date, 0) == date)


def weekday(date: str) -> int:
    return (day_number(date) - _A_MONDAY) % 7


def monday_of(date: str) -> str:
    return shifted(date, -weekday(date))


def last_day(span: str, date: str) -> str:
    """
    >>> [last_day(span, "2028-02-10") for span in (WEEK, MONTH, YEAR)]
    ['2028-02-13', '2028-02-29', '2028-12-31']
    """
    if span == WEEK:
        return shifted(date, 6 - weekday(date))
    return date[:4] + "-12-31" if span == YEAR else shifted(shifted(date[:8] + "28", 4)[:8] + "01", -1)


def steps(span: str, date: str) -> list[str]:
    """The days of a date's week or month, or the months of its year."""
    if span == WEEK:
        return [shifted(date, day - weekday(date)) for day in range(7)]
    if span == YEAR:
        return [f"{date[:4]}-{month:02d}" for month in range(1, 13)]
    return [f"{date[:7]}-{day + 1:02d}" for day in range(int(last_day(MONTH, date)[8:]))]
