"""How a picture looks: on felt, or for a printer with black ink alone."""

from collections.abc import Callable
from typing import NamedTuple

from .art import BACK, FACES, GLYPHS
from .art.pen import element, placed, use
from .geometry import NOTE_INK
from .scene import Ink

_INKS = {"S": "#1b1d27", "H": "#c01f2f", "C": "#1b1d27", "D": "#c01f2f"}
_BLANK = element("rect", width=100, height=140, rx=8, fill="#fff", stroke="#000", stroke_width=1.5)


class Style(NamedTuple):
    """The colours and cards of a picture. `on_paper` adds the whole waste, and the rules."""

    ground: str
    ink: str
    accent: str
    mark: Ink
    face: Callable[[str], str]
    back: str
    defs: Callable[[str], str]
    on_paper: bool


def _painted(card: str) -> str:
    rank, suit = card[0], card[1]
    face = FACES[rank].replace('href="#suit"', f'href="#suit-{suit}"')
    return f'<g color="{_INKS[suit]}">{face}</g>'


def _plain(card: str) -> str:
    """Draw a face in black ink alone, with the red suits hollow."""
    rank, suit = card[0], card[1]
    look = {"color": "#fff", "stroke": "#000"} if suit in "HD" else {"color": "#000"}
    pips = (
        use(f"suit-{suit}", transform=placed(x, y, size), stroke_width=round(2 / size), **look)
        for x, y, size in [(16, 46, 0.2), (60, 88, 0.48)]
    )
    return (
        _BLANK + use(f"rank-{rank}", color="#000", transform=placed(16, 19, 0.24)) + "".join(pips)
    )


STYLES = {
    "felt": Style("#17593e", "#f6f1e1", "#f0cd78", NOTE_INK, _painted, BACK, str, False),
    "print": Style(
        "#fff",
        "#000",
        "#000",
        ("#000", *NOTE_INK[1:]),
        _plain,
        _BLANK + element("rect", x=8, y=8, width=84, height=124, rx=4, fill="#bbb"),
        lambda _: GLYPHS,
        True,
    ),
}
