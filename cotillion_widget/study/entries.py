"""The entries of a comparison: strategies, and files that each hold one."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..coach.strategies import Strategy, find_strategy
from ..errors import RulesError, listed, quoted
from ..support.files import FilePath, full_path

_MODULE = "submission"  # Under its own name, a student's random.py would replace Python's.

_NEAR_MISSES = ("[!.]*.py.*", "[!.]*.ipynb", "[!._]*/*.py")


class StrategyFile(NamedTuple):
    """A file with a function `play`. It is read once, and run only where it plays."""

    path: Path
    source: bytes | OSError


Entry = Strategy | StrategyFile
Entries = Mapping[str, str | Strategy | FilePath] | FilePath


def find_entries(given: object) -> dict[str, Entry]:
    """Return the entries that the first argument of `compare` stands for."""
    if isinstance(given, os.PathLike) or (isinstance(given, str) and full_path(given).is_dir()):
        return {file.stem: _read(file) for file in _python_files(full_path(given))}
    if not isinstance(given, Mapping) or not given:
        raise RulesError(
            "Give a folder of files, or name each strategy, as in {'ada': f, 'base': 'greedy'}. "
            f"{quoted(given)} is neither."
        )
    return {name: _entry(name, strategy) for name, strategy in given.items()}


def _entry(name: str, given: str | Strategy | FilePath) -> Entry:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.endswith(".py")):
        return _read(full_path(given))
    try:
        return find_strategy(given)
    except RulesError as error:
        raise RulesError(f"The entry {quoted(name)} is not a function. {error}") from None


def _python_files(folder: Path) -> list[Path]:
    """Hidden files are left out, such as the "._ada.py" that macOS adds to an archive."""
    if not folder.is_dir():
        raise RulesError(f"There is no folder {folder}. For one file, give {{'ada': path}}.")
    files = [file for file in folder.glob("[!.]*.[pP][yY]") if not file.is_dir()]
    if not files:
        raise RulesError(f"{folder} has no .py file. Folders inside it are not searched.")
    nearly = (file for pattern in _NEAR_MISSES for file in folder.glob(pattern))
    if names := sorted(str(file.relative_to(folder)) for file in nearly):
        notice = f"Only the folder's own .py files are graded, so not {listed(names)}."
        warnings.warn(notice, stacklevel=4)
    return sorted(files)


def _read(path: Path) -> StrategyFile:
    try:
        return StrategyFile(path, path.read_bytes())
    except OSError as error:
        return StrategyFile(path, error)


def strategy_of(entry: Entry) -> Strategy:
    """Return an entry's function. That runs a file, which may raise anything."""
    if not isinstance(entry, StrategyFile):
        return entry
    if isinstance(entry.source, OSError):
        raise entry.source
    sys.modules[_MODULE] = module = ModuleType(_MODULE)
    module.__file__ = str(entry.path)
    if (folder := str(entry.path.parent)) not in sys.path:
        sys.path.append(folder)  # It may import its neighbours, but they hide no library.
    exec(compile(entry.source, entry.path, "exec", dont_inherit=True), vars(module))
    play: Strategy | None = getattr(module, "play", None)
    if not callable(play):
        own = [
            name for name, it in vars(module).items() if getattr(it, "__module__", "") == _MODULE
        ]
        instead = f" It has {listed(own)}." if own else ""
        raise NameError(f"{entry.path.name} has no function called play.{instead}")
    return play
