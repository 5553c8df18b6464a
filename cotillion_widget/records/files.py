"""Open and save one game's file, which may be a plain record or a part of an autosave."""

from ..support.files import FilePath, full_path, write_file
from .document import Json, dump
from .labels import label_for, next_moment, own_game
from .older_layouts import games_in
from .record import Record, decode, encode
from .saved import deal_of, pack, table_of
from .state import GameState
from .store import Store


def record_in(document: Json) -> Record:
    """Return the game in a record, or the current game in an autosave's file."""
    return decode(next(games_in(document)) if table_of(document) else document)


def save(state: GameState, path: FilePath) -> None:
    """Write a game to a file, or make it the current game of the autosave that is there."""
    file = full_path(path)
    if file.parent.suffix == ".games" and file.suffix == ".json":
        _save_in_folder(state, Store(file.parent.with_suffix("")), file)
    elif (store := Store(file)).is_in_use():
        _save_as_current(state, store)
    else:
        write_file(file, dump(encode(state.record)).encode())


def _save_in_folder(state: GameState, store: Store, file: FilePath) -> None:
    """Keep the game's label, so that a past game can be annotated where it lies."""
    own = own_game(state, store.look().of_deal(deal_of(state.record)))
    state.become_a_writer()
    write_file(file, pack(label_for(state, own), state.record).contents())


def _save_as_current(state: GameState, store: Store) -> None:
    saved = store.look()
    own = own_game(state, saved.of_deal(deal_of(state.record)))
    state.become_a_writer()
    label, record = label_for(state, own), state.record
    if own and own.span.has(record.version) and own.span.last != record.version:
        label, record = store.read(own)  # Nothing is replaced by an earlier version of itself.
    if current := saved.last_shown("", lambda _: True):
        label = label._replace(cell=label.cell or current.label.cell)
    shown = next_moment(after=current.label.shown if current else 0)
    store.write(label._replace(shown=shown), record, is_current=True)
