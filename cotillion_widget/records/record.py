"""A game as a record, and back. docs/records.md gives the format."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from ..checks import suggestion, whole_number
from ..engine.deal import checked_seed
from ..engine.history import History
from ..engine.lines import Lines
from ..engine.plan import plan_for
from ..engine.playout import after_all
from ..engine.position import Position
from ..engine.rules import Rules
from ..errors import CotillionError, RecordError, listed, quoted
from .document import Json, blaming, field, typed
from .notes import decode_notes, encode_notes

_FIRST_FIELDS = (
    "name", "decks", "foundations", "reserve", "reserve_depth", "spaces", "refill", "redeals",
    "deal_starters", "must_play",
)  # fmt: skip
_RULE_FIELDS = {
    1: _FIRST_FIELDS,
    2: (
        *_FIRST_FIELDS, "columns", "red_foundations", "build", "face_down", "kings_only",
        "take_back", "draw", "deal_to_columns",
    ),
}  # fmt: skip
"""Each format has these and no others. A field that `Rules` gains must default to how they play."""


class Record(NamedTuple):
    """All that is saved of a game. `played_at` is when a table last saw a new move in it."""

    history: History
    seed: int | None
    played_at: datetime | None = None
    helped: bool = False

    def merged(self, other: "Record") -> "Record":
        """Return this record with the lines and notes of another of the same deal."""
        times = [when for when in (self.played_at, other.played_at) if when]
        history = self.history.merged(other.history.lines.listed(), other.history.notes)
        return Record(history, self.seed, max(times, default=None), self.helped or other.helped)

    def adds_to(self, other: "Record") -> bool:
        """Whether it has a line, a note or a fact that another of its deal lacks."""
        new, old = (merged := other.merged(self)).history, other.history
        return (merged[2:], new.lines.pages, new.notes) != (other[2:], old.lines.pages, old.notes)

    def bare(self) -> "Record":
        """Return the record of the deal alone."""
        return Record(History((self.history.start,)), self.seed)

    def is_like(self, other: "Record") -> bool:
        """Whether the two are of the same deal."""
        return self.seed == other.seed and self.history.start == other.history.start


def encode(record: Record) -> Json:
    """Return a record as JSON."""
    history, seed, played_at, helped = record
    played = played_at and {"played": {"at": played_at.isoformat(), "helped": helped}}
    start = history.start
    version = 2 if start.rules.columns else 1
    seen = {"stock_seen": True} if start.redeals_left is None and start.stock_seen else {}
    return {
        "format": version,
        "rules": {name: getattr(start.rules, name) for name in _RULE_FIELDS[version]},
        "seed": seed,
        "start": {"redeals_left": start.redeals_left, **seen, "piles": start.to_piles()},
        "lines": _encode_lines(history.lines),
        "line": history.line,
        "step": history.step,
        **encode_notes(history),
        **(played or {}),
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


def decode(record: Json) -> Record:
    """Return the record in some JSON, having replayed every move."""
    rules = decode_rules(record)
    with blaming("In 'start':"):
        written = field(record, "start", dict)
        piles = field(written, "piles", dict)
        piles = {name: typed(cards, str, quoted(name)) for name, cards in piles.items()}
        left = None if rules.redeals is None else field(written, "redeals_left", int)
        start = Position.from_piles(rules, piles, left, written.get("stock_seen", False))
    lines = _decode_lines(field(record, "lines", list), start)
    line = whole_number(field(record, "line", int), "'line'", 0, lines.root.size - 1)
    moves = lines.moves(line)
    step = whole_number(field(record, "step", int), "'step'", 0, len(moves))
    notes = decode_notes(record, plan_for(rules), lines)
    history = History((start,), 0, moves, line, lines, notes).at(step)
    seed = None if record.get("seed") is None else checked_seed(record["seed"])
    return Record(history, seed, *decode_played(record))


def decode_played(record: Json) -> tuple[datetime | None, bool]:
    """Return when a game was played, and whether the coach helped. Neither is worth a refusal."""
    match record.get("played"):
        case {"at": text, "helped": bool(helped)}:
            with suppress(TypeError, ValueError, OverflowError):
                return datetime.fromisoformat(text).astimezone(), helped
            return None, helped
    return None, False


def decode_rules(record: Json) -> Rules:
    """Return the rules in a record."""
    version = field(record, "format", int)
    if not (known := _RULE_FIELDS.get(version)):
        newer = " It is a newer format: upgrade cotillion-widget." * (version > max(_RULE_FIELDS))
        raise RecordError(
            f"Its format is {quoted(version)}, and this release has {listed(_RULE_FIELDS)}.{newer}"
        )
    with blaming("In 'rules':"):
        fields = field(record, "rules", dict)
        if missing := [name for name in known if name not in fields]:
            raise RecordError(f"It lacks {listed(map(repr, missing))}.")
        for name in fields.keys() - known:
            raise RecordError(f"There is no option {quoted(name)}. {suggestion(name, known)}")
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


def _misplaced(line: int, parent: int, after: int) -> RecordError:
    return RecordError(
        f"lines[{line}] does not branch from lines[{parent}] after move {quoted(after)}."
    )


def _decode_lines(entries: list[object], start: Position) -> Lines:
    """Each move is played once: positions are kept only where a later line forks."""
    if not entries:
        raise RecordError("'lines' is empty, but a game has at least one line.")
    segments = [_segment(line, entry) for line, entry in enumerate(entries)]
    wanted: dict[int, set[int]] = {}
    for segment in segments:
        wanted.setdefault(segment.parent, set()).add(segment.after)
    forks = {(0, 0): start}
    lines = Lines()
    for line, (parent, after, text) in enumerate(segments):
        if not (position := forks.get((parent, after))):
            raise _misplaced(line, parent, after)
        moves, words = list(lines.moves(parent)[:after]), text.split()
        end = after + len(words)
        try:
            for step in sorted({end, *(n for n in wanted.get(line, ()) if after < n < end)}):
                position = after_all(position, words[len(moves) - after : step - after], moves)
                if step > after and step in wanted.get(line, ()):
                    forks[line, step] = position
        except CotillionError as error:
            where = f"Move {len(moves) + 1} of lines[{line}], {quoted(words[len(moves) - after])},"
            raise RecordError(f"{where} is illegal. {error.reason}") from None
        lines, _ = lines.including(tuple(moves[: after + 1]))
        if lines.root.size <= line:
            raise _misplaced(line, parent, after)
        lines = lines.grown(line, tuple(moves))
    return lines
