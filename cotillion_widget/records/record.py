"""A game as a record, and back. docs/records.md gives the format."""

from __future__ import annotations

import hashlib
import json
import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ..engine.cards.move import Moves
from ..engine.history.history import History
from ..engine.laws.deal import checked_seed
from ..engine.positions.position import Position
from ..engine.rules.rules import Rules, as_it_plays, changed_fields
from ..errors import RecordError, listed, quoted
from ..support.checks import suggestion, whole_number
from .document import Json, blaming, field, typed
from .lines import decode_lines, encode_lines
from .notes import decode_notes, encode_notes
from .versions import NO_VERSION, UNNAMED, Version, named, version_in

_FIRST_FIELDS = (
    "name", "decks", "foundations", "reserve", "reserve_depth", "spaces", "refill", "redeals",
    "deal_starters", "must_play",
)  # fmt: skip
_SECOND_FIELDS = (
    *_FIRST_FIELDS, "columns", "red_foundations", "build", "face_down", "kings_only", "take_back",
    "draw", "deal_to_columns",
)  # fmt: skip
_THIRD_FIELDS = (
    *_SECOND_FIELDS, "suits", "ranks", "depths", "cells", "filled_cells", "lift", "opens",
    "whole_suits", "fill_before_draw", "microsoft_deals",
)  # fmt: skip
_RULE_FIELDS = {1: _FIRST_FIELDS, 2: _SECOND_FIELDS, 3: _THIRD_FIELDS}
"""Each format has these and no others. A field that `Rules` gains must default to how they play."""
_PLAY = (
    "format", "rules", "seed", "start", "lines", "line", "step", "trunk", "puzzle", "headers",
    "notes",
)  # fmt: skip
"""The keys that say what is in a game, and not which game it is."""


class Record(NamedTuple):
    """All that is saved of a game."""

    history: History
    seed: int | None
    id: str
    """What every copy and every later version of the game has in common."""
    played_at: datetime | None = None
    """When a table last saw a new move in it."""
    helped: bool = False
    version: Version = NO_VERSION

    def is_blank(self) -> bool:
        """Whether it has no move and no note."""
        return not (self.history.length or self.history.notes)

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickling the steps themselves would recurse once for each move of a line.
        history = self.history
        lines = [line.moves for line in history.lines]
        place = history.line, history.step, history.trunk
        return _unpickled, (history.start, lines, place, encode_notes(history), self[1:])


def _unpickled(
    start: Position, lines: list[Moves], place: tuple[int, int, int], notes: Json, facts: Any
) -> Record:
    line, step, trunk = place
    history = History.of(start).including(lines).on(line, step)
    return Record(history._replace(notes=decode_notes(notes, history), trunk=trunk), *facts)


def digest(value: object) -> str:
    """Return twelve hexadecimal digits that depend on nothing but some JSON's meaning."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def digest_of_play(document: Json) -> str:
    """Return a digest of a record's deal, lines, notes and place, whichever game it is of.

    Saved versions hold these digests, so the way that they are made must never change.
    """
    return digest({key: document[key] for key in _PLAY if key in document} | {"id": ""})


def encode(record: Record) -> Json:
    """Return a record as JSON."""
    history, _, identity, played_at, helped, version = record
    document = encode_deal(record) | {
        "lines": encode_lines(history),
        "line": history.line,
        "step": history.step,
        "id": identity,
    }
    if history.trunk is not None:
        document["trunk"] = history.trunk
    if played_at or helped:
        document["played"] = {"at": played_at and played_at.isoformat(), "helped": helped}
    document |= encode_notes(history)
    if version.keys() != {UNNAMED}:
        contents = digest_of_play(document)
        document |= {"version": named(version, contents), "digest": contents}
    return document


def version_of(record: Record) -> Version:
    """Return a record's version, with any unnamed changes named by its contents."""
    if UNNAMED not in record.version:
        return record.version
    return named(record.version, digest_of_play(encode(record)))


def stated_version(document: Json) -> Version | None:
    """Return the version in a record, unless it has none or its game has been edited by hand."""
    version = version_in(document.get("version"))
    return version if version and document.get("digest") == digest_of_play(document) else None


