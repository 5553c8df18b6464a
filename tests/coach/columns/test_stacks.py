"""The compact state of every game with columns, held to `Position` and to brute force."""

from collections import defaultdict
from itertools import islice
from random import Random

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, Position, Rules, solve
from cotillion_widget.coach.columns.stacks.deadlocks import can_deadlock, is_deadlocked
from cotillion_widget.coach.columns.stacks.laws import StackLaws, after
from cotillion_widget.coach.columns.stacks.weights import Weights
from tests.games import (
    BUILD_FUNCTIONS,
    RANKS,
    play_at_random,
    rules_of_any_kind,
    seeds,
    with_columns,
)
from tests.small_games import reachable

rngs = st.randoms(use_true_random=True)
MOST_POSITIONS = 600
BUILDS = st.sampled_from(["alternate", "suit", "colour", "any", "twos", *BUILD_FUNCTIONS])
TINY = rules_of_any_kind(most_ranks=4, most_columns=4).filter(lambda rules: rules.cells < 3)
CRAMPED = st.builds(
    lambda stock, **fields: Rules(deal_starters=False, **stock, **fields),
    st.sampled_from([{"deal_to_columns": True}, {"draw": 1}, {"draw": 2, "redeals": 1}]),
    ranks=st.integers(3, 4),
    columns=st.integers(1, 3),
    depths=st.integers(1, 3),
    build=BUILDS,
    lift=st.sampled_from(["one", "run", "any"]),
    kings_only=st.booleans(),
    fill_before_draw=st.booleans(),
)
TRAP = Rules(deal_starters=False, ranks=3, columns=2, depths=2, kings_only=True)
LIKE_YUKON = st.builds(
    GAMES["yukon"].replace,
    ranks=st.integers(3, 5),
    columns=st.integers(2, 4),
    depths=st.just("all"),
    face_down=st.booleans(),
    build=BUILDS,
    kings_only=st.booleans(),
)


def laws_at(position):
    return StackLaws(position, Weights())


def results(laws, position):
    """Each move of the compact state, with its tableau and redeals."""
    redeals = laws_at(position).redeals
    steps, turn = laws.moves(tableau := laws.tableau_of(position), redeals)
    found = {laws.family.carries[step[:3]]: (after(tableau, step), redeals) for step in steps}
    return found | ({turn.move: (turn.tableau, turn.redeals)} if turn else {})


def in_any_order(tableau):
    return sorted(stack.cards for stack in tableau)


def winnable_by_brute_force(start):
    """Every position that can be reached, and whether it can be won. Large games are left out."""
    positions = list(islice(reachable(start), MOST_POSITIONS))
    assume(len(positions) < MOST_POSITIONS)
    parents = defaultdict(list)
    for position in positions:
        for move in position.legal_moves:
            parents[position.after(move)].append(position)
    winnable, waiting = set(), [position for position in positions if position.status == "won"]
    while waiting:
        if (position := waiting.pop()) not in winnable:
            winnable.add(position)
            waiting += parents[position]
    return {position: position in winnable for position in positions}


@settings(max_examples=150)
@given(with_columns | TINY, seeds, rngs)
def test_the_moves_are_the_legal_ones_less_twins_unless_a_card_is_safe(rules, seed, rng):
    game = play_at_random(Game(rules, seed), rng, 60)
    laws = laws_at(game.position)
    for position in game.positions[::6]:
        found = results(laws, position)
        real = {move: position.after(move) for move in position.legal_moves}
        for move, result in found.items():
            assert result == (laws.tableau_of(real[move]), laws_at(real[move]).redeals)
        assert laws.is_won(laws.tableau_of(position)) == (position.status == "won")
        if len(found) != 1 or not laws.family.builds(*found):
            kept = [in_any_order(tableau) for tableau, _ in found.values()]
            assert all(in_any_order(laws.tableau_of(later)) in kept for later in real.values())


@settings(max_examples=150)
@given(TINY | CRAMPED, seeds, st.integers(0, 12))
@example(TRAP.replace(depths="all", ranks=4, lift="any"), 558, 0).via("a card that is needed")
@example(TRAP.replace(fill_before_draw=True), 663, 0).via("one that must fill a column")
@example(TRAP.replace(depths=3, lift="any", deal_to_columns=True), 866, 0).via("one that carries")
@example(TRAP.replace(build="suit", draw=3, redeals=None), 237, 0).via("one that shifts the draws")
def test_a_card_that_is_sent_home_at_once_spoils_no_win(rules, seed, moves):
    start = play_at_random(Game(rules, seed), Random(seed), moves).position
    laws, can_be_won = laws_at(start), winnable_by_brute_force(start)
    for position in filter(can_be_won.get, can_be_won):
        kept = [can_be_won[position.after(move)] for move in results(laws, position)]
        assert any(kept) or position.status == "won"
    assert solve(start).verdict == ("winnable" if can_be_won[start] else "unwinnable")


@given(TINY | CRAMPED, seeds)
def test_positions_that_share_a_key_have_the_same_future(rules, seed):
    start = Game(rules, seed).position
    laws, futures = laws_at(start), {}

    def key(position):
        return sum(stack.key for stack in laws.tableau_of(position)), position.redeals_left

    for position in islice(reachable(start), 100):
        future = {key(position.after(move)) for move in position.legal_moves}
        assert futures.setdefault(key(position), future) == future


@settings(max_examples=100)
@given(LIKE_YUKON, seeds, rngs)
def test_no_position_that_can_be_won_is_a_deadlock(rules, seed, rng):
    start = play_at_random(Game(rules, seed), rng, rng.randrange(8)).position
    laws = laws_at(start)
    assert can_deadlock(laws.family)
    for position, can_be_won in winnable_by_brute_force(start).items():
        assert not (can_be_won and is_deadlocked(laws.family, laws.tableau_of(position)))


@pytest.mark.parametrize(
    ("column", "is_lost"),
    [("<AH> <6S> <6C> 5H", True), ("<AH> <6S> <7C> 5H", False), ("<AD> <6S> <6C> 5H", False)],
)
def test_a_card_over_both_that_take_it_and_its_own_ace_is_a_deadlock(column, is_lost):
    rest = {suit: [r + suit for r in RANKS[::-1] if r + suit not in column] for suit in "SHCD"}
    piles = {"c1": column, **{f"c{n}": cards for n, cards in enumerate(rest.values(), 2)}}
    laws = laws_at(Position.from_piles("yukon", piles))
    assert is_deadlocked(laws.family, laws.start) == is_lost


def test_the_one_lost_deal_of_microsofts_first_32000_is_proved_lost():
    assert solve(Game("freecell", 11982)).verdict == "unwinnable"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("freecell", {}),
        ("freecell", {"cells": 2}),
        ("yukon", {}),
        ("spider", {"suits": 1}),
        ("spider", {}),
        ("klondike", {"depths": 3, "kings_only": False, "redeals": 0, "deal_to_columns": True}),
    ],
)
def test_the_first_deals_are_decided(name, options):
    verdicts = [solve(Game(name, seed, **options)).verdict for seed in range(1, 4)]
    assert "unknown" not in verdicts


def test_a_win_of_freecell_is_shortened():
    lengths = sorted(len(solve(Game("freecell", seed)).moves) for seed in range(1, 6))
    assert lengths[2] <= 88
