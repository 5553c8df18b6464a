"""Why a move is not allowed in a game with columns. A test holds these to laws.py."""

from ...cards.card import FACE_UP
from ...cards.move import DRAW
from ...cards.naming import card_name, counted, plural
from ...cards.piles import WASTE, AnyPiles, Pile
from .. import shared
from ..requests import MoveRequest
from .laws import has_an_empty_column, is_won
from .lifts import free_length, room_in
from .tables import ColumnTables
from .words import cards_in_words, opening_in_words


def against(
    family: ColumnTables, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
) -> str | None:
    """Say why a pile's top cards may not go to another pile."""
    if count > 1 and not (source in family.columns and target in family.columns):
        return shared.ONE_AT_A_TIME
    if turn := shared.TURNS.get((source, target)):
        reason = shared.against_turning(family, piles, redeals, turn)
        must_fill = not reason and turn is DRAW and family.rules.fill_before_draw
        if must_fill and has_an_empty_column(family, piles):
            return "every column must have a card before you draw"
        return reason
    if not (source in family.source_set and (cards := piles[source])):
        return shared.against_lifting(family, piles, source)
    if count > 1 and (reason := _against_run(family, cards, count)):
        return reason
    if source in family.foundations and is_won(family, piles):
        return "the game is won"
    if target not in family.columns:
        return _against_placing(family, piles, source, target)
    if source == target:
        return "it is in that column already"
    reason = _against_building(family, piles[target], cards[-count])
    return reason or (_against_room(family, piles, target, count) if count > 1 else None)


def against_lifting(
    family: ColumnTables, piles: AnyPiles, source: int, card: str | None = None, count: int = 1
) -> str | None:
    """Say why a card is not free to move, with the others of its `count` that lie on it."""
    if source in family.columns and card in piles[source]:
        return _against_run(family, piles[source], count)
    return shared.against_lifting(family, piles, source, card)


def against_any_place(
    family: ColumnTables, piles: AnyPiles, source: int, count: int = 1
) -> str | None:
    """Say why some cards that are free have nowhere to go."""
    card = piles[source][-count]
    takers = [
        column
        for column in family.columns
        if column != source and not _against_building(family, piles[column], card)
    ]
    if takers:
        return _against_room(family, piles, max(takers, key=lambda c: len(piles[c])), count)
    if count > 1 or source in family.foundations or (family.whole_suits and not family.cells):
        return f"no column takes {card_name(card)}"
    cells = () if source in family.cells else family.cells
    if empty := [family.names[cell] for cell in cells if not piles[cell]]:
        return f"only a cell takes it, so name one, as in {family.names[source]}>{empty[0]}"
    reason = "no column takes it, every cell is full" if cells else "no column takes it"
    return f"{reason}, and {shared.against_any_foundation(family, piles, card)}"


def against_card(family: ColumnTables, piles: AnyPiles, request: MoveRequest) -> str | None:
    """Say why a card cannot move, without telling whether it is in the stock or face down."""
    card = str(request.card)
    if card not in family.pack:
        return f"{card_name(card)} is not in this game's pack"
    copies = [
        (source, len(cards) - height)
        for source, cards in enumerate(piles[WASTE:], WASTE)
        for height, other in enumerate(cards)
        if other == card
    ]
    if not copies:
        return f"{card_name(card)} is not face up"

    def how_far_out_of_reach(copy: tuple[int, int]) -> tuple[bool, bool, bool, int]:
        source, count = copy
        is_stuck = count > family.free_cards(piles, source)
        return is_stuck, source in family.runs, count != (request.number or count), count

    source, count = min(copies, key=how_far_out_of_reach)
    if reason := against_lifting(family, piles, source, card, count):
        if source not in family.columns:
            return reason
        return f"{card_name(card)} is under {counted(count - 1, 'card')}, and {reason}"
    if request.number and request.number != count:
        return f"{card_name(card)} heads a run of {count}"
    if request.target:
        return against(family, piles, 0, source, family.numbers[request.target], count)
    return against_any_place(family, piles, source, count)


def _against_run(family: ColumnTables, cards: Pile, count: int) -> str | None:
    """Say why a column's top cards cannot move as one."""
    free = free_length(family, cards)
    if count <= free:
        return None
    if count > len(cards):
        return f"that column has only {len(cards)} {plural('card', len(cards))}"
    if cards[-count] in FACE_UP:
        return "a face-down card cannot move"
    if family.rules.lift == "one":
        return "only one card moves at a time in this game"
    upper, lower = cards[-free], cards[-free - 1]
    fault = "is of another suit than" if upper in family.takes[lower] else "is not built on"
    return f"{card_name(upper)} {fault} {card_name(lower)}, so they cannot move together"


def _against_room(family: ColumnTables, piles: AnyPiles, target: int, count: int) -> str | None:
    """Say why a run is too long to move one card at a time."""
    if not family.counts_room:
        return None
    onto_a_card, to_an_empty_column = room_in(family, piles)
    most = onto_a_card if piles[target] else to_an_empty_column
    if count <= most:
        return None
    where = "" if most == onto_a_card else " to an empty column"
    return f"that is {count} cards, and there is room to move only {most}{where}"


def _against_placing(family: ColumnTables, piles: AnyPiles, source: int, target: int) -> str | None:
    """Say why a pile's top card may not go to a cell or a foundation."""
    if source in family.foundations and target in family.foundations:
        return "no card goes from one foundation to another"
    if target not in family.cells:
        return shared.against_placing(family, piles, piles[source][-1], target)
    if source in family.cells or source in family.foundations:
        return f"no card goes from a {family.kinds[source]} to a cell"
    return "a cell holds only one card" if piles[target] else None


def _against_building(family: ColumnTables, cards: Pile, card: str) -> str | None:
    """Say why a column does not take a card."""
    if not cards:
        return (
            None
            if card in family.openers
            else f"{opening_in_words(family)} can fill an empty column"
        )
    if card in (wanted := family.takes[cards[-1]]):
        return None
    if not wanted:
        return f"nothing goes on {card_name(cards[-1])}"
    return f"{card_name(cards[-1])} takes {cards_in_words(family, wanted)}"
