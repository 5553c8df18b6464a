"""The checks of the course's exercises. Each says which condition failed, and what it measured."""

import math
import random
import re
from collections.abc import Callable, Iterable
from functools import partial
from numbers import Real
from statistics import mean
from typing import Any

from ..coach.solver import solve
from ..coach.strategies import Strategy
from ..engine.cards.card import RANKS, Card
from ..engine.positions.position import PlayerView, Position
from ..engine.rules.catalogue import GAMES, title_of
from ..engine.rules.rules import Rules
from ..errors import CotillionError, quoted
from ..game import Game
from ..study.results import Results
from ..study.simulation import simulate
from ..support.optional import optional
from .checking import check, expect

_SIXES = "sixes-and-sevens"
_simulate = partial(simulate, progress=False)  # nbgrader fails a check that writes to stderr.


def _exercise(test: Callable[..., object]) -> Callable[..., None]:
    def mark(answer: Any, *given: Any, strict: bool | None = None) -> None:
        check(answer, lambda value: test(value, *given) is None, strict=strict)

    mark.__name__, mark.__doc__ = test.__name__, "Mark an answer, as `check` does."
    return mark


def _number(value: object, call: str) -> float:
    expect(value is not None, f"{call} gave None. Does the function end with `return`?")
    expect(isinstance(value, Real), f"{call} gave {quoted(value)}, which is not a number.")
    return float(value)  # type: ignore[arg-type]


@_exercise
def counting_by_twos(answer: str) -> None:
    card = Card(answer)
    expect(card.suit == "H", f"{card} is not a heart, and a foundation keeps to one suit.")
    ranks = (card.rank - Card("QH").rank) % len(RANKS)
    expect(ranks == 2, f"Counting round the king, {card} is {ranks} on from the queen, and not 2.")


@_exercise
def flying_start(played: Any) -> None:
    game = getattr(played, "game", played)
    same = game.positions[0] == Game("royal-cotillion", 1).position
    expect(same, "That is another deal. Use seed 1 of Royal Cotillion.")
    if "draw" in game.played:
        expect(False, f"Move {game.played.index('draw') + 1} was a draw.")
    expect(game.score >= 14, f"The foundations hold {game.score} cards, and need 14.")


@_exercise
def greedy_function(function: Callable[[int], int]) -> None:
    for seed, score in enumerate(_simulate(seeds=range(9)).scores):
        got = _number(function(seed), f"Seed {seed}")
        expect(got == score, f"Seed {seed} gave {got:g}, but greedy play ends on {score}.")


@_exercise
def asking_forgiveness(function: Callable[[Game, str], bool]) -> None:
    for move, legal in [("3S", True), ("8C", False), ("banana", False)]:
        game = Game("royal-cotillion", 1)
        try:
            got = function(game, move)
        except CotillionError as error:
            expect(False, f"{move!r} raised {type(error).__name__}. Catch CotillionError.")
        expect(got is legal, f"{move!r} gave {quoted(got)}, and should give {legal}.")
        expect(game.step == legal, f"After {move!r} the step is {game.step}, and not {legal:d}.")


@_exercise
def measure_a_game(results: Results) -> None:
    expect(isinstance(results, Results), f"Give what simulate returns, not {quoted(results)}.")
    expect(results.rules == GAMES["captive-queens"], f"These are of {title_of(results.rules)}.")
    expect(results.strategy == "greedy", f"The strategy is {results.strategy}, and not greedy.")
    width = 100 * (results.interval[1] - results.interval[0])
    expect(width < 2, f"With {results.games:,} games the interval is {width:.2f} points wide.")


@_exercise
def plan_the_experiment(function: Callable[[float, float], float]) -> None:
    for rate, margin in [(0.5, 0.01), (0.004, 0.001), (0.65, 0.02)]:
        call = f"p={rate}, margin={margin}"
        games = _number(function(rate, margin), call)
        expect(games > 0, f"{call} gave {games:g} games.")
        reach = 1.96 * math.sqrt(rate * (1 - rate) / games)
        expect(abs(reach / margin - 1) < 0.02, f"{call} gave {games:g}, which reaches {reach:.4f}.")


@_exercise
def beat_a_rival(strategy: Strategy, rival: Strategy) -> None:
    _expect_a_lead(_SIXES, strategy, rival, range(50_000, 50_600))


