"""Comments, arrows and headers."""

import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cotillion_widget import CotillionError, Game, NoteError, RecordError
from tests.games import any_rules, branching_game, notes_of, seeds


def test_a_comment_in_typed_moves_goes_to_the_move_before_it():
    game = Game(seed=1)
    game.play(
        "# a heading\n3S 3C  # Frees a Space, #1\r\n  # More.\n4H #\ndraw", ["4D \uff03 last"]
    )
    assert notes_of(game) == (
        {game.moves[:2]: "Frees a Space, #1\nMore.", game.moves: "last"},
        {},
        {},
    )
    with pytest.raises(CotillionError):
        game.play("draw # kept?\nbanana")
    assert len(notes_of(game)[0]) == 2


def test_a_note_belongs_to_its_step_in_every_line_through_it():
    game = Game(seed=1)
    game.play("3S  # shared\n3C  # old")
    game.undo()
    game.play("4H  # new")
    assert [game.switch(line, 1) or game.comment for line in (0, 1)] == ["shared"] * 2
    game.prune()
    assert list(notes_of(game)[0].values()) == ["shared", "new"]
    game.play("3C")
    assert game.comment == ""


def test_arrows_and_headers_take_what_people_type_and_change_in_place():
    game = Game(seed=1)
    game.arrows = ["T1 -> F1", "r2, draw", "r2>r2"]
    game.arrows.append("f8>t16")
    game.arrows += ["t1>f1", "t2"]
    game.arrows.remove("t2")
    assert game.arrows == ["t1>f1", "r2", "stock>waste", "f8>t16"]
    early = game.headers
    game.headers["student"] = " 17 "
    early.update(lab="2")
    assert json.dumps(game.headers) == '{"student": "17", "lab": "2"}'
    assert pickle.loads(pickle.dumps(game.headers)) == early


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("comment", "x" * 2001, "limit is 2,000"),
        ("comment", 7, "must be text"),
        ("arrows", "t1>f9", "no pile 'f9'"),
        ("arrows", [("t1", "f1")], "is text such as"),
        ("arrows", [f"t{n}>f{m}" for n in range(1, 9) for m in range(1, 9)], "at most 40"),
        ("headers", {"student": 17}, "must be text"),
        ("headers", {str(n): "x" for n in range(41)}, "at most 40"),
    ],
)
def test_a_bad_note_is_refused_and_the_old_one_stays(name, value, cause):
    game = Game(seed=1)
    game.comment, game.arrows, game.headers = "old", "r2", {"a": "b"}
    before = game.to_json()
    with pytest.raises(NoteError, match=cause):
        setattr(game, name, value)
    assert game.to_json() == before


@settings(max_examples=20)
@given(any_rules, seeds, st.randoms(use_true_random=True), st.lists(st.text(max_size=30)))
def test_notes_survive_records_pickles_and_copies(rules, seed, rng, texts):
    game = branching_game(rules, seed, rng)
    for text in texts:
        line = rng.randrange(len(game.lines))
        arrow = ">".join(rng.choices(list(game.position), k=2))
        game.annotate(rng.randint(0, len(game.lines[line])), text, [arrow], line)
        game.headers[text[:3]] = text
    copies = Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game)), game.copy()
    for copy in copies:
        assert notes_of(copy) == notes_of(game)
    assert copies[0].to_json() == game.to_json()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"notes": [{"line": 0, "step": 1}]}, r"notes\[0\]: 'step'"),
        ({"notes": [{"line": 0, "step": 0}] * 2}, "same step"),
        ({"notes": [{"line": 0, "step": 0, "comment": "x" * 20_001}]}, "limit"),
        ({"headers": []}, "Give headers"),
        ({"id": "../x"}, "hexadecimal"),
        ({"trunk": 1}, "'trunk' must be"),
    ],
)
def test_bad_notes_in_a_record_are_named(keys, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_json(json.dumps(json.loads(Game().to_json()) | keys))
