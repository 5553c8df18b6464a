"""The compact state is held to `Position`, move for move."""

from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import Game
from cotillion_widget.coach.dances.greedy import greedy_finish
from cotillion_widget.coach.dances.pruning import sensible
from tests.games import compacted, dance_rules, play_at_random, play_greedily, seeds


@given(dance_rules, seeds, st.randoms(use_true_random=True))
def test_it_has_the_same_moves_with_the_same_results(rules, seed, rng):
    for position in play_at_random(Game(rules, seed), rng, 400).positions[::3]:
        compact, state = compacted(position)
        plays = [
            ((source, fill.slot.foundation), compact.play(state, source, card, fill))
            for source, card in compact.plays(state)
            for fill in compact.fills[card][state.wanted[card]]
        ]
        moves = plays + compact.other_moves(state, bool(plays))
        later_spaces = [move for move in position.legal_moves if ">t" in move][1:]
        legal = [move for move in position.legal_moves if move not in later_spaces]
        assert [compact.move(route) for route, _ in moves] == legal
        assert [after for _, after in moves] == [compacted(position.after(m))[1] for m in legal]
        assert set(sensible(compact, state)) <= set(moves)
        assert bool(sensible(compact, state)) == bool(legal)


@given(dance_rules, seeds, st.randoms(use_true_random=True), st.integers(0, 150))
def test_its_greedy_finish_is_the_first_legal_move_every_time(rules, seed, rng, steps):
    game = play_at_random(Game(rules, seed), rng, steps)
    left = greedy_finish(*compacted(game.position))
    assert left == 52 * rules.decks - play_greedily(game).score
