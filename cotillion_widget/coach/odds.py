"""How often good play wins each built-in game. A test holds these to docs/figures.md."""

WIN_RATES = {
    "royal-cotillion": 0.865,
    "contradance": 0.04,
    "odd-and-even": 0.63,
    "captive-queens": 0.575,
    "sixes-and-sevens": 0.615,
}
