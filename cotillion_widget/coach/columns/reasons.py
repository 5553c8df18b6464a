"""Say what a plan is for, in terms of what a player can see."""

from collections.abc import Sequence

from ...engine.cards.move import DRAW, REDEAL, Move
from ...engine.cards.naming import card_name, counted, sentence
from ...engine.laws.families import family_for
from ...engine.positions.position import PlayerView


def reason_for(view: PlayerView, moves: Sequence[Move]) -> str:
    """Return the reason for a plan's first move."""
    family, first, last = family_for(view.rules), moves[0], moves[-1]
    if first == DRAW and not view.stock_seen and len(view.unseen) > 1:
        if view.redeals_left is None:
            return "Going through the stock costs nothing, and shows its cards."
        return "No other move looks better before it."
    if first in (DRAW, REDEAL):
        position = view.sample()
        for made, move in enumerate(moves):
            if move not in (DRAW, REDEAL):
                return _drawing_to(card_name(str(position.card(move))), moves[:made])
            position = position.after(move)
    if last not in (DRAW, REDEAL) and view.face_down(last.source):
        turns = "it turns" if len(moves) == 1 else "it is on the way to turning"
        if len(moves) > 1 or len(view[last.source]) == last.count:
            return sentence(f"{turns} a card in {family.labels[family.numbers[last.source]]}")
    if family.builds(first):
        return "It fits its foundation."
    return "It tidies the columns." if last == DRAW else "It is on the way to a higher score."


def _drawing_to(card: str, turns: Sequence[Move]) -> str:
    """Say how many draws reach a card, and whether the waste is turned over on the way."""
    draws = turns.count(DRAW)
    way = counted(draws, "draw")
    if REDEAL in turns:  # A redeal empties the waste, so a draw always follows it.
        way = f"a redeal and {way}" if turns[0] == REDEAL else f"{way}, with a redeal on the way,"
    return sentence(f"{way} {'reaches' if len(turns) == 1 else 'reach'} {card}")
