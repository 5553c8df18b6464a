"""Write and read the lines of play in a record."""

from typing import NamedTuple

from ..engine.history.history import History
from ..engine.history.lines import Fork, Line, include
from ..engine.positions.playout import after_all
from ..engine.positions.position import Position
from ..errors import CotillionError, RecordError, quoted
from ..support.checks import whole_number
from .document import Json, blaming, field, typed


def encode_lines(history: History) -> list[Json]:
    """Write each line from the point where it leaves the older ones."""
    first, *others = history.lines
    origins = history.forks.origins()
    return [{"moves": " ".join(first.moves)}] + [
        {"from": parent, "after": after, "moves": " ".join(line.moves[after:])}
        for line, (parent, after) in zip(others, origins[1:], strict=True)
    ]


class _Segment(NamedTuple):
    """A line's own moves, and the line and step that they follow."""

    parent: int
    after: int
    moves: str


def _segment(line: int, entry: object) -> _Segment:
    with blaming(f"In lines[{line}]:"):
        fields = typed(entry, dict, "A line")
        moves = field(fields, "moves", str)
        if not line:
            return _Segment(0, 0, moves)
        parent = whole_number(field(fields, "from", int), "'from'", 0, line - 1)
        return _Segment(parent, field(fields, "after", int), moves)


def _misplaced(line: int, parent: int, after: int) -> RecordError:
    return RecordError(
        f"lines[{line}] does not branch from lines[{parent}] after move {quoted(after)}."
    )


def decode_lines(entries: list[object], deal: Line) -> tuple[list[Line], Fork]:
    """Play each move once, keeping positions only where a line ends or another leaves it."""
    if not entries:
        raise RecordError("'lines' is empty, but a game has at least one line.")
    segments = [_segment(line, entry) for line, entry in enumerate(entries)]
    fork_steps: dict[int, set[int]] = {}
    for segment in segments:
        fork_steps.setdefault(segment.parent, set()).add(segment.after)
    lines, forks = [deal], Fork()
    kept: list[dict[int, Position]] = []
    for line, (parent, after, text) in enumerate(segments):
        if not 0 <= after <= len(lines[parent].moves):
            raise _misplaced(line, parent, after)
        moves, words = list(lines[parent].moves[:after]), text.split()
        position = (line and kept[parent].get(after)) or lines[parent].steps[after].position
        end, known = after + len(words), {}
        try:
            for step in sorted({end, *(n for n in fork_steps.get(line, ()) if after < n < end)}):
                position = after_all(position, words[len(moves) - after : step - after], moves)
                known[step] = position
        except CotillionError as error:
            where = f"Move {len(moves) + 1} of lines[{line}], {quoted(words[len(moves) - after])},"
            raise RecordError(f"{where} is illegal. {error.reason}") from None
        forks = include(lines, forks, tuple(moves), known)
        if len(lines) <= line:
            raise _misplaced(line, parent, after)
        kept.append(known)
    return lines, forks
