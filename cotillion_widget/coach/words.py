"""Moves in a player's words."""

from itertools import groupby, takewhile

from ..engine.cards.move import DRAW, REDEAL, Move, Moves
from ..engine.cards.naming import card_name, counted
from ..engine.cards.piles import WASTE
from ..engine.laws.families import family_for
from ..engine.positions.board import every_pile
from ..engine.positions.playout import after_all
from ..engine.positions.position import Position


def in_words(position: Position, move: Move) -> str:
    """Return a move as an order: "draw", or "play the 4 of hearts from space 3"."""
    if move in (DRAW, REDEAL):
        return str(move)
    family, card = family_for(position.rules), str(position.card(move))
    source, target = family.routes[move]
    if not family.builds(move):
        return family.placing_in_words(every_pile(position), card, target)
    return (
        f"play {card_name(card)} from {'the waste' if source == WASTE else family.labels[source]}"
    )


def opening_in_words(position: Position, line: Moves) -> str:
    """Return as an order the first card that a line moves, and the draws that come before it."""
    turns = list(takewhile((DRAW, REDEAL).__contains__, line))
    orders = []
    for turn, run in groupby(turns):
        times = len(list(run))
        orders.append(f"{turn} {counted(times, 'time')}" if times > 1 else str(turn))
    if len(line) > len(turns):
        orders.append(in_words(after_all(position, turns, []), line[len(turns)]))
    return ", then ".join(orders)
