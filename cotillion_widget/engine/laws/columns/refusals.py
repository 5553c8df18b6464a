"""Why a move is not allowed in a game with columns. A test holds these to laws.py."""

from ...cards.card import FACE_UP
from ...cards.naming import card_name, plural, rank_name
from ...cards.piles import WASTE, AnyPiles, Pile
from .. import shared
from ..requests import MoveRequest
from .laws import built_length, is_won
from .tables import ColumnTables


def against(
    family: ColumnTables, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
) -> str | None:
    """Say why a pile's top cards may not go to another pile."""
    if count > 1 and not (source in family.columns and target in family.columns):
        return shared.ONE_AT_A_TIME
    if turn := shared.TURNS.get((source, target)):
        return shared.against_turning(family, piles, redeals, turn)
    if not (source in family.source_set and (cards := piles[source])):
        return shared.against_lifting(family, piles, source)
    if count > 1 and (reason := _against_run(family, cards, count)):
        return reason
    if source in family.foundations and is_won(family, piles):
        return "the game is won"
    if target not in family.columns:
        return shared.against_placing(family, piles, cards[-count], target)
    if source == target:
        return "it is in that column already"
    return _against_building(family, piles[target], cards[-count])


def against_lifting(
    family: ColumnTables, piles: AnyPiles, source: int, card: str | None = None
) -> str | None:
    """Say why a card is not free to move, with any that lie on it."""
    if card and source in family.columns and card in (cards := piles[source]):
        return _against_run(family, cards, len(cards) - cards.index(card))
    return shared.against_lifting(family, piles, source, card)


def against_any_place(family: ColumnTables, piles: AnyPiles, card: str) -> str:
    """Say that a card fits neither a column nor its foundation."""
    return f"no column takes it, and {shared.against_any_foundation(family, piles, card)}"


def against_card(family: ColumnTables, piles: AnyPiles, request: MoveRequest) -> str | None:
    """Say why a card cannot move, without telling whether it is in the stock or face down."""
    card = str(request.card)
    source = next((pile for pile in range(WASTE, len(piles)) if card in piles[pile]), None)
    if source is None:
        return f"{card_name(card)} is not face up"
    if reason := against_lifting(family, piles, source, card):
        return reason
    run = len(piles[source]) - piles[source].index(card)
    if request.number and request.number != run:
        return f"{card_name(card)} heads a run of {run}"
    if request.target:
        return against(family, piles, 0, source, family.numbers[request.target], run)
    if run > 1:
        return f"no column takes {card_name(card)}"
    return against_any_place(family, piles, card)


def _against_run(family: ColumnTables, cards: Pile, count: int) -> str | None:
    """Say why a column's top cards cannot move as one."""
    free = built_length(family, cards)
    if count <= free:
        return None
    if count > len(cards):
        return f"that column has only {len(cards)} {plural('card', len(cards))}"
    if cards[-count] in FACE_UP:
        return "a face-down card cannot move"
    upper, lower = card_name(cards[-free]), card_name(cards[-free - 1])
    return f"{upper} is not built on {lower}, so they cannot move together"


def _against_building(family: ColumnTables, cards: Pile, card: str) -> str | None:
    """Say why a column does not take a card."""
    if not cards:
        return None if card in family.openers else "only a king can fill an empty column"
    if card in (wanted := family.takes[cards[-1]]):
        return None
    if not wanted:
        return f"nothing goes on {card_name(cards[-1])}"
    sample = min(wanted)
    colour = "any" if len(wanted) > 2 else f"a {sample.colour}"
    return f"{card_name(cards[-1])} takes {colour} {rank_name(sample[0])}"
