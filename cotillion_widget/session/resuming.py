"""Choose the game that a cell's table opens with, from what its autosave holds."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..engine.notes import Notes
from ..errors import RecordError
from ..game import Game, game_of, state_of
from ..records.document import Json, blaming
from ..records.record import Record, decode, encode_deal
from ..records.saved import Label, title_of
from ..records.state import GameState
from ..records.store import Store, last_played, warn_of
from .autosave import UNSAVED
from .dealing import DealRequest


class Opening(NamedTuple):
    """How a table begins.

    Attributes:
        aside: The other games that had to be read or were given.
        unsaved: The cell's own game, if it has moves or notes that the autosave lacks.
        started: The deal that the cell is known by, as a record.
    """

    game: Game
    aside: list[Game]
    unsaved: Game | None
    started: Json


def resume(request: DealRequest, store: Store) -> Opening:
    """Return the opening, without writing anything."""
    current, started = UNSAVED.get(store.path) or _read_current(store), _started(store)
    given = request.given
    has_news = bool(given and _take_up(given, store))
    if given and current and _is_same_file(given, current, store):
        current = given
    brings_a_new_game = given and has_news and request.exact and not _label(given, store).name
    # The cell that started the file carries on where the player was, even in another deal.
    known = [started] if started and not request.daily else []
    known += [state_of(current).record] if current else []
    if current and not brings_a_new_game and any(map(request.accepts, known)):
        game, started = current, started or state_of(current).record
    else:
        game = given or _latest(request, store) or request.deal()
        game = current if current and _is_same_file(game, current, store) else game
        started = state_of(game).record
    aside = [other for other in dict.fromkeys([current, given]) if other and other is not game]
    return Opening(game, aside, given if has_news else None, encode_deal(started))


def _is_same_file(one: Game, other: Game, store: Store) -> bool:
    name = _label(one, store).name
    return name is not None and name == _label(other, store).name


def _label(game: Game, store: Store) -> Label:
    return state_of(game).labels.setdefault(store.path, Label())


def _game(store: Store, label: Label, record: Record) -> Game:
    state = GameState(record, "elsewhere")
    state.labels[store.path] = label
    return game_of(state)


def _read_current(store: Store) -> Game | None:
    """A file with no folder beside it may be anything, so only then is damage a refusal."""
    try:
        saved = store.read_current()
    except RecordError as error:
        if not store.has_folder():
            with blaming(f"Cannot resume {store.path}, so it was left alone."):
                raise
        warn_of(store.path, error)
        return None
    return saved and _game(store, *saved)


def _started(store: Store) -> Record | None:
    with suppress(RecordError):
        if isinstance(started := store.bookmark.get("started"), dict):
            return decode(started)
    return None


def _latest(request: DealRequest, store: Store) -> Game | None:
    """Return the game that was played last, of those that the cell could have dealt."""
    if request.exact:
        saved = next(store.games_of(state_of(request.exact).record), None)
        return saved and _game(store, *saved)
    for label, summary in sorted(store.listing(), key=last_played, reverse=True):
        if request.any_rules or summary.title == title_of(request.rules):
            label, record = store.read(str(label.name))
            if request.accepts(record):
                return _game(store, label, record)
    return None


def _take_up(game: Game, store: Store) -> bool:
    """Make a cell's `Game` carry on from the saved game of its deal, and say if it adds to that.

    A game from a file or another table has lines of its own to keep apart, so it carries on only
    from a saved game that has them all.
    """
    state = state_of(game)
    own, known = state.record, state.labels.get(store.path)
    for label, saved in store.games_of(own):
        if known and label.versions[0] in known.versions:  # It has seen all that is saved.
            return not saved.has_all_of(own)
        if not known and (state.origin != "elsewhere" or saved.history.has_lines_of(own.history)):
            state.labels[store.path] = label
            return _carry_on(state, label, saved)
    if not known:
        state.labels[store.path] = Label(cell_notes=own.history.notes)
    return not own.is_blank()


def _carry_on(state: GameState, label: Label, saved: Record) -> bool:
    own = state.record
    history = saved.history.including(line.moves for line in own.history.lines)
    brought = history.notes_from(own.history)
    changes, clashes = _corrections(brought, history.notes, label.cell_notes)
    if clashes:  # The player's words stay in the saved game, and this becomes another.
        label.name, label.versions, label.order = None, (), Label().order
    label.cell_notes = {**label.cell_notes, **brought}
    history = history.noted(changes)
    if own.history.trunk is not None:
        moves = own.history.lines[own.history.trunk].moves
        history = history._replace(trunk=history.reaching(moves).line)
    state.id, state.played_at = saved.id, saved.played_at or own.played_at
    state.helped = saved.helped or own.helped
    state.history.change(lambda _: history._replace(new_moves=0))
    return not saved.has_all_of(state.record) or history.trunk != saved.history.trunk


def _corrections(brought: Notes, saved: Notes, brought_before: Notes) -> tuple[Notes, bool]:
    """Return the cell's notes that are to be set, and whether any replaces one of the player's.

    A note that the cell brought before gives way to the player's edit of it.
    """
    changes = {
        key: text
        for key, text in brought.items()
        if key not in saved or text not in (saved[key], brought_before.get(key))
    }
    return changes, any(key in saved and saved[key] != brought_before.get(key) for key in changes)
