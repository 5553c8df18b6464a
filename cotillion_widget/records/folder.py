"""An autosave on disk: a file with the current game, and beside it a folder with every game.

A write never replaces moves that its writer has not seen. It holds a lock, reads what is there,
and keeps that too. Reading takes no lock and writes nothing.
"""

from __future__ import annotations

import errno
import sys
import time
import warnings
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fasteners import InterProcessLock

from ..errors import RecordError
from ..files import FilePath, full_path, read_file, write_file
from .document import Json, blaming, parse
from .filed import Filed, Summary, deal_name, packed, skim, unpacked
from .record import Record

_SECONDS_FOR_THE_LOCK = 10


@dataclass
class Slot:
    """What one writer knows of one game's file."""

    order: int
    name: str | None = None
    seen: tuple[int, ...] = ()
    """Hashes of contents that hold nothing that this writer lacks or has pruned."""
    theirs: Record | None = None
    """Another writer's lines, which go into every later write."""


def next_order(last: int = 0) -> int:
    """Return a place among a player's games that comes after all before it."""
    return max(time.time_ns() // 1000, last + 1)


class Folder:
    """Use it while holding the games' lock: the lock on disk keeps only processes apart."""

    def __init__(self, path: FilePath) -> None:
        self.path = full_path(path)
        self.started: Json | None = None
        self._games = self.path.with_name(f"{self.path.name}.games")
        self._work = self._games / ".work"
        self._written: int | None = None
        self._skimmed: dict[str, tuple[object, int, Summary]] = {}

    def is_in_use(self) -> bool:
        """Whether a table has saved here."""
        with suppress(OSError, RecordError):
            return self._games.is_dir() or "table" in parse(read_file(self.path))
        return False

    def open(self) -> list[tuple[Slot, Record]]:
        """Return the current game, if there is one, and any others that are in its file."""
        if (data := _contents(self.path)) is None:
            return []
        games, self.started = unpacked(data)
        return [self._joined(filed, data) for filed in games]

    def read(self, slot: Slot) -> Record:
        """Return a game from its own file."""
        path = self._file(slot.name)
        with blaming(f"Cannot open {path}."):
            if (data := _contents(path)) is None:
                raise RecordError("It has been deleted.")
            filed = unpacked(data)[0][0]
        slot.seen, slot.order = (hash(data),), slot.order or filed.order
        return filed.record

    def names(self, record: Record, taken: Container[str] = ()) -> list[str]:
        """Return the files of a deal, oldest first, and last the name for one more."""
        deal, names = deal_name(record), []
        for number in count(1):
            names.append(f"{deal}-{number}")
            if names[-1] not in taken and not self._file(names[-1]).exists():
                break
        return names

    def summaries(self) -> Iterator[tuple[Slot, Summary]]:
        """Yield every game that can be read. Only files that have changed are read again."""
        for path in self._games.glob("*.json"):
            try:
                status = path.stat()
                stamp = status.st_mtime_ns, status.st_size, status.st_ino
                if path.stem not in self._skimmed or self._skimmed[path.stem][0] != stamp:
                    self._skimmed[path.stem] = stamp, *skim(read_file(path))
            except (OSError, RecordError) as error:
                warnings.warn(f"{path} is left out. {error}", RuntimeWarning, stacklevel=1)
            else:
                _, order, summary = self._skimmed[path.stem]
                yield Slot(order, path.stem), summary

    def write(self, slot: Slot, record: Record, current: bool) -> None:
        """Save a game in its own file, and if it is the current one, in the autosave file too."""
        with self._locked():
            self._keep_current()
            self._write(slot, record, current)

    def save(self, record: Record) -> None:
        """Make a game the current one, as lines of the game of its deal if there is one."""
        with self._locked():
            found = self._keep_current(adopt_start=True)
            names = self.names(record)
            for name in names[:-1]:  # Of several games of one deal, it may be an earlier one.
                with suppress(RecordError):
                    if self.read(Slot(0, name)).history.lines.pages == record.history.lines.pages:
                        return self._write(Slot(0, name), record, current=True)
            like = found and found.name and found.record.is_like(record)
            slot = Slot(found.order, found.name) if found and like else self._slot_for(record)
            return self._write(slot, record, current=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self._work.mkdir(parents=True, exist_ok=True)
        lock = InterProcessLock(self._work / "lock")
        try:
            # A browser and some network shares have no locks. The merge must do alone there.
            with suppress(RuntimeError):
                if sys.platform != "emscripten" and not lock.acquire(
                    max_delay=0.02, timeout=_SECONDS_FOR_THE_LOCK
                ):
                    raise OSError(errno.EBUSY, "Another program is saving there")
            yield
        finally:
            if lock.acquired:
                lock.release()

    def _file(self, name: str | None) -> Path:
        return self._games / f"{name}.json"

    def _slot_for(self, record: Record) -> Slot:
        return Slot(0, self.names(record)[-2:][0])

    def _joined(self, filed: Filed, data: bytes) -> tuple[Slot, Record]:
        """Add to a game the lines in its own file, which a crash or another writer can leave."""
        slot = Slot(filed.order, filed.name) if filed.name else self._slot_for(filed.record)
        record = filed.record
        if (own := _contents(self._file(slot.name))) == data:
            slot.seen = (hash(own),)
        elif own is not None:
            with suppress(RecordError):
                if (kept := self.read(slot)).is_like(record):
                    record = record.merged(kept)
        slot.order = slot.order or next_order()
        return slot, record

    def _keep_current(self, adopt_start: bool = False) -> Filed | None:
        """Before the autosave file is replaced, see that all in it is in the folder too."""
        try:
            data = _contents(self.path)
            if data is None or hash(data) == self._written:
                return None
            games, started = unpacked(data)
        except RecordError:
            self.path.rename(self._games / f"unreadable-{next_order()}.txt")
            return None
        self.started = started if adopt_start else self.started
        for filed in games:
            slot = Slot(filed.order, filed.name) if filed.name else self._slot_for(filed.record)
            if _contents(self._file(slot.name)) != data:
                self._write(slot, filed.record, current=False)
        self._written = hash(data)
        return games[0]

    def _write(self, slot: Slot, record: Record, current: bool) -> None:
        slot.name = slot.name or self.names(record)[-1]
        found = self._catch_up(slot, record)
        slot.order = slot.order or next_order()
        whole = record.merged(slot.theirs) if slot.theirs else record
        data = packed(Filed(whole, slot.name, slot.order), self.started)
        slot.seen = hash(found), hash(data)  # First, since an interrupt can follow the write.
        if data != found:
            write_file(self._file(slot.name), data, self._work)
        if current:
            write_file(self.path, data, self._work)
            self._written = hash(data)

    def _catch_up(self, slot: Slot, record: Record) -> bytes | None:
        """Note what others have added to a game's file, and return its contents."""
        with suppress(RecordError):
            found = _contents(self._file(slot.name))
            if found is None or hash(found) in slot.seen:
                return found
            filed = unpacked(found)[0][0]
            if filed.record.is_like(record):
                slot.order = slot.order or filed.order
                if filed.record.adds_to(record):
                    slot.theirs = filed.record.merged(slot.theirs or filed.record)
                return found
        slot.name = self.names(record)[-1]  # That file is something else now: leave it alone.
        return None


def _contents(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except FileNotFoundError:
        return None
