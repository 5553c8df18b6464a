"""A game's layout in small, to choose it by."""

from collections.abc import Container

from .blocks import Block

_UNITS_A_DOT = 10
_COLOURS = {"card": "#fffdf7", "foundation": "#f0cd78", "stock": "#a8324a"}


def draw_thumbnail(layout: Block, foundations: Container[str]) -> tuple[str, str]:
    """Return an SVG view box, and the markup inside it."""
    paths = dict.fromkeys(_COLOURS, "")
    for name, (x, y, _, dy, shown) in layout.places.items():
        look = "foundation" if name in foundations else "stock" if name == "stock" else "card"
        tall = 12 + dy * (shown - 1) // _UNITS_A_DOT
        paths[look] += f"M{x // _UNITS_A_DOT} {y // _UNITS_A_DOT}h7v{tall}h-7z"
    shapes = "".join(
        f"<path d='{paths[look]}' fill='{colour}' stroke='{colour}'/>"
        for look, colour in _COLOURS.items()
    )
    markup = f"<g stroke-width='2' stroke-linejoin='round'>{shapes}</g>"
    return f"-1 -2 {layout.width // _UNITS_A_DOT} {layout.height // _UNITS_A_DOT}", markup
