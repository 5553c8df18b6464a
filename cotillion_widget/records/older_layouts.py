"""Turn what older releases saved into today's layout. No other file knows their layouts.

Release 0.1 kept every game in the one file. Releases 0.2 and 0.3 had a folder, but no versions,
and only 0.3 had ids and results. A plain record in an autosave gets its label here too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..errors import RecordError
from ..support.files import read_file
from .document import Json, field, parse, typed
from .labels import Label, Result, cell_name, label_in
from .notes import encode_notes
from .record import (
    Record,
    decode,
    decode_played,
    digest,
    digest_of_play,
    encode,
    encode_deal,
    stated_version,
)
from .saved import deal_in, stated, summary_of, table_of

OLDER_NAME = re.compile(r"[0-9a-z-]{0,67}-[0-9a-f]{12}-[0-9]{1,12}\.json")
_CURRENT = 10**14
"""The moment at which an older autosave's current game counts as shown: see `_early_moment`."""


def games_in(document: Json, modified: int = 0) -> Iterator[Json]:
    """Yield each game in an autosave's own file, the current one first.

    Args:
        modified: When the file was written, which is all that a plain record has for a moment.
    """
    table = table_of(document)
    if "earlier" not in table:
        yield upgraded(document, _CURRENT if table else modified)
        return
    earlier, later = (field(table, key, list) for key in ("earlier", "later"))
    games = [typed(game, dict, "A game") for game in (*earlier, document, *reversed(later))]
    deals, current = list(map(deal_in, games)), len(earlier)
    for place in sorted(range(len(games)), key=lambda place: place != current):
        copies = deals[: place + 1].count(deals[place])
        name = f"{_deal_name(decode(games[place]))}-{copies}"
        own = {"name": name, "order": place + 1, "started": table.get("started")}
        yield upgraded(games[place] | {"table": own}, _CURRENT if place == current else place + 1)


def caught_up(document: Json, folder: Path) -> Json:
    """Return the folder's file in place of an autosave's own, if that copy had fallen behind."""
    table = table_of(document)
    if OLDER_NAME.fullmatch(name := f"{table.get('name')}.json"):
        with suppress(OSError, RecordError):
            filed = parse(read_file(folder / name))
            if filed != document and _has_all_of(decode(filed), decode(document)):
                return filed | {"table": table_of(filed) | {"started": table.get("started")}}
    return document


def upgraded(document: Json, shown: int = 0) -> Json:
    """Return one game's file with a label and a version, if it lacks them."""
    table = table_of(document)
    if label_in(table):
        return document
    version, result, summary = stated_version(document), _result_in(table), table.get("summary")
    if not _matches_its_check(document):
        record = _decoded(document)
        if "id" not in document and record.history.length:
            result = _result_of(record)
        document, summary = encode(record), stated(summary_of(record))
    contents, brought = digest_of_play(document), str(table.get("brought") or "")
    # `brought` is the digest of a cell's own game, so that cell still resumes this one.
    first = version or {brought or contents: 1}
    played_at, _ = decode_played(document)
    if not version and (table or played_at):  # The id keeps apart two games that were played alike.
        version = {**first, contents: 1, document["id"]: 1}
    shown = shown or _early_moment(played_at)
    label = Label(
        first,
        order=order if type(order := table.get("order")) is int else 0,
        shown=shown,
        cells=dict.fromkeys(_cells_that_ask_for(table.get("started")), shown),
        brought=bool(brought or table.get("opened") or not table),
        daily=table.get("daily") is True,
        result=result,
    )
    table = label.to_json() | {"summary": summary}
    return document | {"version": version or first, "digest": contents, "table": table}


def _early_moment(played_at: datetime | None) -> int:
    """Keep older games in the order of their play, but before `_CURRENT` and any game since."""
    return min(max(round(played_at.timestamp() * 1000), 0), _CURRENT - 1) if played_at else 0


def _matches_its_check(document: Json) -> bool:
    """Whether release 0.3 wrote it just so, in which case it need not be replayed."""
    record, table = dict(document), dict(table_of(document))
    record.pop("table", None)
    return "check" in table and bool(table.pop("check") == digest([record, table]))


def _decoded(document: Json) -> Record:
    """Return the record. With no id and no time, its id comes from the name of its file."""
    record, name = decode(document), table_of(document).get("name")
    if name and document.get("id") is None and not record.played_at:
        return record._replace(id=digest([encode_deal(record), name]))
    return record


def _deal_name(record: Record) -> str:
    game = re.findall("[0-9a-z]+", record.history.start.rules.name.lower())
    return "-".join([*game, str(record.seed).lower(), digest(encode_deal(record))])[-80:]


def _result_in(table: Json) -> Result | None:
    match table.get("result"):
        case {"outcome": outcome, "moment": int(moment), "helped": bool(helped)}:
            return Result(moment, moment if outcome == "won" else None, helped, left_by_any=True)
    return None


def _result_of(record: Record) -> Result:
    """Before release 0.3, every game that has a move was counted."""
    moment = round(record.played_at.timestamp() * 1e6) if record.played_at else 0
    won = moment if record.history.was_won() else None
    return Result(moment, won, record.helped, left_by_any=True)


def _cells_that_ask_for(deal: object) -> list[str]:
    with suppress(RecordError):
        return [cell_name({digest_of_play(encode(decode(typed(deal, dict, "A deal")))): 1})]
    return []


def _has_all_of(later: Record, earlier: Record) -> bool:
    has_lines = all(later.history.has_line(line.moves) for line in earlier.history.lines)
    has_notes = encode_notes(earlier.history) in ({}, encode_notes(later.history))
    return later.history.start == earlier.history.start and has_lines and has_notes
