"""Which game a cell or a file opens, and that two games are never taken for one."""

import json
import os
import pickle
import shutil
import tempfile
from pathlib import Path

import pytest

from cotillion_widget import CardTable, Game, hint, solve
from tests.games import notes_of, whole
from tests.session.saves import files, played, seeds
from tests.table.views import View, frame


def built(moves="3S", comment="", seed=1):
    game = Game(seed=seed)
    game.play(moves)
    game.comment = comment
    return game


def everything(game):
    return whole(game), notes_of(game)


def listed(path):
    return CardTable(autosave=path).games


@pytest.mark.parametrize("by_saving", [False, True])
def test_a_cell_that_builds_the_deal_of_a_won_game_leaves_the_win(by_saving, path):
    played(path, 2)
    won = Game("klondike", 4)
    won.play(solve(won.position).moves)
    won.save(path) if by_saving else CardTable(won, autosave=path)
    lesson = Game("klondike", 4)
    lesson.comment = "Look at the aces."
    assert CardTable(lesson, autosave=path).step == 0
    found = [(game.status, game.comment) for game in listed(path)[1:]]
    assert found == [("won", ""), ("playing", "Look at the aces.")]


def test_two_cells_that_build_different_lines_of_one_deal_each_resume_their_own(path):
    for draws in (1, 2, 3):
        for first in ("t1>f1", "r2>f3"):
            table = CardTable(built(first), autosave=path)
            table.draw()
            assert table.game.lines == ((first, *["draw"] * draws),)
    assert len(listed(path)) == 2


def handout_with_a_note(folder):
    built(comment="From the teacher").save(folder / "handout.json")
    game = Game.load(folder / "handout.json")
    game.play("3C  # From the cell")
    return game


@pytest.mark.parametrize(
    "build",
    [
        lambda _: built(comment="Why?"),
        lambda _: Game(seed=1),
        lambda _: pickle.loads(pickle.dumps(built().copy())),
        handout_with_a_note,
    ],
)
def test_an_unchanged_cell_resumes_and_adds_no_game(build, path, tmp_path):
    first = CardTable(build(tmp_path), autosave=path)
    first.play("draw  # Mine")
    first.annotate(0, "Mine too")
    first.close()
    before = files(path)
    table = CardTable(game := build(tmp_path), autosave=path)
    assert (table.game, game.id, list(table.games)) == (game, first.game.id, [game])
    assert (everything(game), files(path)) == (everything(first.game), before)


@pytest.mark.parametrize("moves_since", [0, 1])
def test_a_corrected_cell_shows_its_new_game_and_the_earlier_one_stays_whole(moves_since, path):
    earlier = CardTable(built(comment="tpyo"), autosave=path)
    earlier.draw(moves_since)
    for _ in range(2):
        table = CardTable(built(comment="typo"), autosave=path)
    expected = [everything(earlier.game), everything(built(comment="typo"))]
    assert (list(map(everything, table.games)), table.comment) == (expected, "typo")


@pytest.fixture(params=["blank", "with a note", "from a table"])
def class_files(request, tmp_path):
    """Ben's game, Ann's, which has only moves that his has too, and their handout."""
    handout = Game(seed=1)
    handout.comment = "" if request.param == "blank" else "Win this."
    if request.param == "from a table":
        CardTable(handout).annotate(0, "Win this by Monday.")
    handout.save(tmp_path / "handout.json")
    for name, moves in [("ann", "3S"), ("ben", "3S 3C  # Ben's")]:
        table = CardTable(Game.load(tmp_path / "handout.json"))
        table.play(moves)
        table.game.save(tmp_path / f"{name}.json")
    return [tmp_path / f"{name}.json" for name in ("ben", "ann", "handout")]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("way", ["cell", "Save", "Save with no autosave"])
def test_each_file_of_a_class_opens_as_it_is(way, order, class_files, path):
    table = CardTable(seed=7, autosave=None if "no autosave" in way else path)
    for number, file in enumerate(class_files[::order] * 2):
        if way == "cell":
            table = CardTable(Game.load(file), autosave=path)
        else:
            View(table, str(number)).open(file.read_text("utf-8"))
        assert everything(table.game) == everything(Game.load(file))
    assert sorted(game.step for game in table.games if game.step) == [1, 2]


def test_a_cell_that_opens_one_file_never_comes_back_on_another(class_files, path):
    ben, ann, _ = class_files
    View(CardTable(Game.load(ann), autosave=path)).open(ben.read_text("utf-8"))
    assert CardTable(Game.load(ann), autosave=path).step == 1
    Game.load(ben).save(path)
    assert CardTable(Game.load(ann), autosave=path).step == 1


