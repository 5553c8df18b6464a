"""How many of 30 puzzles a fixed guess solves: `python -m benchmarks.puzzles`.

It fails if a guess does much better than chance, or too few puzzles have three moves.
"""

from cotillion_widget import GAMES, puzzles
from tests.study.guesses import GUESSES, tally

WITH_THREE_MOVES = {"royal-cotillion": 16, "odd-and-even": 16, "double-dot": 21, "klondike": 21}


def main() -> None:
    """Print the manual's table."""
    print(f"| Game | With three moves or more | Chance | {' | '.join(GUESSES)} |")
    for name, rules in GAMES.items():
        if rules.whole_suits:
            continue
        found = tally(puzzles(name, 30, progress=False))
        hits = " | ".join(f"{count:.3g}" for count in found.hits.values())
        print(f"| {rules.name} | {found.with_three} | {found.by_chance:.1f} | {hits} |", flush=True)
        # Greedy play is perfect in Captive Queens, so nothing else can be the answer.
        assert name == "captive-queens" or not found.can_be_guessed
        assert found.with_three >= WITH_THREE_MOVES.get(name, 0)


if __name__ == "__main__":
    main()
