"""The changes that a `Game` offers, as functions from one history to the next.

Each checks its arguments, and raises if they do not fit the history.
"""

import math
from collections.abc import Sequence

from ...errors import HistoryError, IllegalMoveError, NoteError, quoted
from ...support.checks import whole_number
from ..cards.move import DRAW, Move
from ..positions.position import arrows_on, cards_a_draw, one_of_several
from ..positions.shortcuts import draws_until_fit, finishing_moves, safe_moves
from ..reading.typed import TypedMove
from .history import History
from .lines import Line, Step
from .notes import (
    MOST_HEADERS,
    MOST_TEXT,
    Key,
    Notes,
    arrows_at,
    clean_text,
    comment_at,
    headers_of,
)


def play(history: History, asked: Sequence[TypedMove]) -> History:
    """Play moves as they were typed, each with its comment."""
    comments: dict[Key, str] = {}
    for index, typed in enumerate(asked):
        history = history.after(one_of_several(history.position, asked, index))
        if typed.comment and (comment := clean_text(typed.comment, "A comment")):
            comments["comment", history.here] = comment
    return history.noted(comments) if comments else history


def _play_plainly(history: History, moves: Sequence[Move]) -> History:
    return play(history, list(map(TypedMove, moves)))


def draw(history: History, n: int) -> History:
    """Draw from the stock `n` times."""
    count = whole_number(n, "The number of draws", error=IllegalMoveError)
    at_once = cards_a_draw(history.start)
    left = math.ceil(len(history.position["stock"]) / at_once)
    if count > left > 0:
        unit, has = ("cards", "has") if at_once == 1 else ("times", "lasts for")
        raise IllegalMoveError(
            f"Cannot draw {quoted(count)} {unit}: the stock {has} {left}. Ask for fewer."
        )
    return _play_plainly(history, [DRAW] * min(count, left + 1))


def draw_until_fit(history: History) -> History:
    """Draw until the card turned can be played, or the stock is empty."""
    return _play_plainly(history, draws_until_fit(history.position) or [DRAW])


def play_safe_cards(history: History) -> History:
    """Send home each card that can no longer be of use on the table."""
    if not (moves := list(safe_moves(history.position))):
        raise IllegalMoveError(
            "No card is safe to send home. This works in a game with no stock, once the cards that "
            "could be put on a card are home.",
            "No card is safe to send home yet.",
        )
    return _play_plainly(history, moves)


def finish(history: History) -> History:
    """Play the routine moves that win."""
    moves = finishing_moves(history.position)
    if not moves and history.position.status != "won":
        raise IllegalMoveError(
            "Cannot finish yet. Every card must be in sight, and playing what fits must win."
        )
    return _play_plainly(history, moves)


def undo(history: History, n: int) -> History:
    """Go back `n` steps, stopping at the deal."""
    count = whole_number(n, "The number of moves to undo", error=HistoryError)
    return history.at(max(history.step - count, 0))


def redo(history: History, n: int) -> History:
    """Go on `n` steps, stopping at the end of the line."""
    count = whole_number(n, "The number of moves to redo", error=HistoryError)
    return history.at(min(history.step + count, history.length))


def goto(history: History, step: int) -> History:
    """Go to a step of the current line."""
    return history.at(whole_number(step, "A step of this line", 0, history.length, HistoryError))


def switch(history: History, line: int, step: int | None) -> History:
    """Go to a step of any line, or else to its end."""
    history = history.on(_line_number(history, line))
    return history if step is None else history.at(_step_of(history.current, step).number)


def prune(history: History) -> History:
    """Forget every line but the current one."""
    return history.keeping([history.line])


def delete_line(history: History, line: int) -> History:
    """Forget one line."""
    doomed = _line_number(history, line)
    if history.forks.size == 1:
        raise HistoryError("The only line of a game cannot be deleted.")
    return history.keeping([number for number in range(history.forks.size) if number != doomed])


def promote(history: History, line: int) -> History:
    """Make a line the trunk."""
    trunk = _line_number(history, line)
    return history if trunk == history.trunk else history.edited(trunk=trunk)


def find_step(history: History, step: int | None, line: int | None) -> Step:
    """Return a step of a line. The current step and line stand in for `None`."""
    if step is None and line is None:
        return history.here
    chosen = history.current if line is None else history.lines[_line_number(history, line)]
    return _step_of(chosen, history.step if step is None else step)


def annotate(history: History, step: Step, comment: object, arrows: object) -> History:
    """Set a step's comment and its arrows. Either is left alone if it is `None`."""
    changes: dict[Key, str] = {}
    if comment is not None:
        limit = max(MOST_TEXT, len(comment_at(history.notes, step)))  # A record's may be longer.
        changes["comment", step] = clean_text(comment, "A comment", limit)
    if arrows is not None:
        changes["arrows", step] = arrows_on(history.start, arrows)
    return history.noted(changes)


def toggle_arrow(history: History, step: Step, arrow: str) -> History:
    """Add an arrow to a step, or take it away if it is there."""
    arrows = arrows_at(history.notes, step)
    others = [other for other in arrows if other != arrow]
    return annotate(history, step, None, others if arrow in arrows else [*arrows, arrow])


def set_headers(history: History, headers: Notes) -> History:
    """Replace every header."""
    if len(headers) > MOST_HEADERS:
        raise NoteError(f"A game takes at most {MOST_HEADERS} headers.")
    gone: dict[Key, str] = {("header", name): "" for name in headers_of(history.notes)}
    return history.noted({**gone, **headers})


def _line_number(history: History, line: int) -> int:
    return whole_number(line, "A line of this game", 0, history.forks.size - 1, HistoryError)


def _step_of(line: Line, step: int) -> Step:
    return line.steps[whole_number(step, "A step of that line", 0, line.end.number, HistoryError)]
