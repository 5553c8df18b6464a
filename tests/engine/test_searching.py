"""What a search needs of a position: its piles' names, a key, and moves in words."""

import random
from collections import Counter

import pytest

from cotillion_widget import (
    GAMES,
    CotillionError,
    Game,
    IllegalMoveError,
    Position,
    Rules,
    RulesError,
)
from cotillion_widget.engine.laws.families import family_for
from tests.manual import DOCS


def walk(name):
    game, rng = Game(name, 2), random.Random(1)
    while game.step < 60 and game.legal_moves:
        game.play(rng.choice(game.legal_moves))
    return game.positions


def groups_of_like_piles(position):
    runs = {}
    for name, run in zip(
        position.foundations, family_for(position.rules).runs.values(), strict=True
    ):
        runs.setdefault(run, []).append(name)
    deals_on = position.rules.deal_to_columns and position["stock"]
    columns = [(name,) for name in position.columns] if deals_on else [position.columns]
    return [position.cells, position.spaces, position.reserve, *runs.values(), *columns]


def plain_key(position):
    piles = position.to_piles()
    groups = [*groups_of_like_piles(position), ["stock"], ["waste"]]
    counted = (frozenset(Counter(map(piles.get, group)).items()) for group in groups)
    return position.redeals_left, *counted


def shuffled(position, groups, rng):
    piles, moved = position.to_piles(), {}
    for group in groups:
        moved |= zip(group, rng.sample(list(group), len(group)), strict=True)
    piles = {moved.get(name, name): cards for name, cards in piles.items()}
    return Position.from_piles(position.rules, piles, position.redeals_left)


OVERLAPPING_TWINS = Rules(
    name="Three",
    decks=3,
    foundations=["A23456789TJQK"] * 2 + ["KQJT98765432A"],
    spaces=9,
    reserve=3,
)


@pytest.mark.parametrize("name", [*GAMES, OVERLAPPING_TWINS])
def test_keys_are_equal_just_when_only_the_order_of_like_piles_differs(name):
    rng, positions = random.Random(0), list(walk(name))
    positions += [at.after(move) for at in positions[::6] for move in at.legal_moves]
    for at in positions[:60:3]:
        assert shuffled(at, groups_of_like_piles(at), rng).key == at.key
        positions.append(shuffled(at, [at.columns], rng))
    pairs = {(at.key, plain_key(at)) for at in positions}
    assert len(pairs) == len(dict(pairs)) == len({plain for _, plain in pairs}) > 20


@pytest.mark.parametrize("name", ["odd-and-even", "sixes-and-sevens"])
def test_views_that_differ_only_in_their_spaces_have_other_keys(name):
    views = [Game(name, seed).player_view() for seed in range(5)]
    assert len({view.key for view in views}) == 5
    assert views[0].sample().player_view().key == views[0].key


def test_a_key_tells_rules_and_redeals_apart():
    piles = Game("contradance", 1).position.to_piles()
    ways = [{}, {"redeals_left": 0}, {"must_play": True}]
    assert len({Position.from_piles("contradance", piles, **way).key for way in ways}) == 3


@pytest.mark.parametrize("name", GAMES)
def test_the_names_of_the_piles_are_all_of_them(name):
    position = Game(name, 1).position
    for board in (position, position.player_view()):
        names = board.foundations + board.reserve + board.spaces + board.cells + board.columns
        assert list(names) == [pile for pile in position if pile not in ("stock", "waste")]
        assert (len(board.cells), len(board.spaces)) == (board.rules.cells, board.rules.spaces)


def test_after_takes_what_play_takes():
    game = Game(seed=1)
    start = game.position
    game.play("3S 3C, draw")
    for moves in (["3S 3C, draw"], ["3S", ["3C", "draw  # why"]], [game.moves]):
        assert start.after(*moves) == game.position
    with pytest.raises(IllegalMoveError, match="Move 2 of 2"):
        start.after("3S 8C")


def test_a_move_is_described_and_a_draw_gives_no_card_away():
    position = Game("klondike", 7).position
    for board in (position, position.player_view()):
        assert board.describe("JH>c2") == "Jack of hearts from column 4 to column 2"
        assert board.describe("draw") == "Draw"


def test_a_view_writes_hidden_cards_as_question_marks_and_moves_only_among_known_ones():
    view = Game("klondike", 7).player_view()
    assert (view.to_piles()["c2"], view.to_piles()["stock"]) == ("?? QS", " ".join(["??"] * 24))
    with pytest.raises(CotillionError, match=r"view\.outcomes\(move\)"):
        view.after("draw")
    open_game = Game("freecell", 1)
    assert open_game.player_view().after("c1>t1") == open_game.position.after("c1>t1").player_view()


def test_a_game_starts_from_a_position_and_then_takes_no_seed():
    position = Game(seed=1).position.after("3S")
    assert (Game(position).position, Game(position).seed) == (position, None)
    with pytest.raises(RulesError, match="takes no seed"):
        Game(position, 3)


@pytest.mark.parametrize("base", [Position, Game])
def test_a_subclass_cannot_change_the_laws(base):
    with pytest.raises(TypeError, match="house rules"):
        type("Strict", (base,), {"legal_moves": ()})


def test_a_position_offers_only_the_names_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    position = Game().position
    names = {*dir(position), *dir(position.player_view())}
    assert [name for name in names if name[0] != "_" and name not in manual] == []
