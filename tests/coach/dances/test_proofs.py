"""Every proof that a hint rests on is tried on the positions of whole games."""

import random
from collections import Counter

import pytest

from cotillion_widget import GAMES, Game, Position, hint, solve, strategies
from cotillion_widget.coach.dances.beam import beam
from cotillion_widget.coach.dances.flaws import locked_reserve
from cotillion_widget.coach.dances.pruning import sensible
from cotillion_widget.coach.dances.tree import GameTree
from cotillion_widget.coach.search.budget import completed
from tests.games import DANCES, WINNERS, compacted

TWINS_ON_THE_RESERVE = (
    "royal-cotillion,0,6S8S7D9SQS9STH3H4CKH7CJS8CQD5SJS4H5C5H4D3S5C7S3CQH6S2C8D3D/"
    "AD8DJCTC6D9HTS9D2D7H4SQD/7S/2H/3C/JD/4S/AH/AC/2D/QS6H/QCKS6C/JDKD/4DKCKD/"
    "KS/6D/JC/AS/TD/KC/TD/9C/TS/9C/5D/2S/JH/8H/7C/8S,e37589"
)
PLAYERS = {
    "hints": lambda view, rng: strategies.expert(view),
    "careless": lambda view, rng: (
        rng.choice(view.legal_moves) if rng.random() < 0.15 else strategies.expert(view)
    ),
    "greedy": lambda view, rng: view.legal_moves[0],
}
LOSERS = {"royal-cotillion": 3}
"""A seed that greedy play loses, where seed 0 would not give every kind of proof."""
MOST_STATES, BEAM_WIDTH = 1500, 4


def whole_game(name, player, seed):
    """Each position of a game, from the deal to the end."""
    game, rng = Game(name, seed), random.Random(seed)
    while game.legal_moves:
        game.play(PLAYERS[player](game.position.player_view(), rng))
    return game.positions


def can_win(position):
    """Try every move, or look for a win if there are too many. The answer may be `None`.

    The solver would be no judge of a loss, since it uses the very proofs that are on trial.
    """
    compact, start = compacted(position)
    waiting, met = [start], {start}
    while waiting and len(met) < MOST_STATES:
        if not (state := waiting.pop()).left:
            return True
        new = [after for _, after in reversed(compact.moves(state)) if after not in met]
        met.update(new)
        waiting += new
    if not waiting:
        return False
    cards_left, _ = completed(beam(GameTree(compact), start, BEAM_WIDTH))
    return None if cards_left else True


def is_won_by_the_hints(position):
    while position.legal_moves:
        position = position.after(strategies.expert(position.player_view()))
    return position.status == "won"


def is_locked(position):
    return completed(locked_reserve(*compacted(position))) is not None


def proofs_of_a_loss(position):
    compact, state = compacted(position)
    claims = {"crowding": GameTree(compact).is_hopeless(state), "reserve": is_locked(position)}
    return [name for name in claims if claims[name]]


def check_the_quick_proofs(position, checked):
    compact, state = compacted(position)
    winnable, proofs = can_win(position), proofs_of_a_loss(position)
    assert not (winnable and proofs), position.code
    checked.update(proofs)
    kept = [compact.move(route) for route, _ in sensible(compact, state)]
    if winnable and len(kept) < len(position.legal_moves):
        assert any(can_win(position.after(move)) is not False for move in kept), position.code
        checked["pruning"] += 1


def check_the_sure_chances(position, checked):
    """A chance of 0 or 1 holds however the unseen cards lie, so it is tried on a guess too."""
    view = position.player_view()
    sure = {move: chance for move, chance in hint(view).chances.items() if chance in (0, 1)}
    for move, chance in sure.items():
        for after in {position.after(move), view.sample(random.Random(0)).after(move)}:
            assert can_win(after) in (None, bool(chance)), (move, position.code)
            assert not chance or is_won_by_the_hints(after), (move, position.code)
        checked[f"chance of {chance:.0f}"] += 1


def check_games(name, seeds, every):
    """Check some positions of each player's games, and count the proofs of each kind."""
    checked = Counter()
    for seed in seeds:
        for player in PLAYERS:
            *positions, end = whole_game(name, player, seed)
            if end.status == "won":
                assert not any(map(proofs_of_a_loss, positions)), (seed, player)
            for position in positions[::-every]:
                check_the_quick_proofs(position, checked)
                check_the_sure_chances(position, checked)
    return checked


def proofs_of(name):
    """The kinds of proof that a game's rules give rise to."""
    kinds = {"chance of 0", "chance of 1", "pruning", "crowding"}
    return kinds | {"reserve"} if GAMES[name].reserve else kinds


def test_of_twins_on_the_reserve_the_one_that_would_lock_it_is_not_advised():
    position = Position.from_code(TWINS_ON_THE_RESERVE)
    advice = hint(position)
    assert [move for move, chance in advice.chances.items() if chance == 0] == ["r4>f4"]
    assert solve(position.after(advice.move)).verdict == "winnable"
    assert solve(position.after("r3>f4")).verdict == "winnable"
    assert solve(position.after("r4>f4")).verdict == "unwinnable"


@pytest.mark.parametrize(
    "seeds", [[58, 61, 74, 99], pytest.param(range(100, 300), marks=pytest.mark.release)]
)
def test_where_some_move_would_lock_the_reserve_the_hint_does_not(seeds):
    dangers = Counter()
    for seed in seeds:
        for position in whole_game("royal-cotillion", "greedy", seed):
            view = position.player_view()
            if len(view.unseen) < 2 or is_locked(position):
                break
            if locking := [move for move in view.legal_moves if is_locked(position.after(move))]:
                assert strategies.expert(view) not in locking, position.code
                dangers.update("reserve" if move.source[0] == "r" else "loose" for move in locking)
    assert set(dangers) == {"reserve", "loose"}


@pytest.mark.slow
@pytest.mark.parametrize("name", DANCES)
def test_no_proof_is_false_in_a_few_whole_games(name):
    assert set(check_games(name, [WINNERS[name], LOSERS.get(name, 0)], every=25)) >= proofs_of(name)


@pytest.mark.release
@pytest.mark.parametrize("name", DANCES)
def test_no_proof_is_false_in_many_whole_games(name):
    assert set(check_games(name, [WINNERS[name], *range(100, 108)], every=9)) >= proofs_of(name)
