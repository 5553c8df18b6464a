"""A player's games: those of this table, and those in its autosave folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..errors import HistoryError, RecordError
from ..game import Game
from ..lock import locked
from ..records.document import blaming
from ..records.filed import summary_of
from ..records.folder import Folder, Slot, next_order
from ..records.record import decode, encode
from ..watched import Watched
from .autosave import UNSAVED
from .dealing import Request
from .kept import Kept
from .shelf import Shelf
from .stats import Stats


class Collection:
    """It reads the folder only when asked for a game that it does not hold.

    Args:
        request: What the cell asks for. A game that answers it is resumed, or else dealt.
        changed: Is told of each change to a game.

    Attributes:
        unsaved: The caller's game, if it has moves or notes that the folder lacks.
    """

    def __init__(
        self, request: Request, folder: Folder | None, changed: Callable[[Kept], None]
    ) -> None:
        self._folder, self._changed = folder, changed
        self._order = 0
        self._named: set[str] = set()
        self.unsaved: Kept | None = None
        self.has_unread = False
        try:
            shelf = self._resume(request, folder) if folder else Shelf(self._keep(request.deal()))
        except OSError as error:
            raise RecordError(f"Cannot resume {error.filename}: {error.strerror}.") from None
        self.shelf = Watched(shelf)

    @locked
    def show(self, game: Game, resume: bool = False) -> None:
        """Put a game on the table. With `resume`, a kept game of its deal is put there instead."""
        shelf = self.shelf.value
        kept = next((kept for kept in shelf.everything() if kept.source is game), None)
        kept = kept or (self._of_deal(game, shelf.everything()) if resume else None)
        self._set(shelf.showing(kept or self._keep(game)))

    @locked
    def reopen(self, order: int) -> None:
        """Put a listed game on the table."""
        kept = next((kept for kept in self.listed() if kept.slot.order == order), None)
        if not kept:
            raise HistoryError("That game is no longer there.")
        self._set(self.shelf.value.showing(kept))

    @locked
    def step(self, back: bool) -> None:
        """Go to the previous or the next game."""
        shelf = self.shelf.value
        if not (shelf.earlier if back else shelf.later):
            shelf = self._whole()
        self._set(shelf.back() if back else shelf.forward())

    @locked
    def listed(self) -> list[Kept]:
        """Return the played games and the current one, oldest first."""
        shelf = self._whole()
        games = [kept for kept in shelf.everything() if kept.is_played or kept is shelf.current]
        # A saved copy that is opened again, and not played on, is still the one game.
        once = {kept.summary if kept.summary.played_at else kept: kept for kept in reversed(games)}
        return sorted(once.values(), key=lambda kept: kept.slot.order)

    @locked
    def stats(self, listed: Sequence[Kept]) -> Stats:
        """Return the figures of the listed games."""
        played = [kept for kept in listed if kept.is_played]
        played.sort(key=lambda kept: when.timestamp() if (when := kept.summary.played_at) else 0)
        games = [kept.summary for kept in played]
        return Stats(games, games[-1] if games and played[-1].game.status == "playing" else None)

    def _set(self, shelf: Shelf) -> None:
        _ = shelf.current.game  # A file that cannot be read must change nothing.
        self.shelf.set(shelf)

    def _keep(self, game: Game, slot: Slot | None = None) -> Kept:
        if not slot:
            slot = Slot(next_order(self._order))
            if self._folder:  # Named now, so that two tables that deal it at once share a file.
                slot.name = self._folder.names(game.record, self._named)[-1]
                self._named.add(slot.name)
        self._order = max(self._order, slot.order)
        return Kept(slot, game, self._changed)

    def _whole(self) -> Shelf:
        """Bring in the games that are only in the folder."""
        shelf = self.shelf.value
        if self._folder:
            named, found = {kept.slot.name: kept for kept in shelf.everything()}, []
            for slot, summary in self._folder.summaries():
                if kept := named.pop(slot.name, None):
                    kept.on_disk = summary
                else:
                    found.append(Kept(slot, self._folder.read, self._changed, summary))
            deleted = {kept for kept in named.values() if not isinstance(kept.source, Game)}
            self.shelf.value = shelf = shelf.without(deleted).including(found)
        self.has_unread = False
        return shelf

    def _of_deal(self, game: Game, held: Sequence[Kept]) -> Kept | None:
        """Return the latest game of a deal, and one that was played if there is any."""
        record, named = game.record, {kept.slot.name: kept for kept in held}
        like = [k for k in held if isinstance(k.source, Game) and k.source.record.is_like(record)]
        if folder := self._folder:
            for name in folder.names(record)[:-1]:
                slot = Slot(0, name)
                like.append(
                    named.get(name) or self._keep(Game.from_record(folder.read(slot)), slot)
                )
        return max(like, key=lambda kept: (kept.is_played, kept.slot.order), default=None)

    def _resume(self, request: Request, folder: Folder) -> Shelf:
        with blaming(f"Cannot resume {folder.path}, so it was left alone."):
            opened = folder.open()
            started = [decode(folder.started)] if folder.started else []
        if unsaved := UNSAVED.get(folder.path):
            own = replace(unsaved[0], seen=())  # The older table will try its write again.
            opened = [
                (own, unsaved[1]),
                *(pair for pair in opened if pair[0].name != unsaved[0].name),
            ]
        held = [self._keep(Game.from_record(record), slot) for slot, record in opened]
        self.has_unread = folder.is_in_use()
        given = request.given and self._adopt(request.given, held)
        # The cell that started the file carries on where the player was, even in another deal.
        known = [*([] if request.daily else started), *(kept.game.record for kept in held[:1])]
        if held and any(map(request.accepts, known)):
            current = held[0]
            folder.started = folder.started or encode(current.game.record.bare())
        else:
            saved = self._of_deal(request.exact, held) if request.exact else None
            current = (
                given or saved or self._latest(request, folder, held) or self._keep(request.deal())
            )
            folder.started = encode(current.game.record.bare())
        others = dict.fromkeys([*held, *([given] if given else [])])
        return Shelf(current).including(kept for kept in others if kept is not current)

    def _adopt(self, game: Game, held: list[Kept]) -> Kept | None:
        """Put a caller's `Game` in place of the saved one of its deal, with the lines of both."""
        if not (saved := self._of_deal(game, held)):
            self.unsaved = self._keep(game) if game.moves or game.history.notes.texts else None
            return self.unsaved
        game.resume(saved.game.record)
        kept = self._keep(game, saved.slot)
        news = game.lines, game.history.notes
        self.unsaved = kept if news != (saved.game.lines, saved.game.history.notes) else None
        held[:] = [kept if old is saved else old for old in held]
        return kept

    def _latest(self, request: Request, folder: Folder, held: list[Kept]) -> Kept | None:
        """Return the latest game under the rules, if any cards will do."""
        if request.exact or request.given:
            return None
        if like := [kept for kept in held if request.accepts(kept.game.record)]:
            return max(like, key=lambda kept: kept.slot.order)
        title = summary_of(Game(request.rules, 0).record).title
        slots = [slot for slot, summary in folder.summaries() if summary.title == title]
        for slot in sorted(slots, key=lambda slot: -slot.order):
            if request.accepts(record := folder.read(slot)):
                return self._keep(Game.from_record(record), slot)
        return None
