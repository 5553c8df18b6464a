"""The coach, for games with columns."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cotillion_widget import (
    CotillionError,
    Game,
    Position,
    hint,
    review,
    simulate,
    solve,
)
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.search.budget import completed
from cotillion_widget.coach.solver import decide
from cotillion_widget.engine.cards.naming import card_name, counted
from tests.coach.laws import LIKE_FREECELL
from tests.games import play_at_random, seeds, with_columns
from tests.small_games import SMALL, small_game

NUMBERS = {counted(number, "draw").split()[0]: number for number in range(25)}
rngs = st.randoms(use_true_random=True)
VERDICTS = Path(__file__).parents[4] / "shared/conformance/columns/klondike-verdicts.txt"


@pytest.mark.slow
@pytest.mark.shared
@pytest.mark.skipif(not VERDICTS.exists(), reason="the shared verdicts were not found.")
def test_the_solver_never_contradicts_the_shared_verdicts():
    rows = [line.split() for line in VERDICTS.read_text("utf-8").splitlines()]
    found = [solve(Game("klondike", int(s), draw=int(d)), effort=0.1).verdict for s, d, _ in rows]
    pairs = list(zip(found, rows, strict=True))
    assert [row for verdict, row in pairs if verdict not in ("unknown", row[2])] == []
    assert found.count("unknown") < 0.07 * len(rows)


MORE_VERDICTS = VERDICTS.parents[1] / "more-columns" / "verdicts.txt"


@pytest.mark.slow
@pytest.mark.shared
@pytest.mark.skipif(not MORE_VERDICTS.exists(), reason="the shared verdicts were not found.")
def test_the_solver_never_contradicts_the_shared_verdicts_on_games_like_freecell():
    rows = [line.split() for line in MORE_VERDICTS.read_text("utf-8").splitlines()]
    games = [Game("freecell", int(seed), **LIKE_FREECELL[name]) for name, seed, *_ in rows]
    found = [solve(game, effort=0.1).verdict for game in games]
    pairs = zip(found, rows, strict=True)
    assert [row for verdict, row in pairs if verdict not in ("unknown", row[2])] == []
    assert min(found.count("winnable"), found.count("unwinnable")) > 100


@settings(max_examples=15)
@given(with_columns, seeds, rngs)
def test_a_hint_does_not_depend_on_the_unseen_cards(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(60)).position
    hints = []
    for either in (position, position.player_view().sample(rng)):
        coach_for.cache_clear()
        hints.append(hint(either))
    assert hints[0] == hints[1]
    assert not hints[0] or hints[0].move in position.legal_moves


@pytest.mark.slow
@settings(max_examples=8)
@given(with_columns, seeds)
def test_following_the_hints_comes_to_an_end_and_a_sure_win_comes_true(rules, seed):
    game, sure = Game(rules, seed), False
    while plan := completed(coach_for(rules).plan(game.position.player_view())):
        if not plan.moves:
            break
        sure |= plan.chance == 1
        game.play(plan.moves[0])
        assert game.step < 2000
    assert game.status == "won" or not sure
    assert hint(game) is None


@pytest.mark.slow
def test_the_expert_beats_greedy_play_and_review_finds_a_losing_move():
    expert, greedy = (
        simulate("klondike", name, range(12), draw=3, keep_moves=True)
        for name in ("expert", "greedy")
    )
    assert expert.wins > greedy.wins
    game = greedy.game(min(seed for seed in expert.won_seeds if greedy.endings[seed] == "stuck"))
    found = review(game)
    assert (len(found.chances), found.chances[-1]) == (game.step + 1, 0)
    game.goto(found.last_winnable_step)
    game.play(found.winning_line)
    assert game.status == "won"


def test_three_unseen_cards_are_too_many_outcomes():
    with pytest.raises(CotillionError, match="sample"):
        Game("klondike", 1, draw=3).position.player_view().outcomes("draw")


def test_a_solution_makes_no_idle_draw():
    queens = {f"f{number}": f"Q{suit}" for number, suit in enumerate("SHCD", 1)}
    position = Position.from_piles("klondike", queens | {"stock": "KS KH KC KD"})
    assert len(solve(position).moves) == 8


@pytest.mark.parametrize("draw", [1, 3])
def test_a_whole_deals_solution_is_far_shorter_than_its_proof(draw):
    start = Game("klondike", 4, draw=draw).position
    proof = completed(decide(start, 1))
    assert len(solve(start).moves) < 0.8 * len(proof.moves)


@given(SMALL, rngs)
def test_a_shortened_win_wins_and_is_no_longer(rules, rng):
    start = small_game(rules, rng)
    proof = completed(decide(start, 1))
    if proof.moves:
        played = Game.from_position(start)
        played.play(completed(coach_for(rules).shortened(start, proof.moves)))
        assert (played.status, played.step <= len(proof.moves)) == ("won", True)


def test_a_hint_to_draw_counts_the_draws_to_its_card():
    game, counts = Game("klondike", 3), []
    while len(counts) < 8:
        advice = hint(game)
        if found := re.match(r"(\w+) draws? reach(?:es)? (.*)\.", advice.reason):
            said = game.copy()
            said.draw(number := NUMBERS[found[1].lower()])
            assert card_name(said.position["waste"][-1]) == found[2]
            counts.append(number)
        game.play(advice.move)
    assert max(counts) > 1


def test_a_verdict_does_not_pay_for_a_short_line(monkeypatch):
    monkeypatch.setattr(
        "cotillion_widget.coach.columns.coach.ColumnsCoach.shortened", lambda *_: 1 / 0
    )
    solution = solve(Game("klondike", 4))
    assert solution.verdict == "winnable"
    with pytest.raises(ZeroDivisionError):
        _ = solution.moves


def test_with_no_card_hidden_a_game_that_the_solver_wins_gets_a_hint():
    position = Position.from_code(
        "double-dot,0,-/-/AS/2H/5C/2D/JH9DKD8C3H/8S7C5SQDTDAH/4HTS7H8HKH6C/3D9S7S4D8D3S5D/"
        "2S6D7DTHJSJC/JD6S2C9H4STC/KS5HQC4CAD6H/QS9CQHKC,6e9e38"
    )
    assert list(hint(position).chances.values()) == [1]


@pytest.mark.parametrize(
    ("seed", "draw", "verdict"), [(3, 3, "winnable"), (199, 1, "winnable"), (77, 1, "unwinnable")]
)
def test_a_deal_with_many_ways_to_get_no_further_is_decided(seed, draw, verdict):
    assert solve(Game("klondike", seed, draw=draw)).verdict == verdict


def test_once_a_win_is_sure_the_hints_take_about_as_long_as_the_solver():
    game = Game("klondike", 1, columns=3)
    while not (advice := hint(game)).chances:
        game.play(advice.move)
    end = game.step + 1.2 * len(solve(game).moves)
    while advice := hint(game):
        game.play(advice.move)
    assert (game.status, game.step <= end) == ("won", True)
