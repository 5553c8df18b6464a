"""A record as an autosave keeps it: with a `table` key that says where it belongs."""

from __future__ import annotations

import hashlib
import json
import re
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from ..engine.catalogue import departures, is_altered
from ..engine.rules import Rules
from .document import Json, dump, field, parse, typed
from .record import Record, decode, decode_played, decode_rules, encode

_NAME = re.compile(r"[0-9a-z-]{1,80}-[1-9][0-9]{0,8}")


class Filed(NamedTuple):
    """A record, its file's name if it has one yet, and its place among a player's games."""

    record: Record
    name: str | None = None
    order: int = 0


class Summary(NamedTuple):
    """What a list of games shows of one. `score` is its best, and `moves` its current line's."""

    title: str
    seed: int | None
    played_at: datetime | None
    helped: bool
    moves: int
    score: int
    won: bool


def summary_of(record: Record) -> Summary:
    """Sum a game up."""
    history = record.history
    return _summary(history.start.rules, record[1:], len(history.moves), history.best_score())


def _summary(
    rules: Rules, facts: tuple[int | None, datetime | None, bool], moves: int, score: int
) -> Summary:
    _, changes = departures(rules) or ("", {})
    altered = " (house rules)" if is_altered(rules) else ""
    usual = f", draw {rules.draw}" * ("draw" in changes)
    usual += f", {rules.redeals} redeal{'s' * (rules.redeals != 1)}" * ("redeals" in changes)
    title = rules.name + (altered or usual)
    return Summary(title, *facts, moves, score, score == 52 * rules.decks)


def skim(data: bytes) -> tuple[int, Summary]:
    """Return a file's order and summary, without replaying its moves if it states them."""
    document = parse(data)
    match document:
        case {
            "table": {"order": int(order), "moves": int(moves), "score": int(score)},
            "seed": int() | None as seed,
        }:
            rules = decode_rules(document)
            return order, _summary(rules, (seed, *decode_played(document)), moves, score)
    return 0, summary_of(decode(document))


def deal_name(record: Record) -> str:
    """Return what the files of one deal are called, before their number."""
    bare = encode(record.bare())
    digest = hashlib.sha256(json.dumps(bare, sort_keys=True).encode()).hexdigest()[:12]
    game = re.findall("[0-9a-z]+", record.history.start.rules.name.lower())
    return "-".join([*game, str(record.seed).lower(), digest])[-80:]


def packed(filed: Filed, started: Json | None) -> bytes:
    """Return a file's bytes. `started` is the bare record of the deal that the cell asked for."""
    history = filed.record.history
    table: Json = {"name": filed.name, "order": filed.order}
    table |= {"moves": len(history.moves), "score": history.best_score()}
    played = {"played": {"at": None, "helped": True}} if filed.record.helped else {}
    return dump(
        {"format": None} | played | encode(filed.record) | {"table": table | {"started": started}}
    ).encode()


def unpacked(data: bytes) -> tuple[list[Filed], Json | None]:
    """Return the games in a file, the current one first, and the deal that it was started with."""
    document = parse(data)
    record, table = decode(document), typed(document.get("table", {}), dict, "'table'")
    started = None if table.get("started") is None else field(table, "started", dict)
    if "earlier" in table:
        return _from_first_release(record, table), started
    name, order = table.get("name"), table.get("order")
    # The name becomes a path, so it is trusted only if it is one that this deal could have.
    named = (
        isinstance(name, str)
        and _NAME.fullmatch(name)
        and name.rpartition("-")[0] == deal_name(record)
    )
    return [Filed(record, name if named else None, order if type(order) is int else 0)], started


def _from_first_release(current: Record, table: Json) -> list[Filed]:
    """Release 0.1 kept every game in the one file. Each gets the same name whoever opens it."""
    earlier, later = (
        [decode(typed(item, dict, "A game")) for item in field(table, key, list)]
        for key in ("earlier", "later")
    )
    copies: Counter[str] = Counter()
    games = []
    for order, record in enumerate([*earlier, current, *reversed(later)], 1):
        copies[deal := deal_name(record)] += 1
        games.append(Filed(record, f"{deal}-{copies[deal]}", order))
    return [games.pop(len(earlier)), *games]
