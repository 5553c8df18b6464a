"""The notes of a game: its comments, arrows and headers, and a puzzle's prompt."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Literal

from ...errors import NoteError, quoted
from .lines import Step

MOST_TEXT, MOST_HEADERS = 2000, 40

_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")

Key = tuple[Literal["comment", "arrows", "header", "prompt"], Step | str]
"""A note's kind, and the step that it is on. A note on the whole game has a name instead."""
Notes = Mapping[Key, str]
"""The text of each note. A step's arrows are one text, with spaces between them."""
PROMPT: Key = "prompt", ""
"""The note that makes a game a puzzle."""


def comment_at(notes: Notes, step: Step) -> str:
    """Return a step's comment."""
    return notes.get(("comment", step), "")


def arrows_at(notes: Notes, step: Step) -> list[str]:
    """Return a step's arrows and rings."""
    return notes.get(("arrows", step), "").split()


def headers_of(notes: Notes) -> dict[str, str]:
    """Return the headers."""
    return {str(name): text for (kind, name), text in notes.items() if kind == "header"}


def clean_text(text: object, what: str, limit: int = MOST_TEXT) -> str:
    """Return text with plain line ends, and nothing that cannot be printed or saved."""
    if not isinstance(text, str):
        raise NoteError(f"{what} must be text, not {quoted(text)}.")
    if len(text) > 2 * limit or len(text := "\n".join(text.splitlines()).strip()) > limit:
        raise NoteError(f"{what} has {len(text):,} characters, and the limit is {limit:,}.")
    return _UNPRINTABLE.sub("", text).strip()


def clean_headers(headers: object, limit: int = MOST_TEXT) -> dict[Key, str]:
    """Return headers as changes to notes."""
    if not isinstance(headers, Mapping):
        raise NoteError(f"Give headers such as {{'student': '17'}}, not {quoted(headers)}.")
    return {
        ("header", clean_text(name, "A header's name", 60)): clean_text(
            text, f"The header {quoted(name)}", limit
        )
        for name, text in headers.items()
    }
