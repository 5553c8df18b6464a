"""Arrows and rings, as people type them."""

from collections.abc import Iterable

from ..errors import NoteError, UnknownPileError, quoted
from .family import Family
from .text.spelling import words

MOST_ARROWS = 40
_TURNS = {"draw": "stock>waste", "redeal": "waste>stock"}


def clean_arrows(family: Family, arrows: object, limit: int = MOST_ARROWS) -> str:
    """Return arrows and rings as text such as "t1>f1 r2", from text or a list."""
    items = [arrows] if isinstance(arrows, str) else arrows
    found: dict[str, None] = {}
    for item in items if isinstance(items, Iterable) else [items]:
        if not isinstance(item, str):
            raise NoteError(f"An arrow is text such as 't1>f1' or 'r2', not {quoted(item)}.")
        for word in words(item):
            ends = _TURNS.get(word, word).partition(":")[0].split(">", 1)
            if word == "draw" and not family.has_waste:
                ends = ["stock"]
            elif "waste" in ends and not family.has_waste:
                raise NoteError(f"Cannot draw {quoted(word)}. This game has no waste.")
            try:
                found[">".join(dict.fromkeys(family.names[family.number(end)] for end in ends))] = (
                    None
                )
            except UnknownPileError as error:
                raise NoteError(f"Cannot draw {quoted(word)}. {error}") from None
            if len(found) > limit:
                raise NoteError(f"A step takes at most {limit} arrows and rings.")
    return " ".join(found)


def ends_of(arrows: Iterable[str]) -> list[tuple[str, str]]:
    """Return the two piles of each arrow. A ring has the same one twice."""
    return [(arrow.partition(">")[0], arrow.rpartition(">")[2]) for arrow in arrows]


def arrows_in_words(family: Family, arrows: Iterable[str]) -> str:
    """Return sentences such as "Arrow from space 1 to foundation 1. Ring on reserve 2."."""
    labelled = ([family.labels[family.numbers[end]] for end in ends] for ends in ends_of(arrows))
    return " ".join(
        f"Ring on {end}." if start == end else f"Arrow from {start} to {end}."
        for start, end in labelled
    )
