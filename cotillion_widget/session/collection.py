"""A player's games: those of this table, and those in its autosave."""

from __future__ import annotations

from collections.abc import Callable

from ..engine.history.history import History
from ..errors import HistoryError
from ..game import Game, change_history, record_of, state_of
from ..records.labels import Label, label_for, latest_versions, next_moment, own_game
from ..records.saved import SavedGame, deal_of
from ..records.store import Store
from ..support.lock import locked
from ..support.watched import Watched
from .dealing import DealRequest
from .entry import GameEntry
from .resuming import cell_of, opening_shelf
from .shelf import Shelf
from .stats import Stats, results_of


class Collection:
    """The games of one table. Its methods may read the disk, so call them without the lock.

    Args:
        request: What the cell asks for. A game that answers it is resumed, or else dealt.
        changed: Is told of each game that changes or comes to the table.

    Attributes:
        has_unread: Whether the autosave may have games that are not on the shelf.
    """

    def __init__(
        self, request: DealRequest, store: Store | None, changed: Callable[[GameEntry], None]
    ) -> None:
        self._store, self._changed = store, changed
        self._cell = cell_of(request) if store else ""
        self.has_unread = bool(store and store.is_in_use())
        self.shelf = Watched(opening_shelf(request, store, self._entry))
        self.shelf.subscribe(self._note_turn)

    def deal(self, game: Game, daily: bool = False) -> None:
        """Put a new deal on the table. It is a new game, even if these cards were played before."""
        first = {game.id: 1}
        state_of(game).count_from(first)
        self._turn_to(self._entry(Label(first, next_moment(), daily=daily), game))

    def deal_daily(self, game: Game) -> None:
        """Put a day's deal on the table, or else the game that was played of it."""
        if played := [entry for entry in self._of_deal(game) if self._is_listed(entry)]:
            last = max(played, key=lambda entry: entry.label.shown)
            self._turn_to(last, daily=True)
        else:
            self.deal(game, daily=True)

    def show(self, game: Game) -> None:
        """Put a game on the table exactly as it is."""
        entry = next((e for e in self.shelf.value.everything() if e.source is game), None)
        if not entry:
            state = state_of(game)
            state.become_a_writer()
            entry = self._entry(label_for(state, own_game(state, self._of_deal(game))), game)
        self._turn_to(entry)

    def open(self, game: Game) -> None:
        """Show a game from a file. If it is one of ours, ours goes to the file's place."""
        if own := own_game(state_of(game), self._of_deal(game)):
            self._turn_to(own)
            change_history(own.game, _nearest_to, game)
        else:
            self.show(game)

    def reopen(self, key: int) -> None:
        """Put a listed game on the table."""
        if not (entry := next((entry for entry in self.listed() if entry.key == key), None)):
            raise HistoryError("That game is no longer there.")
        self._turn_to(entry)

    def step(self, back: bool) -> None:
        """Go to the previous or the next game."""
        self._read_the_autosave()
        turn = Shelf.back if back else Shelf.forward
        _ = turn(self.shelf.value).current.game  # A file that cannot be read must change nothing.
        self.shelf.change(turn)

    def listed(self) -> list[GameEntry]:
        """Return the games that have a move or a note, and the current one, oldest first."""
        self._read_the_autosave()
        games = filter(self._is_listed, latest_versions(self.shelf.value.everything()))
        return sorted(games, key=lambda entry: (entry.label.order, entry.label.shown))

    def stats(self) -> Stats:
        """Return the figures of the games."""
        return Stats(results_of(self.listed()))

    def note_change(self, entry: GameEntry) -> None:
        """Pass a change on. If the game is on the table, it is where this cell now is."""
        if self._store and entry is self.shelf.value.current:
            entry.label = entry.label.shown_now(self._cell)
        self._changed(entry)

    def close(self) -> None:
        """Stop following the games."""
        self.shelf.unsubscribe(self._note_turn)
        for entry in self.shelf.value.everything():
            entry.close()

    def _note_turn(self) -> None:
        self.note_change(self.shelf.value.current)

    def _entry(self, label: Label, source: Game | SavedGame) -> GameEntry:
        return GameEntry(label, source, self._store, self.note_change)

    def _is_listed(self, entry: GameEntry) -> bool:
        return entry is self.shelf.value.current or not entry.is_blank

    def _of_deal(self, game: Game) -> list[GameEntry]:
        """Return the latest version of each game of a deal. No other deal's file is read."""
        deal = deal_of(record_of(game))
        held = [entry for entry in self.shelf.value.everything() if entry.deal == deal]
        saved = self._store.look().of_deal(deal) if self._store else []
        return latest_versions([*held, *(self._entry(file.label, file) for file in saved)])

    def _turn_to(self, entry: GameEntry, daily: bool = False) -> None:
        _ = entry.game  # First, since a file that cannot be read must change nothing.
        entry.label = entry.label._replace(daily=entry.label.daily or daily)
        self.shelf.change(Shelf.showing, entry)

    def _read_the_autosave(self) -> None:
        if self._store:
            written = {entry for entry in self.shelf.value.everything() if entry.is_saved}
            self._take_in(self._store.look().all(), written)
        self.has_unread = False

    @locked
    def _take_in(self, files: list[SavedGame], written: set[GameEntry]) -> None:
        """Bring the shelf into line with the files. The game on the table stays as it is.

        Args:
            written: The games that had been saved before the files were listed.
        """
        shelf, gone = self.shelf.value, set()
        unclaimed: dict[str, list[SavedGame]] = {}
        for saved in files:
            unclaimed.setdefault(saved.deal, []).append(saved)
        for entry in shelf.everything():
            of_deal, span = unclaimed.get(entry.deal, []), entry.span
            file = next((f for f in of_deal if f.span.covers(span) or span.covers(f.span)), None)
            is_in_hand = isinstance(entry.source, Game) and file and span.covers(file.span)
            is_settled = entry in written and entry.is_saved and entry is not shelf.current
            if file and is_in_hand:
                of_deal.remove(file)
            elif file and is_settled:
                of_deal.remove(file)
                entry.become(file)
            elif is_settled and not entry.is_blank:
                entry.close()
                gone.add(entry)
        found = [file for of_deal in unclaimed.values() for file in of_deal]
        entries = [self._entry(file.label, file) for file in found if not file.summary.blank]
        self.shelf.value = shelf.without(gone).including(entries)


def _nearest_to(history: History, other: Game) -> History:
    """Return a history at another version's place, or as near as its lines now come."""
    line, common = history.forks.nearest(history.lines, other.moves)
    return history.on(line, min(common, other.step))
