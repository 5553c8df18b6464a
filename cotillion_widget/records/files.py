"""Open and save one game's file, which may be a plain record or a part of an autosave."""

from ..support.files import FilePath, full_path, write_file
from .document import Json, dump
from .labels import label_for, own_game
from .older_layouts import games_in
from .record import Record, decode, encode
from .saved import deal_of, table_of
from .state import GameState
from .store import Store


def record_in(document: Json) -> Record:
    """Return the game in a record, or the current game in an autosave's file."""
    return decode(next(games_in(document)) if table_of(document) else document)


def save(state: GameState, path: FilePath) -> None:
    """Write a game to a file, or make it the current game of the autosave that is there."""
    file = full_path(path)
    if file.parent.suffix == ".games" and file.suffix == ".json":
        _save_in_folder(state, Store(file.parent.with_suffix("")), file.name)
    elif (store := Store(file)).is_in_use():
        _save_as_current(state, store)
    else:
        write_file(file, dump(encode(state.record)).encode())


def _save_in_folder(state: GameState, store: Store, name: str) -> None:
    """Keep the game's label, so that a past game can be annotated where it lies."""
    own = own_game(state, store.look().of_deal(deal_of(state.record)))
    state.become_a_writer()
    store.write_in_place(label_for(state, own), state.record, name)


def _save_as_current(state: GameState, store: Store) -> None:
    saved = store.look()
    own = own_game(state, saved.of_deal(deal_of(state.record)))
    state.become_a_writer()
    label, record = label_for(state, own), state.record
    if own and own.span.has(record.version) and own.span.last != record.version:
        label, record = store.read(own)  # Nothing is replaced by an earlier version of itself.
    current = saved.current()
    # A game that no cell has shown goes to the cell that was used last.
    cells = label.cells or (current.label.cells if current else {})
    label = label._replace(shown=max(label.shown, current.label.shown if current else 0))
    cell = max(cells, key=cells.__getitem__, default="")
    store.write(label.shown_now(cell), record, is_current=True)
