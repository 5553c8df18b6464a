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

RING_WIDTH, RING_HEIGHT, RING_RADIUS = CARD_WIDTH + 8, CARD_HEIGHT + 8, 14

ARROW_SHORTFALL = 40
"""How far short of its target an arrow's shaft ends."""
ARROW_PATH = "M0-5H{shaft}v-12l32 17-32 17V5H0z"
"""The outline of an arrow that points right, as an SVG path, given the length of its shaft."""

MARK_COLOURS = {"red": "#ff3b30", "green": "#39e639", "blue": "#2f7bff", "yellow": "#ffee00"}
