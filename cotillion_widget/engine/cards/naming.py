"""Ranks, suits and cards as a player would say them."""

SUIT_NAMES = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_NUMBER_NAMES = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(number: int, noun: str) -> str:
    """Spell a number of things: "two decks" or "16 spaces"."""
    word = _NUMBER_NAMES[number] if number < len(_NUMBER_NAMES) else number
    return f"{word} {plural(noun, number)}"


def plural(noun: str, number: int) -> str:
    """Return a noun as it stands after this number: "card" or "cards"."""
    return noun if number == 1 else f"{noun}s"


def rank_name(rank: str) -> str:
    """Spell a rank letter: "queen" or "10"."""
    return _RANK_NAMES.get(rank, rank)


def card_name(card: str) -> str:
    """Spell a card: "the 10 of hearts"."""
    return f"the {rank_name(card[0])} of {SUIT_NAMES[card[1]]}s"


def sentence(clause: str) -> str:
    """Give a clause a capital and a full stop."""
    return f"{clause[0].upper()}{clause[1:]}."
