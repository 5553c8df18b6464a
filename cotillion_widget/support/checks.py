"""Checks on plain arguments."""

import difflib
from collections.abc import Iterable
from numbers import Integral, Real

from ..errors import CotillionError, RulesError, listed, quoted


def suggestion(name: object, valid: Iterable[str]) -> str:
    """Offer the valid name nearest to a misspelt one, or else all of them."""
    names = list(valid)
    nearest = difflib.get_close_matches(str(name)[:80].lower(), names, n=1, cutoff=0.75)
    return f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from {listed(names, 'or')}."


def whole_number(
    value: object,
    what: str,
    low: int = 0,
    high: int | None = None,
    error: type[CotillionError] = RulesError,
) -> int:
    """Return `value` as an `int` from `low` to `high`. NumPy integers pass; booleans do not."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    span = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise error(f"{what} must be a whole number {span}, not {quoted(value)}.")


def yes_or_no(value: object, what: str) -> bool:
    """Return `value` as a `bool`, refusing things like "False" that are merely truthy."""
    if value not in (True, False):
        raise RulesError(f"{what} must be True or False, not {quoted(value)}.")
    return bool(value)


def checked_amount(value: object, what: str, kind: str) -> float:
    """Return an amount of time or work as a float, or refuse it."""
    if not isinstance(value, Real) or isinstance(value, bool) or not float(value) >= 0:
        raise RulesError(f"{what} must be {kind}, 0 or more, not {quoted(value)}.")
    return float(value)
