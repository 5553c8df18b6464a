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

WINNERS = dict(zip([*DANCES, "double-dot", "klondike"], [1, 85, 22, 3, 8, 1, 4], strict=True))
"""A seed that greedy play wins, for each game that it often wins."""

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


BUILD_FUNCTIONS = [
    lambda card, onto: abs(card.rank - onto.rank) == 1 and card.suit == onto.suit,
    lambda card, onto: card.rank == onto.rank or (card.rank, card.suit) == (onto.rank - 1, "S"),
    lambda card, onto: card.rank < onto.rank and card.colour != onto.colour,
]
OPENS_FUNCTIONS = [lambda card: card.rank > 2, lambda card: card.suit == "H", lambda card: True]


@st.composite
def rules_of_any_kind(draw, most_ranks=13, most_columns=13):
    """Any mixture of the fields for columns that `Rules` takes."""
    rng = draw(st.randoms(use_true_random=True))
    decks, ranks, suits = (
        rng.choice([1, 1, 2]),
        rng.randint(2, most_ranks),
        rng.choice([4, 4, 2, 1]),
    )
    whole_suits, columns, cells = (
        rng.random() < 0.25,
        rng.randint(1, most_columns),
        rng.choice([0, 0, 1, 2, 8]),
    )
    starters = not whole_suits and rng.random() < 0.2
    left = 4 * decks * (ranks - starters)
    filled = rng.randint(0, min(cells, left // 2))
    left -= filled
    depths = [rng.randint(0, min(left // columns, 9)) for _ in range(columns)]
    fields = {
        "depths": rng.choice(["all", "all", depths, depths, depths[0]]),
        "face_down": rng.random() < 0.3,
    }
    if fields["depths"] is depths and rng.random() < 0.4:
        fields["face_down"] = [rng.randrange(depth or 1) for depth in depths]
    dealt = sum(depths) if fields["depths"] is depths else depths[0] * columns
    if fields["depths"] != "all" and dealt < left:
        waste = {"draw": rng.randint(1, 3), "redeals": rng.choice([None, 0, 0, 1])}
        fields |= rng.choice([waste, {"deal_to_columns": True}])
        fields["fill_before_draw"] = rng.random() < 0.3
    if not whole_suits and rng.random() < 0.15:
        fields["foundations"] = ["".join(rng.sample(RANKS, 13)) for _ in range(decks)]
    opening = [{}, {}, {"kings_only": True}, {"opens": rng.choice(OPENS_FUNCTIONS)}]
    return Rules(
        decks=decks, ranks=ranks, suits=suits, columns=columns, cells=cells, filled_cells=filled,
        whole_suits=whole_suits, deal_starters=starters, microsoft_deals=rng.random() < 0.3,
        take_back=not whole_suits and rng.random() < 0.3,
        build=rng.choice(["alternate", "suit", "colour", "any", "any", "twos", *BUILD_FUNCTIONS]),
        lift=rng.choice(["run", "one", "room", "suit", "any"]),
        **fields, **rng.choice(opening),
    )  # fmt: skip


dance_rules = built_in_rules | house_rules()
with_columns = (
    column_rules()
    | rules_of_any_kind()
    | st.sampled_from([rules for rules in GAMES.values() if rules.columns])
)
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
