"""Comparisons, surveys, lookahead and moves as data."""

import random
from collections import Counter

import matplotlib.figure
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, RulesError, compare, simulate, solve, survey
from tests.games import any_rules, play_at_random, seeds


def first(view):
    return view.legal_moves[0]


def test_the_leaderboard_has_paired_intervals_a_frame_and_a_plot():
    entries = {"<b>$x": "random", "base": "greedy", "same": first}
    board = compare(entries, seeds=range(100), progress=False)
    assert board["same"].scores == simulate(seeds=range(100)).scores
    gap = board.difference("base", "<b>$x")
    assert gap.gained - gap.lost == board["base"].wins - board["<b>$x"].wins
    assert 0 < gap.low < gap.estimate < gap.high
    assert board.difference("same", "base")[:3] == pytest.approx((0, -0.01922, 0.01922), abs=1e-5)
    assert list(board.to_frame()["rank"]) == [1, 1, 3]
    assert "<b>" not in board._repr_html_()
    axes = board.plot(matplotlib.figure.Figure().subplots())
    assert list(axes.lines[0].get_xdata()) == pytest.approx([0, 0, -100 * gap.estimate])


@pytest.mark.parametrize("entries", [[first], {}, {"ada": None}])
def test_bad_entries_are_refused_at_once(entries):
    with pytest.raises(RulesError):
        compare(entries)


def test_a_survey_counts_the_solvers_verdicts_and_allows_for_the_unknown():
    found = survey("sixes-and-sevens", range(20), effort=0.003)
    verdicts = [solve(Game("sixes-and-sevens", n), effort=0.003).verdict for n in range(20)]
    assert list(found.to_frame().verdict) == verdicts
    assert found.unknown == verdicts.count("unknown") > 0
    low, high = found.interval
    assert low < found.winnable / 20 < (found.winnable + found.unknown) / 20 <= high


@given(any_rules, seeds, st.randoms(use_true_random=True))
def test_outcomes_are_what_each_order_of_the_unseen_cards_would_show(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(150)).position
    view = position.player_view()
    for move in view.legal_moves:
        if len(view.unseen) - len(position.after(move).player_view().unseen) > 1:
            continue
        chances, views = zip(*view.outcomes(move), strict=True)
        assert sum(chances) == pytest.approx(1)
        assert len(set(views)) == len(views)
        real = position.after(move).player_view()
        assert views[views.index(real)].unseen == real.unseen
        turned = Counter(view.unseen) - Counter(real.unseen)
        if turned.total() == 1:
            share = view.unseen.count(*turned) / len(view.unseen)
            assert chances[views.index(real)] == pytest.approx(share)


def test_a_view_names_the_card_of_a_move_unless_it_is_unseen():
    view = Game(seed=1).position.player_view()
    assert [view.card(move) for move in ("t1>f1", "3♣", "draw")] == ["3S", "3C", None]
    assert [len(view.outcomes(move)) for move in ("r2", "t1")] == [1, len(set(view.unseen))]
    assert view.sample(random.Random(0)).player_view() == view


@pytest.mark.parametrize("strategy", ["greedy", "random"])
@pytest.mark.parametrize("name", GAMES)
def test_kept_moves_are_each_games_own(name, strategy):
    results = simulate(name, strategy, [9, 3, 4], keep_moves=True)
    frame = results.moves_frame()
    for seed, score in zip(results.seeds, results.scores, strict=True):
        game, rows = results.game(seed), frame[frame.seed == seed].drop(columns="seed")
        assert game.score == score
        assert rows.reset_index(drop=True).equals(game.to_frame())
        assert list(rows.score) == [position.score for position in game.positions[1:]]
        assert tuple(rows.move) == game.moves


def test_a_games_frame_and_moves_that_were_not_kept():
    game = Game(seed=1)
    assert game.to_frame().empty
    game.play("3S draw  # Why")
    assert game.to_frame().to_numpy().tolist() == [
        [1, "t1>f1", "3S", "t1", "f1", 9, ""],
        [2, "draw", "8H", "stock", "waste", 9, "Why"],
    ]
    with pytest.raises(RulesError, match="keep_moves=True"):
        simulate(seeds=[1]).game(1)
