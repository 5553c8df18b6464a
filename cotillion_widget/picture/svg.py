"""The picture: a scene as SVG, in the plain part of the format that every renderer knows."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from html import escape

from .art import DEFS
from .blocks import Place, steps_to
from .geometry import CARD_HEIGHT, CARD_WIDTH
from .scene import Scene, SceneMark, ShownPile
from .shapes import Point, Room, Shape, draw_shapes, ink_of
from .styles import STYLES, Style

_MARGIN, _HEADING = 32, 84
_PIXELS_PER_UNIT = 0.62
_LEAST_WIDTH = 900  # Room for the caption.
_LINE, _LETTER, _FAN = 27, 11, 36
_FAN_HEIGHT = _LINE + CARD_HEIGHT + 12


def draw_svg(scene: Scene, style: Style, spread: bool = False) -> str:
    """Return a self-contained SVG document. Piles carry the names that moves use."""
    columns = {name: pile for name, pile in scene.piles.items() if pile.kind == "column"}
    layout = scene.layout.stretched(
        {name: steps_to(p.size - 1, p.size - len(p.cards)) for name, p in columns.items()}
    )
    caption = " · ".join(scene.facts)
    title_width = 19 * len(scene.title) + _MARGIN
    width = max(layout.width, title_width + _LETTER * len(caption)) + 2 * _MARGIN
    width = max(width, _LEAST_WIDTH)
    places = layout.moved((width - layout.width) // 2, _HEADING)
    parts = [_pile(name, pile, places[name], style) for name, pile in scene.piles.items()]
    room = Room(width, _HEADING + layout.height / 2)
    parts.append(draw_shapes(_shapes(scene, places, style), room))
    y = _HEADING + layout.height
    if piles := scene.laid_out(spread or style.on_paper):
        y = _laid_out(parts, piles, y, width, style)
    for text in filter(None, [scene.comment, scene.rules if style.on_paper else ""]):
        y = _paragraph(parts, text, y, width)
    height = y + _MARGIN // 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * _PIXELS_PER_UNIT:.0f}" height="{height * _PIXELS_PER_UNIT:.0f}" '
        f'font-family="Arial, Helvetica, Liberation Sans, sans-serif" font-size="21" role="img">'
        f"<title>{escape(scene.caption)}</title><defs>{style.defs(DEFS)}</defs>"
        f'<rect width="{width}" height="{height}" rx="20" fill="{style.ground}"/>'
        f'<g fill="{style.ink}"><text x="{_MARGIN}" y="52" fill="{style.accent}" font-size="30">'
        f'{escape(scene.title)}</text><text x="{width - _MARGIN}" y="52" text-anchor="end">'
        f"{escape(caption)}</text>{''.join(parts)}</g></svg>"
    )


def draw_card(card: str) -> str:
    """Return a self-contained SVG document of one card's face."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {CARD_WIDTH + 2} '
        f'{CARD_HEIGHT + 2}" width="{CARD_WIDTH * _PIXELS_PER_UNIT:.0f}">'
        f"<defs>{DEFS}</defs>{STYLES['felt'].face(card)}</svg>"
    )


def _at(x: float, y: float, markup: str) -> str:
    return f'<g transform="translate({x} {y})">{markup}</g>'


def _offsets(pile: ShownPile, place: Place) -> list[tuple[float, float]]:
    """Return where each card that is drawn lies, from the pile's place."""
    if pile.kind == "column":
        return [(0, round(y)) for y in place.drops(pile.size - len(pile.cards), pile.size)]
    return [(n * place.dx, n * place.dy) for n in range(min(pile.size, place.shown))]


def _pile(name: str, pile: ShownPile, place: Place, style: Style) -> str:
    offsets = _offsets(pile, place)
    faces = [*[style.back] * (pile.size - len(pile.cards)), *map(style.face, pile.cards)]
    cards = "".join(
        _at(x, y, face) for (x, y), face in zip(offsets, faces[-len(offsets) :], strict=True)
    )
    slot = (
        f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="8" fill="none" '
        f'stroke="{style.ink}" stroke-opacity=".4"/>'
    )
    foot = CARD_HEIGHT + 20 + (offsets[-1][1] if offsets else 0)
    label = (
        f'<text x="50" y="{foot}" text-anchor="middle" font-size="16">{_label(name, pile)}</text>'
    )
    return _at(place.x, place.y, (cards or slot) + label)


def _label(name: str, pile: ShownPile) -> str:
    if pile.kind in ("stock", "waste"):
        return f"{name} {pile.size}"
    return f"{name} needs {pile.needs}" if pile.needs else name


def _middles(scene: Scene, places: dict[str, Place], end: str, depth: int = 0) -> list[Point]:
    """Return the middle of a pile's card at a depth, or of each copy of a card that is in sight."""
    found = []
    for name, pile in scene.piles.items():
        place = places[name]
        offsets = _offsets(pile, place)
        if name == end:
            chosen = offsets[-1 - depth :][:1] or [(0, 0)]
        else:
            from_the_top = zip(reversed(offsets), reversed(pile.cards), strict=False)
            chosen = [offset for offset, card in from_the_top if card == end]
        found += [
            (place.x + x + CARD_WIDTH // 2, place.y + y + CARD_HEIGHT // 2) for x, y in chosen
        ]
    return found


def _shapes(scene: Scene, places: dict[str, Place], style: Style) -> Iterator[Shape]:
    for mark in [*(SceneMark(*ends) for ends in scene.arrows), *scene.marks]:
        ink = ink_of(mark.colour) if mark.colour and not style.on_paper else style.mark
        ends = _middles(scene, places, mark.end)
        for start in _middles(scene, places, mark.start, mark.depth) if ends else ():
            end = start if mark.start == mark.end else ends[0]
            yield Shape(start, end, ink, mark.label, mark.weight)


def _paragraph(parts: list[str], text: str, y: int, width: int) -> int:
    """Add wrapped text, and return where it ends."""
    for paragraph in text.splitlines():
        for line in textwrap.wrap(paragraph, (width - 2 * _MARGIN) // _LETTER) or [""]:
            y += _LINE
            parts.append(f'<text x="{_MARGIN}" y="{y}">{escape(line)}</text>')
    return y + 12


def _laid_out(
    parts: list[str], piles: list[tuple[str, tuple[str, ...]]], y: int, width: int, style: Style
) -> int:
    """Add piles as fans, side by side where they fit, and return where they end."""
    y = _paragraph(
        parts, "The cards that are out of sight, with each pile's top card last:", y, width
    )
    x, across = _MARGIN, (width - 2 * _MARGIN - CARD_WIDTH) // _FAN + 1
    for heading, pile in piles:
        for first in range(0, len(pile), across):
            cards, label = (
                pile[first : first + across],
                f"{heading}, continued" if first else heading,
            )
            length = max(CARD_WIDTH + _FAN * (len(cards) - 1), _LETTER * len(label))
            if x + length > width - _MARGIN:
                x, y = _MARGIN, y + _FAN_HEIGHT
            parts.append(f'<text x="{x}" y="{y + 18}">{label}</text>')
            parts += [
                _at(x + n * _FAN, y + _LINE, style.face(card)) for n, card in enumerate(cards)
            ]
            x += length + _MARGIN
    return y + _FAN_HEIGHT
