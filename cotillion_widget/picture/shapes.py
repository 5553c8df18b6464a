"""Arrows, rings and their labels as SVG. js/board/shapes.ts draws the same on the table."""

import math
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from .geometry import (
    ARROW,
    ARROW_HEAD,
    BOW_LEFT,
    BOW_RIGHT,
    LABEL,
    LABEL_HEIGHT,
    LABEL_LETTER,
    LABEL_PADDING,
    LABEL_SHIFTS,
    LABEL_STOPS,
    LEAST_BOLDNESS,
    LEAST_OPACITY,
    MARK_EDGES,
    MARK_INKS,
    MARK_STROKE,
    MOST_BOW,
    MOST_OPACITY,
    NOTE_INK,
    RING,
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


class Room(NamedTuple):
    """The width of a picture, and the height of the middle of its cards."""

    width: float
    middle: float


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


def draw_shapes(shapes: Iterable[Shape], room: Room) -> str:
    """Return the markup. The boldest lie on top, and labels above all."""
    in_order = sorted(shapes, key=lambda shape: shape.weight)
    boxes: list[_Box] = []
    labels = []
    for shape in reversed(in_order):
        if shape.label:
            boxes.append(box := _clearest_box(shape, boxes, room))
            markup = LABEL.format(
                left=-box.width / 2, width=box.width, fill=shape.ink[0], text=escape(shape.label)
            )
            labels.append(f'<g transform="translate({box.x:.0f} {box.y:.0f})">{markup}</g>')
    return "".join([*(_outline(shape, room) for shape in in_order), *labels])


def _bow(shape: Shape, room: Room) -> float:
    """Return how far down an arrow is pulled. It is towards the middle, and only if it is level."""
    (x, y), (end_x, _) = shape.start, shape.end
    if not shape.label or x == end_x:
        return 0
    across = abs(end_x - x)
    levelness = (across / math.dist(shape.start, shape.end)) ** 8
    pull = min(across * (BOW_RIGHT if end_x > x else BOW_LEFT), MOST_BOW) * levelness
    return pull if y < room.middle else -pull


def _outline(shape: Shape, room: Room) -> str:
    (x, y), (end_x, end_y), (fill, edge, stripes), _, weight = shape
    boldness = LEAST_BOLDNESS + (1 - LEAST_BOLDNESS) * weight
    opacity = LEAST_OPACITY + (MOST_OPACITY - LEAST_OPACITY) * weight
    dx, dy = end_x - x, end_y - y
    via_x, via_y = dx / 2, dy / 2 + _bow(shape, room)
    angle, head = math.atan2(dy - via_y, dx - via_x), ARROW_HEAD * boldness
    neck = f"{dx - head * math.cos(angle):.1f} {dy - head * math.sin(angle):.1f}"
    inner = round(MARK_STROKE * boldness, 1)
    markup = (ARROW if dx or dy else RING).format(
        fill=fill,
        edge=edge,
        stripes=stripes,
        inner=inner,
        outer=inner + MARK_EDGES * boldness,
        shaft=f"M0 0Q{via_x:.1f} {via_y:.1f} {neck}",
        head=f"translate({neck}) rotate({math.degrees(angle):.1f}) scale({boldness:.2f})",
    )
    return f'<g transform="translate({x} {y})" opacity="{opacity:.2f}">{markup}</g>'


def _clearest_box(shape: Shape, taken: list[_Box], room: Room) -> _Box:
    """Return the first place along a shape where its label covers the fewest others."""
    (x, y), (end_x, end_y) = shape.start, shape.end
    width, bow = LABEL_PADDING + LABEL_LETTER * len(shape.label), _bow(shape, room)

    def clashes(box: _Box) -> int:
        return sum(
            abs(box.x - other.x) < (width + other.width) / 2 and abs(box.y - other.y) < LABEL_HEIGHT
            for other in taken
        )

    choices = (
        _Box(
            min(max(x + (end_x - x) * stop, width / 2), room.width - width / 2),
            y + (end_y - y) * stop + 2 * stop * (1 - stop) * bow + shift * (LABEL_HEIGHT + 1),
            width,
        )
        for shift in LABEL_SHIFTS
        for stop in LABEL_STOPS
    )
    return min(choices, key=clashes)
