"""Reading and writing users' files."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from ..errors import RecordError, quoted

MAX_BYTES = 10_000_000
_TRIES = 10
_WAITS_FOR_A_READER = (0.01, 0.02, 0.05, 0.1, 0.3, 0.5)
"""In seconds. Windows replaces no file that is open, as it may be in a virus scanner."""
FilePath = str | os.PathLike[str]


def full_path(path: FilePath) -> Path:
    """Expand `~` and follow links, so that saving replaces the file and not a link to it."""
    if not isinstance(path, str | os.PathLike):
        raise RecordError(f"Name a file, such as 'game.json', not {quoted(path)}.")
    return Path(path).expanduser().resolve()


def check_size(size: int) -> None:
    """Refuse a record that is past the limit."""
    if size > MAX_BYTES:
        raise RecordError(f"It is over the limit of {MAX_BYTES // 10**6} MB for a saved game.")


def read_file(path: FilePath) -> bytes:
    """Return a file's bytes, refusing a large one without reading it."""
    with full_path(path).open("rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return file.read(MAX_BYTES + 1)


def write_file(path: FilePath, data: bytes, drafts: Path | None = None) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole.

    The draft is written beside the file, or in `drafts`, a folder for drafts alone. Any that a
    killed process left there is removed. If that was a live writer's, it writes another.
    """
    target = full_path(path)
    prefix = ".cotillion-" if drafts else f".cotillion-{crc32(os.fsencode(target.name)):08x}-"
    folder = drafts or target.parent
    litter = list(folder.glob(f"{prefix}*.tmp"))
    try:
        for tries_left in reversed(range(_TRIES)):
            try:
                _replace(target, folder / f"{prefix}{secrets.token_hex(4)}.tmp", data)
                break
            except FileNotFoundError:  # Another save may have swept the draft away.
                if not tries_left:
                    raise
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    remove_drafts(litter)


def remove_drafts(drafts: Iterable[Path]) -> None:
    """Remove drafts that killed processes left. One that cannot be removed does no harm."""
    for draft in drafts:
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path, data: bytes) -> None:
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "That is a folder")
    # Renaming asks only the folder's permission, so the file's own is checked here.
    if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "The file is read-only")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # There may be no old file, and some shares have no modes.
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    for seconds in (*_WAITS_FOR_A_READER, 0):
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    raise PermissionError(errno.EACCES, "Access is denied. Does another program have it open?")
