"""Ranks, suits and cards as a player would say them."""

SUIT_NAMES = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


def rank_name(rank: str) -> str:
    """Spell a rank letter: "queen" or "10"."""
    return _RANK_NAMES.get(rank, rank)


def card_name(card: str) -> str:
    """Spell a card: "the 10 of hearts"."""
    return f"the {rank_name(card[0])} of {SUIT_NAMES[card[1]]}s"


def sentence(clause: str) -> str:
    """Give a clause a capital and a full stop."""
    return f"{clause[0].upper()}{clause[1:]}."
