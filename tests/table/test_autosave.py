"""Autosave never destroys a game."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from cotillion_widget import CardTable, Game, RecordError, RulesError
from cotillion_widget.session import autosave
from tests.games import whole
from tests.processes import run_script
from tests.table.views import frame


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "my game.json"


def in_another_process(path, code):
    start = f"from cotillion_widget import *\ntable = CardTable(seed=1, autosave={str(path)!r})\n"
    run_script(start + code, path.parent)


@pytest.mark.parametrize(
    "cell",
    [
        lambda path: CardTable(autosave=path),
        lambda path: CardTable("contradance", seed=1, redeals=2, autosave=path),
        lambda path: CardTable(Game("contradance"), autosave=path),
        lambda path: CardTable(Game(seed=1).position, autosave=path),
    ],
)
def test_the_same_cell_resumes_even_after_a_new_deal(cell, path):
    table = cell(path)
    table.draw(5)
    table.undo()
    first = whole(table.game)
    table = cell(path)
    assert whole(table.game) == first
    table.new_game("royal-cotillion", 77)
    table.draw()
    table.close()
    table = cell(path)
    assert (table.seed, table.step, Game.load(path).seed) == (77, 1, 77)
    table.previous_game()
    assert whole(table.game) == first


def test_a_released_autosave_resumes(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "records" / "format-1-autosave.json", tmp_path)
    table = CardTable(seed=1, autosave=path)
    assert (table.rules.name, table.seed, table.step) == ("Contradance", 85, 4)
    table.previous_game()
    assert table.moves == ("t1>f1", "r2>f3")


def test_a_given_game_takes_on_the_saved_lines_and_keeps_its_own(path):
    CardTable(seed=1, autosave=path).play("3S")
    game = Game(seed=1)
    game.play("3C")
    table = CardTable(game, autosave=path)
    assert table.game is game
    assert (game.lines, game.played) == ((("t1>f1",), ("r2>f3",)), ("t1>f1",))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": 2}, "seed 1"),
        ({"rules": "contradance"}, "Royal Cotillion"),
        ({"seed": 1, "redeals": 1}, "redeals=0"),
    ],
)
def test_a_file_started_otherwise_is_refused_and_its_table_saves_on(arguments, cause, path):
    table = CardTable(seed=1, autosave=path)
    before = path.read_bytes()
    with pytest.raises(RecordError, match=f"left alone. It was started with {cause}"):
        CardTable(**arguments, autosave=path)
    assert path.read_bytes() == before
    table.draw()
    table.close()
    assert Game.load(path).step == 1


@pytest.mark.parametrize("contents", [b"", b"my diary", b'{"format": 2}'])
def test_a_file_that_cannot_be_read_is_refused_and_left_alone(contents, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_bytes(contents)
    with pytest.raises(RecordError, match="left alone"):
        CardTable(autosave=path)
    assert path.read_bytes() == contents


@pytest.mark.parametrize(
    "take_over",
    [
        lambda path: CardTable(seed=1, autosave=path).draw(9),
        lambda path: in_another_process(path, "for _ in range(9): table.draw()"),
    ],
)
def test_a_leftover_table_cannot_overwrite_newer_progress(take_over, path):
    old = CardTable(seed=1, autosave=path)
    take_over(path)
    old.play("3S")
    old.scheduler.flush()
    assert "no longer saves" in frame(old)["saveProblem"]
    old.close()
    assert CardTable(autosave=path).moves == ("draw",) * 9


def test_a_failed_write_shows_until_one_succeeds(path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = CardTable(seed=1, autosave=path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        table.draw()
        table.scheduler.flush()
        assert "No space left" in frame(table)["saveProblem"]
    table.close()
    assert (frame(table)["saveProblem"], Game.load(path).step) == ("", 1)


def test_a_burst_is_written_once_and_in_its_last_state(path, monkeypatch):
    writes = []
    monkeypatch.setattr(autosave, "write_file", lambda *write: writes.append(write))
    table = CardTable(seed=1, autosave=path)
    for _ in range(60):
        table.draw()
    table.close()
    assert [Game.from_json(data).step for file, data in writes if file == path] == [0, 60]


def test_saving_by_hand_to_the_same_file_loses_nothing(path):
    table = CardTable(seed=1, autosave=path)
    table.draw(9)
    table.new_game(seed=2)
    table.game.save(path)
    table.draw()
    table.close()
    table = CardTable(seed=1, autosave=path)
    assert (table.seed, table.step) == (2, 1)
    table.previous_game()
    assert table.step == 9


def test_moves_that_could_not_be_written_pass_to_the_next_table(path):
    table = CardTable(seed=1, autosave=path)
    path.unlink()
    path.parent.rmdir()
    table.draw(20)
    assert CardTable(seed=1, autosave=path).step == Game.load(path).step == 20


def test_games_that_are_given_or_put_aside_are_saved_too(path):
    CardTable(seed=1, autosave=path).new_game(seed=2)
    game, chance = Game(seed=1), Game()
    game.draw(5)
    chance.draw(7)
    table = CardTable(game, autosave=path)
    table.scheduler.flush()
    game.play("3S")
    table.close()
    table = CardTable(chance, autosave=path)
    table.next_game()
    assert table.game is chance
    table.previous_game()
    table.previous_game()
    assert (table.seed, table.moves) == (1, ("t1>f1",))
    assert ("draw",) * 5 in table.game.lines


def test_a_refused_cell_and_a_failing_observer_do_not_stop_the_saving(path):
    table = CardTable(seed=1, autosave=path)
    with pytest.raises(RulesError, match="Did you mean 'dark'"):
        CardTable(seed=1, autosave=path, theme="Dark")
    other = CardTable(table.game)
    other.observe(lambda _: 1 / 0, "step")
    with pytest.raises(ZeroDivisionError):
        table.draw(3)
    table.close()
    assert Game.load(path).step == frame(table)["step"] == 3
