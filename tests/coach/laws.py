"""What the tests and the benchmarks share: the games, and the laws of chances."""

from random import Random

from cotillion_widget import GAMES, Game, Move, PlayerView, Rules, hint, strategies
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.dances.calibration import CALIBRATED
from cotillion_widget.coach.search.budget import completed
from cotillion_widget.engine.cards.naming import plural

MEASURED = (
    dict(GAMES)
    | {"klondike-3": GAMES["klondike"].replace(draw=3)}
    | {f"spider-{suits}": GAMES["spider"].replace(suits=suits) for suits in (1, 4)}
    | CALIBRATED
)
LIKE_FREECELL: dict[str, dict] = {
    "freecell": {},
    "freecell-2": {"cells": 2},
    "freecell-1": {"cells": 1},
    "bakers-game": {"build": "suit", "microsoft_deals": False},
    "seahaven-towers": {
        "columns": 10, "filled_cells": 2, "build": "suit", "kings_only": True,
        "microsoft_deals": False,
    },
    "beleaguered-castle": {"cells": 0, "build": "any", "deal_starters": True},
}  # fmt: skip
SLIPS = {"expert": 0, "careless": 0.15, "random": 1}
"""How often each kind of player makes a random move, and not the hint's."""


def title(rules: Rules) -> str:
    """Return the heading of a game's rows in docs/figures.md."""
    if rules.whole_suits:
        return f"{rules.name}, {rules.suits} {plural('suit', rules.suits)}"
    if rules in GAMES.values():
        return rules.name
    return rules.name + (f", draw {rules.draw}" if rules.columns else f", {rules.redeals} redeals")


def view_on_the_way(rules: Rules, seed: int, player: str, rng: Random) -> PlayerView:
    """Return a view from some point of a game, where there is a choice if the game had any."""
    game, views = Game(rules, seed), []
    for _ in range(rng.randrange(1, 2 * len(game.position.player_view().unseen) + 40)):
        if not game.legal_moves:
            break
        views.append(view := game.position.player_view())
        slips = rng.random() < SLIPS[player]
        game.play(rng.choice(view.legal_moves) if slips else strategies.expert(view))
    return next((view for view in reversed(views) if len(view.legal_moves) > 1), views[-1])


def chances_and_what_follows(view: PlayerView) -> dict[Move, tuple[float, float]]:
    """Return each move's chance, with the average of the hints' chances that can follow it."""
    coach, advice = coach_for(view.rules), hint(view)
    pairs = {}
    for move, chance in (advice.chances if advice else {}).items():
        following = [(p, completed(coach.chance(then))) for p, then in view.outcomes(move)]
        if all(then is not None for _, then in following):
            pairs[move] = chance, sum(p * then for p, then in following)
    return pairs
