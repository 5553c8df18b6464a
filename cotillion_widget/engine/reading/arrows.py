"""Arrows, rings and coloured marks, as people type them."""

from collections.abc import Iterable, Iterator, Mapping

from ...errors import NoteError, UnknownPileError, quoted
from ...picture.geometry import MARK_COLOURS
from ...picture.scene import Mark
from ...support.checks import suggestion
from ..cards.card import CARD_BY_TEXT
from ..cards.naming import card_name, sentence
from ..cards.spelling import words
from ..laws.family import Family

MOST_ARROWS = 40
MOST_MARKS = 200
DEFAULT_COLOUR = "blue"
_TURNS = {"draw": "stock>waste", "redeal": "waste>stock"}


def clean_arrows(family: Family, arrows: object, limit: int = MOST_ARROWS) -> str:
    """Return arrows and rings as text such as "t1>f1 r2 4H", from text or a list."""
    found: dict[str, None] = {}
    for arrow in _each_arrow(family, arrows):
        found[arrow] = None
        if len(found) > limit:
            raise NoteError(f"A step takes at most {limit} arrows and rings.")
    return " ".join(found)


def clean_marks(family: Family, marks: object) -> dict[str, str]:
    """Return the colour of each arrow and ring, from a dict or else from a list or text."""
    if marks is None:
        return {}
    found: dict[str, str] = {}
    pairs = marks.items() if isinstance(marks, Mapping) else [(marks, DEFAULT_COLOUR)]
    for arrows, written in pairs:
        if (colour := str(written).strip().lower()) not in MARK_COLOURS:
            nearest = suggestion(colour, MARK_COLOURS)
            raise NoteError(f"A mark has no colour {quoted(written)}. {nearest}")
        for arrow in _each_arrow(family, arrows):
            found[arrow] = colour
            if len(found) > MOST_MARKS:
                raise NoteError(f"A table takes at most {MOST_MARKS} marks.")
    return found


def _each_arrow(family: Family, arrows: object) -> Iterator[str]:
    items = [arrows] if isinstance(arrows, str) else arrows
    for item in items if isinstance(items, Iterable) else [items]:
        if not isinstance(item, str):
            raise NoteError(f"An arrow is text such as 't1>f1', 'r2' or '4H', not {quoted(item)}.")
        for word in words(item):
            ends = _TURNS.get(word, word).partition(":")[0].split(">", 1)
            if word == "draw" and not family.has_waste:
                ends = ["stock"]
            for end in ends:
                if end in family.numbers and not family.has_pile(family.numbers[end]):
                    raise NoteError(f"Cannot mark {quoted(word)}. This game has no {end}.")
            try:
                names = [_card_or_pile(family, end) for end in ends]
            except UnknownPileError as error:
                raise NoteError(f"Cannot mark {quoted(word)}. {error}") from None
            yield ">".join(dict.fromkeys(names))


def _card_or_pile(family: Family, word: str) -> str:
    if word == "c10" and word not in family.numbers:
        return "TC"
    return word.upper() if word.upper() in CARD_BY_TEXT else family.names[family.number(word)]


def ends_of(arrows: Iterable[str]) -> list[tuple[str, str]]:
    """Return the two ends of each arrow. A ring has the same one twice."""
    return [(arrow.partition(">")[0], arrow.rpartition(">")[2]) for arrow in arrows]


def as_marks(colours: Mapping[str, str]) -> list[Mark]:
    """Return the two ends and the colour of each arrow."""
    return [
        (*ends, colour) for ends, colour in zip(ends_of(colours), colours.values(), strict=True)
    ]


def marks_in_words(family: Family, marks: Iterable[Mark]) -> str:
    """Return sentences such as "Red arrow from space 1 to the 4 of hearts. Ring on reserve 2."."""

    def label(end: str) -> str:
        return card_name(end) if end in CARD_BY_TEXT else family.labels[family.numbers[end]]

    def shape(start: str, end: str) -> str:
        return "ring on" if start == end else f"arrow from {label(start)} to"

    return " ".join(
        sentence(f"{colour} {shape(start, end)} {label(end)}".lstrip())
        for start, end, colour in marks
    )


def arrows_in_words(family: Family, arrows: Iterable[str]) -> str:
    """Return the same for a note's arrows, which have no colour."""
    return marks_in_words(family, [(start, end, "") for start, end in ends_of(arrows)])
