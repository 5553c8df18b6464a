"""Where each pile of a game with columns lies."""

from ....picture.blocks import GAP, PITCH, ROW, WASTE_STEP, Block, above, beside, fan, grid
from ....picture.geometry import CARD_WIDTH
from .tables import ColumnTables

_COLUMN_STEP = 51
_PHONE_COLUMN = 600  # Klondike's longest column still shows each card's rank in this.


def wide(family: ColumnTables) -> Block:
    """Return the columns, with the stock on their left and the foundations on their right."""
    talon = above(fan("stock"), _waste(family), align=0)
    foundations = grid(family.names_of(family.foundations), 1)
    return beside(talon, _columns(family, 4 * ROW, 12), foundations, gap=GAP // 2, align=0)


def narrow(family: ColumnTables) -> Block:
    """Return the columns under the stock and the foundations, for a phone."""
    columns, talon = _columns(family, _PHONE_COLUMN, 4), beside(fan("stock"), _waste(family), gap=4)
    foundations = beside(*map(fan, family.names_of(family.foundations)), gap=4)
    room = max(columns.width - talon.width - foundations.width, PITCH - CARD_WIDTH)
    return above(beside(talon, foundations, gap=room), columns, gap=18)


def thumbnail(family: ColumnTables) -> Block:
    """Return the wide layout, with each column about as long as it is at the deal."""
    layout = wide(family)
    shortened = {
        name: layout.places[name]._replace(shown=2 + number if family.has_waste else 2)
        for number, name in enumerate(family.names_of(family.columns))
    }
    return layout._replace(places={**layout.places, **shortened})


def _waste(family: ColumnTables) -> Block:
    """The waste shows as many cards as a draw turns."""
    if not family.has_waste:
        return Block(0, 0, {})
    return fan("waste", dx=WASTE_STEP, shown=family.cards_a_draw)


def _columns(family: ColumnTables, height: int, gap: int) -> Block:
    """A column has room for `shown` cards, and closes up when it has more."""
    shown, names = (height - ROW) // _COLUMN_STEP + 1, family.names_of(family.columns)
    return beside(*(fan(name, dy=_COLUMN_STEP, shown=shown) for name in names), gap=gap)
