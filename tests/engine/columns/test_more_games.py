"""Cells, twins, whole suits, and rules that are functions."""

import json
import pickle
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cotillion_widget import (
    DECK,
    GAMES,
    AmbiguousMoveError,
    CardTable,
    Game,
    IllegalMoveError,
    Position,
    Rules,
    RulesError,
    simulate,
    solve,
)
from cotillion_widget.course.environment import CotillionEnv
from cotillion_widget.engine.positions import clicks
from cotillion_widget.engine.positions.shortcuts import safe_moves
from cotillion_widget.table.recipe import recipe
from tests.engine.columns.book import pack_by_the_book
from tests.games import BUILD_FUNCTIONS, notes_of, play_at_random, rules_of_any_kind, seeds, whole
from tests.small_games import reachable
from tests.table.views import View, setting

RECORDS = Path(__file__).parents[2] / "records"
TINY = rules_of_any_kind(most_ranks=4, most_columns=4)
MOST_POSITIONS = 1500
rngs = st.randoms(use_true_random=True)


def position_of(name, rest="stock", **piles):
    """These piles, with every other card at the bottom of the pile `rest`."""
    rules = GAMES.get(name, name)
    used = Counter(" ".join(piles.values()).replace("<", "").replace(">", "").split())
    others = " ".join((pack_by_the_book(rules) - used).elements())
    return Position.from_piles(rules, piles | {rest: f"{others} {piles.get(rest, '')}"})


def click(position, source, height, target=""):
    return clicks.card_move(position, source, position[source][height], target, height)


@pytest.mark.parametrize(
    ("name", "seed", "tops"),
    [
        ("freecell", 1, "6S 9C 2H 6H 6C 3D 8C TC"),
        ("Free Cell", 617, "JD KS KC 4H JC 6C JH QH"),
        ("freecell", 1_000_000, "TS AH 9S 4H 2C QS 5S JS"),
        ("spider", 1, "3S 2H 7S 7H TS 8S 6H 5S 4S AS"),
        ("yukon", 1, "AH QC 6D TD 3D TH 2D"),
        ("Forty Thieves", 1, "5D KS JH 5H QH 8S 9D KH 9D QS"),
    ],
)
def test_a_seed_gives_the_published_deal(name, seed, tops):
    piles = Game(name, seed).position.piles
    assert " ".join(pile[-1] for name, pile in piles.items() if name[0] == "c") == tops


@pytest.mark.parametrize(("seed", "options"), [(2**31, {}), (1, {"ranks": 12}), (1, {"suits": 2})])
def test_other_seeds_and_packs_take_the_usual_shuffle(seed, options):
    numbered, usual = (Game("freecell", seed, microsoft_deals=b, **options) for b in (True, False))
    assert numbered.position.to_piles() == usual.position.to_piles()


@given(rules_of_any_kind(), seeds, rngs)
def test_any_rules_survive_a_record_a_code_a_pickle_and_copy_as_python(rules, seed, rng):
    game = play_at_random(Game(rules, seed), rng, 30)
    for copy in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        assert whole(copy) == whole(game)
    assert Position.from_code(game.position.code.upper()) == game.position
    exec(recipe(game), names := {})
    assert names["table"].position == game.positions[0]
    assert "<svg" in game.to_svg()
    assert rules.describe().startswith(f"Move all {pack_by_the_book(rules).total()} cards")
    assert list(game.to_frame().score) == [position.score for position in game.positions[1:]]


@settings(max_examples=100)
@given(rules_of_any_kind(), seeds, rngs)
def test_a_click_or_drag_moves_the_very_card_or_says_why_not(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(60)).position
    assume(position.legal_moves)
    names = [name for name in position if name != "stock"]
    for source in [name for name in names if position[name]]:
        size = len(position[source])
        height = rng.randrange(position.face_down(source), size) if source[0] == "c" else size - 1
        own = [m for m in position.legal_moves if (m.source, m.count) == (source, size - height)]
        for target in ("", rng.choice(names)):
            fitting = [
                m for m in own if target in ("", m.target) or target[0] == m.target[0] == "f"
            ]
            try:
                assert click(position, source, height, target) in fitting
            except IllegalMoveError as refusal:
                assert (set(fitting) - {"redeal"}, "None" in refusal.reason) == (set(), False)  # noqa: PT017


@settings(max_examples=400)
@given(TINY, seeds, rngs)
def test_stuck_is_a_proof_under_any_rules(rules, seed, rng):
    game = play_at_random(Game(rules, seed), rng, 40)
    if end := next((position for position in game.positions if position.ending == "stuck"), None):
        unseen = end.player_view().unseen
        for later in islice(reachable(end), MOST_POSITIONS):
            assert (later.score <= end.score, later.player_view().unseen) == (True, unseen)


@pytest.mark.parametrize("name", ["freecell", "spider", "yukon", "forty-thieves"])
def test_some_games_of_each_kind_are_proved_stuck(name):
    assert "stuck" in simulate(name, seeds=range(60)).endings


