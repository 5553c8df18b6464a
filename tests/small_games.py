"""Games with columns that are small enough to search by brute force."""

from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, Position
from tests.games import RANKS, play_at_random

SMALL = st.builds(
    GAMES["klondike"].replace,
    columns=st.integers(2, 4),
    draw=st.integers(1, 3),
    redeals=st.sampled_from([None, None, 0, 1]),
    take_back=st.booleans(),
)


def small_game(rules, rng):
    """The top few cards of each suit, dealt at random."""
    piles, loose = {}, []
    for number, suit in enumerate("SHCD", 1):
        height = rng.randint(7, 12)
        piles[f"f{number}"] = RANKS[height - 1] + suit
        loose += [rank + suit for rank in RANKS[height:]]
    rng.shuffle(loose)
    for column in range(1, rules.columns + 1):
        cards, loose = loose[: (size := rng.randint(0, 4))], loose[size:]
        piles[f"c{column}"] = [f"<{card}>" for card in cards[:-1]] + cards[-1:]
    start = Position.from_piles(rules, piles | {"stock": loose})
    return play_at_random(Game.from_position(start), rng, rng.randrange(6)).position


def reachable(start):
    seen, waiting = {start}, [start]
    while waiting:
        yield (position := waiting.pop())
        new = set(map(position.after, position.legal_moves)) - seen
        seen |= new
        waiting += sorted(new, key=lambda found: found.score)