def test_a_cell_that_builds_a_game_comes_back_to_a_deal_made_since(path):
    table = CardTable(built(), autosave=path)
    table.new_game(seed=5)
    table.draw(2)
    table = CardTable(built(), autosave=path)
    assert (table.seed, table.step, seeds(table)) == (5, 2, [1, 5])
    table.previous_game()
    assert CardTable(built(), autosave=path).seed == 1


def test_a_file_that_is_saved_over_from_its_table_resumes_where_you_were(path, tmp_path):
    built().save(file := tmp_path / "lesson.json")
    table = CardTable(game := Game.load(file), autosave=path)
    game.comment = "A draft"
    game.save(file)
    game.comment = "Better"
    table.draw()
    table = CardTable(Game.load(file), autosave=path)
    assert [everything(saved) for saved in table.games] == [everything(game)]
    assert table.step == 2


@pytest.mark.parametrize("restart", [False, True])
def test_a_download_returns_to_its_game_after_an_edit_and_a_prune(restart, path):
    table = CardTable(seed=1, autosave=path)
    table.play("3S  # A draft", "draw")
    download = View(table).ask("record")
    table.undo()
    table.comment = "Better"
    table.play("3C")
    table.game.prune()
    table.new_game(seed=2)
    table = CardTable(seed=1, autosave=path) if restart else table
    View(table, "other").open(download)
    assert (seeds(table), table.moves, table.comment) == ([1], ("t1>f1", "r2>f3"), "Better")


def test_a_download_that_is_edited_by_hand_opens_as_it_is(path):
    view = View(table := CardTable(built(comment="Mine"), autosave=path))
    view.open(view.ask("record").replace("Mine", "Edited"))
    assert [game.comment for game in table.games] == ["Mine", "Edited"]


@pytest.mark.parametrize("look", [CardTable.undo, hint, lambda table: table.game.prune()])
def test_a_stale_table_that_only_looks_makes_no_second_game(look, path):
    first = CardTable(seed=1, autosave=path)
    first.draw(2)
    second = CardTable(seed=1, autosave=path)
    second.play("3S  # Onward")
    second.close()
    look(first)
    first.close()
    for games in (first.games, listed(path), [Game.load(path)]):
        assert list(map(everything, games)) == [everything(second.game)]


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.play("3S"),
        lambda game: game.annotate(0, "A note"),
        lambda game: game.headers.update(by="me"),
        lambda game: game.promote(0),
    ],
)
def test_two_tables_that_both_change_a_game_keep_both_versions(change, path):
    played(path, 1)
    one, other = CardTable(autosave=path), CardTable(autosave=path)
    change(one.game)
    other.draw()
    table = CardTable(autosave=path)
    assert [game.to_json() for game in table.games] == [one.game.to_json(), other.game.to_json()]
    assert table.stats.played == 1


@pytest.mark.parametrize("place", ["my game.json", "my game.json.games/a (conflicted copy).json"])
def test_an_older_copy_is_ignored_and_a_newer_one_is_resumed(place, path, tmp_path):
    played(path, 1)
    older = path.read_bytes()
    table = CardTable(seed=1, autosave=path)
    table.draw()
    table.new_game(seed=2)
    table.draw()
    table.close()
    shutil.copytree(path.parent, laptop := tmp_path / "laptop")
    CardTable(seed=1, autosave=laptop / path.name).draw(6)
    newer = CardTable(autosave=laptop / path.name).game
    for copy, steps in [(older, [2, 1]), ((laptop / path.name).read_bytes(), [2, newer.step])]:
        (path.parent / place).write_bytes(copy)
        for cell in ({}, {"seed": 1}):
            table = CardTable(**cell, autosave=path)
            assert (table.step, [game.step for game in table.games]) == (steps[1], steps)


@pytest.mark.parametrize("seeded_moves_last", [False, True])
def test_two_cells_on_one_path_each_resume_where_they_were(seeded_moves_last, path):
    def cells():
        return CardTable(seed=1, autosave=path), CardTable("klondike", autosave=path)

    seeded, other = cells()
    seeded.draw()
    seeded.new_game()
    for table in (other, seeded) if seeded_moves_last else (seeded, other):
        table.draw(3)
        table.close()
    assert [whole(table.game) for table in cells()] == [whole(seeded.game), whole(other.game)]


@pytest.mark.parametrize("built_before", [False, True])
def test_saving_never_changes_an_id(built_before, path):
    table = CardTable(built() if built_before else Game(seed=1), autosave=path)
    table.play([] if built_before else "3S")
    table.close()
    game = built()
    identity = game.id
    game.save(path)
    assert (game.id, Game.load(path).id) == (identity, identity)
    assert len(listed(path)) == (1 if built_before else 2)


