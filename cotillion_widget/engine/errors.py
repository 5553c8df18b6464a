"""Every refusal, and the checks on plain arguments that raise them."""

import difflib
import reprlib
from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game

_LONGEST_NOTICE = 300


class CotillionError(ValueError):
    """Something was refused, and nothing changed.

    `reason` is the cause alone, short enough to show on the table.
    """

    def __init__(self, message: str, reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason or message


class InvalidMoveError(CotillionError):
    """The text cannot be read as a card or a move."""


class IllegalMoveError(CotillionError):
    """The rules do not allow the move in this position."""


class AmbiguousMoveError(CotillionError):
    """The text fits several moves that lead to different positions."""


class RulesError(CotillionError):
    """A game, option, seed or position that cannot exist."""


class UnknownPileError(RulesError, KeyError):
    """The game has no pile of that name."""

    __str__ = RulesError.__str__  # KeyError would put the message in quotes.


class HistoryError(CotillionError):
    """A step or line that the game does not have."""


class RecordError(CotillionError):
    """A saved game that cannot be opened, or a game that is too large to save."""


class StrategyError(CotillionError):
    """A strategy raised an exception or chose an illegal move.

    `seed` and `step` say where, and `game` is the game at that point.
    """

    seed: int
    step: int
    game: "Game"


def notice_of(error: Exception) -> str:
    """Return what a table should say of an exception."""
    if isinstance(error, CotillionError):
        return error.reason[:_LONGEST_NOTICE]
    return f"Python raised {type(error).__name__}: {error}"[:_LONGEST_NOTICE]


def quoted(value: object) -> str:
    """Show a user's value in a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 128:  # Python refuses to print the longest.
        return "such a long number"
    return reprlib.repr(str(value) if isinstance(value, str) else value)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence would: "a, b and c"."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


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
