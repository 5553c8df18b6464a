"""A game as an autosave keeps it: its record, with a label and a summary under the key `table`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from ..engine.rules.catalogue import departures, is_altered
from ..engine.rules.rules import Rules
from .document import Json, dump
from .labels import Label, label_in
from .record import (
    Record,
    decode,
    decode_played,
    decode_rules,
    digest,
    encode,
    encode_deal,
    stated_version,
    version_of,
)
from .versions import Span, leads_to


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


_STATED = ("moves", "score", "won", "lost", "blank")


@dataclass(frozen=True, eq=False)
class SavedGame:
    """What is known of a saved game before its moves are replayed."""

    label: Label
    span: Span
    deal: str
    rules: Rules
    summary: Summary
    source: str | Json
    """The name of its file in the folder, or else its contents."""

    @property
    def id(self) -> str:
        """The game's identity."""
        return self.summary.id

    def contents(self) -> bytes:
        """Return what to write, for a game that is not in the folder yet."""
        assert not isinstance(self.source, str)
        return dump(self.source).encode()


def summary_of(record: Record) -> Summary:
    """Return what a list of games shows of a record."""
    history, seed, identity, played_at, helped, _ = record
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
    parts = [rules.name]
    if "suits" in changes:
        parts.append("1 suit" if rules.suits == 1 else f"{rules.suits} suits")
    if "draw" in changes:
        parts.append(f"draw {rules.draw}")
    if "redeals" in changes:
        parts.append("1 redeal" if rules.redeals == 1 else f"{rules.redeals} redeals")
    return ", ".join(parts)


def deal_in(document: Json) -> str:
    """Return a digest of a record's rules and cards, which is in the name of each of its files."""
    deal = {key: document.get(key) for key in ("format", "rules", "seed", "start")}
    return digest(deal | {"lines": [{"moves": ""}], "line": 0, "step": 0})


def deal_of(record: Record) -> str:
    """Return the same digest for a game in memory."""
    return digest(encode_deal(record))


def slug_of(rules: Rules) -> str:
    """Return how the names of a game's files begin."""
    return "-".join(re.findall("[0-9a-z]+", rules.name.lower()))[:40]


def table_of(document: Json) -> Json:
    """Return what a file has under the key `table`."""
    table = document.get("table")
    return table if isinstance(table, dict) else {}


def stated(summary: Summary) -> Json:
    """Return the parts of a summary that a file states, so that it is listed without a replay."""
    return {key: getattr(summary, key) for key in _STATED}


def pack(label: Label, record: Record) -> SavedGame:
    """Return a game as it is to be written. Its record must have a named version."""
    document, summary = encode(record), summary_of(record)
    document["table"] = label.to_json() | {"summary": stated(summary)}
    span, rules = Span(label.first, record.version), record.history.start.rules
    return SavedGame(label, span, deal_in(document), rules, summary, document)


def skim(document: Json) -> SavedGame:
    """Return the game in a file that has a label. It is replayed only if it may have been edited.

    A game that has been edited by hand is another game, so it replaces nothing.
    """
    table, version = table_of(document), stated_version(document)
    label, identity, facts = label_in(table), document.get("id"), table.get("summary")
    assert label
    is_sound = isinstance(facts, dict) and all(isinstance(facts.get(k), int) for k in _STATED)
    if not (version and leads_to(label.first, version) and is_sound and isinstance(identity, str)):
        record = decode(document)
        version = version_of(record)
        return pack(label._replace(first=version), record._replace(version=version))
    rules = decode_rules(document)
    summary = Summary(
        identity, listed_title(rules), document.get("seed"), *decode_played(document),
        *(table["summary"][key] for key in _STATED),
    )  # fmt: skip
    return SavedGame(label, Span(label.first, version), deal_in(document), rules, summary, document)