def _expect_a_lead(rules: str, strategy: Strategy, rival: Strategy, fresh: range) -> None:
    ours, theirs = (set(_simulate(rules, one, fresh).won_seeds) for one in (strategy, rival))
    gained, lost = len(ours - theirs), len(theirs - ours)
    expect(gained + lost, "It wins exactly the same deals as its rival.")
    lead = (gained - lost) / math.sqrt(gained + lost)
    expect(lead > 2, f"It gained {gained} deals and lost {lost}: {lead:.1f} standard deviations.")


@_exercise
def upset(seed: int, favourite: Strategy) -> None:
    expect(_simulate(_SIXES, "greedy", [seed]).wins, f"Greedy loses seed {seed}.")
    expect(not _simulate(_SIXES, favourite, [seed]).wins, f"Both win seed {seed}.")


@_exercise
def winning_move(text: str, puzzle: Position) -> None:
    try:
        move = puzzle.parse_move(text)
    except CotillionError as error:
        expect(False, str(error))
    found = solve(puzzle.after(move))
    expect(found.verdict == "winnable", f"After {move} it is {found.verdict}. {found.reason}")


@_exercise
def count_by_threes(run: Any) -> None:
    expect(isinstance(run, Iterable), f"Give the ranks as text or a list, not {quoted(run)}.")
    text = run if isinstance(run, str) else " ".join(map(str, run))
    letters = {str(number): rank for number, rank in enumerate(RANKS, 1)}
    ranks = [letters.get(rank, rank) for rank in re.findall(r"1[0-3]|\w", text.upper())]
    for place, rank in enumerate(ranks[: len(RANKS)]):
        wrong = f"{rank} is not three on from {ranks[place - 1]}." if place else "Begin with A."
        expect(rank == RANKS[3 * place % len(RANKS)], wrong)
    expect(len(ranks) == len(RANKS), f"It has {len(ranks)} ranks, and needs 13.")


@_exercise
def one_in_four(rules: Rules, *taken: Rules) -> None:
    expect(isinstance(rules, Rules), f"Give a Rules, not {quoted(rules)}.")
    for old in [*GAMES.values(), *taken]:
        expect(rules.foundations != old.foundations, f"Those foundations are {old.name}'s.")
    rate = _simulate(rules, seeds=range(20_000, 24_000)).win_rate
    expect(rate >= 0.2, f"Greedy wins {rate:.1%}, under 20%. Try more spaces or redeals.")
    expect(rate <= 0.3, f"Greedy wins {rate:.1%}, over 30%. Try fewer spaces or redeals.")


@_exercise
def use_the_mask(function: Callable[[Any, Any], int]) -> None:
    numpy, legal = optional("numpy"), set(random.Random(0).sample(range(40), 4))
    mask, rng = numpy.array([n in legal for n in range(40)], "int8"), numpy.random.default_rng(0)
    chosen = {_number(function(mask, rng), "It") for _ in range(500)}
    for action in chosen - legal:
        expect(False, f"It chose {action:g}, but the mask allows only {sorted(legal)}.")
    expect(chosen == legal, f"In 500 tries it chose only {len(chosen)} of the 4 legal actions.")


@_exercise
def teach_it_yourself(weights: list[float], exam: Callable[[Any], Any]) -> None:
    values = [_number(weight, "A weight") for weight in weights]
    expect(len(values) == 15, f"There are {len(values)} weights, and KINDS has 15.")
    expect(all(map(math.isfinite, values)), "Every weight must be a finite number.")
    starters = Game(_SIXES).score  # They earn no reward.
    goal = mean(_simulate(_SIXES, "greedy", range(10_000, 10_150)).scores) - starters
    earned = exam(optional("numpy").array(values)).mean()
    expect(earned > goal, f"They earn {earned:.1f} a game, and greedy play earns {goal:.1f}.")


@_exercise
def count_the_hidden(function: Callable[[PlayerView], int]) -> None:
    game = Game("klondike", 4)
    while not game.over:
        view = game.position.player_view()
        hidden = sum(view.face_down(name) for name in view.piles if name.startswith("c"))
        where = f"On seed 4, after {game.step} greedy moves, your function"
        got = _number(function(view), where)
        expect(got == hidden, f"{where} gave {got:g}, but {hidden} cards are face down.")
        game.play(game.legal_moves[0])


@_exercise
def beat_at_klondike(strategy: Strategy, rival: Strategy) -> None:
    _expect_a_lead("klondike", strategy, rival, range(50_000, 50_800))
