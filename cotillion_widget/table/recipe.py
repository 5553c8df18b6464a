"""The first lines of "Copy as Python". The view adds the moves, so that it needs no kernel.

Every value goes through `repr`, so text from a record cannot become code.
"""

from ..engine.rules.catalogue import departures
from ..engine.rules.rules import Rules
from ..game import Game, history_of
from ..session.dealing import true_seed


def recipe(game: Game) -> str:
    """Return code that deals this game. Without a seed it has to spell out the stock."""
    names, rules, options = _rules_code(game.rules)
    if (seed := true_seed(game)) is not None:
        return f"{_imports(names)}table = CardTable({rules}, seed={seed}{options})\n"
    start = history_of(game).start
    seen = ", stock_seen=True" if start.redeals_left is None and start.stock_seen else ""
    piles = "".join(f"    {name!r}: {cards!r},\n" for name, cards in start.to_piles().items())
    return (
        f"{_imports(['Position', *names])}piles = {{\n{piles}}}\n"
        f"start = Position.from_piles({rules}, piles, {start.redeals_left}{seen}{options})\n"
        "table = CardTable(start)\n"
    )


def _imports(names: list[str]) -> str:
    return f"from cotillion_widget import {', '.join(['CardTable', *names])}\n\n"


def _rules_code(rules: Rules) -> tuple[list[str], str, str]:
    """Return the names to import, the rules as an argument, and any further keywords."""
    if not (built_in := departures(rules)):
        return ["Rules"], repr(rules), ""
    key, changes = built_in
    return [], repr(key), "".join(f", {name}={value!r}" for name, value in changes.items())
