"""An autosave on disk: a folder of games, and beside it a copy of the current one.

The copy is read as one more file of the folder, and by the same rule. Reading writes nothing.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import RecordError
from ..support.files import FilePath, full_path, read_file, remove_drafts, write_file
from .document import blaming, parse
from .folder import Folder, FolderListing, warn_of
from .labels import Label, latest_versions, next_moment, replaces
from .older_layouts import caught_up, games_in
from .record import Record, decode
from .saved import SavedGame, pack, skim

_UNWRITTEN: dict[Path, SavedGame] = {}
"""Current games that could not be written, for the next table on that path to carry on from."""


class Store:
    """The games that are saved at one path. Only one thread at a time may write through it."""

    def __init__(self, path: FilePath) -> None:
        self.path = full_path(path)
        self._as_given = path
        self._home = next((folder for folder in self.path.parents if folder.is_dir()), self.path)
        self._home_status = self._home.stat()
        self._folder = Folder(self.path.with_name(f"{self.path.name}.games"))
        self._copy: tuple[bytes, list[SavedGame]] | None = None
        self._copy_written: bytes | None = None
        self._last_filed: SavedGame | None = None

    def is_in_use(self) -> bool:
        """Whether a table has saved here."""
        with suppress(OSError, RecordError):
            return self._folder.path.is_dir() or "table" in parse(read_file(self.path))
        return False

    def look(self) -> SavedGames:
        """Return the games as they are now. It raises if the path holds something else."""
        try:
            outside = self._games_in_copy()
        except RecordError as error:
            if not self._folder.path.is_dir():
                with blaming(f"Cannot resume {self.path}, so it was left alone."):
                    raise
            warn_of(self.path, error)
            outside = []
        if unwritten := _UNWRITTEN.get(self.path):
            outside = [unwritten, *outside]
        return SavedGames(outside, FolderListing(self._folder))

    def read(self, game: SavedGame) -> tuple[Label, Record]:
        """Replay a game, or the version that has taken its place since it was listed."""
        while isinstance(game.source, str):
            try:
                game = skim(self._folder.read(game.source))
            except FileNotFoundError:
                if not (later := self.look().latest_of(game)):
                    raise RecordError("It has been deleted.") from None
                game = later
        return game.label, decode(game.source)

    def write(self, label: Label, record: Record, is_current: bool) -> None:
        """Save a game, unless a later version of it is saved already."""
        game = pack(label, record)
        if is_current:
            _UNWRITTEN[self.path] = game
        path, data = self.path, game.contents()
        self._make_folder()
        copied = self._file_the_copy()
        if self._file(game, data) and (is_current or any(replaces(game, c) for c in copied[:1])):
            write_file(self.path, data)
            self._copy, self._copy_written = (data, [game]), data
        if is_current:
            _UNWRITTEN.pop(path, None)

    def write_in_place(self, label: Label, record: Record, name: str) -> None:
        """Save a game under a name in the folder. Any other game there gets a new name first."""
        game = pack(label, record)
        with suppress(FileNotFoundError, RecordError):
            if not game.span.covers((other := skim(self._folder.read(name))).span):
                self._folder.add(other, other.contents(), replaced=())
        write_file(self._folder.path / name, game.contents())

    def _make_folder(self) -> None:
        """Make the folder, but never bring back one above it that has been renamed."""
        if not self._home.is_dir():
            moved = Store(self._as_given)  # A relative path follows the working folder.
            if not os.path.samestat(moved._home_status, self._home_status):
                raise FileNotFoundError(errno.ENOENT, "Its folder has been moved or deleted")
            self.path, self._folder = moved.path, moved._folder
        self._folder.drafts.mkdir(parents=True, exist_ok=True)
        self._home, self._home_status = self.path.parent, self.path.parent.stat()

    def _games_in_copy(self) -> list[SavedGame]:
        try:
            data, modified = read_file(self.path), self.path.stat().st_mtime_ns // 1000
        except FileNotFoundError:
            self._copy = None
            return []
        if not (copy := self._copy) or copy[0] != data:
            document = caught_up(parse(data), self._folder.path)
            copy = self._copy = data, list(map(skim, games_in(document, modified)))
        return copy[1]

    def _file_the_copy(self) -> list[SavedGame]:
        """See that nothing is lost when the copy is replaced, and return its games."""
        try:
            games = self._games_in_copy()
        except RecordError:
            with suppress(FileNotFoundError):  # Another writer may have done it.
                self.path.rename(self._folder.path / f"unreadable-{next_moment()}.txt")
            return []
        if self._copy and self._copy[0] != self._copy_written:
            files = FolderListing(self._folder)
            for game in games:
                if not any(replaces(filed, game) for filed in files.games(game.deal)):
                    self._file(game, game.contents())
        return games

    def _file(self, game: SavedGame, data: bytes) -> bool:
        """Put a game in the folder, and return whether it is the latest version of itself."""
        last, self._last_filed = self._last_filed, None
        if last and replaces(game, last) and self._folder.is_unchanged(last):
            rivals = [last]  # Whoever had written a later version would have deleted this one.
        else:
            rivals = FolderListing(self._folder).games(game.deal)
        if any(replaces(rival, game) and not replaces(game, rival) for rival in rivals):
            return False
        is_untouched = game.summary.blank and game.span.first == game.span.last
        if game.summary.helped or not is_untouched:
            replaced = [rival for rival in rivals if replaces(game, rival)]
            self._last_filed = self._folder.add(game, data, replaced)
        else:  # Adding a game would have removed them.
            remove_drafts(self._folder.drafts.glob("*.tmp"))
        return True


class SavedGames:
    """The games of an autosave at one time. Only the files that a question needs are read."""

    def __init__(self, outside: list[SavedGame], files: FolderListing) -> None:
        self._outside, self._files = outside, files

    def all(self) -> list[SavedGame]:
        """Return the latest version of every game."""
        return latest_versions([*self._outside, *self._files.games()])

    def of_deal(self, deal: str) -> list[SavedGame]:
        """Return the latest version of each game of a deal."""
        games = [*self._outside, *self._files.games(deal)]
        return latest_versions(game for game in games if game.deal == deal)

    def latest_of(self, game: SavedGame) -> SavedGame | None:
        """Return the latest version of one game."""
        return last_shown(g for g in self.of_deal(game.deal) if g.span.covers(game.span))

    def last(self, part: str, moment_of: Callable[[SavedGame], int | None]) -> SavedGame | None:
        """Return the game with the latest moment, of those that have one.

        Args:
            part: What the file of each such game has in its name, unless it has been renamed.
            moment_of: Returns a time at which a game was shown, or `None` to pass it over.
        """

        def moments(games: Iterable[SavedGame]) -> dict[SavedGame, int]:
            return {game: at for game in games if (at := moment_of(game)) is not None}

        found = moments([*self._outside, *self._files.renamed()])
        for game in self._files.newest_first(part):
            found |= moments([game])
            if found and max(found.values()) >= game.label.shown:
                break
        found = found or moments(self._files.older(part))
        last = max(found, key=found.__getitem__, default=None)
        return last and (self.latest_of(last) or last)

    def current(self) -> SavedGame | None:
        """Return the game that was shown last of all."""
        return self.last("", lambda game: game.label.shown)


def last_shown(games: Iterable[SavedGame]) -> SavedGame | None:
    """Return the one of these games that was on a table last."""
    return max(games, key=lambda game: game.label.shown, default=None)
