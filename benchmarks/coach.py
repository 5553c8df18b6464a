"""Win rates, calibration, the solver and review: `python -m benchmarks.coach [SECTION...]`."""

import argparse
import random
import resource
import statistics
import textwrap
import time
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from joblib import Parallel, delayed

from cotillion_widget import Game, Rules, hint, review, simulate, solve, strategies, survey
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.study.results import wilson_interval
from tests.coach.laws import MEASURED, SLIPS, chances_and_what_follows, title, view_on_the_way

MAIN = "royal-cotillion"
FIRST = 5_000_000  # Nothing was trained or tuned on these seeds.
EVERY = 20
ENOUGH_GAMES = 100
EXPERT_DEALS = {
    MAIN: 1500, "klondike-3": 1000, "freecell": 1000, "forty-thieves": 1000,
    "spider-1": 400, "spider": 300, "spider-4": 200,
}  # fmt: skip
SOLVER_DEALS = {
    MAIN: 3000, "double-dot": 1000, "klondike": 1000, "klondike-3": 1000, "freecell": 1000,
    "yukon": 1000, "forty-thieves": 400, "spider-4": 200,
}  # fmt: skip
NAMES = {rules: name for name, rules in MEASURED.items()}
SHORTEST = Path(__file__).parents[2] / "shared/conformance/columns/klondike-shortest.txt"
TUNED_ON = 25  # The first of its winnable deals with each draw.


class Played(NamedTuple):
    """One game of the expert's, with the chance of some hints along it."""

    won: bool
    seconds: float
    chances: list[float]


def share(part: int, total: int) -> str:
    """Return a table cell: the share, its 95% interval and the sample size."""
    low, high = wilson_interval(part, total)
    return f"{part / total:.1%} ({low * 100:.1f} to {high * 100:.1f}) of {total:,}"


def expert_game(rules: Rules, seed: int) -> Played:
    """Time the expert's game, and ask for a hint at every so many of its steps."""
    game, chances, seconds = Game(rules, seed), [], 0.0
    while not game.over:
        start = time.process_time()
        if game.step % EVERY == seed % EVERY and (advice := hint(game)):
            if advice.move in advice.chances:
                chances.append(advice.chances[advice.move])
            game.play(advice.move)
        else:
            game.play(strategies.expert(game.position.player_view()))
        seconds += time.process_time() - start
    return Played(game.status == "won", seconds, chances)


def fifths(games: list[Played]) -> list[str]:
    """For each fifth of the range: the mean chance, the share won, and the games that it holds."""
    cells = []
    for fifth in range(5):
        rows = [
            (chance, game.won, number)
            for number, game in enumerate(games)
            for chance in game.chances
            if min(int(chance * 5), 4) == fifth and 0 < chance < 1
        ]
        said, won, numbers = zip(*rows, strict=True) if rows else ((), (), ())
        enough = len(set(numbers)) >= ENOUGH_GAMES
        cells.append(
            f"{statistics.mean(said):.0%}, {statistics.mean(won):.0%} ({len(set(numbers))})"
            if enough
            else ""
        )
    return cells


def expert(scale: float, games: list[Rules]) -> None:
    """Print how the strategies do, and how true the hints' chances are."""
    calibration = []
    print("| Game | Random | Greedy | Expert | Expert's game |")
    for rules in games:
        seeds = range(FIRST, FIRST + int(EXPERT_DEALS.get(NAMES[rules], 600) * scale))
        runs = [
            simulate(rules, "random", seeds),
            simulate(rules, "greedy", range(FIRST, FIRST + (2000 if rules.columns else 10_000))),
        ]
        played = Parallel(-1)(delayed(expert_game)(rules, seed) for seed in seeds)
        cells = [
            *(share(run.wins, run.games) for run in runs),
            share(sum(game.won for game in played), len(played)),
            f"{statistics.mean(game.seconds for game in played):.2f} s",
        ]
        print(f"| {title(rules)} | {' | '.join(cells)} |", flush=True)
        wrong = sum((float(not game.won) in game.chances) for game in played)
        calibration.append(f"| {title(rules)} | {' | '.join(fifths(played))} | {wrong} |")
    print(
        "| Game | 0 to 20% | to 40% | to 60% | to 80% | to 100% | Sure and wrong |",
        *calibration,
        sep="\n",
    )


def after_a_slip(rules: Rules, seed: int) -> Played:
    """Make one move that the hint passes over, and then follow the hints."""
    rng = random.Random(seed)
    view = view_on_the_way(rules, seed, "careless", rng)
    advice = hint(view)
    others = [move for move in advice.chances if move != advice.move] if advice else []
    if not advice or not others:
        return Played(False, 0, [])
    game = Game.from_position(view.sample(rng))
    game.play(move := rng.choice(others))
    while game.legal_moves:
        game.play(strategies.expert(game.position.player_view()))
    return Played(game.status == "won", 0, [advice.chances[move]])


def gaps(rules: Rules, number: int) -> list[float]:
    """Return how far each move's chance is from the average of those that follow, in one view."""
    player = list(SLIPS)[number % len(SLIPS)]
    view = view_on_the_way(rules, FIRST + number, player, random.Random(number))
    return [abs(own - following) for own, following in chances_and_what_follows(view).values()]


