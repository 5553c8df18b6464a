"""How a game with columns is laid out at the start, and which rules and piles it allows."""

from collections.abc import Callable

from ....errors import RulesError
from ...cards.card import FACE_DOWN, RANKS, Card
from ...cards.piles import ENDLESS, STOCK, WASTE, Pile, Piles
from ..options import Options
from .tables import ColumnTables


def check_rules(rules: Options) -> None:
    """Refuse foundations that split a suit, and a waste's options in a game that has none."""
    if any(len(run) != len(RANKS) for run in (*rules.foundations[:2], *rules.red_foundations[:2])):
        raise RulesError("With columns, each suit has one foundation of all 13 ranks.")
    if len(rules.red_foundations) > 1:
        raise RulesError("red_foundations takes one run.")
    if rules.deal_to_columns and (rules.redeals != 0 or rules.draw != 1):
        raise RulesError(
            "A game that deals to its columns has no waste, so give draw=1 and redeals=0."
        )


def deal(family: ColumnTables, piles: list[Pile], pack: list[Card]) -> int:
    """Deal one row, or with face-down cards, rows that each start a column further right."""
    face_down, dealt = family.rules.face_down, 0
    for row in range(len(family.columns) if face_down else 1):
        for pile in family.columns[row:]:
            is_covered = face_down and pile != family.columns[row]
            piles[pile] += (FACE_DOWN[pack[dealt]] if is_covered else pack[dealt],)
            dealt += 1
    return dealt


def scatter(
    family: ColumnTables, piles: list[Pile], loose: list[Card], uniform: Callable[[], float]
) -> int:
    """Share the cards among the columns, with perhaps a few in the stock.

    A draw that costs nothing would be a second way to win a puzzle, so an endless stock is empty.
    """
    width, loose = len(family.columns), sorted(loose, key=lambda _: uniform())
    in_stock = 0 if family.redeals == ENDLESS or uniform() < 0.5 else min(width, len(loose) // 2)
    piles[STOCK], loose = tuple(loose[:in_stock]), loose[in_stock:]
    for number, card in enumerate(loose):
        column = family.columns[number if number < width else int(uniform() * width)]
        is_covered = family.rules.face_down and piles[column]
        piles[column] = (FACE_DOWN[card] if is_covered else card, *piles[column])
    return min(family.redeals, 0)


def check_piles(family: ColumnTables, piles: Piles) -> None:
    """Refuse cards in a waste that the game does not have."""
    if piles[WASTE] and not family.has_waste:
        raise RulesError("This game has no waste.")
