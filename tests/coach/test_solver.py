"""Every argument that the solver uses is checked against brute force."""

import math
import random
import time
from collections import Counter
from functools import cache
from itertools import count, islice

import pytest

from cotillion_widget import (
    GAMES,
    CardTable,
    Game,
    Position,
    Rules,
    RulesError,
    hint,
    review,
    solve,
)
from cotillion_widget.coach import winnable as deals
from cotillion_widget.coach.dances.exhaust import Exhaustive
from cotillion_widget.coach.dances.flaws import locked_reserve, refutations
from cotillion_widget.coach.dances.pruning import sensible
from cotillion_widget.coach.dances.tree import GameTree
from cotillion_widget.coach.findings import Findings
from cotillion_widget.coach.search.budget import completed
from tests.games import RANKS, compacted, endgame, play_greedily

RUNS = [
    *(rules.foundations for rules in GAMES.values() if not rules.columns),
    [RANKS, RANKS[::-1]],
    [RANKS, "A23456789TJKQ"],
    [RANKS, "A23456789TJ", "QK"],
    [RANKS, RANKS, "A23456789TKJQ"],
]


@cache
def can_win(position):
    return position.status == "won" or any(can_win(position.after(m)) for m in position.legal_moves)


def small_positions(number):
    rng = random.Random(0)
    for _ in range(number):
        runs = rng.choice(RUNS)
        rules = Rules(
            foundations=runs,
            decks=len("".join(runs)) // 13,
            reserve=rng.choice([0, 1, 2]),
            spaces=rng.choice([0, 1, 2, 3]),
            refill=rng.random() < 0.6,
            redeals=rng.choice([0, 1]),
            must_play=rng.random() < 0.25,
        )
        yield endgame(rules, rng, rng.randint(6, 13))


@pytest.mark.slow
def test_pruning_keeps_a_win_and_no_refutation_denies_one():
    seen = Counter()
    for position in small_positions(2000):
        compact, state = compacted(position)
        winnable = can_win(position)
        dance = GameTree(compact)
        search = Exhaustive(dance, state)
        completed(search.run(10**6))
        assert (search.refuted, search.win is None) == (not winnable, not winnable)
        kept = [compact.move(route) for route, _ in sensible(compact, state)]
        assert any(can_win(position.after(move)) for move in kept) == winnable
        claims = {
            "crowding": dance.is_hopeless(state),
            "reserve": completed(locked_reserve(dance.compact, state)),
            "tangle": any(map(completed, islice(refutations(dance.compact, state), 14))),
        }
        assert not (winnable and any(claims.values()))
        assert solve(position, math.inf).verdict == ("winnable" if winnable else "unwinnable")
        seen.update([name for name in claims if claims[name]] + [winnable])
        seen["greedy fails"] += (
            winnable and play_greedily(Game.from_position(position)).status != "won"
        )
        can_win.cache_clear()
    assert min(seen[case] for case in (*claims, True, False, "greedy fails")) > 30


def spades_left(rules, **piles):
    """A position in which the other suits are home."""
    position = Game(rules, 0).position
    tops = {
        name: run[-1] + "SHCD"[(int(name[1:]) - 1) % 4]
        for name in position.piles
        if name[0] == "f"
        for run in [rules.foundations[(int(name[1:]) - 1) // 4]]
    }
    return Position.from_piles(rules, tops | piles)


TWO_WAYS = Rules(decks=2, foundations=[RANKS, "KA23456789TJQ"], reserve=2)


@pytest.mark.parametrize(
    ("piles", "only"),
    [
        # The queen that covers nothing can wait; the one that covers the jack cannot.
        ({"f5": "TS", "r1": "QS", "r2": "JS QS", "waste": "KS"}, "r2>f1"),
        # The waste's queen fits, but must leave its place to the twin that covers the jack.
        ({"f5": "9S", "waste": "QS", "stock": "KS TS QS JS"}, "draw"),
    ],
)
def test_only_the_other_twin_wins(piles, only):
    position = spades_left(TWO_WAYS, f1="JS", **piles)
    assert [move for move in position.legal_moves if can_win(position.after(move))] == [only]
    assert solve(position, math.inf).moves[0] == only


def test_under_must_play_the_shorter_foundation_can_be_the_only_win():
    rules = Rules(decks=2, foundations=[RANKS, "89TJQKA234567"], spaces=1, must_play=True)
    position = spades_left(rules, f1="6S", f5="6S", t1="7S", waste="QS 8S", stock="9S 7S KS TS JS")
    assert not can_win(position.after("7S"))
    assert solve(position, math.inf).moves[0] == "t1>f5"


@pytest.mark.parametrize(
    ("rules", "seed"),
    [("royal-cotillion", 3), ("odd-and-even", 1), ("sixes-and-sevens", 1), ("contradance", 85)],
)
def test_a_solution_wins_and_changes_nothing(rules, seed):
    game = Game(rules, seed)
    solution = solve(game, timeout=60)
    assert (solution.verdict, game.step) == ("winnable", 0)
    game.play(solution.moves)
    assert (game.status, solve(game).verdict, solve(game).moves) == ("won", "winnable", ())


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (Game("royal-cotillion", 22), "The reserve can never be cleared"),
        (Game("contradance", 0), "cannot all get home"),
        (Game("captive-queens", 1), "Every line of play"),
    ],
)
def test_an_unwinnable_deal_has_a_reason(game, reason):
    solution = solve(game, timeout=60)
    assert (solution.verdict, solution.moves) == ("unwinnable", ())
    assert reason in solution.reason


