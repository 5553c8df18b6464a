"""The rules of the games with columns."""

import json
import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cotillion_widget import (
    GAMES,
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    Move,
    Position,
    RulesError,
)
from cotillion_widget.engine.positions import clicks
from tests.engine.columns.book import after_by_the_book, moves_by_the_book, pack_by_the_book
from tests.games import (
    DECK,
    WINNERS,
    notes_of,
    play_at_random,
    play_greedily,
    seeds,
    with_columns,
)

rngs = st.randoms(use_true_random=True)


def klondike(**piles):
    used = " ".join(piles.values()).replace("<", "").replace(">", "").split()
    stock = [card for card in DECK if card not in used]
    return Position.from_piles("klondike", piles | {"stock": stock})


TABLE = klondike(c1="<2C> 9H 8S 7D", c2="TS", c3="TC", c4="<KD> KH", c5="8C", f1="AS", waste="2S")


def test_seed_1_is_the_published_deal():
    game, dots = Game("Original Solitaire", 1), Game("double dot", 1).position
    columns = [game.position.to_piles()[f"c{n}"] for n in range(1, 8)]
    assert columns[:3] == ["AH", "<TC> 4D", "<8H> <AS> 4H"]
    assert " ".join(column[-2:] for column in columns) == "AH 4D 4H QD KH 2H 8C"
    game.draw(3)
    assert game.position["waste"] == Game("klondike", 1, draw=3).position.after("draw")["waste"]
    assert game.position["waste"] == ("5S", "4C", "9H")
    assert " ".join(dots[f"c{n}"][0] for n in range(1, 9)) == "3H KC TH JS 4C 9H TS 8D"


@settings(max_examples=150)
@given(with_columns, seeds, rngs)
def test_play_keeps_the_pack_and_the_book_and_any_other_move_has_a_reason(rules, seed, rng):
    game = play_at_random(Game(rules, seed), rng, 150)
    for position in game.positions[::10]:
        assert Counter(
            card for pile in position.piles.values() for card in pile
        ) == pack_by_the_book(rules)
        assert sorted(position.legal_moves) == sorted(moves_by_the_book(position))
        assert Position.from_piles(rules, position.to_piles(), position.redeals_left) == position
        assert pickle.loads(pickle.dumps(position)).player_view() == position.player_view()
        for move in position.legal_moves[:: len(position.legal_moves) // 8 + 1]:
            assert position.after(move).to_piles() == after_by_the_book(position, move)
        names = list(position)
        for _ in range(20):
            source, target = rng.choice([*names, *DECK[::4]]), rng.choice(names)
            text = f"{source}>{target}{rng.choice(['', ':2', ':3'])}"
            try:
                move = position.parse_move(text)
            except AmbiguousMoveError:
                assert source in DECK
            except IllegalMoveError as refusal:
                assert "None" not in refusal.reason  # noqa: PT017
                assert source in DECK or Move(text) not in position.legal_moves
            else:
                assert move == Move(text) if source in names else position.card(move) == source


@given(with_columns, seeds, rngs)
def test_a_view_and_a_refusal_know_nothing_of_where_the_unseen_cards_lie(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(80)).position
    view = position.player_view()
    other = view.sample(rng)
    assert pickle.dumps(other.player_view()) == pickle.dumps(view)
    assert (str(other), other.to_svg()) == (str(position), position.to_svg())
    seen = Counter(card for pile in view.piles.values() for card in pile)
    assert seen + Counter(view.unseen) == pack_by_the_book(rules)
    for card in [card for card in view.unseen if card not in seen][:5]:
        with pytest.raises(IllegalMoveError, match=r"is not face up|the game is"):
            position.parse_move(card)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("C1 -> C2 : 3", "c1>c2:3"),
        ("c1-c5", "c1>c5"),
        ("c1>c5:1", "c1>c5"),
        ("9♥ to 10♣", "c1>c3:3"),
        ("9H>c2", "c1>c2:3"),
        ("7d", "c1>c5"),
        ("KH", "c4>c6"),
        ("2S", "waste>f1"),
    ],
)
def test_a_move_can_be_typed_by_pile_or_by_card(typed, move):
    assert TABLE.parse_move(typed) == move


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("c1>c2", "a run does, as c1>c2:3"),
        ("c1>c2:4", "face-down card cannot move"),
        ("c1>c2:9", "only 4 cards"),
        ("c2>c6", "nly a king"),
        ("c5>c2", "10 of spades takes a red 9"),
        ("c1>f2:2", "only from one column to another"),
        ("8S", "o column takes the 8 of spades"),
        ("c2", "spade foundation needs the 2"),
        ("7D>8S", "not the top card of a column"),
        ("2C", "not face up"),
    ],
)
def test_a_refusal_gives_its_reason(typed, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        TABLE.parse_move(typed)


def test_a_run_with_two_places_needs_a_target_when_typed_and_a_click_takes_the_next():
    with pytest.raises(AmbiguousMoveError, match="c1>c2:3 or c1>c3:3"):
        TABLE.parse_move("9H")
    moved = TABLE.after(clicks.card_move(TABLE, "c1", "9H", ""))
    assert (moved["c1"], moved.face_down("c1"), moved["c2"][-1]) == (("2C",), 0, "7D")
    assert clicks.card_move(moved, "c2", "9H", "") == "c2>c3:3"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("klondike", {"decks": 3}, "one deck or two"),
        ("klondike", {"must_play": True}, "without columns"),
        ("klondike", {"foundations": ["A23456", "789TJQK"]}, "all 13 ranks"),
        ("klondike", {"draw": 4}, "from 1 to 3"),
        ("klondike", {"build": "two"}, "Did you mean 'twos'"),
        ("double-dot", {"redeals": 1}, "no waste"),
        ("contradance", {"draw": 3}, "draw=3 works only in a game with columns"),
        ("contradance", {"redeals": None}, "only in a game with columns"),
    ],
)
def test_a_mixture_that_cannot_work_is_refused(name, options, cause):
    with pytest.raises(RulesError, match=cause):
        Game(name, **options)


