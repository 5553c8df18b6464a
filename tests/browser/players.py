"""What the browser tests type and play."""

from cotillion_widget import Game
from tests.games import play_greedily

PANELS = (
    "Games",
    "Moves",
    "Help",
    "Menu",
    "Notes",
    "Waste",
    "Statistics",
    "Coach",
    "Review",
    "Save",
    "Options",
)
MARKUP = """</script><img src=x onerror="window.ran=1"> $x^2$ &amp; '<!--"""
PLAY_OUT = "while table.legal_moves: table.play(table.legal_moves[0])"


def table_cell(rules: str = "royal-cotillion", seed: int = 1, then: str = "", **options) -> str:
    """A cell that makes `table`, runs `then` and shows it."""
    made = f"table = CardTable({rules!r}, seed={seed}, **{options!r})"
    return f"from cotillion_widget import *\n{made}\n{then}\ntable"


def greedy_line(game: Game) -> list[str]:
    """Play to the end, sending every card that fits to its default foundation."""
    return [str(move) for move in play_greedily(game).played]
