"""The rules and moves of a game with columns, in a player's words."""

from ...cards.naming import card_name, counted
from ...cards.piles import AnyPiles
from ..describe import stock_in_words
from .tables import ColumnTables

HANDLING_HELP = " A card takes its run along. The up and down arrows choose a card in a column."


def rules_in_words(family: ColumnTables) -> list[str]:
    """Return the paragraphs on the columns and the stock."""
    rules = family.rules
    sources = "a column or the waste" if family.has_waste else "a column"
    sentences = [
        f"The table has {counted(rules.columns, 'column')}.",
        f"The top card of {sources} may go to a foundation that needs it,",
        "or onto a card of the other colour, one rank higher."
        if rules.build == "alternate"
        else "or onto any card two ranks higher, round the corner, so a queen goes on an ace.",
        "A run that is built so may move as one, whole or in part.",
        f"{'Only a king' if rules.kings_only else 'Any card'} may fill an empty column.",
        "A face-down card turns up when it is uncovered." if rules.face_down else "",
        "A foundation's top card may go back to a column."
        if rules.take_back
        else "Nothing leaves a foundation.",
    ]
    dealing = "Each draw deals a card from the stock to every column. There is no redeal."
    return [
        " ".join(filter(None, sentences)),
        stock_in_words(rules) if family.has_waste else dealing,
    ]


def placing_in_words(family: ColumnTables, piles: AnyPiles, card: str, target: int) -> str:
    """Return an order such as "move the 4 of hearts onto the 5 of clubs"."""
    if piles[target]:
        return f"move {card_name(card)} onto {card_name(piles[target][-1])}"
    return f"move {card_name(card)} to {family.labels[target]}"


def empty_in_words(family: ColumnTables, pile: int) -> str:
    """Say that a pile is empty, and whether it takes only a king."""
    takes_a_king = pile in family.columns and family.rules.kings_only
    return f"{family.labels[pile]} is empty{', and takes a king' if takes_a_king else ''}"