@pytest.mark.parametrize("piles", [{"c1": "<2C>"}, {"c1": "3D <2C> 4D"}, {"waste": "<2C> 3D"}])
def test_a_face_down_card_must_lie_under_a_column(piles):
    with pytest.raises(RulesError, match="face-down"):
        klondike(**piles)


def test_finish_comes_once_no_card_is_face_down():
    game = play_greedily(Game("klondike", WINNERS["klondike"]))
    first = next(n for n, p in enumerate(game.positions) if "<" not in str(p.to_piles()))
    game.goto(first - 1)
    with pytest.raises(IllegalMoveError, match="Cannot finish"):
        game.finish()
    game.redo()
    game.finish()
    assert (game.status, game.legal_moves) == ("won", ())


@pytest.mark.parametrize("name", ["double-dot", "klondike"])
def test_released_records_of_format_2_open_whole(name):
    path = Path(__file__).parents[2] / "records" / f"format-2-{name}.json"
    game = Game.load(path)
    assert (game.positions[0], game.line, game.step) == (Game(name, game.seed).position, 1, 12)
    assert list(notes_of(game)[0].values()) == ["A fork."]
    assert json.loads(game.to_json()) == json.loads(path.read_text("utf-8")) | {"id": game.id}
    game.switch(0)
    assert game.status == "won"


def test_each_game_takes_the_oldest_format_that_holds_it():
    assert [json.loads(Game(name).to_json())["format"] for name in GAMES] == [1] * 5 + [2] * 2 + [
        3
    ] * 4
    for options in ({"decks": 2}, {"build": "suit"}, {"columns": 10, "face_down": False}):
        assert json.loads(Game("klondike", **options).to_json())["format"] == 3
