"""Comments, arrows and headers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple
from zlib import crc32

from ..errors import NoteError, UnknownPileError, quoted
from .lines import Line
from .plan import Plan
from .text.spelling import words

MOST_TEXT, MOST_ARROWS, MOST_HEADERS = 2000, 40, 40
MOST_JOINED = 10 * MOST_TEXT
"""The limit for text that merging has made of several writers' versions."""

_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_BETWEEN = {"comment": "\n\n", "arrows": " ", "header": "; "}
_TURNS = {"draw": "stock>waste", "redeal": "waste>stock"}

Key = tuple[Literal["comment", "arrows"], Line] | tuple[Literal["header"], str]
"""A step is named by the moves that lead to it, so it is the same in every line through it."""


class Notes(NamedTuple):
    """A value. Merging keeps every part that one writer has and the other has not taken away.

    A part is a paragraph or an arrow. `flips` counts how often each was taken away or put back,
    by its digest. Of two counts the higher is the later, and an odd one means that it is gone.
    """

    texts: Mapping[Key, str] = {}
    flips: Counter[int] = Counter()  # noqa: RUF012

    def comment(self, step: Line) -> str:
        """Return a step's comment."""
        return self.texts.get(("comment", step), "")

    def arrows(self, step: Line) -> list[str]:
        """Return a step's arrows and rings."""
        return self._parts(("arrows", step))

    def headers(self) -> dict[str, str]:
        """Return the headers."""
        return {key[1]: text for key, text in self.texts.items() if key[0] == "header"}

    def changed(self, changes: Mapping[Key, str]) -> Notes:
        """Return the notes with these texts in place of the old."""
        texts = {key: text for key, text in {**self.texts, **changes}.items() if text}
        new = Notes(texts, self.flips.copy())
        for key in changes:
            kept = set(new._parts(key))
            for part in kept.union(self._parts(key)):
                if new.flips[digest := _digest(key, part)] % 2 == (part in kept):
                    new.flips[digest] += 1
        return new

    def merged(self, other: Notes) -> Notes:
        """Return both writers' notes. Two comments on one step become paragraphs of one."""
        if other == self:
            return self
        texts, flips = {}, self.flips | other.flips
        for key in {**self.texts, **other.texts}:
            ours, theirs = (
                [part for part in notes._parts(key) if not flips[_digest(key, part)] % 2]
                for notes in (self, other)
            )
            if set(ours) < set(theirs):
                ours = theirs
            parts = ours + [part for part in theirs if part not in ours]
            if text := _BETWEEN[key[0]].join(parts)[:MOST_JOINED].strip():
                texts[key] = text
        return Notes(texts, flips)

    def _parts(self, key: Key) -> list[str]:
        return self.texts[key].split(_BETWEEN[key[0]]) if key in self.texts else []

    def along(self, moves: Line) -> Notes:
        """Return the headers, and the notes of one line."""
        kept = {
            key: text
            for key, text in self.texts.items()
            if key[0] == "header" or key[1] == moves[: len(key[1])]
        }
        return Notes(kept, self.flips)


def _digest(key: Key, text: str) -> int:
    return crc32(f"{key[0]}/{' '.join(key[1])}/{text}".encode())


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


def clean_arrows(plan: Plan, arrows: object, limit: int = MOST_ARROWS) -> str:
    """Return arrows and rings as text such as "t1>f1 r2", from text or a list."""
    items = [arrows] if isinstance(arrows, str) else arrows
    found: dict[str, None] = {}
    for item in items if isinstance(items, Iterable) else [items]:
        if not isinstance(item, str):
            raise NoteError(f"An arrow is text such as 't1>f1' or 'r2', not {quoted(item)}.")
        for word in words(item):
            ends = _TURNS.get(word, word).partition(":")[0].split(">", 1)
            if word == "draw" and not plan.shape.draw:
                ends = ["stock"]
            elif "waste" in ends and not plan.shape.draw:
                raise NoteError(f"Cannot draw {quoted(word)}. This game has no waste.")
            try:
                found[">".join(dict.fromkeys(plan.names[plan.number(end)] for end in ends))] = None
            except UnknownPileError as error:
                raise NoteError(f"Cannot draw {quoted(word)}. {error}") from None
            if len(found) > limit:
                raise NoteError(f"A step takes at most {limit} arrows and rings.")
    return " ".join(found)


def ends_of(arrows: Iterable[str]) -> list[tuple[str, str]]:
    """Return the two piles of each arrow. A ring has the same one twice."""
    return [(arrow.partition(">")[0], arrow.rpartition(">")[2]) for arrow in arrows]
