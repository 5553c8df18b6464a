"""A program's marks: arrows and rings with a colour, a label and a weight."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Integral, Real

from ...errors import NoteError, quoted
from ...picture.geometry import MARK_INKS
from ...picture.scene import SceneMark
from ...support.checks import suggestion
from ..cards.naming import sentence
from ..laws.family import Family
from .arrows import each_arrow, ends_of, shape_in_words

MOST_MARKS = 200
LONGEST_LABEL = 12


@dataclass(frozen=True)
class Mark:
    """How to draw an arrow or a ring, as in `table.marks = {"t1>f1": Mark("green", "61%")}`.

    Attributes:
        colour: "red", "green", "blue", "yellow", or any other as "#rrggbb".
        label: Up to 12 characters of plain text. A number is turned into text.
        weight: How bold it is, from 0 to 1.
    """

    colour: str = "blue"
    label: str = ""
    weight: float = 1.0

    def __post_init__(self) -> None:
        vars(self).update(
            colour=_colour(self.colour), label=_label(self.label), weight=_weight(self.weight)
        )


Marks = dict[str, str | Mark]
"""Each arrow or ring, with its colour or its `Mark`."""


def _colour(written: object) -> str:
    colour = str(written).strip().lower()
    if colour not in MARK_INKS and not re.fullmatch("#[0-9a-f]{6}", colour):
        raise NoteError(
            f"A mark has no colour {quoted(written)}. {suggestion(colour, MARK_INKS)} Write any "
            "other as '#rrggbb'. For a label, give Mark(label=...)."
        )
    return colour


def _label(written: object) -> str:
    if isinstance(written, Real):
        written = str(written) if isinstance(written, Integral) else f"{float(written):.4g}"
    if not isinstance(written, str):
        raise NoteError(f"A mark's label must be text, not {quoted(written)}.")
    label = " ".join(written.split())
    if len(label) > LONGEST_LABEL:
        raise NoteError(f"A label has up to {LONGEST_LABEL} characters, unlike {quoted(written)}.")
    return "".join(filter(str.isprintable, label))


def _weight(written: object) -> float:
    if not isinstance(written, Real) or not 0 <= float(written) <= 1:
        raise NoteError(
            f"A mark's weight must be from 0 to 1, not {quoted(written)}. Divide by the largest."
        )
    return float(written)


def clean_marks(family: Family, marks: object) -> Marks:
    """Return the look of each arrow and ring, from a dict or else from a list or text."""
    found: Marks = {}
    if marks is None:
        return found
    for arrows, look in marks.items() if isinstance(marks, Mapping) else [(marks, Mark.colour)]:
        clean = look if isinstance(look, Mark) else _colour(look)
        for arrow in each_arrow(family, arrows):
            found[arrow] = clean
            if len(found) > MOST_MARKS:
                raise NoteError(f"A table takes at most {MOST_MARKS} marks.")
    return found


def for_a_scene(marks: Marks) -> list[SceneMark]:
    """Return the marks as plain data."""
    found = []
    for written, look in marks.items():
        arrow, _, count = written.partition(":")
        [ends], mark = ends_of([arrow]), look if isinstance(look, Mark) else Mark(look)
        found.append(SceneMark(*ends, int(count or 1) - 1, mark.colour, mark.label, mark.weight))
    return found


def marks_in_words(family: Family, marks: list[SceneMark]) -> str:
    """Return sentences such as "Red arrow from space 1 to foundation 1, labelled 61%."."""
    sentences = []
    for start, end, _, colour, label, _ in marks:
        shape = shape_in_words(family, start, end)
        named = f"{colour} {shape}" if colour in MARK_INKS else shape
        sentences.append(sentence(f"{named}, labelled {label}" if label else named))
    return " ".join(sentences)
