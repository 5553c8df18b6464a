"""Where each pile of a game with columns lies."""

from ....picture.blocks import GAP, PITCH, WASTE_STEP, Block, above, beside, fan, grid
from ....picture.geometry import CARD_WIDTH, ROW
from .tables import ColumnTables

_COLUMN_STEP = 51
_UNDER_A_ROW = 580
_MANY_COLUMNS = 10
_PHONE_STEPS = {600: 51, 800: 56, 1000: 62, 1200: 70, 1400: 76, 1600: 80}
"""For each height of column, the step between its cards. A longer step is easier to tap.

On a phone the view takes the tallest that it has room for, and elsewhere the first.
"""
_WIDEST_ROW = 13 * PITCH


def wide(family: ColumnTables) -> Block:
    """Return the columns, with four foundations on their right, or with cells or more, above."""
    if family.cells or len(family.foundations) > 4:
        gap = 12 if family.rules.columns >= _MANY_COLUMNS else 22
        return _under_the_others(family, _columns(family, _UNDER_A_ROW, gap), 12, _WIDEST_ROW)
    talon = above(*_talon(family), align=0)
    foundations = grid(family.names_of(family.foundations), 1)
    return beside(talon, _columns(family, 4 * ROW, 12), foundations, gap=GAP // 2, align=0)


def narrow(family: ColumnTables) -> list[Block]:
    """Return the columns under the other piles, for phones of several heights."""
    every_height = (_columns(family, height, 4, step) for height, step in _PHONE_STEPS.items())
    return [_under_the_others(family, columns, 4, 0) for columns in every_height]


def _under_the_others(family: ColumnTables, columns: Block, gap: int, widest: int) -> Block:
    """Put the stock and cells at the top left and the foundations at the top right.

    They take two rows if one would be over two cards wider than both the columns and `widest`.
    """
    hand = beside(*_talon(family), *map(fan, family.names_of(family.cells)), gap=gap)
    foundations = beside(*map(fan, family.names_of(family.foundations)), gap=gap)
    room = columns.width - hand.width - foundations.width
    if not hand.places:
        top = foundations
    elif hand.width + foundations.width > max(columns.width, widest) + 2 * PITCH:
        top = above(foundations, hand)
    else:
        top = beside(
            hand, foundations, gap=max(room, 3 * gap if family.cells else PITCH - CARD_WIDTH)
        )
    return above(top, columns, gap=18 if gap < 12 else 6)


def thumbnail(family: ColumnTables) -> Block:
    """Return the wide layout, with each column about as long as it is at the deal."""
    layout = wide(family)
    shortened = {
        name: layout.places[name]._replace(shown=min(depth + 1, layout.places[name].shown))
        for name, depth in zip(family.names_of(family.columns), family.depths, strict=True)
    }
    return layout._replace(places={**layout.places, **shortened})


def _talon(family: ColumnTables) -> list[Block]:
    """The waste shows as many cards as a draw turns."""
    talon = [fan("stock")] if family.has_stock else []
    if family.has_waste:
        talon.append(fan("waste", dx=WASTE_STEP, shown=family.cards_a_draw))
    return talon


def _columns(family: ColumnTables, height: int, gap: int, step: int = _COLUMN_STEP) -> Block:
    """A column has room for `shown` cards, and closes up when it has more."""
    shown, names = (height - ROW) // step + 1, family.names_of(family.columns)
    return beside(*(fan(name, dy=step, shown=shown) for name in names), gap=gap)
