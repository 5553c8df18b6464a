"""A game as an autosave keeps it: its record, with a label under the key `table`."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from ..engine.catalogue import departures, is_altered
from ..engine.notes import Notes
from ..engine.rules import Rules
from .document import Json, dump, typed
from .notes import decode_notes, encode_notes
from .record import Record, decode, decode_played, decode_rules, digest, encode, encode_deal

_latest_moment = 0


def next_moment() -> int:
    """Return the time in microseconds, and always a later one than the last."""
    global _latest_moment
    _latest_moment = moment = max(time.time_ns() // 1000, _latest_moment + 1)
    return moment


class Result(NamedTuple):
    """The outcome of a game that was played here, as the statistics count it."""

    outcome: str
    """One of `OUTCOMES`. Only "open" can change."""
    moment: int
    """Its place in a streak: when it was won, or else when it was begun."""
    helped: bool = False
    """Whether the coach was asked before the win."""


OUTCOMES = ("won", "left", "open")


def settled(*results: Result | None) -> Result | None:
    """Return the one result that counts among the versions of a game: its first win, if any."""
    return min(
        filter(None, results),
        key=lambda result: (OUTCOMES.index(result.outcome), result.moment),
        default=None,
    )


@dataclass
class Label:
    """What a player's collection notes about one game, beside its record."""

    order: int = field(default_factory=next_moment)
    """Its place in the list of games."""
    result: Result | None = None
    daily: bool = False
    is_opened: bool = False
    """Whether it came from a file or another table."""
    brought: str = ""
    """The `digest_of_play` of the game that a cell brought, if one did."""
    cell_notes: Notes | None = field(default_factory=dict)
    """The notes that a cell brought, which it may correct. Release 0.2 did not say which."""
    name: str | None = None
    """The name of its file in the folder, once it has one."""
    versions: tuple[int, ...] = ()
    """Hashes of the versions of that file that are safe to overwrite."""


class Summary(NamedTuple):
    """A game's row in a list. `score` is its best score, and `moves` its current line's length."""

    id: str
    title: str
    seed: int | None
    played_at: datetime | None
    helped: bool
    moves: int
    score: int
    won: bool
    """Whether any of its lines wins."""
    lost: bool
    """Whether it stands where no move is left."""
    blank: bool


def summary_of(record: Record) -> Summary:
    """Return what a list of games shows of a record."""
    history, seed, identity, played_at, helped = record
    return Summary(
        identity, listed_title(history.start.rules), seed, played_at, helped,
        history.length, history.best_score(), history.was_won(),
        history.position.status == "lost", record.is_blank(),
    )  # fmt: skip


def listed_title(rules: Rules) -> str:
    """Return the name under which games of these rules are counted."""
    if is_altered(rules):
        return f"{rules.name} (house rules)"
    _, changes = departures(rules) or ("", {})
    draw = f", draw {rules.draw}" * ("draw" in changes)
    redeals = f", {rules.redeals} redeal{'s' * (rules.redeals != 1)}" * ("redeals" in changes)
    return rules.name + draw + redeals


def deal_name(record: Record) -> str:
    """Return what the files of one deal are called, before their number."""
    game = re.findall("[0-9a-z]+", record.history.start.rules.name.lower())
    return "-".join([*game, str(record.seed).lower(), digest(encode_deal(record))])[-80:]


def pack(label: Label, record: Record, bookmark: Json) -> bytes:
    """Return a game's file. The bookmark says how a table is to resume from it."""
    document, summary = encode(record), summary_of(record)
    table = {
        "name": label.name,
        "order": label.order,
        "result": label.result and label.result._asdict(),
        "daily": label.daily,
        "opened": label.is_opened,
        "brought": label.brought,
        "cell": encode_notes(record.history._replace(notes=label.cell_notes or {})),
        "summary": {key: getattr(summary, key) for key in _STATED},
        **bookmark,
    }
    table["check"] = digest([document, table])
    return dump(document | {"table": table}).encode()


_STATED = ("moves", "score", "won", "lost", "blank")


def table_of(document: Json) -> Json:
    """Return what a file has under the key `table`."""
    return typed(document.get("table", {}), dict, "'table'")


def is_as_written(document: Json) -> bool:
    """Whether nothing in a file has been edited or damaged since `pack` made it."""
    record, table = dict(document), dict(table_of(document))
    record.pop("table", None)
    return "check" in table and bool(table.pop("check") == digest([record, table]))


def unpack(document: Json) -> tuple[Label, Record]:
    """Return the game in a file, having replayed every move."""
    record, label = decode(document), _label_in(document)
    if "id" not in document and record.history.length:
        # Release 0.2 kept no results, and counted every game that has a move.
        moment = round(record.played_at.timestamp() * 1e6) if record.played_at else 0
        label.result = Result("won" if record.history.was_won() else "open", moment, record.helped)
    if is_as_written(document):
        label.cell_notes = decode_notes(table_of(document)["cell"], record.history)
    elif "id" not in document:
        label.cell_notes = None
    return label, record


def skim(document: Json) -> tuple[Label, Summary]:
    """Return what a list shows of a file. Its moves are replayed only if they may be wrong."""
    if not is_as_written(document):
        label, record = unpack(document)
        return label, summary_of(record)
    title, stated = listed_title(decode_rules(document)), table_of(document)["summary"]
    facts = document["id"], title, document["seed"], *decode_played(document)
    return _label_in(document), Summary(*facts, *(stated[key] for key in _STATED))


def _label_in(document: Json) -> Label:
    table = table_of(document)
    order = table.get("order")
    label = Label(order if type(order) is int else 0, daily=table.get("daily") is True)
    label.is_opened, label.brought = table.get("opened") is True, str(table.get("brought", ""))
    match table.get("result"):
        case {"outcome": str(outcome), "moment": int(at), "helped": bool(helped)}:
            label.result = Result(outcome, at, helped) if outcome in OUTCOMES else None
    return label
