"""The JSON of a saved game: its text, and the types of its fields."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ..errors import CotillionError, RecordError, quoted
from ..support.files import MAX_BYTES, check_size

Json = dict[str, Any]
T = TypeVar("T")

_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


@contextmanager
def blaming(context: str) -> Iterator[None]:
    """Turn any refusal into a `RecordError` that says where it arose."""
    try:
        yield
    except CotillionError as error:
        raise RecordError(f"{context} {error}") from None


def dump(document: Json) -> str:
    """Return readable JSON that `parse` will accept."""
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise RecordError(
            f"This history is too large to save: the limit is {MAX_BYTES // 10**6} MB. "
            "The game's prune() method forgets its abandoned lines."
        )
    return text


def parse(text: str | bytes) -> Json:
    """Return the JSON object in some text."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"A saved game is JSON text, not {quoted(text)}.")
    check_size(len(text))
    try:
        # From bytes, `json` reads UTF-8, -16 and -32, with or without a byte-order mark.
        data = text.encode() if isinstance(text, str) else text
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise RecordError("It is nested too deeply to be a saved game.") from None
    except RecordError:
        raise
    except UnicodeError:
        raise RecordError("It is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise RecordError(f"It is not JSON, or it is truncated ({error}).") from None
    return typed(document, dict, "A saved game")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"The key {quoted(key)} appears twice.")
        found[key] = value
    return found


def typed(value: object, kind: type[T], what: str) -> T:
    """Return a JSON value if it is of this kind."""
    if not isinstance(value, kind) or isinstance(value, bool):
        raise RecordError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def field(document: Json, key: str, kind: type[T]) -> T:
    """Return a field that must be there."""
    if key not in document:
        raise RecordError(f"The field {key!r} is missing.")
    return typed(document[key], kind, repr(key))
