"""A player's games: those of this table, and those in its autosave."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..errors import HistoryError, RecordError
from ..game import Game, state_of
from ..records.document import Json
from ..records.saved import Label, Summary
from ..records.store import Store, last_played
from ..support.lock import locked
from ..support.watched import Watched
from .dealing import DealRequest
from .entry import GameEntry
from .resuming import resume
from .shelf import Shelf
from .stats import Stats, results_of


class Collection:
    """The games of one table. Its methods may read the disk, so call them without the lock.

    Args:
        request: What the cell asks for. A game that answers it is resumed, or else dealt.
        changed: Is told of each change to a game.

    Attributes:
        unsaved: The games that have changed since they were written, each with its latest change.
        has_unread: Whether the autosave may have games that are not on the shelf.
    """

    def __init__(
        self, request: DealRequest, store: Store | None, changed: Callable[[GameEntry], None]
    ) -> None:
        self._store, self._changed = store, changed
        self.unsaved: dict[GameEntry, object] = {}
        self.has_unread = False
        self.shelf = Watched(self._resume(request, store) if store else self._deal(request))
        current, *others = self.shelf.value.everything()
        current.label.daily |= request.daily
        if others and current.label.name:
            # The cell has gone back to a past game. Other cells may have other kinds of game open.
            self._note_if_left(current, current.summary.title)

    def _deal(self, request: DealRequest) -> Shelf:
        return Shelf(self._entry(request.deal()))

    def _resume(self, request: DealRequest, store: Store) -> Shelf:
        try:
            opening = resume(request, store)
        except OSError as error:
            raise RecordError(f"Cannot resume {error.filename}: {error.strerror}.") from None
        self._started, self._previous = opening.started, store.bookmark.get("previous")
        self.has_unread = store.is_in_use()
        shelf = Shelf(self._entry(opening.game)).including(map(self._entry, opening.aside))
        self.unsaved |= {e: object() for e in shelf.everything() if e.game is opening.unsaved}
        return shelf

    @property
    def bookmark(self) -> Json:
        """What the next table needs beside the current game: the cell's deal, and the game left."""
        left = (e.label.order for e in reversed(self.shelf.value.earlier) if not e.is_blank)
        return {"started": self._started, "previous": next(left, self._previous)}

    def show(self, game: Game) -> None:
        """Put a game on the table. A later version of one of the games takes that game's place."""
        held = next((e for e in self.shelf.value.everything() if e.source is game), None)
        record, earlier = state_of(game).record, None
        if not held and state_of(game).origin == "elsewhere":
            versions = self._versions_of(game)
            earlier = next(
                (e for e in versions if record.has_all_of(state_of(e.game).record)), None
            )
        entry = held or self._entry(game, replace(earlier.label) if earlier else None)
        self._turn_to(entry, lambda shelf: shelf.showing(entry).without([earlier]))
        if earlier:
            earlier.close()

    def open(self, game: Game) -> None:
        """Show a game from a file. If one of the games has all of it, that goes to its place."""
        record = state_of(game).record
        for entry in self._versions_of(game):
            if (state := state_of(entry.game)).record.has_all_of(record):
                self.show(entry.game)
                state.history.change(lambda h: h.reaching(game.moves).at(game.step))
                return
        self.show(game)

    def show_daily(self, game: Game) -> None:
        """Put a day's deal on the table, or else the game that was played of it."""
        deal = state_of(game).record
        played = [
            entry
            for entry in self.listed()
            if entry.summary.seed == deal.seed and state_of(entry.game).record.is_same_deal(deal)
        ]
        entry = max(played, key=lambda e: last_played((e.label, e.summary)), default=None)
        daily = entry or self._entry(game)
        daily.label.daily = True
        self._turn_to(daily, lambda shelf: shelf.showing(daily))

    def reopen(self, key: int) -> None:
        """Put a listed game on the table."""
        if not (entry := next((entry for entry in self.listed() if entry.key == key), None)):
            raise HistoryError("That game is no longer there.")
        self.show(entry.game)

    def step(self, back: bool) -> None:
        """Go to the previous or the next game."""
        self._read_listing()
        turn = Shelf.back if back else Shelf.forward
        self._turn_to(turn(self.shelf.value).current, turn)

    def listed(self) -> list[GameEntry]:
        """Return the games that have a move or a note, and the current one, oldest first."""
        self._read_listing()
        shelf = self.shelf.value
        games = [e for e in shelf.everything() if e is shelf.current or not e.is_blank]
        return sorted(games, key=lambda entry: entry.label.order)

    def stats(self) -> Stats:
        """Return the figures of the games."""
        return Stats(results_of(self.listed()))

    def _entry(self, game: Game, label: Label | None = None) -> GameEntry:
        known = state_of(game).labels.get(self._store.path) if self._store else None
        label = label or known or Label(is_opened=state_of(game).origin == "elsewhere")
        return GameEntry(label, game, self._store, self._changed)

    def _versions_of(self, game: Game) -> list[GameEntry]:
        return [entry for entry in reversed(self.listed()) if entry.summary.id == game.id]

    def _turn_to(self, entry: GameEntry, turn: Callable[[Shelf], Shelf]) -> None:
        _ = entry.game  # First, since a file that cannot be read must change nothing.
        if entry is not self.shelf.value.current and not entry.is_blank:
            self._note_if_left(entry)
        self.shelf.change(turn)

    def _note_if_left(self, entry: GameEntry, title: str = "") -> None:
        """Mark an unwon game as left if another was begun since. `title` limits the others."""
        results = [game for game in results_of(self.listed()) if title in ("", game.summary.title)]
        for counted in results[:-1]:
            if counted.summary.id == entry.game.id and not counted.won:
                entry.label.result = counted.result._replace(outcome="left")

    def _read_listing(self) -> None:
        if self._store:
            self._take_in(self._store.listing())
        self.has_unread = False

    @locked
    def _take_in(self, listing: list[tuple[Label, Summary]]) -> None:
        """Bring the shelf into line with the files. The game on the table stays as it is."""
        shelf = self.shelf.value
        seen = {v for entry in shelf.everything() if entry.is_read for v in entry.label.versions}
        unseen = {file[0].name: file for file in listing if file[0].versions[0] not in seen}
        on_disk, gone = {label.versions[0] for label, _ in listing}, set()
        for entry in (*shelf.earlier, *shelf.later):
            if entry in self.unsaved or entry.is_blank:
                continue
            if file := unseen.pop(entry.label.name, None):  # Another writer may have changed it.
                entry.close()
                entry.label, entry.source = file
            elif entry.label.name and on_disk.isdisjoint(entry.label.versions):
                entry.close()
                gone.add(entry)
        found = [GameEntry(*file, self._store, self._changed) for file in unseen.values()]
        self.shelf.value = shelf.without(gone).including(found, self._previous)
