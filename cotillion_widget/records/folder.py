"""The folder of an autosave, which has a file for each game.

A file is written once, under a new name, and the files that it replaces are deleted afterwards. So
no writer needs a lock. The name says the game's deal, its cells and when it was shown, so that one
game can be found without reading the others. A file with any other name is always read.
"""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from operator import itemgetter
from pathlib import Path

from ..errors import RecordError
from ..support.files import read_file, write_file
from .document import Json, parse
from .labels import CELL_DIGITS, MOST_CELLS
from .older_layouts import OLDER_NAME, upgraded
from .saved import SavedGame, skim, slug_of

_CELLS = MOST_CELLS * CELL_DIGITS
_MOMENT_ON = len("1798804675270818-3fa9c2d1.json")
_AT_SIGN_ON = len("@40f954c6358a--") + _CELLS + _MOMENT_ON
_AT_SIGN = slice(-_AT_SIGN_ON, 1 - _AT_SIGN_ON)
"""Where a name that says all of that has its at sign. Renaming a file moves or removes it."""
_ENDING = itemgetter(slice(-_MOMENT_ON, None))


class Folder:
    """An autosave's folder. A file is skimmed again only if it has changed."""

    def __init__(self, path: Path) -> None:
        self.path, self.drafts = path, path / ".work"
        self._skimmed: dict[str, tuple[object, SavedGame]] = {}

    def names(self) -> list[str]:
        """Return the name of everything in the folder."""
        try:
            return os.listdir(self.path)  # noqa: PTH208 - A `Path` for each would take longer.
        except (FileNotFoundError, NotADirectoryError):
            return []

    def read(self, name: str) -> Json:
        """Return a file's contents, in today's layout."""
        return upgraded(parse(read_file(self.path / name)))

    def skim(self, name: str) -> SavedGame:
        """Return the game in a file."""
        stamp, known = self._stamp(name), self._skimmed.get(name)
        if not known or known[0] != stamp:
            known = self._skimmed[name] = stamp, replace(skim(self.read(name)), source=name)
        return known[1]

    def is_unchanged(self, game: SavedGame) -> bool:
        """Whether a game's file is still there as it was."""
        with suppress(OSError, RecordError):
            return self.skim(str(game.source)) is game
        return False

    def add(self, game: SavedGame, data: bytes, replaced: Iterable[SavedGame]) -> SavedGame:
        """Write a game's file, and then delete those that it replaces."""
        name = _new_name(game)
        write_file(self.path / name, data, drafts=self.drafts)
        filed = replace(game, source=name)
        with suppress(OSError):  # Another writer may have replaced it already.
            self._skimmed[name] = self._stamp(name), filed
        for old in replaced:
            self._skimmed.pop(str(old.source), None)
            with suppress(OSError):  # One that stays is passed over, and a later write deletes it.
                (self.path / str(old.source)).unlink()
        return filed

    def _stamp(self, name: str) -> object:
        status = (self.path / name).stat()
        return status.st_mtime_ns, status.st_size, status.st_ino


class FolderListing:
    """The files that a folder has at one time. `part` is some text that a name must have."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._names = folder, folder.names()
        undated = [name for name in self._names if name[_AT_SIGN] != "@" and _is_game(name)]
        self._older = set(filter(OLDER_NAME.fullmatch, undated))
        self._renamed = sorted(set(undated) - self._older)

    def renamed(self) -> Iterator[SavedGame]:
        """Yield the games whose names say nothing of them, such as a sync tool's copies."""
        return self._games(self._renamed)

    def newest_first(self, part: str) -> Iterator[SavedGame]:
        """Yield the games whose names say when they were shown. Each is read when it is reached."""
        names = [name for name in self._names if part in name and name[_AT_SIGN] == "@"]
        return self._games(filter(_is_game, _by_moment(names)))

    def older(self, part: str) -> Iterator[SavedGame]:
        """Yield the games whose names say only their deal."""
        return self._games(sorted(name for name in self._older if part in name))

    def games(self, part: str = "") -> list[SavedGame]:
        """Return the games of all three kinds."""
        return [*self.newest_first(part), *self.older(part), *self.renamed()]

    def _games(self, names: Iterable[str]) -> Iterator[SavedGame]:
        for name in names:
            try:
                game = self._folder.skim(name)
            except FileNotFoundError:  # Another writer has replaced it since it was listed.
                listed, self._names = set(self._names), self._folder.names()
                yield from self._games(filter(_is_game, set(self._names) - listed))
            except (OSError, RecordError) as error:
                warn_of(self._folder.path / name, error)
            else:
                yield game


def _new_name(game: SavedGame) -> str:
    seed, cells = game.summary.seed, "".join(game.label.cells).zfill(_CELLS)
    title = slug_of(game.rules) if seed is None else f"{slug_of(game.rules)}-{seed}"
    return f"{title}-@{game.deal}-{cells}-{game.label.shown:016}-{os.urandom(4).hex()}.json"


def _by_moment(names: list[str]) -> Iterator[str]:
    """Yield names from the newest on. That is mostly the only one wanted, so it needs no sort."""
    if names:
        yield max(names, key=_ENDING)
        yield from sorted(names, key=_ENDING, reverse=True)[1:]


def _is_game(name: str) -> bool:
    """macOS puts a hidden `._name.json` beside each file on some disks."""
    return name.endswith(".json") and not name.startswith(".")


def warn_of(file: Path, error: Exception) -> None:
    """Say that a file cannot be read, which stops nothing else."""
    warnings.warn(f"{file} is left out. {error}", RuntimeWarning, stacklevel=1)
