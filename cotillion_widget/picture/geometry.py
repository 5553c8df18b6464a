"""The sizes and colours that the picture and the live table share. Sizes are in card units.

tools/protocol.py copies each of them into js/protocol.ts.
"""

CARD_WIDTH, CARD_HEIGHT = 100, 140

ROW = 170
"""The height of a card, with the badge that hangs below it."""

BACK_STEP = 0.3
"""The step after a column's face-down card, as a share of the step after a face-up one."""

LEAST_STEP = 30
"""The least step that shows a card's rank. Rather than close a column up more, the table grows."""

_PLAIN = "0 9999"
MARK_INKS = {
    "red": ("#ff3b30", "#fff", "5 11"),
    "green": ("#39e639", "#04240a", _PLAIN),
    "blue": ("#1457e0", "#fff", _PLAIN),
    "yellow": ("#ffee00", "#000", "12 12"),
}
"""A fill, an edge, and the dashes of stripes in the edge's colour. Hue alone would not serve."""
NOTE_INK = ("#f2711c", "#fff", _PLAIN)
HINT_INK = ("#0a9bd0", "#fff", _PLAIN)

LEAST_BOLDNESS = 0.4
"""The size of a mark of weight 0, as a share of one of weight 1."""
LEAST_OPACITY, MOST_OPACITY = 0.6, 0.92

MARK_STROKE, MARK_EDGES = 8, 4


def _outlined(element: str) -> str:
    """Return an element three times: as the edge, the fill and the stripes."""
    return (
        element + ' fill="none" stroke="{edge}" stroke-width="{outer}"/>'
        + element + ' fill="none" stroke="{fill}" stroke-width="{inner}"/>'
        + element + ' fill="none" stroke="{edge}" stroke-width="{inner}" '
        + 'stroke-dasharray="{stripes}"/>'
    )  # fmt: skip


ARROW_HEAD = 38
"""How far short of its target the shaft of an arrow of weight 1 ends."""
ARROW = _outlined('<path d="{shaft}"') + (
    '<path d="M-2-16l34 16-34 16z" transform="{head}" fill="{fill}" stroke="{edge}" '
    'stroke-width="2"/>'
)
BOW_RIGHT, BOW_LEFT, MOST_BOW = 0.5, 0.8, 420
"""How far a level arrow with a label is pulled aside, as a share of its length and at most.

Straight arrows along one row of piles would hide one another.
"""
RING = _outlined('<rect x="-54" y="-74" width="108" height="148" rx="14"')

LABEL_HEIGHT, LABEL_LETTER, LABEL_PADDING = 34, 15, 20
LABEL = (
    '<rect x="{left}" y="-17" width="{width}" height="34" rx="10" fill="#11150f" stroke="{fill}" '
    'stroke-width="3"/><text y="8" text-anchor="middle" font-size="23" font-weight="bold" '
    'fill="#fff">{text}</text>'
)
LABEL_STOPS = (0.4, 0.3, 0.5, 0.2, 0.6, 0.1, 0.7, 0.0, 0.8)
"""How far along its arrow a label may lie, best first."""
LABEL_SHIFTS = (0, 1, -1, 2, -2)
"""If all of those are taken, how many of its own heights it may move down."""
