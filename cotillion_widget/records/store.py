"""An autosave on disk: a folder with a file for each game, which can be listed, read and written.

A file is overwritten only by a writer who has seen all that is in it. Anyone else gets a new file,
so that both games stay whole. Reading takes no lock and writes nothing.

The autosave's own file, beside the folder, is a copy of the current game's. If it is anything else,
such as an edited copy or a plain record, it is read as one more file of the folder, and the next
write puts it there.
"""

from __future__ import annotations

import errno
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from fasteners import InterProcessLock

from ..errors import RecordError
from ..support.files import FilePath, full_path, read_file, write_file
from ..support.lock import Action, in_turn
from .document import Json, parse
from .first_release import split_games
from .record import Record, decode
from .saved import (
    Label,
    Summary,
    deal_name,
    next_moment,
    pack,
    settled,
    skim,
    table_of,
    unpack,
)

SECONDS_FOR_A_TURN = 10
_OUR_NAME = re.compile(r"([0-9a-z-]{0,67}-[0-9a-f]{12})-[0-9]{1,12}")


class Store:
    """The games that are saved at one path.

    Attributes:
        bookmark: What the autosave's own file said of how to resume, when it was last read.
    """

    def __init__(self, path: FilePath) -> None:
        self.path = full_path(path)
        self.bookmark: Json = {}
        self._folder = self.path.with_name(f"{self.path.name}.games")
        self._drafts = self._folder / ".work"
        self._own_file: bytes | None = None
        self._outside: dict[str, bytes] = {}
        """The games in the autosave's own file, current first, by their names in the folder."""
        self._last_read: tuple[bytes, Label, Record] | None = None
        self._skimmed: dict[str, tuple[object, Label, Summary]] = {}

    @classmethod
    def around(cls, path: FilePath) -> tuple[Store, str] | None:
        """Return the store in whose folder a file lies, and its name there, if it lies in one."""
        file = full_path(path)
        is_inside = (file.parent.suffix, file.suffix) == (".games", ".json")
        return (cls(file.parent.with_suffix("")), file.stem) if is_inside else None

    def has_folder(self) -> bool:
        """Whether the folder has been made."""
        return self._folder.is_dir()

    def is_in_use(self) -> bool:
        """Whether a table has saved here."""
        with suppress(OSError, RecordError):
            return self.has_folder() or "table" in parse(read_file(self.path))
        return False

    def read_current(self) -> tuple[Label, Record] | None:
        """Return the current game, if the autosave's own file exists."""
        self._look_at_own_file()
        if not self._outside:
            return None
        label, record = self.read(name := next(iter(self._outside)))
        if record.is_blank() and not self._file(name).exists():
            label.name = None  # A game with nothing in it gets no file.
        return label, record

    def read(self, name: str) -> tuple[Label, Record]:
        """Return a game by the name of its file."""
        if (data := self._contents(name)) is None:
            raise RecordError("It has been deleted.")
        last = self._last_read
        if not last or last[0] != data:
            self._last_read = last = data, *unpack(parse(data))
        return replace(last[1], name=name, versions=(hash(data),)), last[2]

    def listing(self, deal: Record | None = None) -> list[tuple[Label, Summary]]:
        """Return every game that can be read, once. Only changed files are read again.

        Args:
            deal: Passes over the files that are named for any other deal.
        """
        found, wanted = {}, deal and deal_name(deal)
        for name in sorted({*self._names(), *self._outside}):
            if wanted and (ours := _OUR_NAME.fullmatch(name)) and ours[1] != wanted:
                continue
            try:
                label, summary = self._skim(name)
            except (OSError, RecordError) as error:
                warn_of(self._file(name), error)
            else:
                found[label.versions] = label, summary
        return [(label, summary) for label, summary in found.values() if not summary.blank]

    def games_of(self, deal: Record) -> Iterator[tuple[Label, Record]]:
        """Yield the games of a deal, the one that was played last first."""
        for label, summary in sorted(self.listing(deal), key=last_played, reverse=True):
            if summary.seed == deal.seed:
                label, record = self.read(str(label.name))
                if record.is_same_deal(deal):
                    yield label, record

    def writing(self, action: Action, seconds: float = SECONDS_FOR_A_TURN) -> None:
        """Do some writes while nobody else may. Raises `TimeoutError` if the turn does not come."""

        def against_processes() -> None:
            self._drafts.mkdir(parents=True, exist_ok=True)
            lock = InterProcessLock(self._drafts / "lock")
            try:
                with suppress(RuntimeError):  # Some network shares have no locks.
                    has_locks = sys.platform != "emscripten"
                    if has_locks and not lock.acquire(max_delay=0.02, timeout=seconds):
                        raise TimeoutError(errno.ETIMEDOUT, "Another program is saving there")
                self._move_games_in()
                action()
            finally:
                if lock.acquired:
                    lock.release()
                elif lock.lockfile:
                    lock.lockfile.close()

        in_turn(self.path, seconds, against_processes)

    def write(self, label: Label, record: Record, bookmark: Json | None = None) -> None:
        """Save a game, within `writing`. With a bookmark, it becomes the current one."""
        if label.name and not self._may_overwrite(label, record):
            label.name, label.versions, label.order = None, (), next_moment()
        if bookmark is None and label.name and label.name in list(self._outside)[:1]:
            bookmark = self.bookmark  # It is another table's current game.
        if not label.name and (record.helped or not record.is_blank()):
            label.name = f"{deal_name(record)}-{next_moment() % 10**12}"
        data = pack(label, record, bookmark or {})
        if label.name:
            label.versions += (hash(data),)  # First, since an interrupt can follow the write.
            write_file(self._file(label.name), data, self._drafts)
            label.versions = (hash(data),)
        if bookmark is not None:
            write_file(self.path, data, self._drafts)
            self._outside = {label.name: data} if label.name else {}
            self._own_file, self.bookmark = data, bookmark

    def _may_overwrite(self, label: Label, record: Record) -> bool:
        """Whether a game's file has nothing that its writer has not seen."""
        with suppress(RecordError):
            if (data := _contents(self._file(str(label.name)))) is None:
                label.name = self._renamed(*label.versions) or label.name
                return True
            if hash(data) in label.versions:
                return True
            their_label, theirs = unpack(parse(data))
            if record.has_all_of(theirs) and (record.helped or not theirs.helped):
                label.result = settled(label.result, their_label.result)
                return True
        return False

    def _look_at_own_file(self) -> None:
        if (data := _contents(self.path)) == self._own_file:
            return
        games, bookmark = {}, {}
        if data is not None:
            table = table_of(document := parse(data))
            bookmark = {key: table.get(key) for key in ("started", "previous")}
            games = split_games(document) if "earlier" in table else {self._name_of(data): data}
        self._outside, self.bookmark, self._own_file = games, bookmark, data

    def _name_of(self, data: bytes) -> str:
        """Return the file that the autosave's own is a copy of, or else the name to give it."""
        document = parse(data)
        name = table_of(document).get("name")
        if isinstance(name, str) and _OUR_NAME.fullmatch(name):  # It becomes a path.
            with suppress(OSError, RecordError):
                if read_file(self._file(name)) == data:
                    return name
                # A crash between the two writes leaves the copy behind.
                if self.read(name)[1].has_all_of(decode(document)):
                    return name
        renamed = name and self._renamed(hash(data))
        return renamed or f"{deal_name(decode(document))}-{crc32(data)}"

    def _renamed(self, *versions: int) -> str | None:
        """Return the name of the file that holds one of these versions, if any does."""
        for name in self._names():
            with suppress(OSError, RecordError):
                if self._skim(name)[0].versions[0] in versions:
                    return name
        return None

    def _move_games_in(self) -> None:
        """See that nothing is lost when the autosave's own file is replaced."""
        try:
            self._look_at_own_file()
        except RecordError:
            self.path.rename(self._folder / f"unreadable-{next_moment()}.txt")
        for name, data in self._outside.items():
            if self._file(name).exists() or self._is_blank(name) or self._renamed(hash(data)):
                continue
            write_file(self._file(name), data, self._drafts)

    def _is_blank(self, name: str) -> bool:
        with suppress(RecordError):
            return self._skim(name)[1].blank
        return False

    def _skim(self, name: str) -> tuple[Label, Summary]:
        stamp: object = name
        with suppress(FileNotFoundError):
            status = self._file(name).stat()
            stamp = status.st_mtime_ns, status.st_size, status.st_ino
        if name not in self._skimmed or self._skimmed[name][0] != stamp:
            data = self._contents(name) or b""
            label, summary = skim(parse(data))
            label.name, label.versions = name, (hash(data),)
            self._skimmed[name] = stamp, label, summary
        return self._skimmed[name][1:]

    def _names(self) -> Iterator[str]:
        return (file.stem for file in self._folder.glob("*.json"))

    def _file(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def _contents(self, name: str) -> bytes | None:
        data = _contents(self._file(name))
        return self._outside.get(name) if data is None else data


def last_played(game: tuple[Label, Summary]) -> tuple[float, int]:
    """Return a key that sorts games by when they last had a new move."""
    label, summary = game
    return summary.played_at.timestamp() if summary.played_at else 0, label.order


def warn_of(file: Path, error: Exception) -> None:
    """Say that a file cannot be read, which stops nothing else."""
    warnings.warn(f"{file} is left out. {error}", RuntimeWarning, stacklevel=1)


def _contents(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except FileNotFoundError:
        return None
