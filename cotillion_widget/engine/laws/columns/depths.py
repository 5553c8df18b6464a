"""How many cards the deal gives to each column and to the stock."""

from ...cards.card import SUITS
from ..options import Options


def depths_of(rules: Options) -> list[int]:
    """Return how many cards each column is dealt."""
    columns = range(rules.columns)
    if rules.depths == ():
        return [column + 1 if rules.face_down else 1 for column in columns]
    if isinstance(rules.depths, int):
        return [rules.depths] * rules.columns
    if isinstance(rules.depths, str):
        rows, extra = divmod(max(_shuffled_size(rules) - rules.filled_cells, 0), rules.columns)
        return [rows + 1 if column < extra else rows for column in columns]
    return list(rules.depths)


def face_down_of(rules: Options) -> list[int]:
    """Return how many of each column's cards are dealt face down."""
    if not isinstance(rules.face_down, bool):
        return list(rules.face_down)
    return [max(depth - 1, 0) if rules.face_down else 0 for depth in depths_of(rules)]


def stock_size_of(rules: Options) -> int:
    """Return how many cards the deal leaves. It is negative if the pack is too small."""
    return _shuffled_size(rules) - sum(depths_of(rules)) - rules.filled_cells


def _shuffled_size(rules: Options) -> int:
    starters = len(SUITS) * rules.decks if rules.deal_starters else 0
    return rules.pack_size - starters
