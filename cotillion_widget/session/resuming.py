"""Choose the game that a cell's table opens with, from what its autosave holds."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..errors import RecordError
from ..game import Game, game_of, state_of
from ..records.document import Json, blaming
from ..records.record import Record, decode, encode_deal
from ..records.saved import Label, listed_title
from ..records.state import GameState
from ..records.store import Store, last_played, warn_of
from .autosave import UNSAVED
from .dealing import DealRequest
from .rerun import carry_on


class Opening(NamedTuple):
    """The game that a table opens with, and the others that come with it.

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
    has_news = bool(given and carry_on(state_of(given), store))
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
    # A cell that leaves the seed to chance would otherwise leave an unseen deal at every run.
    is_worth_saving = given and has_news and (given is game or request.exact or given.moves)
    return Opening(game, aside, given if is_worth_saving else None, encode_deal(started))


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
    """Return the current game. A damaged file is refused only if no folder shows it to be ours."""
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
        if request.any_rules or summary.title == listed_title(request.rules):
            label, record = store.read(str(label.name))
            if request.accepts(record):
                return _game(store, label, record)
    return None