def test_running_out_of_time_is_unknown():
    assert solve(Game(seed=3), timeout=0).verdict == "unknown"
    assert set(review(Game(seed=3), timeout=0).verdicts) == {"unknown"}
    for bad in (-1, math.nan, "2"):
        with pytest.raises(RulesError, match="timeout"):
            solve(Game(seed=3), timeout=bad)


def test_effort_gives_the_same_answer_however_time_passes(monkeypatch):
    def answers():
        lost = play_greedily(Game(seed=3))
        return [solve(Game(seed=s), effort=0.005) for s in range(12)], review(lost, effort=0.1)

    first = answers()
    monkeypatch.setattr(time, "monotonic", count(step=100).__next__)
    assert answers() == first
    assert {solution.verdict for solution in first[0]} >= {"winnable", "unknown"}
    with pytest.raises(RulesError, match="effort must be a number"):
        solve(Game(), effort="lots")


def test_review_agrees_with_brute_force():
    losses = 0
    for position in small_positions(800):
        game = play_greedily(Game.from_position(position))
        found = review(game, math.inf)
        assert [verdict == "winnable" for verdict in found.verdicts] == list(
            map(can_win, game.positions)
        )
        assert "unknown" not in found.verdicts
        assert (found.losing_step is not None) == (can_win(position) and game.status == "lost")
        if found.losing_step:
            losses += 1
            before = game.positions[found.losing_step - 1]
            assert can_win(before.after(found.better_move))
            assert not can_win(before.after(game.moves[found.losing_step - 1]))
    assert losses > 5


def test_review_of_a_whole_game_shows_a_timeline_with_a_better_move():
    found = review(play_greedily(Game(seed=10)), timeout=60)
    assert f"Move {found.losing_step} (" in found._repr_html_()
    assert f"A win begins with {found.better_move} instead" in str(found)
    verdicts = "winnable", "unknown", "unwinnable"
    unproved = type(found)(Findings(found.moves[:2], (), verdicts, found.winning_line))
    assert (unproved.losing_step, unproved.better_move, unproved.blame) == (None, None, None)


@pytest.mark.parametrize(("rules", "seed"), [("royal-cotillion", 10), ("sixes-and-sevens", 1)])
def test_review_gives_the_hints_chances_and_the_moves_that_gave_them_up(rules, seed):
    game = play_greedily(Game(rules, seed))
    found = review(game, effort=0.2)
    assert (len(found.chances), found.chances[-1]) == (len(game.positions), 0)
    losses = [mistake.loss for mistake in found.mistakes]
    assert losses == sorted(losses, reverse=True) != []
    for step, move, better_move, loss in found.mistakes:
        advice = hint(game.positions[step - 1])
        assert (move, better_move) == (game.moves[step - 1], advice.move)
        assert 0 < loss <= found.chances[step - 1] == advice.chances[better_move]


def test_a_card_locked_in_the_reserve_helps_to_prove_a_loss():
    found = review(play_greedily(Game(seed=16)), effort=0.2)
    assert found.losing_step == 72


def test_winnable_deals(monkeypatch):
    monkeypatch.setattr(deals, "EFFORT", 60)
    table = CardTable("contradance", winnable=True)
    first = table.game
    table.new_game()
    assert [solve(game, 60).verdict for game in (first, table.game)] == ["winnable"] * 2
    with pytest.raises(RulesError, match="takes no seed"):
        table.new_game(seed=1, winnable=True)
    monkeypatch.setattr(deals, "EFFORT", 0.05)
    with pytest.raises(RulesError, match="No winnable deal was found"):
        table.new_game(Rules(foundations=RANKS, reserve=3, reserve_depth=13))
    assert table.rules.name == "Contradance"
    with pytest.raises(RulesError, match=r"^No winnable deal"):
        CardTable(Rules(foundations=RANKS, reserve=3, reserve_depth=13), winnable=True)
