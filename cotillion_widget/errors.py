"""Every refusal, and the helpers that word them."""

import reprlib
from collections.abc import Iterable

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


class NoteError(CotillionError):
    """A comment, arrow or header that cannot be kept."""


class RecordError(CotillionError):
    """A saved game that cannot be opened, or a game that is too large to save."""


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
