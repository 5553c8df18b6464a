"""How often good play wins each built-in game, and how a chance is put in words."""

WIN_RATES = {
    "royal-cotillion": {1: 0.913},
    "contradance": {1: 0.04},
    "odd-and-even": {1: 0.92},
    "captive-queens": {1: 0.597},
    "sixes-and-sevens": {1: 0.702},
    "double-dot": {1: 1.0},
    "klondike": {1: 0.679, 3: 0.448},
}
"""By the game, and then by how many cards a draw turns. A test holds them to docs/figures.md."""


def in_percent(chance: float) -> str:
    """Return a chance in words, so that only a proof reads as 0% or 100%."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"
