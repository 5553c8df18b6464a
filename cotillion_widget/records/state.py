"""The inside of a `Game`, which tables, autosave and the coach work with."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

from ..engine.history import History
from ..support.files import FilePath, read_file, write_file
from ..support.watched import Watched
from .document import dump, parse
from .record import Record, decode, digest_of_play, encode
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
        store, name = Store.around(path) or (Store(path), "")
        saved = "table" in document and (store.read(name) if name else store.read_current())
        if not saved:
            return cls(decode(document), "elsewhere")
        state = cls(saved[1], "elsewhere")
        state.labels[store.path] = saved[0]
        return state

    def save(self, path: FilePath) -> None:
        """Write the record to a file, or make it the current game of the autosave that is there."""
        store, name = Store.around(path) or (Store(path), "")
        known = self.labels.get(store.path)

        def write_as_current() -> None:
            self.labels[store.path] = label = known or self._label_to_take(store)
            store.write(label, self.record, {"started": store.bookmark.get("started")})

        if known and known.name == name:
            store.writing(lambda: store.write(known, self.record))
        elif not name and store.is_in_use():
            store.writing(write_as_current)
        else:
            write_file(path, dump(encode(self.record)).encode())

    def _label_to_take(self, store: Store) -> Label:
        """Return the label of a saved game that this one can replace with no loss, or a new one."""
        record, is_scripted = self.record, self.origin != "elsewhere"
        for label, saved in store.games_of(record):
            if is_scripted and not label.is_opened:  # It may be the same code, corrected.
                if label.brought == digest_of_play(saved):
                    saved = saved._replace(history=saved.history._replace(notes={}))
            elif saved.id != self.id:
                continue
            if record.has_all_of(saved):
                break
        else:
            return self.new_label()
        self.id, label.brought = saved.id, digest_of_play(record)
        label.cell_notes = record.history.notes
        return label

    def new_label(self) -> Label:
        """Return the label of a game that a cell brings to an autosave for the first time."""
        record, is_opened = self.record, self.origin == "elsewhere"
        return Label(
            is_opened=is_opened, brought=digest_of_play(record), cell_notes=record.history.notes
        )


def _unchanged(history: History) -> History:
    return history