@settings(max_examples=120)
@given(TINY, seeds, rngs)
def test_the_solver_never_calls_a_winnable_game_lost(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(10)).position
    if solve(position, effort=0.03).verdict == "unwinnable":
        assert "won" not in [later.status for later in islice(reachable(position), MOST_POSITIONS)]


@settings(max_examples=120)
@given(TINY.filter(lambda rules: rules.depths == "all" and rules.pack_size <= 16), seeds)
def test_a_safe_card_spoils_no_win(rules, seed):
    def can_be_won(start):
        found = list(islice(reachable(start), MOST_POSITIONS))
        return any(p.status == "won" for p in found) or (
            None if found[MOST_POSITIONS - 1 :] else False
        )

    start = Game(rules, seed).position
    if (move := next(safe_moves(start), None)) and can_be_won(start.after(move)) is False:
        assert not can_be_won(start)


def test_the_shortcut_sends_home_only_the_safe_cards():
    table = CardTable(position_of("freecell", "c8", c1="3S 2S AS", c2="AH", c3="2H", c8="KD"))
    assert (View(table).send("play_safe_cards"), table.score) == (None, 4)
    assert "c1>f1" in table.legal_moves  # The 2 of diamonds may yet need the 3 of spades.
    with pytest.raises(IllegalMoveError, match="No card is safe"):
        table.play_safe_cards()


CRAMPED = position_of(
    "freecell", "c8", c1="KD 9H 8S 7D", c2="TS", c3="AS", c4="KS", c5="KH", c6="QD", t1="2C",
    t2="3C", t3="4C", c8="KC",
)  # fmt: skip


