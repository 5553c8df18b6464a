"""Whole card faces: the paper, the corner indices and what lies between them.

Faces are drawn in face units, 0.22 of a card unit, from the centre of the card. A glyph is then
the size of a pip, and `scale(-1)` turns the upper half into the lower.
"""

from . import courts
from .pen import element, group, placed, shape, use
from .pips import pips

DEFS = element("rect", id="p", width=100, height=140, rx=8, fill="#fffdf7", stroke="#b5b2aa")

# Gold scrolls above and below an ace.
_FLOURISH = shape(
    "M0-166c-24-40-76-36-76-8 0 18 26 18 24 2M0-166c24-40 76-36 76-8 0 18-26 18-24 2"
    "M0-186q-20-24 0-52 20 28 0 52z",
    "none",
    stroke="#c93",
    stroke_width=5,
    stroke_linecap="round",
)


def _middle(rank: str) -> tuple[str, str]:
    """Draw what is repeated in both halves of a face, and what is drawn once beneath it."""
    if rank == "A":
        return _FLOURISH, use("suit", transform="scale(2.6)")
    if rank in courts.FIGURES:
        return courts.court(rank)
    return pips(rank)


def parts(rank: str) -> tuple[str, str, str]:
    """Return what fills `FACE`: the part that is drawn once, the repeated part and the rank."""
    repeated, single = _middle(rank)
    return single, repeated, rank


_HALF = use("suit", transform=placed(-165, -136, 0.7)) + use("rank-{2}", x=-165, y=-238) + "{1}"
FACE = use("p") + group(
    "{0}", _HALF, group(_HALF, transform="scale(-1)"), transform=placed(50, 70, 0.22)
)
