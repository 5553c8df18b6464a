"""How fast `Game` lists its legal moves and plays one: `python -m benchmarks.moves`."""

import random
import statistics
import time

from cotillion_widget import GAMES, Game

ROUNDS = 7
MOST_MOVES = 200
"""Where a line is cut off. An earlier release cannot say when a game with columns is over."""


def play_out(game: Game) -> int:
    """Play greedily and return the number of moves."""
    start = game.step
    while (moves := game.legal_moves) and game.step < MOST_MOVES:
        game.play(moves[0])
    return game.step - start


def fresh_games(name: str) -> float:
    """Return the moves a second over 200 deals, dealing included."""
    start = time.perf_counter()
    moves = sum(play_out(Game(name, seed)) for seed in range(200))
    return moves / (time.perf_counter() - start)


def first_deal(name: str) -> float:
    """Return the milliseconds to make a game's rules and tables anew, and deal it."""
    start = time.perf_counter()
    Game(GAMES[name].replace(name="Not yet built"), seed=1)
    return (time.perf_counter() - start) * 1e3


def add_lines(game: Game, rng: random.Random, total: int) -> int:
    """Play at random from early steps until there are this many lines. Return the moves made."""
    moves = 0
    while game.line + 1 < total:
        game.goto(rng.randrange(min(game.step, 40) + 1))
        while (legal := game.legal_moves) and game.step < MOST_MOVES:
            game.play(rng.choice(legal))
            moves += 1
    return moves


def with_lines(count: int) -> float:
    """Return the microseconds per move in the 50 lines that follow this many."""
    rng, game = random.Random(0), Game("royal-cotillion", seed=1)
    add_lines(game, rng, count)
    start = time.perf_counter()
    moves = add_lines(game, rng, count + 50)
    return (time.perf_counter() - start) / moves * 1e6


def main() -> None:
    """Print the median of several rounds of each measure."""
    for name in GAMES:
        dealing = first_deal(name)
        rate = statistics.median(fresh_games(name) for _ in range(ROUNDS))
        print(f"{name}: {rate:,.0f} moves a second, and {dealing:.1f} ms for the first deal")
    for count in (100, 1000):
        cost = statistics.median(with_lines(count) for _ in range(ROUNDS))
        print(f"{cost:.1f} microseconds a move with {count:,} lines")


if __name__ == "__main__":
    main()
