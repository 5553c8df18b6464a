"""Arrows, rings and their labels as SVG. js/board/shapes.ts draws the same on the table."""

import math
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from .geometry import (
    ARROW,
    ARROW_HEAD,
    LABEL,
    LABEL_HEIGHT,
    LABEL_LETTER,
    LABEL_PADDING,
    LABEL_SHIFTS,
    LABEL_STOPS,
    LEAST_BOLDNESS,
    LEAST_OPACITY,
    MARK_INKS,
    MOST_OPACITY,
    NOTE_INK,
    RING,
    RING_EDGES,
    RING_STROKE,
)
from .scene import Ink

Point = tuple[float, float]
_LIGHT = 150


class Shape(NamedTuple):
    """An arrow between the middles of two cards, or a ring if they are the same."""

    start: Point
    end: Point
    ink: Ink
    label: str = ""
    weight: float = 1.0


class _Box(NamedTuple):
    x: float
    y: float
    width: float


def ink_of(colour: str) -> Ink:
    """Return the ink of a named colour, or of one such as "#4477aa", with an edge that shows."""
    if colour in MARK_INKS:
        return MARK_INKS[colour]
    red, green, blue = bytes.fromhex(colour[1:])
    _, _, no_stripes = NOTE_INK
    return colour, "#000" if 0.3 * red + 0.6 * green + 0.1 * blue > _LIGHT else "#fff", no_stripes


def draw_shapes(shapes: Iterable[Shape], width: float) -> str:
    """Return the markup for a picture so wide. The boldest lie on top, and labels above all."""
    in_order = sorted(shapes, key=lambda shape: shape.weight)
    boxes: list[_Box] = []
    labels = []
    for shape in reversed(in_order):
        if shape.label:
            boxes.append(box := _clearest_box(shape, boxes, width))
            markup = LABEL.format(
                left=-box.width / 2, width=box.width, fill=shape.ink[0], text=escape(shape.label)
            )
            labels.append(f'<g transform="translate({box.x:.0f} {box.y:.0f})">{markup}</g>')
    return "".join([*map(_outline, in_order), *labels])


def _outline(shape: Shape) -> str:
    (x, y), (end_x, end_y), (fill, edge, stripes), _, weight = shape
    boldness = LEAST_BOLDNESS + (1 - LEAST_BOLDNESS) * weight
    opacity = LEAST_OPACITY + (MOST_OPACITY - LEAST_OPACITY) * weight
    transform = f"translate({x} {y})"
    if length := math.dist(shape.start, shape.end):
        angle = math.degrees(math.atan2(end_y - y, end_x - x))
        transform += f" rotate({angle:.1f}) scale({boldness:.2f})"
        template, sizes = ARROW, {"shaft": round(length / boldness - ARROW_HEAD)}
    else:
        inner = round(RING_STROKE * boldness)
        template, sizes = RING, {"inner": inner, "outer": inner + RING_EDGES}
    markup = template.format(fill=fill, edge=edge, stripes=stripes, **sizes)
    return f'<g transform="{transform}" opacity="{opacity:.2f}">{markup}</g>'


def _clearest_box(shape: Shape, taken: list[_Box], room: float) -> _Box:
    """Return the first place along a shape where its label covers the fewest others."""
    (x, y), (end_x, end_y) = shape.start, shape.end
    width = LABEL_PADDING + LABEL_LETTER * len(shape.label)

    def clashes(box: _Box) -> int:
        return sum(
            abs(box.x - other.x) < (width + other.width) / 2 and abs(box.y - other.y) < LABEL_HEIGHT
            for other in taken
        )

    choices = (
        _Box(
            min(max(x + (end_x - x) * stop, width / 2), room - width / 2),
            y + (end_y - y) * stop + shift * (LABEL_HEIGHT + 1),
            width,
        )
        for shift in LABEL_SHIFTS
        for stop in LABEL_STOPS
    )
    return min(choices, key=clashes)
