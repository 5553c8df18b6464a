"""A game as a record, and back. docs/records.md gives the format."""

from typing import NamedTuple

from ..checks import suggestion, whole_number
from ..engine.deal import checked_seed
from ..engine.history import History
from ..engine.lines import Lines
from ..engine.moves import Move
from ..engine.plan import plan_for
from ..engine.position import Position
from ..engine.rules import Rules
from ..errors import CotillionError, RecordError, listed, quoted
from .document import Json, blaming, field, typed

FORMAT = 1
_RULE_FIELDS = (
    "name", "decks", "foundations", "reserve", "reserve_depth", "spaces", "refill", "redeals",
    "deal_starters", "must_play",
)  # fmt: skip
"""Format 1 has these and no others. A field that `Rules` gains must default to how it plays."""


def encode(history: History, seed: int | None) -> Json:
    """Return the record of a game."""
    start = history.start
    return {
        "format": FORMAT,
        "rules": {name: getattr(start.rules, name) for name in _RULE_FIELDS},
        "seed": seed,
        "start": {"redeals_left": start.redeals_left, "piles": start.to_piles()},
        "lines": _encode_lines(history.lines),
        "line": history.line,
        "step": history.step,
    }


def _encode_lines(lines: Lines) -> list[Json]:
    """Write each line from the point where it leaves the older ones."""
    forks: dict[int, Json] = {
        way.oldest: {"from": fork.oldest, "after": fork.step}
        for fork in lines.forks()
        for way in fork.ways.values()
        if way.oldest != fork.oldest
    }
    return [
        fork | {"moves": " ".join(moves[fork.get("after", 0) :])}
        for line, moves in enumerate(lines.listed())
        for fork in [forks.get(line, {})]
    ]


def decode(record: Json) -> tuple[History, int | None]:
    """Return the history and seed in a record, having replayed every move."""
    version = field(record, "format", int)
    if version != FORMAT:
        advice = " It is a newer format: upgrade cotillion-widget." if version > FORMAT else ""
        raise RecordError(f"Its format is {quoted(version)}, and this release reads 1.{advice}")
    with blaming("In 'rules':"):
        rules = _decode_rules(field(record, "rules", dict))
    with blaming("In 'start':"):
        written = field(record, "start", dict)
        piles = field(written, "piles", dict)
        piles = {name: typed(cards, str, quoted(name)) for name, cards in piles.items()}
        start = Position.from_piles(rules, piles, field(written, "redeals_left", int))
    lines = _decode_lines(field(record, "lines", list), start)
    line = whole_number(field(record, "line", int), "'line'", 0, lines.root.size - 1)
    moves = lines.moves(line)
    step = whole_number(field(record, "step", int), "'step'", 0, len(moves))
    history = History((start,), 0, moves, line, lines).at(len(moves)).at(step)
    return history, None if record.get("seed") is None else checked_seed(record["seed"])


def _decode_rules(fields: Json) -> Rules:
    missing = [name for name in _RULE_FIELDS if name not in fields]
    if missing:
        raise RecordError(f"It lacks {listed(map(repr, missing))}.")
    for name in fields.keys() - _RULE_FIELDS:
        raise RecordError(f"There is no option {quoted(name)}. {suggestion(name, _RULE_FIELDS)}")
    return Rules(**fields)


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


def _decode_lines(entries: list[object], start: Position) -> Lines:
    """Each move is played once: positions are kept only where a later line forks."""
    if not entries:
        raise RecordError("'lines' is empty, but a game has at least one line.")
    segments = [_segment(line, entry) for line, entry in enumerate(entries)]
    wanted = {(segment.parent, segment.after) for segment in segments}
    forks = {(0, 0): start}
    known: dict[str, Move] = {move: move for move in plan_for(start.rules).moves.values()}
    lines = Lines()
    for line, (parent, after, text) in enumerate(segments):
        misplaced = (
            f"lines[{line}] does not branch from lines[{parent}] after move {quoted(after)}."
        )
        if not (position := forks.get((parent, after))):
            raise RecordError(misplaced)
        moves = list(lines.moves(parent)[:after])
        for step, word in enumerate(text.split(), after + 1):
            try:
                move = known.get(word) or position.parse_move(Move(word))
                position = position.after(move)
            except CotillionError as error:
                where = f"Move {step} of lines[{line}], {quoted(word)},"
                raise RecordError(f"{where} is illegal. {error.reason}") from None
            moves.append(move)
            if (line, step) in wanted:
                forks[line, step] = position
        lines, _ = lines.including(tuple(moves[: after + 1]))
        if lines.root.size <= line:
            raise RecordError(misplaced)
        lines = lines.grown(line, tuple(moves))
    return lines
