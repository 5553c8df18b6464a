"""Arrows and rings, as people type them."""

import re
from collections.abc import Iterable, Iterator, Mapping

from ...errors import NoteError, UnknownPileError, quoted
from ..cards.card import CARD_BY_TEXT
from ..cards.move import COUNT
from ..cards.naming import card_name, sentence
from ..cards.spelling import words
from ..laws.family import Family

MOST_ARROWS = 40
_TURNS = {"draw": "stock>waste", "redeal": "waste>stock"}


def clean_arrows(family: Family, arrows: object, limit: int = MOST_ARROWS) -> str:
    """Return arrows and rings as text such as "t1>f1 r2 4H", from text or a list."""
    if isinstance(arrows, Mapping):
        raise NoteError(
            "Arrows are a list, and have no colours. For those, set a table's marks, or give "
            "marks= to a picture."
        )
    found: dict[str, None] = {}
    for arrow in each_arrow(family, arrows):
        found[arrow.partition(":")[0]] = None
        if len(found) > limit:
            raise NoteError(f"A step takes at most {limit} arrows and rings.")
    return " ".join(found)


def each_arrow(family: Family, arrows: object) -> Iterator[str]:
    """Yield arrows and rings in one spelling. The move of a run keeps its count."""
    items = [arrows] if isinstance(arrows, str) else arrows
    for item in items if isinstance(items, Iterable) else [items]:
        if not isinstance(item, str):
            raise NoteError(f"An arrow is text such as 't1>f1', 'r2' or '4H', not {quoted(item)}.")
        for word in words(item):
            route, _, count = _TURNS.get(word, word).partition(":")
            ends = route.split(">", 1)
            if word == "draw" and not family.has_waste:
                ends = ["stock"]
            for end in ends:
                if end in family.numbers and not family.has_pile(family.numbers[end]):
                    raise NoteError(f"Cannot mark {quoted(word)}. This game has no {end}.")
            try:
                names = [_card_or_pile(family, end) for end in ends]
            except UnknownPileError as error:
                raise NoteError(f"Cannot mark {quoted(word)}. {error}") from None
            arrow = ">".join(dict.fromkeys(names))
            is_run = ">" in arrow and count != "1" and re.fullmatch(COUNT, count)
            yield f"{arrow}:{count}" if is_run else arrow


def _card_or_pile(family: Family, word: str) -> str:
    if word == "c10" and word not in family.numbers:
        return "TC"
    return word.upper() if word.upper() in CARD_BY_TEXT else family.names[family.number(word)]


def ends_of(arrows: Iterable[str]) -> list[tuple[str, str]]:
    """Return the two ends of each arrow. A ring has the same one twice."""
    return [(arrow.partition(">")[0], arrow.rpartition(">")[2]) for arrow in arrows]


def shape_in_words(family: Family, start: str, end: str) -> str:
    """Return "arrow from space 1 to the 4 of hearts", or "ring on reserve 2"."""
    first, last = (
        card_name(name) if name in CARD_BY_TEXT else family.labels[family.numbers[name]]
        for name in (start, end)
    )
    return f"ring on {first}" if start == end else f"arrow from {first} to {last}"


def arrows_in_words(family: Family, arrows: Iterable[str]) -> str:
    """Return a sentence for each of a note's arrows and rings."""
    return " ".join(sentence(shape_in_words(family, *ends)) for ends in ends_of(arrows))
