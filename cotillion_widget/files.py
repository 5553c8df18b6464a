"""Reading and writing users' files."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from .errors import RecordError, quoted

MAX_BYTES = 10_000_000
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


def write_file(path: FilePath, data: bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    target = full_path(path)
    draft = target.with_name(f".cotillion-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
