"""The checks of the course's exercises. Each says which condition failed, and what it measured."""

import math
import random
from collections.abc import Callable
from functools import partial
from itertools import product
from numbers import Real
from statistics import mean
from typing import Any

from ..coach.strategies import Strategy
from ..engine.cards.card import DECK, RANKS, Card
from ..engine.positions.position import PlayerView, Position
from ..engine.rules.catalogue import GAMES, title_of
from ..engine.rules.rules import Rules
from ..errors import CotillionError, quoted
from ..game import Game
from ..study.results import Results
from ..study.simulation import simulate
from ..study.survey import survey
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
    try:
        card = Card(answer)
    except CotillionError as error:
        expect(False, str(error))
    expect(card.suit == "H", f"{card} is not a heart, and a foundation keeps to one suit.")
    ranks = (card.rank - Card("QH").rank) % len(RANKS)
    expect(ranks == 2, f"Counting round the king, {card} is {ranks} on from the queen, and not 2.")


@_exercise
def flying_start(cards: str) -> None:
    game = Game("royal-cotillion", 1)
    try:
        game.play(cards)
    except CotillionError as error:
        expect(False, str(error))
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
    needed = math.floor(2 * math.sqrt(gained + lost)) + 1  # Over two standard deviations.
    measured = f"It gained {gained} deals and lost {lost}, so it leads by {gained - lost}"
    expect(gained - lost >= needed, f"{measured}. It needs a lead of {needed}.")


@_exercise
def upset(seed: int, favourite: Strategy) -> None:
    expect(_simulate(_SIXES, "greedy", [seed]).wins, f"Greedy loses seed {seed}.")
    expect(not _simulate(_SIXES, favourite, [seed]).wins, f"Both win seed {seed}.")


@_exercise
def count_in_the_way(function: Callable[[Position], int]) -> None:
    for seed in range(1, 4):
        game = Game("freecell", seed)
        for step in range(10):
            position = game.position
            in_the_way = sum(
                any(under.rank < card.rank for under in position[name][:place])
                for name in position.columns
                for place, card in enumerate(position[name])
            )
            where = f"On deal {seed}, after {step} greedy moves, your function"
            got = _number(function(position), where)
            expect(got == in_the_way, f"{where} gave {got:g}, and should give {in_the_way}.")
            game.play(game.legal_moves[:1])


@_exercise
def guide_the_search(estimate: Callable[[Position], float], a_star: Callable[..., Any]) -> None:
    for seed in (1, 4, 5):
        game = Game("freecell", seed)
        _number(estimate(game.position), "Your heuristic")
        search = a_star(game.position, estimate, limit=3000)
        game.play(search.moves or ())
        best = max(position.score for position, *_ in search.log)
        gave_up = f"On deal {seed} it expanded {len(search.log):,} positions"
        expect(game.status == "won", f"{gave_up}, and its best score was {best} of 52.")


@_exercise
def write_a_rule(function: Callable[[Card, Card], object]) -> None:
    for card, onto in product(DECK, DECK):
        fits, got = _seesaw(card, onto), function(card, onto)
        may = "may" if fits else "may not"
        expect(bool(got) == fits, f"{card} {may} go on {onto}, but your function gave {got}.")


def _seesaw(card: Card, onto: Card) -> bool:
    return card.colour != onto.colour and abs(card.rank - onto.rank) == 1


_TAKEN_RULES: dict[str, Callable[[Card, Card], bool]] = {
    "Seesaw": _seesaw,
    "FreeCell": lambda card, onto: onto.rank == card.rank + 1 and card.colour != onto.colour,
    "Forty Thieves": lambda card, onto: onto.rank == card.rank + 1 and card.suit == onto.suit,
    "Spider": lambda card, onto: onto.rank == card.rank + 1,
    "Double Dot": lambda card, onto: (onto.rank - card.rank) % len(RANKS) == 2,
}


@_exercise
def three_in_four(rules: Rules, example: Rules) -> None:
    expect(isinstance(rules, Rules), f"Give a Rules, not {quoted(rules)}.")
    expect(not isinstance(rules.build, str), "Give `build` a function of your own.")
    for name, build in {example.name: example.build, **_TAKEN_RULES}.items():
        expect(rules.build != example.replace(build=build).build, f"That is the rule of {name}.")
    deals = range(20_000, 20_200)
    found = survey(rules, deals, effort=0.1, progress=False)
    share = found.winnable / len(deals)
    measured = f"{share:.1%} of the deals are proved winnable"
    if found.unknown:
        measured += f", and {found.unknown / len(deals):.1%} are unknown"
    expect(share >= 0.65, f"{measured}. That is under 65%: try more cells or fewer ranks.")
    expect(share <= 0.85, f"{measured}. That is over 85%: try fewer cells or more ranks.")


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
