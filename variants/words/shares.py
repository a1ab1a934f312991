"""A share as a percentage."""


def percent(part: int, whole: int) -> int | float:
    """A whole number, but with a decimal where that would turn a few into none, or into all."""
    exact = 100 * part / whole
    if part in (0, whole) or 0 < round(exact) < 100:
        return round(exact)
    return min(max(round(exact, 1), 0.1), 99.9)
