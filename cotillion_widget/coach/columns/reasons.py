"""Say what a plan is for, and what a move gives up, in terms of what a player can see."""

from collections.abc import Sequence
from itertools import accumulate

from ...engine.cards.card import FACE_UP, Card
from ...engine.cards.move import DRAW, REDEAL, Move
from ...engine.cards.naming import card_name, counted, sentence
from ...engine.cards.piles import WASTE, Piles
from ...engine.laws.columns.family import Columns
from ...engine.laws.columns.safety import cards_that_may_need
from ...engine.positions.board import every_pile
from ...engine.positions.position import PlayerView, Position
from .tables import columns_for

_TURNS = (DRAW, REDEAL)


def reason_for(view: PlayerView, moves: Sequence[Move]) -> str:
    """Return the reason for a plan's first move, and why any card that could go home waits."""
    family = columns_for(view.rules)
    positions = list(accumulate(moves, Position.after, initial=view.sample()))
    reason = sentence(_purpose(view, moves, positions))
    home = next(filter(family.builds, view.legal_moves), None)
    if home and not family.builds(moves[0]):
        return f"{reason} {sentence(_waiting(family, home, moves, positions))}"
    return reason


def _purpose(view: PlayerView, moves: Sequence[Move], positions: Sequence[Position]) -> str:
    family, first = columns_for(view.rules), moves[0]
    if first == DRAW and not view.stock_seen and len(view.unseen) > 1:
        if view.redeals_left is None and family.has_waste:
            return "going through the stock costs nothing, and shows its cards"
        return "no card is worth moving first" if view.legal_moves[1:] else "no card can move"
    if first in _TURNS:
        turns = next((n for n, move in enumerate(moves) if move not in _TURNS), 0)
        if turns and moves[turns].source == "waste":
            return _drawing_to(card_name(str(positions[turns].card(moves[turns]))), moves[:turns])
    elif len(moves) == 1 and (column := _column_turned(family, *positions)):
        return f"it turns a card in {column}"
    elif gain := _gain(family, every_pile(view), first):
        return gain
    if positions[-1].status == "won":
        return "it is on the way to a win"
    if column := _column_turned(family, *positions[-2:]):
        return f"it is on the way to turning a card in {column}"
    if moves[-1] == DRAW:
        return _before_a_draw(family, every_pile(view), first)
    return "it is on the way to a higher score"


def _before_a_draw(family: Columns, piles: Piles, move: Move) -> str:
    source, target = family.routes[move]
    rest = piles[source][: -move.count]
    if source == WASTE:
        return "it takes a card off the waste, where the next draw would cover it"
    if family.rules.fill_before_draw and target in family.columns and not piles[target]:
        return "it uses the empty column, which must be filled before the next draw"
    if rest and source in family.columns:
        return f"it uncovers {card_name(rest[-1])} before the next draw"
    return "it tidies the columns before the next draw"


def _column_turned(family: Columns, before: Position, after: Position) -> str | None:
    for column in family.columns:
        if after.face_down(family.names[column]) < before.face_down(family.names[column]):
            return family.labels[column]
    return None


def _gain(family: Columns, piles: Piles, move: Move) -> str | None:
    """Say what a move of cards does by itself, if that is plain to see."""
    source, target = family.routes[move]
    rest, card, there = piles[source][: -move.count], piles[source][-move.count], piles[target]
    if family.builds(move):
        return "it fits its foundation"
    if source in family.cells:
        return "it frees a cell"
    if source not in family.columns:
        return None
    if not rest:
        return f"it empties {family.labels[source]}" if there else None
    if rest[-1] not in FACE_UP and _fits_a_foundation(family, piles, rest[-1]):
        return f"it uncovers {card_name(rest[-1])}, which can go home"
    in_a_run = there and card in family.joins[there[-1]]
    if family.rules.lift == "suit" and in_a_run and card not in family.joins.get(rest[-1], ()):
        return "it makes a longer run of one suit"
    return None


def _fits_a_foundation(family: Columns, piles: Piles, card: Card) -> bool:
    return any(len(piles[foundation]) == height for foundation, height in family.homes[card])


def _drawing_to(card: str, turns: Sequence[Move]) -> str:
    """Say how many draws reach a card, and whether the waste is turned over on the way."""
    draws = turns.count(DRAW)
    way = counted(draws, "draw")
    if REDEAL in turns:  # A redeal empties the waste, so a draw always follows it.
        way = f"a redeal and {way}" if turns[0] == REDEAL else f"{way}, with a redeal on the way,"
    return f"{way} {'reaches' if len(turns) == 1 else 'reach'} {card}"


def _waiting(
    family: Columns, home: Move, moves: Sequence[Move], positions: Sequence[Position]
) -> str:
    """Say why a plan does not begin by sending a card home."""
    piles, card = every_pile(positions[0]), Card(str(positions[0].card(home)))
    has_twins, source = len(family.homes[card]) > 1, family.routes[home][0]
    place = "the waste" if source == WASTE else family.labels[source]
    name = f"{card_name(card)} in {place}" if has_twins else card_name(card)
    fits = f"{name} could go home, but"
    for move, position in zip(moves, positions, strict=False):
        if move in _TURNS:
            continue
        pile = move.source if family.builds(move) else move.target
        if position[pile][-1:] == (card,) and (pile == home.source or not has_twins):
            if family.builds(move):
                return f"{name} can go home afterwards"
            return f"{fits} {card_name(str(position.card(move)))} is to go on it"
    if source == WASTE and family.rules.draw > 1:
        return f"{fits} that would change which cards the draws turn"
    if others := cards_that_may_need(family, piles, card):
        load = " and any cards that it carries" if family.rules.lift == "any" else ""
        return f"{fits} {card_name(others[0])}{load} may need to go on it"
    if has_twins:
        return f"{fits} its twin may need the place more"
    return f"{name} could go home, and that can wait"


def cost_in_words(view: PlayerView, move: Move) -> str | None:
    """Say what a move gives up, as in "your move filled the last empty cell"."""
    family, piles = columns_for(view.rules), every_pile(view)
    if move in _TURNS:
        return _cost_of_turning(family, piles, move)
    source, target = family.routes[move]
    card, there = piles[source][-move.count], piles[target]
    if family.builds(move):
        others = cards_that_may_need(family, piles, card)
        return f"took away a place for {card_name(others[0])}" if others else None
    if there:
        return f"covered {card_name(there[-1])}"
    kind = family.kinds[target]
    is_last = sum(not piles[pile] for pile in family.piles_of[kind]) == 1
    return f"filled {'the last' if is_last else 'an'} empty {kind}"


def _cost_of_turning(family: Columns, piles: Piles, move: Move) -> str | None:
    if move == REDEAL:
        return None
    if not family.has_waste:
        return "dealt cards over the columns too soon"
    return f"covered {card_name(piles[WASTE][-1])}" if piles[WASTE] else None
