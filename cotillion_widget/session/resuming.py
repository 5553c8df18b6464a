"""Choose the game that a cell's table opens with, from what its autosave holds."""

from __future__ import annotations

from collections.abc import Callable

from ..errors import RecordError
from ..game import Game, record_of, state_of
from ..records.labels import Label, cell_name, label_for, next_moment, own_game
from ..records.record import encode_rules
from ..records.saved import SavedGame, deal_of, slug_of
from ..records.store import SavedGames, Store, last_shown
from .dealing import DealRequest
from .entry import GameEntry
from .shelf import Shelf

MakeEntry = Callable[[Label, Game | SavedGame], GameEntry]


def cell_of(request: DealRequest) -> str:
    """Return what a cell is known by, which is what it asks for.

    A cell that takes any game needs no name, and nor does one that always shows the day's deal.
    """
    if request.daily:
        return ""
    if request.exact:
        return cell_name(state_of(request.exact).version)
    return "" if request.any_rules else cell_name(encode_rules(request.rules))


def opening_shelf(request: DealRequest, store: Store | None, entry_for: MakeEntry) -> Shelf:
    """Return a table's first shelf, without writing anything."""
    try:
        shelf = store and _resumed(request, store, entry_for)
    except OSError as error:
        raise RecordError(f"Cannot resume {error.filename}: {error.strerror}.") from None
    if not shelf:
        state = state_of(game := request.deal())
        state.become_a_writer()
        label = Label(state.version, next_moment(), brought=request.given is not None)
        shelf = Shelf(entry_for(label, game))
    if request.daily:
        shelf.current.label = shelf.current.label._replace(daily=True)
    return shelf


def _resumed(request: DealRequest, store: Store, entry_for: MakeEntry) -> Shelf | None:
    saved, cell = store.look(), cell_of(request)
    given, own = _bring(request.given, store, saved, entry_for) if request.given else (None, None)
    if given and request.exact:
        last = _dealt_since(cell, saved, own) or own
    else:
        last = _last_on_its_table(cell, saved) or _last_of_its_kind(request, saved)
    if not last or last is own:
        return Shelf(given) if given else None
    current = entry_for(last.label, last)
    _ = current.game  # It is read now, so that the cell raises any error.
    if not given:
        return Shelf(current)
    return Shelf(current, earlier=(given,)) if own else Shelf(current, later=(given,))


def _bring(
    game: Game, store: Store, saved: SavedGames, entry_for: MakeEntry
) -> tuple[GameEntry, SavedGame | None]:
    """Return a cell's own game, brought up to date if it is one of ours, and its file if so."""
    state = state_of(game)
    was_in_use = state.is_a_writer
    state.become_a_writer()
    own = own_game(state, saved.of_deal(deal_of(state.record)))
    if not own or not own.span.has(state.version):
        return entry_for(label_for(state, own), game), own
    label = own.label
    if not was_in_use or own.span.last != state.version:
        label, record = store.read(own)
        state.resume(record)
    entry = entry_for(label, game)
    entry.is_saved = True
    return entry, own


def _last_on_its_table(cell: str, saved: SavedGames) -> SavedGame | None:
    return saved.last(cell, lambda game: game.label.cells.get(cell)) if cell else None


def _dealt_since(cell: str, saved: SavedGames, own: SavedGame | None) -> SavedGame | None:
    """Return the last game on a cell's table, unless it is `own`. Other files are passed over."""

    def moment_of(game: SavedGame) -> int | None:
        is_own = own and game.span.first == own.span.first
        return game.label.cells.get(cell) if is_own or not game.label.brought else None

    last = saved.last(cell, moment_of)
    return None if last and own and last.span.first == own.span.first else last


def _last_of_its_kind(request: DealRequest, saved: SavedGames) -> SavedGame | None:
    """Return the game that was shown last, of those that the cell could have dealt."""
    if request.exact:
        return last_shown(saved.of_deal(deal_of(record_of(request.exact))))
    if request.any_rules:
        return saved.current()
    rules = request.rules
    return saved.last(
        slug_of(rules), lambda game: game.label.shown if game.rules == rules else None
    )
