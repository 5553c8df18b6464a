"""History."""

import copy
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import Game, HistoryError, IllegalMoveError, solve
from cotillion_widget.engine.history.lines import shared
from tests.games import any_rules, notes_of, play_greedily, seeds


class Lines:
    """The documented behaviour of history, on plain lists."""

    def __init__(self):
        self.lines, self.line, self.step = [[]], 0, 0

    def play(self, move):
        wanted = [*self.lines[self.line][: self.step], move]
        matches = [n for n, line in enumerate(self.lines) if line[: len(wanted)] == wanted]
        if self.step == len(self.lines[self.line]):
            self.lines[self.line] = wanted
        elif not matches:
            self.lines.append(wanted)
            self.line = len(self.lines) - 1
        elif self.line not in matches:
            self.line = matches[-1]
        self.step += 1

    def goto(self, step):
        self.step = min(max(step, 0), len(self.lines[self.line]))

    def delete(self, line):
        played = self.lines[self.line][: self.step]
        del self.lines[line]
        if line == self.line:
            common = [shared(played, other) for other in self.lines]
            self.step, self.line = max(zip(common, range(len(common)), strict=True))
        elif line < self.line:
            self.line -= 1


ACTIONS = st.sampled_from(
    ["play"] * 4 + ["undo", "undo", "redo", "goto", "switch", "prune", "delete"]
)


@given(
    any_rules, seeds, st.booleans(), st.lists(st.tuples(ACTIONS, st.integers(0, 5)), min_size=30)
)
def test_any_mix_of_actions_equals_a_fresh_replay(rules, seed, start_by_the_redeal, actions):
    game, model = Game(rules, seed), Lines()
    while start_by_the_redeal and len(game.position["stock"]) > 1:
        move = "draw" if "draw" in game.legal_moves else game.legal_moves[0]
        model.play(move)
        game.play(move)
    for action, n in actions:
        if action == "play" and game.legal_moves:
            move = game.legal_moves[n % len(game.legal_moves)]
            game.play(move)
            model.play(move)
        elif action in ("undo", "redo"):
            getattr(game, action)(n)
            model.goto(model.step + (n if action == "redo" else -n))
        elif action == "goto":
            model.goto(len(game.moves) - n)
            game.goto(model.step)
        elif action == "switch":
            model.line = n % len(model.lines)
            model.goto(10**6)
            game.switch(model.line)
        elif action == "prune" and not n:
            game.prune()
            model.lines, model.line = [model.lines[model.line]], 0
        elif action == "delete" and len(model.lines) > 1:
            game.delete_line(n % len(model.lines))
            model.delete(n % len(model.lines))
        assert list(map(list, game.lines)) == model.lines
        assert (game.line, game.step) == (model.line, model.step)
        fresh = Game(rules, seed)
        fresh.play(model.lines[model.line][: model.step])
        assert (game.position, game.played) == (fresh.position, fresh.played)


def test_undo_crosses_a_redeal():
    game = Game("contradance", 1)
    game.draw(88)
    before = game.position
    game.play("redeal draw")
    game.undo(2)
    assert (game.position, before.redeals_left) == (before, 1)


def test_a_repeated_move_joins_the_newest_line_that_has_it():
    game = Game(seed=1)
    for line in ("3S 3C", "3S 4H", "draw"):
        game.goto(0)
        game.play(line)
    game.goto(0)
    game.play("3S")
    assert (len(game.lines), game.line, game.moves) == (3, 1, ("t1>f1", "t3>f6"))


@pytest.mark.parametrize(
    ("method", "value"), [("goto", 2), ("goto", -1), ("goto", 0.5), ("switch", 1), ("undo", -1)]
)
def test_a_place_that_does_not_exist_is_refused(method, value):
    game = Game(seed=1)
    game.draw()
    with pytest.raises(HistoryError, match="must be a whole number"):
        getattr(game, method)(value)
    assert game.step == 1


@pytest.mark.parametrize("count", [69, 10**30, -1])
def test_draws_are_all_or_none(count):
    game = Game(seed=1)
    with pytest.raises(IllegalMoveError):
        game.draw(count)
    assert game.step == 0


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_whole_and_independent(duplicate):
    game = play_greedily(Game("contradance", 1, redeals=9))
    game.goto(0)
    game.draw(40)
    game.undo(3)
    lines, twin = game.lines, duplicate(game)
    assert (twin.lines, twin.line, twin.step, twin.seed) == (lines, game.line, 37, 1)
    assert twin.position == game.position
    play_greedily(twin)
    assert (game.lines, game.step) == (lines, 37)


def test_draw_until_fit_stops_at_a_card_that_fits_and_never_redeals():
    game = Game("contradance", 85)
    while game.position["stock"]:
        start = game.step
        game.draw_until_fit()
        assert all(p.legal_moves == ("draw",) for p in game.positions[start + 1 : -1])
        assert not game.position["stock"] or game.legal_moves[0].startswith("waste>f")
    with pytest.raises(IllegalMoveError, match="the stock is empty"):
        game.draw_until_fit()


def test_finish_needs_a_win_by_plays_to_the_foundations():
    game = play_greedily(Game(seed=1))
    game.undo(5)
    game.finish()
    assert game.status == "won"
    game.goto(0)
    with pytest.raises(IllegalMoveError, match="Cannot finish"):
        game.finish()
    assert game.step == 0


def test_deleting_a_line_forgets_only_the_notes_that_no_other_has():
    game = Game(seed=1)
    game.play("3S  # shared\n3C  # doomed")
    game.undo()
    game.play("4H  # kept")
    game.switch(0)
    game.delete_line(0)
    assert (game.lines, game.step, game.comment) == ((("t1>f1", "t3>f6"),), 1, "shared")
    game.play("3C")
    assert list(notes_of(game)[0].values()) == ["shared", "kept"]
    game.delete_line(1)
    with pytest.raises(HistoryError, match="only line"):
        game.delete_line(0)


def test_identity_and_help_survive_a_file(tmp_path):
    game = Game(seed=1)
    game.play(solve(game).moves)
    game.save(tmp_path / "game.json")
    opened = Game.load((tmp_path / "game.json").rename(tmp_path / "other.json"))
    assert (opened.id, opened.helped) == (game.id, True)
    assert pickle.loads(pickle.dumps(game)).id == game.copy().id == game.id != Game(seed=1).id


def test_a_line_of_many_moves_pickles_and_is_freed():
    game = Game("klondike", 1)
    game.play((["draw"] * 24 + ["redeal"]) * 800)
    assert pickle.loads(pickle.dumps(game)).step == 20_000


def test_tab_completion_offers_only_what_the_manual_describes():
    manual = "".join(
        page.read_text("utf-8") for page in Path(__file__).parents[1].glob("docs/*.md")
    )
    names = [name for name in dir(Game(seed=1)) if not name.startswith("_")]
    assert [name for name in names if not re.search(rf"`(\w+\.)?{name}[`(]", manual)] == []
