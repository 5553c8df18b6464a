"""Where each pile of a dance lies. It follows from the rules, so house rules get a layout too."""

import math

from ....picture.blocks import GAP, PITCH, WASTE_STEP, Block, Place, above, beside, fan, grid
from ....picture.geometry import CARD_WIDTH, ROW
from .tables import DanceTables

_SUITS = 4
_LEAST_RESERVE_STEP = 56
_ACROSS_A_PHONE = 6
_WIDEST = 13 * PITCH


def wide(family: DanceTables) -> Block:
    """Return the traditional layout, or one in rows where that would be too wide."""
    if family.reserve:
        layout = _dance_floor(family)
    elif _has_captives(family):
        layout = beside(above(_spaces(family, 3), _talon()), _circle(family), gap=GAP)
    elif family.spaces and len(family.rules.foundations) > 2:
        layout = beside(_foundations_by_suit(family), above(_spaces(family, 3), _talon()), gap=GAP)
    else:
        hand = beside(_talon(), _spaces(family, 3), gap=PITCH + 12)
        layout = above(_foundations_in_rows(family), hand, gap=16)
    if layout.width <= _WIDEST:
        return layout
    spaces = _spaces(family, math.ceil(len(family.spaces) / 11) or 1)
    reserve = _reserve(family, most_across=8)
    return above(_foundations_in_rows(family), spaces, beside(reserve, _talon(), gap=GAP), gap=16)


def squat(family: DanceTables) -> Block:
    """Return a nearly square layout, for a short phone. The reserve lies on its side."""
    foundations, spaces = _foundations(family), _spaces(family, _SUITS)
    talon = above(fan("stock"), fan("waste", dy=_LEAST_RESERVE_STEP, shown=7), gap=16)
    depth = family.rules.reserve_depth
    piles = [fan(name, dx=WASTE_STEP + 6, shown=depth) for name in family.names_of(family.reserve)]
    reserve = above(*(beside(*piles[n : n + 4], gap=GAP // 2) for n in range(0, len(piles), 4)))
    return above(beside(foundations, spaces, talon, gap=GAP // 2), reserve)


def tall(family: DanceTables) -> Block:
    """Return a layout of at most six cards across, for a tall phone."""
    foundations = _foundations(family)
    free = _ACROSS_A_PHONE - math.ceil(foundations.width / PITCH)
    if len(family.spaces) <= free * _SUITS:
        floor = beside(foundations, _spaces(family, _SUITS), gap=GAP // 2)
    elif len(family.spaces) <= free * (_SUITS + 1):
        floor = beside(foundations, grid(family.names_of(family.spaces), free), gap=GAP // 2)
    else:
        rows = math.ceil(len(family.spaces) / _ACROSS_A_PHONE) or 1
        floor = above(foundations, _spaces(family, rows), gap=12)
    reserve = _reserve(family, most_across=_ACROSS_A_PHONE)
    if 0 < len(family.reserve) <= _ACROSS_A_PHONE - 2:
        talon = above(fan("stock"), fan("waste", dx=WASTE_STEP - 2, shown=5), gap=14, align=0)
        hand = beside(reserve, talon, gap=GAP // 2, align=0)
    else:
        hand = above(reserve, _talon())
    return above(floor, hand, gap=12)


def _foundations(family: DanceTables) -> Block:
    return _circle(family) if _has_captives(family) else _foundations_by_suit(family)


def _dance_floor(family: DanceTables) -> Block:
    """Put the foundations in the middle, the reserve on the left and the spaces on the right."""
    reserve, talon = _reserve(family, most_across=4), _talon()
    slack = max(_SUITS * ROW - reserve.height - talon.height, 0)
    left = above(reserve, talon, gap=slack)
    return beside(left, _foundations_by_suit(family), _spaces(family, _SUITS), gap=GAP, align=0)


def _has_captives(family: DanceTables) -> bool:
    """Whether one group of single cards has two other groups to surround it."""
    lengths = [length for length, _ in family.foundation_groups]
    return len(family.rules.foundations) == len(lengths) == 3 and lengths.count(1) == 1


def _circle(family: DanceTables) -> Block:
    """Put the single cards in the middle and the others round them, with a quarter to a suit."""
    outer = [(238, 112), (84, 266)]
    (right, _), (_, bottom) = outer
    places = {}
    for length, names in family.foundation_groups:
        x, y = (PITCH // 2, ROW // 2) if length == 1 else outer.pop()
        for name, (across, down) in zip(names, [(-1, -1), (1, -1), (1, 1), (-1, 1)], strict=True):
            places[name] = Place(right + across * x, bottom + down * y)
    return Block(2 * right + CARD_WIDTH, 2 * bottom + ROW, places)


def _talon() -> Block:
    return beside(fan("stock"), fan("waste", dx=WASTE_STEP, shown=8), gap=26)


def _reserve(family: DanceTables, most_across: int) -> Block:
    depth = family.rules.reserve_depth
    step = max(ROW // max(depth - 1, 2), _LEAST_RESERVE_STEP)
    piles = [fan(name, dy=step, shown=depth) for name in family.names_of(family.reserve)]
    return above(*(beside(*piles[n : n + most_across]) for n in range(0, len(piles), most_across)))


def _spaces(family: DanceTables, most_rows: int) -> Block:
    """Put the spaces in a square if they make one, and otherwise as few across as will do."""
    names = family.names_of(family.spaces)
    across = max(math.ceil(len(names) / most_rows), 1)
    if (side := math.isqrt(len(names))) ** 2 == len(names) and 0 < side <= most_rows:
        across = side
    return grid(names, across)


def _foundations_by_suit(family: DanceTables) -> Block:
    return beside(*(grid(names, len(names) // _SUITS) for _, names in family.foundation_groups))


def _foundations_in_rows(family: DanceTables) -> Block:
    return grid(family.names_of(family.foundations), 2 * _SUITS)