def test_saving_an_earlier_version_takes_nothing_back(path):
    played(path, 3, 1)
    earlier = Game.load(path)
    CardTable(autosave=path).draw(3)
    played(path, 2)
    earlier.save(path)
    assert (Game.load(path).step, seeds(CardTable(autosave=path))) == (4, [3, 1, 2])


def test_saving_by_hand_before_the_table_has_written_makes_one_game(path):
    table = CardTable(seed=1, autosave=path)
    table.draw()
    table.new_game(seed=2)
    table.draw(2)
    table.game.save(path)
    table.draw()
    table.close()
    assert [game.step for game in listed(path)] == [1, 3]


def test_a_game_holds_nothing_of_its_autosave(path):
    played(path, 1)
    game = CardTable(autosave=path).game
    assert path.name.encode() not in pickle.dumps(game)
    assert "table" not in json.loads(game.to_json())


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no folder that is in use.")
@pytest.mark.parametrize("name", ["game.json", "saves/game.json"])
@pytest.mark.parametrize("moves_before", [0, 1])
def test_saving_follows_a_notebooks_folder_that_is_renamed(
    name, moves_before, tmp_path, monkeypatch
):
    (old := tmp_path / "old").mkdir()
    monkeypatch.chdir(old)
    table = CardTable(seed=1, autosave=name)
    table.draw(moves_before)
    new = old.rename(tmp_path / "new")
    table.draw()
    table.close()
    assert [game.step for game in listed(new / name)] == [moves_before + 1]
    assert list(tmp_path.iterdir()) == [new]


def test_saving_says_so_if_it_cannot_follow_a_renamed_folder(path):
    table = CardTable(seed=1, autosave=path)
    table.draw()
    path.parent.rename(path.parent.with_name("renamed"))
    table.draw()
    with pytest.warns(RuntimeWarning, match="Its folder has been moved"):
        assert "Its folder has been moved" in frame(table)["saveProblem"]
    assert not path.parent.exists()


def test_the_companion_files_of_macos_are_passed_over(path):
    played(path, 1, 2)
    for file in list(path.parent.rglob("*.json")):
        file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X")
    CardTable(seed=1, autosave=path).draw()
    assert [game.step for game in listed(path)] == [1, 3]


@pytest.mark.skipif(not Path("/dev/shm").is_dir(), reason="No other disk is known here.")
def test_the_folder_may_be_a_link_to_another_disk(tmp_path):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
        (tmp_path / "game.json.games").symlink_to(elsewhere)
        played(path := tmp_path / "game.json", 1, 2)
        past = Game.load(file := next(path.parent.glob("*/royal-cotillion-1-*")))
        past.comment = "Added"
        past.save(file)
        table = CardTable(autosave=path)
        assert (Game.load(path).seed, table.games[0].comment, table.stats.played) == (2, "Added", 2)


@pytest.mark.parametrize("other", [{"rules": "klondike"}, {"rules": "royal-cotillion"}])
def test_a_cell_keeps_its_place_when_another_cell_visits_its_games(other, path):
    played(path, 3, 1, 2)
    visitor = CardTable(**other, autosave=path)
    for game in reversed(visitor.games):
        visitor.new_game(game)
        visitor.draw()
    visitor.close()
    assert [CardTable(**cell, autosave=path).seed for cell in ({"seed": 3}, other)] == [2, 3]


def test_saving_over_a_file_in_the_folder_loses_no_later_version_and_no_other_game(path):
    played(path, 1, 2)
    file = next(path.parent.glob("*/royal-cotillion-1-*"))
    earlier, later = Game.load(file), Game.load(file)
    later.comment = "Added"
    for game in (later, earlier, built(seed=1, comment="Another")):
        game.save(file)
        assert everything(Game.load(file)) == everything(game)
    assert [game.comment for game in listed(path)] == ["Added", "", "Another"]


def test_a_file_whose_name_keeps_only_its_ending_is_found(path):
    played(path, 1)
    played(path, 2)
    file = next(path.parent.glob("*/royal-cotillion-1-*"))
    file.rename(file.with_name(f"best{file.name[-31:]}"))
    assert CardTable(seed=1, autosave=path).step == 1


def test_older_records_of_two_students_who_played_alike_stay_apart(path):
    records = []
    for _ in range(2):
        student = CardTable(seed=1)
        student.play("3S")
        record = json.loads(student.game.to_json())
        records.append(json.dumps({key: record[key] for key in record.keys() - {"version"}}))
    for comment, record in zip(["Ann", "Ben", "Ann", "Ben"], records * 2, strict=True):
        table = CardTable(Game.from_json(record), autosave=path)
        table.comment = table.comment or comment
        assert (table.comment, table.game.id) == (comment, json.loads(record)["id"])
