"""Guesses at the unseen cards correct the network where it misses a buried card."""

import random
from itertools import permutations

import pytest

from cotillion_widget import Game, Position, hint, solve
from cotillion_widget.coach.dances.guesses import Guesses
from cotillion_widget.coach.search.budget import completed
from tests.games import compacted, play_greedily

BLIND_SPOTS = {
    "seed 8450524, step 93": (
        "royal-cotillion,0,KDTH5C5D5SJC5HAH/"
        "6D9CACTCKS2H9HQHKHJS2DTHQD7DQS3D8C6CJH8HKC4CQD9D4S3H9S2CJD8STS/"
        "2S/5H/KC/JD/8S/8H/8C/TD/TD4D/AD4H/7H/KD3CQS/"
        "9H/TC/7H/QC/KH/QH/7C/6H/8D/3S/7S/QC/TS/AS/JH/6S,4778ae"
    ),
    "seed 8460296, step 115": (
        "royal-cotillion,0,6C8S/9STS6DKDAH7C8C9CJSKCKSQHQCJH7D7H7S3STH4DJC4HADQD/"
        "JS/2H/4C/2D/TS/QH/5C/QD/6HTDTC/-/5H/4S/"
        "6S/2S/QS/KS/5S/8D/KH/9D/3H/JD/QS/AS/5D/3D/9H/8H,c3bca8"
    ),
    "seed 8460312, step 60": (
        "royal-cotillion,0,AC7S9H4DJCTC3HKD8HJDJHAS3HADKH8DTHJS2HTS5HQH6C9STS5CJD6SQC/"
        "9C7HJS6D9D4HTDQD9HTH4SKS6H5DQSKSKHKD5S8SQHAH9S8C/"
        "7S/AH/KC/9D/8S/8H/6C/2D/3C/QC/4D/2D2SKC/"
        "7H/TC/3D/TD/8D/7D/QS/4C/QD/7C/6D/2C/JH/8C/5H/3S,6b9d24"
    ),
    "lost with no card buried": (
        "royal-cotillion,0,9C3S4SKD2C8DTC2SQS6C3D7CJC/4CQC5DJSJDKSAS6S7S5S4D9S9H/"
        "KS/4H/KC/AD/QS/5H/5C/AD/KH6D/TH/5D7D/3DKD/"
        "7H/KC/TD/2D/JD/6H/7D/JH/QD/8C/9D/8H/QH/9D/8S/TS,97f678"
    ),
}
"""Positions that the network alone rates far too high."""


def is_lost(position):
    return solve(position, effort=0.005).verdict == "unwinnable"


def share_not_lost(position):
    compact, state = compacted(position)
    return completed(Guesses(compact).share_not_lost(state))


def with_stock(position, stock):
    return Position.from_piles(position.rules, {**position.piles, "stock": stock})


@pytest.mark.parametrize("name", BLIND_SPOTS)
def test_no_chance_is_far_above_the_share_of_guesses_that_are_not_lost(name):
    view, rng = Position.from_code(BLIND_SPOTS[name]).player_view(), random.Random(0)
    guesses, chances = [view.sample(rng) for _ in range(40)], hint(view).chances
    assert "draw" in chances
    for move, chance in chances.items():
        share = sum(not is_lost(guess.after(move)) for guess in guesses) / len(guesses)
        assert 0 < chance < share + 0.25, move


@pytest.mark.parametrize("name", BLIND_SPOTS)
def test_the_real_order_of_the_stock_has_no_bearing_on_the_share(name):
    position = Position.from_code(BLIND_SPOTS[name])
    reordered = with_stock(position, position["stock"][::-1])
    assert share_not_lost(position) == share_not_lost(reordered) < 0.7


def test_with_few_cards_unseen_each_order_counts_once():
    shares = []
    for seed in range(60):
        positions = play_greedily(Game(seed=seed)).positions
        position = next(position for position in positions if len(position["stock"]) == 3)
        orders = [with_stock(position, order) for order in set(permutations(position["stock"]))]
        if 0 < (share := share_not_lost(position)) < 1:
            shares.append((share, sum(not is_lost(p.after("draw")) for p in orders) / len(orders)))
    assert len(shares) >= 2
    assert all(share == pytest.approx(by_the_solver) for share, by_the_solver in shares)
