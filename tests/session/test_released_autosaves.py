"""What each release saved opens whole, with the same notes, ids and statistics."""

import shutil

import pytest

from cotillion_widget import CardTable, Game
from tests.games import notes_of, play_greedily, whole
from tests.session.saves import RECORDS

RELEASED = RECORDS / "format-1-autosave.json"


def copied(folder, tmp_path):
    shutil.copytree(RECORDS / folder, tmp_path, dirs_exist_ok=True)
    return tmp_path / "game.json"


def test_a_released_autosave_resumes(tmp_path):
    path = shutil.copy(RELEASED, tmp_path)
    table = CardTable(seed=1, autosave=path)
    assert (table.rules.name, table.seed, table.step) == ("Contradance", 85, 4)
    table.previous_game()
    assert table.moves == ("t1>f1", "r2>f3")


@pytest.mark.parametrize("first_write", ["move", "save", "another game"])
def test_a_released_autosave_keeps_every_game_through_its_first_write(first_write, tmp_path):
    path = shutil.copy(RELEASED, tmp_path)
    before = list(map(whole, CardTable(autosave=path).games))
    if first_write == "move":
        table = CardTable(autosave=path)
        table.undo()
        table.redo()
    else:
        (Game.load(path) if first_write == "save" else Game(seed=7)).save(path)
    table = CardTable(seed=1, autosave=path)
    assert table.seed == (7 if first_write == "another game" else 85)
    assert list(map(whole, table.games))[:2] == before
    assert (len(before), table.stats.played) == (2, 2)


def test_the_folder_of_format_1_opens_whole(tmp_path):
    shutil.copytree(RELEASED.with_name("format-1-folder"), tmp_path, dirs_exist_ok=True)
    table = CardTable(seed=1, autosave=tmp_path / "game.json")
    assert [(game.seed, game.step, game.helped) for game in table.games] == [
        (1, 132, False),
        (85, 4, True),
    ]
    assert (table.seed, table.stats.unaided, table.game.played_at.year) == (85, 1, 2027)


def test_the_folder_of_format_2_keeps_its_notes_and_statistics(tmp_path):
    shutil.copytree(RELEASED.with_name("format-2-folder"), tmp_path, dirs_exist_ok=True)
    for _ in range(2):  # Before and after each game is written anew.
        table = CardTable(autosave=tmp_path / "game.json")
        assert [row[1:] for row in table.stats.rows()[1:]] == [
            list("32102"),
            list("21111"),
            list("53212"),
        ]
        comments, arrows, headers = notes_of(table.games[0])
        assert list(comments.values()) == ["Mine.", "Ours.\n\nTheirs."]
        assert (arrows, headers) == ({(): ["t1>f1"]}, {"student": "17"})
        assert (table.seed, table.comment) == (5, "To go on with.")
        for game in table.games:
            game.undo()
            game.redo()
        table.close()


def write_anew(table):
    for game in [*table.games, table.game]:
        game.undo()
        game.redo()
    table.close()


@pytest.mark.parametrize("folder", ["ids-and-results-folder", "versions-folder"])
def test_a_folder_with_ids_and_results_keeps_them(folder, tmp_path):
    path = copied(folder, tmp_path)
    for _ in range(2):
        table = CardTable(seed=1, autosave=path)
        assert [(game.id[:6], game.seed, game.step) for game in table.games] == [
            ("c2662b", 5, 3),
            ("e990c6", 1, 132),
            ("80a56b", 2, 144),
            ("f42f9f", 4, 148),
            ("75c238", 85, 3),
        ]
        # Seed 2 was won after it had been left, which did not count then.
        rows = ["".join(row[1:]) for row in table.stats.rows()[1:]]
        assert rows == ["10000", "32111", "10000", "52111"]
        assert (table.seed, table.headers) == (85, {"student": "17"})
        write_anew(table)
    assert len(list(tmp_path.glob("*/*.json"))) == 5


@pytest.mark.parametrize("folder", ["ids-and-results-folder", "versions-folder"])
def test_each_cell_resumes_what_it_saved_under_that_release(folder, tmp_path):
    path = copied(folder, tmp_path)
    game = Game("klondike", 5)
    game.play("draw draw  # The cell's words.")
    table = CardTable(game, autosave=path)
    assert (table.comment, len(table.games)) == ("The player's words.", 5)
    table.draw()
    assert CardTable(seed=1, autosave=path).seed == 85


def test_ids_that_older_releases_worked_out_stay_the_same(tmp_path):
    ids = [game.id for game in CardTable(autosave=shutil.copy(RELEASED, tmp_path)).games]
    assert (ids, Game.load(RELEASED).id) == (["c235623030e4", "311f9ef4e716"], ids[1])


def test_a_released_copy_that_is_put_back_is_ignored(tmp_path):
    path = copied("ids-and-results-folder", tmp_path)
    before = path.read_bytes()
    table = CardTable(seed=1, autosave=path)
    table.draw()
    table.new_game(seed=9)
    table.draw()
    table.close()
    path.write_bytes(before)
    table = CardTable(seed=1, autosave=path)
    assert (table.seed, [game.step for game in table.games[-2:]]) == (9, [4, 1])


def test_a_copy_that_had_fallen_behind_its_file_is_one_game(tmp_path):
    path = copied("ids-and-results-folder", tmp_path)
    behind = path.read_text("utf-8").replace("draw draw draw", "draw")
    path.write_text(behind.replace('"step": 3', '"step": 1'), "utf-8")
    table = CardTable(seed=1, autosave=path)
    assert (table.seed, table.step, len(table.games)) == (85, 3, 5)


def test_a_game_that_was_open_under_an_older_release_can_be_won(tmp_path):
    table = CardTable(seed=1, autosave=copied("ids-and-results-folder", tmp_path))
    table.goto(0)
    stats = play_greedily(table).stats
    assert (stats.played, stats.won, stats.streak) == (5, 3, 2)
