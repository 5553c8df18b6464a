"""The compact state of games like Klondike, held to `Position`."""

from itertools import islice

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cotillion_widget import Game, Position, solve
from cotillion_widget.coach.columns.bitboard import shortening
from cotillion_widget.coach.columns.bitboard.deadlocks import Deadlocks
from cotillion_widget.coach.columns.bitboard.search import spelt_out
from cotillion_widget.coach.columns.bitboard.state import bitboard_of, bitboard_rules_for, supports
from cotillion_widget.coach.search.budget import completed
from tests.games import RANKS, seeds
from tests.small_games import SMALL, reachable, small_game

rngs = st.randoms(use_true_random=True)


@settings(max_examples=250)
@given(SMALL, rngs)
def test_the_compact_state_wins_exactly_when_the_rules_say(rules, rng):
    position = small_game(rules, rng)
    assert supports(position)
    found = solve(position)
    if found.verdict == "winnable":
        game = Game.from_position(position)
        game.play(found.moves)
        assert game.status == "won"
    else:
        assert found.verdict == "unwinnable"
        assert not any(later.status == "won" for later in islice(reachable(position), 20_000))


@given(SMALL, rngs)
def test_each_compact_move_leads_where_the_real_moves_do(rules, rng):
    position = small_game(rules, rng)
    state, under = bitboard_of(position)
    for step, child in bitboard_rules_for(rules).children(state, under):
        game = Game.from_position(position)
        game.play(spelt_out(position, [step]))
        assert bitboard_of(game.position)[0] == child


def is_deadlocked(position):
    state, under = bitboard_of(position)
    return not completed(Deadlocks(state, under, position.rules.columns).decide(state[1]))


def test_a_card_over_its_two_parents_and_its_own_ace_is_a_deadlock():
    def dealt(*column):
        rest = [rank + suit for suit in "SHCD" for rank in RANKS if rank + suit not in column]
        cards = [f"<{card}>" for card in column[:-1]] + [column[-1]]
        return Position.from_piles("klondike", {"c1": cards, "stock": rest})

    assert is_deadlocked(dealt("AH", "6S", "6C", "5H"))
    assert not is_deadlocked(dealt("AH", "6S", "7C", "5H"))
    assert not is_deadlocked(dealt("AD", "6S", "6C", "5H"))


@settings(max_examples=10)
@given(seeds, st.sampled_from([1, 3]))
def test_no_position_of_a_win_is_a_deadlock(seed, draw):
    game = Game("klondike", seed, draw=draw)
    plays = completed(shortening.short_win(game.position))  # It knows nothing of deadlocks.
    assume(plays)
    game.play(spelt_out(game.position, plays))
    assert game.status == "won"
    assert not any(map(is_deadlocked, game.positions[::5]))