def encode_deal(record: Record) -> Json:
    """Return a record's deal as JSON, which is itself the record of a game with no moves."""
    start = record.history.start
    seen = {"stock_seen": True} if start.redeals_left is None and start.stock_seen else {}
    return {
        "format": _format_for(start.rules),
        "rules": encode_rules(start.rules),
        "seed": record.seed,
        "start": {"redeals_left": start.redeals_left, **seen, "piles": start.to_piles()},
        "lines": [{"moves": ""}],
        "line": 0,
        "step": 0,
    }


def encode_rules(rules: Rules) -> Json:
    """Return some rules as JSON, which stays the same when `Rules` gains a field."""
    return {name: getattr(rules, name) for name in _RULE_FIELDS[_format_for(rules)]}


@lru_cache(maxsize=64)
def _format_for(rules: Rules) -> int:
    """Return the oldest format that can hold some rules, so that most releases can read it."""
    changed = changed_fields(rules)
    for number, fields in _RULE_FIELDS.items():
        if changed.issubset(fields) and (number != 2 or _has_values_of_format_2(rules)):
            return number
    raise AssertionError(f"No format in _RULE_FIELDS has all of {sorted(changed)}.")


def _has_values_of_format_2(rules: Rules) -> bool:
    return rules.decks == 1 and rules.columns <= 9 and rules.build in ("alternate", "twos")


def decode(document: Json) -> Record:
    """Return the record in some JSON, having replayed every move."""
    rules = decode_rules(document)
    with blaming("In 'start':"):
        written = field(document, "start", dict)
        piles = field(written, "piles", dict)
        piles = {name: typed(cards, str, quoted(name)) for name, cards in piles.items()}
        left = None if rules.redeals is None else field(written, "redeals_left", int)
        start = Position.from_piles(rules, piles, left, written.get("stock_seen", False))
    history = History.of(start)
    lines, forks = decode_lines(field(document, "lines", list), history.current)
    line = whole_number(field(document, "line", int), "'line'", 0, len(lines) - 1)
    step = whole_number(field(document, "step", int), "'step'", 0, lines[line].end.number)
    if (trunk := document.get("trunk")) is not None:
        trunk = whole_number(trunk, "'trunk'", 0, len(lines) - 1)
    history = history.with_lines(lines, forks, line, step)
    history = history._replace(notes=decode_notes(document, history), trunk=trunk)
    seed = None if document.get("seed") is None else checked_seed(document["seed"])
    record = Record(history, seed, "", *decode_played(document))
    identity = _decode_id(document, record)
    # Two people may play a deal alike. A game that was played at a table was not built by a cell,
    # so its id can be part of its name.
    unstated = {**NO_VERSION, identity: 1} if record.played_at else NO_VERSION
    return record._replace(id=identity, version=stated_version(document) or unstated)


def _decode_id(document: Json, record: Record) -> str:
    """Return a record's identity. One that states none gets the same whoever opens it.

    That comes from the moment of its last move, which a game shares with its downloads.
    """
    if document.get("id") is not None:
        if not re.fullmatch("[0-9a-f]{1,64}", identity := field(document, "id", str)):
            raise RecordError(f"'id' must be hexadecimal digits, not {quoted(identity)}.")
        return identity
    if record.played_at:
        return digest([encode_deal(record), record.played_at.timestamp()])
    return digest([encode_deal(record), encode_lines(record.history)])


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
    number = field(record, "format", int)
    if not (known := _RULE_FIELDS.get(number)):
        is_newer = number > max(_RULE_FIELDS)
        newer = " It is a newer format: upgrade cotillion-widget." if is_newer else ""
        raise RecordError(
            f"Its format is {quoted(number)}, and this release has {listed(_RULE_FIELDS)}.{newer}"
        )
    with blaming("In 'rules':"):
        fields = field(record, "rules", dict)
        if missing := [name for name in known if name not in fields]:
            raise RecordError(f"It lacks {listed(map(repr, missing))}.")
        for name in fields.keys() - known:
            raise RecordError(f"There is no option {quoted(name)}. {suggestion(name, known)}")
        return Rules(**as_it_plays(fields))
