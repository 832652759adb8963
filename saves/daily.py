"""The daily deal: a date's seed is its digits, so a save needs nothing else to show it is one."""

from datetime import UTC, date, datetime

FIRST_DAY = date(2025, 1, 1)


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int, today: date) -> date | None:
    """The day whose deal this seed gives, if that day has come."""
    if not daily_seed(FIRST_DAY) <= seed <= daily_seed(today):
        return None
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except ValueError:
        return None


def utc_today() -> date:
    """The daily deal's date, which is the same all over the world."""
    return datetime.now(UTC).date()
