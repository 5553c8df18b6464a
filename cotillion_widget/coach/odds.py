"""How often good play wins each built-in game. A test holds these to docs/figures.md."""

WIN_RATES = {
    "royal-cotillion": {1: 0.908},
    "contradance": {1: 0.04},
    "odd-and-even": {1: 0.92},
    "captive-queens": {1: 0.597},
    "sixes-and-sevens": {1: 0.702},
    "double-dot": {1: 1.0},
    "klondike": {1: 0.679, 3: 0.462},
}
"""By the game, and then by how many cards a draw turns."""
