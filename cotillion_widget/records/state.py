"""The inside of a `Game`, which tables, autosave and the coach work with."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

from ..engine.history import History
from ..support.files import FilePath, full_path, read_file, write_file
from ..support.watched import Watched
from .document import dump, parse
from .record import Record, decode, encode
from .saved import Label
from .store import Store

Origin = Literal["code", "chance", "elsewhere"]
"""Where a game came from. Code deals the same cards each time that it runs, unless it leaves the
seed to chance. A game from elsewhere was opened from a record, or has been on a table."""


class GameState:
    """The parts of a game that change.

    Attributes:
        labels: How the game stands in each autosave that has it. Every table that shows the game
            shares these, and so does `save`, so that they count as one writer.
    """

    def __init__(self, record: Record, origin: Origin) -> None:
        history, self.seed, self.id, self.played_at, self.helped = record
        self.history = Watched(history)
        self.origin = origin
        self.labels: dict[Path, Label] = {}

    @property
    def record(self) -> Record:
        """All that is saved of the game, as a value."""
        return Record(self.history.value, self.seed, self.id, self.played_at, self.helped)

    def __reduce__(self) -> tuple[Any, ...]:
        return GameState, (self.record, self.origin)

    def note_help(self) -> None:
        """Set `helped`, unless the game has been won already."""
        if not self.helped and not self.history.value.was_won():
            self.helped = True
            self.history.change(_unchanged)  # So that it is saved.

    @classmethod
    def load(cls, path: FilePath) -> GameState:
        """Open a record, or the current game of an autosave."""
        document = parse(read_file(path))
        if "table" not in document or not (saved := Store(path).read_current()):
            return cls(decode(document), "elsewhere")
        state = cls(saved[1], "elsewhere")
        state.labels[full_path(path)] = saved[0]
        return state

    def save(self, path: FilePath) -> None:
        """Write the record to a file, or make it the current game of the autosave that is there."""
        store = Store(path)

        def write() -> None:
            label = self.labels.get(store.path) or self._label_to_take(store)
            self.labels[store.path] = label
            store.write(label, self.record, {"started": store.bookmark.get("started")})

        if store.is_in_use():
            store.writing(write)
        else:
            write_file(path, dump(encode(self.record)).encode())

    def _label_to_take(self, store: Store) -> Label:
        """Return the label of a saved game that this one can replace with no loss, or a new one."""
        record, is_scripted = self.record, self.origin != "elsewhere"
        for label, saved in store.games_of(record):
            if is_scripted:  # It may be the same code again, with its notes corrected.
                notes = dict(saved.history.notes.items() - label.cell_notes.items())
                saved = saved._replace(history=saved.history._replace(notes=notes))
            if (is_scripted or saved.id == self.id) and record.has_all_of(saved):
                self.id = saved.id
                break
        else:
            label = Label()
        label.cell_notes = record.history.notes if is_scripted else {}
        return label


def _unchanged(history: History) -> History:
    return history