def test_a_click_goes_home_or_to_a_column_or_to_a_cell():
    assert [click(CRAMPED, *spot) for spot in [("c3", 0), ("c1", 1), ("c1", 3), ("c4", 0)]] == [
        "c3>f1",
        "c1>c2:3",
        "c1>c7",
        "c4>t4",
    ]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("c1>c7:3", "3 cards, and there is room to move only 2 to an empty column"),
        ("c8>c7 9H", "3 cards, and there is room to move only 2\\."),
        ("t1>t4", "from a cell to a cell"),
        ("c1>t1", "holds only one card"),
        ("c8>c7 c8>t4 7D", "every cell is full"),
        ("c8>c7 7D", "only a cell takes it, so name one, as in c1>t4"),
        ("kd>f1", "KD>f1: the king of diamonds is under three cards, and the 9 of hearts is not"),
        ("7d>ks", "7D>KS: the king of spades takes a red queen"),
        ("draw", "no stock"),
    ],
)
def test_a_refusal_in_freecell_gives_its_reason(moves, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        Game.from_position(CRAMPED).play(moves)


def test_a_refusal_offers_one_cell_for_each_card():
    with pytest.raises(IllegalMoveError) as refusal:
        Game("freecell", 1).play("6S 9C")
    assert re.findall(r"c\d>t\d(?= )", str(refusal.value)) == [f"c{n}>t1" for n in range(1, 9)]


def test_help_speaks_once_of_cards_that_take_the_same():
    rules = GAMES["freecell"].replace(build=lambda card, onto: card.rank < onto.rank)
    assert "Any 2 takes any ace. Any 3 takes any ace or 2. Any 4" in rules.describe()


TWINS = position_of(
    "spider", c1="8H 7S 6S 7S", c2="8H", c3="9S 8S", c4="8S", c5="8H 7S 6H", c6="KH", c7="KH",
    c8="KH", c9="KH", c10="2H",
)  # fmt: skip


def test_each_copy_in_a_column_is_its_own_card_and_a_click_prefers_the_longest_run_of_its_suit():
    assert click(TWINS, "c1", 3) == "c1>c3"
    with pytest.raises(IllegalMoveError, match="7 of spades is not built on the 6 of spades"):
        click(TWINS, "c1", 1)
    with pytest.raises(IllegalMoveError, match="6 of hearts is of another suit"):
        click(TWINS, "c5", 1)


def test_a_typed_card_that_could_mean_two_moves_is_refused_with_both():
    assert TWINS.parse_move("7S>8H") == "c1>c2"
    with pytest.raises(AmbiguousMoveError, match="c1>c3 or c1>c4"):
        TWINS.parse_move("7S>8S")
    both = position_of(GAMES["spider"].replace(lift="any"), c1="7S 2H 7S", c2="8S")
    with pytest.raises(AmbiguousMoveError, match="c1>c2:3 or c1>c2"):
        both.parse_move("7S>c2")


def test_c10_is_a_column_where_there_is_one_and_otherwise_the_ten_of_clubs():
    game = Game.from_position(position_of("spider", c9="3H", c10="2H"))
    game.arrows = "c10"
    assert (game.position.parse_move("C10 to c9"), game.arrows) == ("c10>c9", ["c10"])
    game = Game.from_position(position_of("klondike", c1="TC", c2="JH"))
    game.arrows = "c10"
    assert (game.position.parse_move("c10"), game.arrows) == ("c1>c2", ["TC"])


SUIT = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def test_a_finished_suit_goes_home_as_part_of_the_move_and_scores_for_everyone():
    start = position_of("spider", c1=f"<4H> {SUIT}", c2="AS")
    game = Game.from_position(start)
    game.play("AS")
    assert (game.score, game.position["c1"], game.position["f1"][0]) == (13, ("4H",), "AS")
    with pytest.raises(IllegalMoveError, match="every column must have a card"):
        game.draw()
    env = CotillionEnv("spider")
    env.reset(options={"position": start})
    assert env.step(env.moves.index("c2>c1"))[1] == 13
    assert simulate([start], keep_moves=True).moves_frame().score[0] == 13


def test_a_draw_that_may_finish_a_suit_has_that_among_its_outcomes():
    rules = Rules(
        ranks=2,
        columns=1,
        whole_suits=True,
        deal_starters=False,
        deal_to_columns=True,
        face_down=True,
    )
    view = position_of(rules, c1="<2H> 2S").player_view()
    outcomes = view.outcomes("draw")
    assert sum(chance for chance, then in outcomes if then.score) == pytest.approx(1 / 7)
    assert {then["c1"] for _, then in outcomes if then.score} == {
        (card,) for card in view.unseen
    } - {("AS",)}


def test_a_function_is_asked_once_and_kept_as_a_table():
    asked = []
    rules = GAMES["freecell"].replace(
        build=lambda *cards: asked.append(cards) or BUILD_FUNCTIONS[0](*cards),
        opens=lambda card: card.rank > 10,
    )
    game = Game(rules.replace(name="Ebb and Flow"), 1)
    assert Counter(asked) == Counter((card, onto) for card in DECK for onto in DECK)
    assert rules == rules.replace(build=BUILD_FUNCTIONS[0])
    assert "of its suit, one rank higher or one rank lower" in rules.describe()
    assert "Only a jack, queen or king may fill" in rules.describe()
    with pytest.raises(IllegalMoveError, match="the 6 of spades takes the 5 or 7 of spades"):
        game.play("c2>c1")
    listed = rules.replace(build=BUILD_FUNCTIONS[1]).describe()
    assert "Any 2 takes the ace of spades, or any 2." in listed


def test_a_function_that_allows_only_kings_plays_as_kings_only():
    games = [
        Game("freecell", 3, **rule)
        for rule in ({"kings_only": True}, {"opens": lambda card: card.rank == 13})
    ]
    assert games[0].rules.describe() == games[1].rules.describe()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (
            "freecell",
            {"build": lambda card, onto: 1 / (card.rank - 5)},
            r"Card\('5S'\), Card\('AS'\)",
        ),
        ("freecell", {"build": lambda card: True}, "raised TypeError"),
        ("freecell", {"build": lambda card, onto: None}, "must return True or False"),
        ("freecell", {"build": 3}, "a name or a function"),
        ("yukon", {"opens": lambda card: True}, "kings_only=False"),
        ("freecell", {"redeals": 1}, "no stock to draw from, so give redeals=0"),
        ("freecell", {"fill_before_draw": True}, "no stock"),
        ("freecell", {"filled_cells": 5}, "cells must be at least"),
        ("freecell", {"suits": 3}, "1, 2 or 4"),
        ("freecell", {"lift": "rooms"}, "Did you mean 'room'"),
        ("freecell", {"depths": 7}, "takes 56 cards, but the pack has only 52"),
        ("freecell", {"spaces": 2}, "without columns"),
        ("klondike", {"refill": False}, "without columns"),
        ("klondike", {"face_down": [0] * 7}, "needs depths"),
        ("yukon", {"columns": 6}, "7 numbers, but there are 6 columns"),
        ("yukon", {"face_down": [1] * 7}, "c1 is dealt one card"),
        ("spider", {"take_back": True}, "take_back=False"),
        ("spider", {"foundations": ["2468TQA3579JK"]}, "ace to king"),
        ("contradance", {"cells": 2}, "only in a game with columns"),
    ],
)
def test_rules_that_cannot_work_or_would_be_ignored_are_refused(name, options, cause):
    with pytest.raises(RulesError, match=cause):
        Game(name, **options)


def test_a_released_record_with_a_field_that_its_game_ignored_still_opens():
    record = json.loads((RECORDS / "format-2-klondike.json").read_bytes())
    record["rules"] |= {"refill": False, "reserve_depth": 5}
    assert Game.from_json(json.dumps(record)).rules == GAMES["klondike"]


@pytest.mark.parametrize("name", ["freecell", "spider", "yukon", "forty-thieves", "functions"])
def test_records_of_format_3_open_whole(name):
    game = Game.load(path := RECORDS / f"format-3-{name}.json")
    assert (game.positions[0], game.line, game.step) == (Game(game.rules, game.seed).position, 1, 4)
    assert list(notes_of(game)[0].values()) == ["A fork."]
    assert json.loads(game.to_json()) == json.loads(path.read_text("utf-8"))
    game.switch(0)
    assert game.status == "won"


def test_the_chooser_deals_spider_in_one_suit_and_counts_it_apart():
    View(table := CardTable()).deal(game="spider", suits=1)
    table.play(solve(table.position).moves)
    assert (setting(table)["game"]["key"], table.stats.rows()[1][:3]) == (
        "spider",
        ["Spider, 1 suit", "1", "1"],
    )