def laws(scale: float, games: list[Rules]) -> None:
    """Print how well chances agree with those that follow, and how true passed-over moves' are."""
    print("| Game | Moves | Over 5 points out | Furthest | Not advised: said, won (games) |")
    for rules in (rules for rules in games if not rules.columns):
        views = Parallel(-1)(delayed(gaps)(rules, number) for number in range(int(150 * scale)))
        found = [gap for row in views for gap in row]
        seeds = range(FIRST, FIRST + int(300 * scale))
        played = Parallel(-1)(delayed(after_a_slip)(rules, seed) for seed in seeds)
        rows = [(chance, game.won) for game in played for chance in game.chances]
        means = ", ".join(f"{statistics.mean(column):.0%}" for column in zip(*rows, strict=True))
        print(
            f"| {title(rules)} | {len(found)} | {sum(gap > 0.05 for gap in found)} "
            f"| {100 * max(found):.0f} points | {means and f'{means} ({len(rows)})'} |",
            flush=True,
        )


def waits(rules: Rules, seed: int) -> list[float]:
    """Return the milliseconds that each hint of a game takes."""
    coach_for.cache_clear()  # Or it may remember its plans for this very game.
    game, found = Game(rules, seed), []
    while game.legal_moves:
        start = time.process_time()
        advice = hint(game)
        found.append(1000 * (time.process_time() - start))
        if not advice:
            break
        game.play(advice.move)
    return found


def hints(scale: float, games: list[Rules]) -> None:
    """Print how long a hint takes."""
    for rules in games:
        seeds = range(FIRST, FIRST + int(20 * scale))
        times = [
            wait for row in Parallel(-1)(delayed(waits)(rules, s) for s in seeds) for wait in row
        ]
        print(f"{title(rules)}: {statistics.median(times):.0f} ms, at most {max(times):.0f} ms")


def solver(scale: float, games: list[Rules]) -> None:
    """Print what the solver decides at the default effort."""
    print("| Game | Winnable | Undecided | Mean time |")
    for rules in games:
        seeds = range(FIRST, FIRST + int(SOLVER_DEALS.get(NAMES[rules], 300) * scale))
        start = time.process_time()
        found = survey(rules, seeds, jobs=1, progress=False)
        print(
            f"| {title(rules)} | {share(found.winnable, len(seeds))} "
            f"| {found.unknown / len(seeds):.1%} "
            f"| {(time.process_time() - start) / len(seeds):.2f} s |",
            flush=True,
        )


def length_of_win(draw: int, fewest: int, pack: str) -> tuple[float, float]:
    """Return how many times the shortest a deal's solution is, or 0, and the seconds it took."""
    game = Game.from_pack("klondike", textwrap.wrap(pack, 2), draw=draw)
    start = time.process_time()
    moves = solve(game).moves
    return (len(moves) - moves.count("redeal")) / fewest, time.process_time() - start


def lengths(scale: float, _: list[Rules]) -> None:
    """Print how Klondike's solutions compare with the shortest, which count no redeal."""
    rows = [line.split() for line in SHORTEST.read_text("utf-8").splitlines()]
    for draw in (1, 3):
        known = [(int(n), pack) for d, _, n, pack in rows if int(d) == draw and n != "-"]
        deals = known[TUNED_ON:][: int(len(known) * scale)]
        found = Parallel(-1)(delayed(length_of_win)(draw, *deal) for deal in deals)
        ratios, seconds = zip(*(pair for pair in found if pair[0]), strict=True)
        print(
            f"Draw {draw}: {len(ratios)} of {len(deals)} won, in a median of "
            f"{statistics.median(ratios):.2f} times the fewest moves, at most {max(ratios):.2f}, "
            f"and {statistics.median(seconds):.2f} s"
        )


def reviewed(seed: int) -> tuple[bool, bool, float]:
    """Review a greedy game: whether it may have been winnable, the move was found, and the time."""
    game = Game(MAIN, seed)
    while game.legal_moves:
        game.play(game.legal_moves[0])
    start = time.process_time()
    found = review(game)
    assert len(found.chances) == len(game.positions)
    return found.verdicts[0] == "winnable", bool(found.losing_step), time.process_time() - start


def reviews(scale: float, _: list[Rules]) -> None:
    """Print how often review proves which move lost a greedy game that was winnable."""
    lost = (seed for seed in count(FIRST) if not simulate(MAIN, "greedy", [seed]).wins)
    rows = Parallel(-1)(map(delayed(reviewed), islice(lost, int(100 * scale))))
    winnable, found, seconds = zip(*rows, strict=True)
    print(f"The losing move is proved in {share(sum(found), sum(winnable))}")
    print(f"A review takes {statistics.median(seconds):.1f} s, and at most {max(seconds):.1f} s")


def greedy(scale: float, _: list[Rules]) -> None:
    """Print the speed of greedy simulation."""
    start = time.process_time()
    games = simulate(MAIN, "greedy", range(int(1_000_000 * scale)), jobs=1).games
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"{games / (time.process_time() - start):,.0f} games a second; {memory} MB after {games:,}"
    )


def main() -> None:
    """Print the manual's figures."""
    sections = {
        section.__name__: section
        for section in (greedy, expert, laws, hints, solver, lengths, reviews)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=list(sections))
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the deals")
    parser.add_argument("--games", nargs="+", choices=MEASURED, default=list(MEASURED))
    arguments = parser.parse_args()
    for name in arguments.sections:
        sections[name](arguments.scale, [MEASURED[key] for key in arguments.games])


if __name__ == "__main__":
    main()
