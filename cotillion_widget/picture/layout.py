"""Where each pile lies, for the picture and the live table alike.

A layout follows from a game's shape, so house rules get one too.
"""

import math

from .blocks import CARD_WIDTH, COLUMN, GAP, ROW, Block, Place, above, beside, fan, grid, padded
from .scene import Shape

_SUITS = 4
_WASTE_STEP = 30  # Enough to read the corner of each card.
_COLUMN_STEP = 51
_LEAST_RESERVE_STEP = 56
_NARROW_COLUMNS = 6
_WIDEST = 13 * COLUMN


def wide_layout(shape: Shape) -> Block:
    """Return the traditional layout, or one in rows where that would be too wide."""
    if shape.columns:
        sides = above(fan("stock"), _waste(shape), align=0), _foundation_columns(shape)
        return beside(sides[0], _columns(shape, _SUITS * ROW, 12), sides[1], gap=GAP // 2, align=0)
    if shape.reserve:
        layout = _dance_floor(shape)
    elif _has_captives(shape):
        layout = beside(above(_spaces(shape, 3), _talon()), _ring(shape), gap=GAP)
    elif shape.spaces and _runs(shape) > 2:
        layout = beside(_foundation_columns(shape), above(_spaces(shape, 3), _talon()), gap=GAP)
    else:
        hand = beside(_talon(), _spaces(shape, 3), gap=COLUMN + 12)
        layout = above(_foundation_rows(shape), hand, gap=16)
    if layout.width <= _WIDEST:
        return layout
    spaces = _spaces(shape, math.ceil(len(shape.spaces) / 11) or 1)
    reserve = _reserve(shape, most_columns=8)
    return above(_foundation_rows(shape), spaces, beside(reserve, _talon(), gap=GAP), gap=16)


def narrow_layout(shape: Shape) -> Block:
    """Return a layout that keeps the cards readable on a phone."""
    if shape.columns:
        columns, talon = _columns(shape, 5 * ROW, 4), beside(fan("stock"), _waste(shape))
        homes = _foundation_rows(shape)
        room = max(columns.width - talon.width - homes.width, COLUMN - CARD_WIDTH)
        return above(beside(talon, homes, gap=room), columns, gap=12)
    foundations = _ring(shape) if _has_captives(shape) else _foundation_columns(shape)
    free = _NARROW_COLUMNS - math.ceil(foundations.width / COLUMN)
    if len(shape.spaces) <= free * _SUITS:
        floor = beside(foundations, _spaces(shape, _SUITS), gap=GAP // 2)
    else:
        rows = math.ceil(len(shape.spaces) / _NARROW_COLUMNS) or 1
        floor = above(foundations, _spaces(shape, rows), gap=12)
    reserve = _reserve(shape, most_columns=_NARROW_COLUMNS)
    if 0 < len(shape.reserve) <= _NARROW_COLUMNS - 2:
        talon = above(fan("stock"), fan("waste", dx=_WASTE_STEP - 2, shown=5), gap=14, align=0)
        hand = beside(reserve, talon, gap=GAP // 2, align=0)
    else:
        hand = above(reserve, _talon())
    layout = above(floor, hand, gap=12)
    # A margin makes the cards smaller, which keeps a tall layout on the screen.
    return padded(layout, (_NARROW_COLUMNS - (layout.height < 6 * ROW)) * COLUMN)


def _waste(shape: Shape) -> Block:
    """Beside columns, it shows as many cards as a draw turns."""
    return fan("waste", dx=_WASTE_STEP, shown=shape.draw) if shape.draw else Block(0, 0, {})


def _columns(shape: Shape, height: int, gap: int) -> Block:
    """A column has room for `shown` cards, and closes up when it has more."""
    shown = (height - ROW) // _COLUMN_STEP + 1
    return beside(*(fan(name, dy=_COLUMN_STEP, shown=shown) for name in shape.columns), gap=gap)


def _dance_floor(shape: Shape) -> Block:
    """The foundations in the middle, the reserve on the left wing, the spaces on the right."""
    reserve, talon = _reserve(shape, most_columns=4), _talon()
    slack = max(_SUITS * ROW - reserve.height - talon.height, 0)
    left = above(reserve, talon, gap=slack)
    return beside(left, _foundation_columns(shape), _spaces(shape, _SUITS), gap=GAP, align=0)


def _has_captives(shape: Shape) -> bool:
    """Whether one group of single cards has two other groups to surround it."""
    return _runs(shape) == len(shape.groups) == 3 and [n for n, _ in shape.groups].count(1) == 1


def _ring(shape: Shape) -> Block:
    """The single cards in the middle and the other foundations round them, a suit a quarter."""
    outer = [(238, 112), (84, 266)]
    (right, _), (_, bottom) = outer
    places = {}
    for length, names in shape.groups:
        x, y = (COLUMN // 2, ROW // 2) if length == 1 else outer.pop()
        for name, (across, down) in zip(names, [(-1, -1), (1, -1), (1, 1), (-1, 1)], strict=True):
            places[name] = Place(right + across * x, bottom + down * y)
    return Block(2 * right + CARD_WIDTH, 2 * bottom + ROW, places)


def _runs(shape: Shape) -> int:
    return sum(len(names) for _, names in shape.groups) // _SUITS


def _talon() -> Block:
    return beside(fan("stock"), fan("waste", dx=_WASTE_STEP, shown=8), gap=26)


def _reserve(shape: Shape, most_columns: int) -> Block:
    depth = shape.reserve_depth
    step = max(ROW // max(depth - 1, 2), _LEAST_RESERVE_STEP)
    piles = [fan(name, dy=step, shown=depth) for name in shape.reserve]
    return above(
        *(beside(*piles[n : n + most_columns]) for n in range(0, len(piles), most_columns))
    )


def _spaces(shape: Shape, most_rows: int) -> Block:
    """The spaces in a square if they make one, and otherwise in as few columns as fit."""
    columns = max(math.ceil(len(shape.spaces) / most_rows), 1)
    if (side := math.isqrt(len(shape.spaces))) ** 2 == len(shape.spaces) and 0 < side <= most_rows:
        columns = side
    return grid(shape.spaces, columns)


def _foundation_columns(shape: Shape) -> Block:
    """One suit a row."""
    return beside(*(grid(names, len(names) // _SUITS) for _, names in shape.groups))


def _foundation_rows(shape: Shape) -> Block:
    """Rows of eight."""
    return grid([name for _, names in shape.groups for name in names], 2 * _SUITS)
