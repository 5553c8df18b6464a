"""How a game with columns is shuffled and laid out."""

from collections.abc import Callable

from ....errors import RulesError
from ...cards.card import CARD_BY_TEXT, DECK, FACE_DOWN, RANKS, Card
from ...cards.piles import ENDLESS, STOCK, Pile
from ..numbering import Numbering
from .suits import clear_suits
from .tables import ColumnTables

_MICROSOFT_SEEDS = 2**31
_MICROSOFT_PACK = [CARD_BY_TEXT[rank + suit] for rank in RANKS for suit in "CDHS"]


def shuffle(family: ColumnTables, seed: int) -> list[Card]:
    """Return the pack in the order of dealing, which may be that of Microsoft's FreeCell."""
    is_numbered = family.rules.microsoft_deals and seed < _MICROSOFT_SEEDS
    if not is_numbered or family.shuffled != list(DECK):
        return Numbering.shuffle(family, seed)
    left, pack = list(_MICROSOFT_PACK), []
    while left:
        seed = (seed * 214013 + 2531011) % _MICROSOFT_SEEDS
        place = (seed >> 16) % len(left)
        pack.append(left[place])
        left[place] = left[-1]
        left.pop()
    return pack


def deal(family: ColumnTables, piles: list[Pile], pack: list[Card]) -> int:
    """Deal a row at a time to each column that is not yet at its depth, and then to the cells."""
    columns, dealt = list(zip(family.columns, family.depths, family.backs, strict=True)), 0
    for row in range(max(family.depths)):
        for pile, depth, backs in columns:
            if row < depth:
                piles[pile] += (FACE_DOWN[pack[dealt]] if row < backs else pack[dealt],)
                dealt += 1
    for cell in family.cells[: family.rules.filled_cells]:
        piles[cell] = (pack[dealt],)
        dealt += 1
    clear_suits(family, piles)
    return dealt


def scatter(
    family: ColumnTables, piles: list[Pile], loose: list[Card], uniform: Callable[[], float]
) -> int:
    """Fill the cells, and share the other cards among the columns and perhaps the stock.

    A draw that costs nothing would be a second way to win a puzzle, so an endless stock is empty.
    """
    if family.whole_suits:
        raise RulesError("Puzzles cannot be composed for a game that is cleared by whole suits.")
    width, loose = len(family.columns), sorted(loose, key=lambda _: uniform())
    for cell in family.cells:
        piles[cell], loose = tuple(loose[:1]), loose[1:]
    may_draw = family.has_stock and family.redeals != ENDLESS and uniform() >= 0.5
    in_stock = min(width, len(loose) // 2) if may_draw else 0
    piles[STOCK], loose = tuple(loose[:in_stock]), loose[in_stock:]
    for number, card in enumerate(loose):
        column = family.columns[number if number < width else int(uniform() * width)]
        is_covered = family.face_down_piles and piles[column]
        piles[column] = (FACE_DOWN[card] if is_covered else card, *piles[column])
    return min(family.redeals, 0)
