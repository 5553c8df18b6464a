"""Which rules with columns can work, and which piles can arise under them."""

from ....errors import RulesError
from ...cards.card import RANKS
from ...cards.naming import counted
from ...cards.piles import STOCK, WASTE, Piles
from ..options import Options
from .depths import depths_of, stock_size_of
from .suits import whole_suit_on
from .tables import ColumnTables

_FOR_A_STOCK = ("redeals", "draw", "deal_to_columns", "fill_before_draw")


def foundations_for(rules: Options) -> tuple[str, ...]:
    """Return a run for each deck. One run stands for all, and with none it is ace to king."""
    runs = tuple(_in_full(run, rules) for run in rules.foundations) or (RANKS,)
    return runs[:1] * rules.decks if len(set(runs)) == 1 else runs


def _in_full(run: str, rules: Options) -> str:
    """Add the ranks that a small pack lacks, so that the rules still work with another size."""
    return run + RANKS[rules.ranks :] if set(run) == set(RANKS[: rules.ranks]) else run


def check_rules(rules: Options) -> None:
    """Raise a `RulesError` if options do not go together, or if the game would ignore one."""
    _check_pack(rules)
    _check_deal(rules)
    _check_stock(rules)
    if rules.opens is not None and rules.kings_only:
        raise RulesError("opens says which cards fill an empty column, so give kings_only=False.")
    if rules.whole_suits:
        _check_whole_suits(rules)


def _check_pack(rules: Options) -> None:
    if rules.decks > 2:
        raise RulesError("A game with columns has one deck or two.")
    if rules.suits == 3:
        raise RulesError("suits must be 1, 2 or 4, not 3.")
    if any(len(run) != len(RANKS) for run in (*rules.foundations, *rules.red_foundations)):
        raise RulesError("With columns, each foundation has a run of all 13 ranks.")
    if len(rules.red_foundations) > 1:
        raise RulesError("red_foundations takes one run.")
    if rules.red_foundations and rules.suits == 1:
        raise RulesError("With suits=1 there is no red card, so give red_foundations=().")


def _check_deal(rules: Options) -> None:
    for name in ("depths", "face_down"):
        numbers = getattr(rules, name)
        if isinstance(numbers, tuple) and numbers and len(numbers) != rules.columns:
            raise RulesError(
                f"{name} has {len(numbers)} numbers, but there are {rules.columns} columns. "
                "Give one for each."
            )
    if rules.filled_cells > rules.cells:
        raise RulesError(f"filled_cells is {rules.filled_cells}, so cells must be at least that.")
    if isinstance(rules.face_down, tuple):
        if rules.depths == ():
            raise RulesError("A list for face_down needs depths, to say how long each column is.")
        for number, (backs, depth) in enumerate(
            zip(rules.face_down, depths_of(rules), strict=True)
        ):
            if backs and backs >= depth:
                raise RulesError(
                    f"c{number + 1} is dealt {counted(depth, 'card')}, so {backs} cannot lie face "
                    "down. Its top card must be face up."
                )
    if (left := stock_size_of(rules)) < 0:
        raise RulesError(
            f"The deal takes {rules.pack_size - left} cards, but the pack has only "
            f"{rules.pack_size}. Deal fewer, with depths or columns."
        )


def _check_stock(rules: Options) -> None:
    ignored = [name for name in _FOR_A_STOCK if getattr(rules, name) != getattr(Options, name)]
    if ignored and not stock_size_of(rules):
        usual = ", ".join(f"{name}={getattr(Options, name)}" for name in ignored)
        raise RulesError(f"The deal leaves no stock to draw from, so give {usual}.")
    if rules.deal_to_columns and (rules.redeals != 0 or rules.draw != 1):
        raise RulesError(
            "A game that deals to its columns has no waste, so give draw=1 and redeals=0."
        )


def _check_whole_suits(rules: Options) -> None:
    for name in ("deal_starters", "take_back"):
        if getattr(rules, name):
            raise RulesError(
                f"With whole_suits no card is alone on a foundation, so give {name}=False."
            )
    if {*rules.foundations, *rules.red_foundations} != {RANKS}:
        raise RulesError("With whole_suits, every foundation runs from ace to king.")


def check_piles(family: ColumnTables, piles: Piles) -> None:
    """Refuse cards in a pile that the game does not have, and a suit that is not where it goes."""
    if piles[WASTE] and not family.has_waste:
        raise RulesError("This game has no waste.")
    if piles[STOCK] and not family.has_stock:
        raise RulesError("This game has no stock.")
    if not family.whole_suits:
        return
    for foundation, run in family.runs.items():
        if 0 < len(piles[foundation]) < len(run):
            raise RulesError(
                f"{family.names[foundation]} has part of a suit, but takes only a whole one."
            )
    for column in family.columns:
        if whole_suit_on(family, piles[column]):
            raise RulesError(
                f"A whole suit lies on {family.names[column]}, but it would have gone to a "
                "foundation. Put it there."
            )
