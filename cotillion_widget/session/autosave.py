"""Keep a table's games in a file, and never at the cost of another game."""

from __future__ import annotations

import logging
import secrets
import weakref
from contextlib import suppress
from pathlib import Path

from ..engine.history import History
from ..errors import RecordError
from ..files import FilePath, full_path, read_file, write_file
from ..records.document import Json, blaming, dump, parse
from ..records.record import encode
from ..watched import Watched
from .resuming import adopt, check_start, holds_nothing_new, pack, unpack
from .scheduler import Action, Scheduler, Throttle
from .shelf import Shelf

_SECONDS_BETWEEN_WRITES = 0.5
_writers: weakref.WeakValueDictionary[Path, Autosave] = weakref.WeakValueDictionary()


class Autosave:
    """Resumes a file, or starts it. Use it while holding the lock.

    Args:
        path: The file.
        shelf: Holds the game that the table's arguments deal, and is given the file's games.
        any_rules: Whether the arguments leave the rules open.
        report: Called when `problem` changes.
    """

    def __init__(
        self,
        path: FilePath,
        shelf: Watched[Shelf],
        any_rules: bool,
        scheduler: Scheduler,
        report: Action,
    ) -> None:
        self.path = full_path(path)
        self.problem = ""
        self._report = report
        self._retired = False
        self._throttle = Throttle(scheduler, self._write, _SECONDS_BETWEEN_WRITES)
        # Makes this table's first write differ from the file, which warns off the last writer.
        self._token = secrets.token_hex(4)
        self._contents: bytes | None = None
        self._attempt: bytes | None = None  # An interrupt can come between a write and its note.

        previous = _writers.get(self.path)
        if previous:
            previous.flush()
        self._shelf = shelf
        started = first = shelf.value.game
        with blaming(f"Cannot resume {self.path}, so it was left alone."):
            if (document := self._latest(previous)) is not None:
                saved, started = unpack(document)
                check_start(started, first, any_rules)
                shelf.set(adopt(saved, first))
        self._started = encode(History((started.history.start,)), started.seed)
        if previous:
            previous._retire()
        _writers[self.path] = self
        with suppress(OSError):  # The first write reports it.
            self.path.parent.mkdir(parents=True, exist_ok=True)

    def _latest(self, previous: Autosave | None) -> Json | None:
        """Return what to resume: the file, or what an earlier table failed to write to it."""
        self._contents = self._read()
        failing = previous and previous.problem and not previous._retired
        if previous and failing and self._contents in (None, previous._contents):
            return previous._document()
        return None if self._contents is None else parse(self._contents)

    def request(self) -> None:
        """Write the games now, or as soon as a write is due."""
        if not self._retired:
            self._throttle.request()

    def flush(self) -> None:
        """Write anything that is waiting, or that could not be written before."""
        if self.problem:
            self.request()
        self._throttle.flush()

    def close(self) -> None:
        """Write anything that is waiting, and let the file go."""
        self.flush()
        self._retired = True
        if _writers.get(self.path) is self:
            del _writers[self.path]

    def _read(self) -> bytes | None:
        try:
            return read_file(self.path)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise RecordError(f"{error.strerror}.") from None

    def _document(self) -> Json:
        return pack(self._shelf.value, self._started, self._token)

    def _write(self) -> None:
        try:
            found = self._read()
            if (
                found is not None
                and found not in (self._contents, self._attempt)
                and not holds_nothing_new(found, self._shelf.value)
            ):
                self._retire()
                return
            self._contents = found
            self._attempt = data = dump(self._document()).encode()
            write_file(self.path, data)
        except (OSError, RecordError) as error:
            self._set_problem(f"Not saved to {self.path.name}: {error}")
        else:
            self._contents = data
            self._set_problem("")

    def _retire(self) -> None:
        self._retired = True
        self.problem = (
            f"This table no longer saves: a newer table or another program has taken over "
            f"{self.path.name}. Run the cell again to carry on from that file."
        )
        self._report()

    def _set_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self._report()
            if problem:  # A script has no table to look at.
                logging.getLogger("cotillion_widget").warning(problem)
