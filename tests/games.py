"""Games, positions and Hypothesis strategies that many tests use."""

from collections import Counter
from itertools import pairwise

from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, Position, Rules
from cotillion_widget.coach.dances.state import compact_rules_for
from cotillion_widget.engine.laws.families import family_for

RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "SHCD" for rank in RANKS]

DANCES = [name for name, rules in GAMES.items() if not rules.columns]

WINNERS = dict(zip(GAMES, [1, 85, 22, 3, 8, 1, 4], strict=True))
"""A seed of each game that greedy play wins."""

seeds = st.integers(0, 2**53 - 1)
built_in_rules = st.builds(
    Rules.replace,
    st.sampled_from([GAMES[name] for name in DANCES]),
    redeals=st.integers(0, 2),
    deal_starters=st.booleans(),
    must_play=st.booleans(),
)


@st.composite
def house_rules(draw):
    """Any valid rules: each deck's ranks in some order, cut into runs."""
    decks = draw(st.integers(1, 4))
    runs = []
    for _ in range(decks):
        ranks = "".join(draw(st.permutations(RANKS) | st.just(RANKS)))
        cuts = [0, *sorted(draw(st.sets(st.integers(1, 12), max_size=8 // decks - 1))), 13]
        runs += [ranks[start:stop] for start, stop in pairwise(cuts)]
    starters = draw(st.booleans())
    room = 52 * decks - 4 * len(runs) * starters
    reserve = draw(st.integers(0, 8))
    depth = draw(st.integers(1, min(13, room // max(reserve, 1))))
    return Rules(
        decks=decks,
        foundations=sorted(runs) if draw(st.booleans()) else runs,
        reserve=reserve,
        reserve_depth=depth,
        spaces=draw(st.integers(0, min(32, room - reserve * depth))),
        refill=draw(st.booleans()),
        redeals=draw(st.integers(0, 3)),
        deal_starters=starters,
        must_play=draw(st.booleans()),
    )


@st.composite
def column_rules(draw):
    """Klondike with another table, draw or redeals, or any mixture that `Rules` takes."""
    stock = {"draw": draw(st.integers(1, 3)), "redeals": draw(st.sampled_from([None, 0, 1, 2]))}
    table = {"columns": draw(st.integers(1, 9)), "take_back": draw(st.booleans())}
    if draw(st.booleans()):
        return GAMES["klondike"].replace(**stock, **table)
    runs = st.permutations(RANKS).map("".join) | st.just(RANKS)
    return Rules(
        foundations=[draw(runs)],
        red_foundations=draw(st.lists(runs, max_size=1)),
        build=draw(st.sampled_from(["alternate", "twos"])),
        **{name: draw(st.booleans()) for name in ("deal_starters", "face_down", "kings_only")},
        **table,
        **draw(st.sampled_from([stock, {"deal_to_columns": True}])),
    )


dance_rules = built_in_rules | house_rules()
with_columns = column_rules() | st.sampled_from([GAMES["double-dot"], GAMES["klondike"]])
any_rules = dance_rules | with_columns


def play_greedily(game):
    while game.legal_moves:
        game.play(game.legal_moves[0])
    return game


def play_at_random(game, rng, moves):
    for _ in range(moves):
        if game.legal_moves:
            game.play(rng.choice(game.legal_moves))
    return game


def with_rest_in_stock(rules, piles, **options):
    """A position of these piles, with every other card at the bottom of the stock."""
    decks = Game(rules, 0).rules.decks
    rest = Counter(DECK * decks) - Counter(" ".join(piles.values()).split())
    stock = f"{' '.join(rest.elements())} {piles.get('stock', '')}"
    return Position.from_piles(rules, piles | {"stock": stock}, **options)


def text(cards):
    return " ".join(cards)


def endgame(rules, rng, cards):
    """A position with about this many cards left, dealt at random into every kind of pile."""
    family = family_for(rules)
    piles = {family.names[pile]: list(run) for pile, run in family.runs.items()}
    # Taking them from a suit or two makes them get in each other's way.
    suits = rng.sample("SHCD", rng.choice([1, 1, 2]))
    names = [name for name, run in piles.items() if run[0].suit in suits]
    loose = [piles[name].pop() for name in rng.choices(names, k=cards) if piles[name]]
    rng.shuffle(loose)
    for name in family.names:
        if name[0] in "rt":
            size = rng.randint(0, rules.reserve_depth) if name[0] == "r" else 1
            piles[name], loose = loose[:size], loose[size:]
    cut = rng.randint(0, len(loose))
    piles |= {"waste": loose[:cut], "stock": loose[cut:]}
    return Position.from_piles(rules, piles, rng.choice([0, rules.redeals]))


def branching_game(rules, seed, rng):
    game = Game(rules, seed)
    for _ in range(rng.randrange(12)):
        game.switch(rng.randrange(len(game.lines)))
        game.goto(rng.randrange(game.step + 1))
        play_at_random(game, rng, rng.choice([1, 3, 20, 200]))
    game.undo(rng.randrange(4))
    return game


def whole(game):
    """All that a saved game must keep."""
    return game.seed, game.positions[0], game.lines, game.line, game.step, game.position


def notes_of(game):
    """The comments and the arrows, each by the moves that lead to it, and the headers."""
    game, comments, arrows = game.copy(), {}, {}
    for line, moves in enumerate(game.lines):
        for step in range(len(moves) + 1):
            game.switch(line, step)
            comments |= {game.played: game.comment} if game.comment else {}
            arrows |= {game.played: game.arrows} if game.arrows else {}
    return comments, arrows, game.headers


def compacted(position):
    compact = compact_rules_for(position.rules)
    return compact, compact.state_of(position)
