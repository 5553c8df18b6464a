"""What the tests and the benchmark share, to hold chances to their laws."""

from random import Random

from cotillion_widget import GAMES, Game, Move, PlayerView, Rules, hint, strategies
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.dances.calibration import CALIBRATED
from cotillion_widget.coach.odds import WIN_RATES
from cotillion_widget.coach.search.budget import completed

MEASURED = (
    {name: GAMES[name] for name in WIN_RATES}
    | {"klondike-3": GAMES["klondike"].replace(draw=3)}
    | CALIBRATED
)
SLIPS = {"expert": 0, "careless": 0.15, "random": 1}
"""How often each kind of player makes a random move, and not the hint's."""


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
