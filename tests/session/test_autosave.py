"""Autosave never destroys a game."""

import errno
import json
import os
import shutil
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest

from cotillion_widget import CardTable, Game, RecordError, RulesError, hint
from cotillion_widget.records import folder, store
from cotillion_widget.table import arguments
from tests.games import play_greedily, whole
from tests.processes import run_script
from tests.session.saves import RECORDS, files, played, seeds
from tests.table.views import View, frame


def in_another_process(path, code):
    start = f"from cotillion_widget import *\ntable = CardTable(seed=1, autosave={str(path)!r})\n"
    CardTable.scheduler.flush()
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


def test_opening_writes_nothing(path, tmp_path):
    CardTable(autosave=path).close()
    assert not path.parent.exists()
    played(path, 1, 2)
    released = Path(shutil.copy(RECORDS / "format-1-autosave.json", path.parent))
    before = files(path)
    for file in (path, released):
        for cell in ({}, {"seed": 1}, {"seed": 9}, {"rules": "odd-and-even"}):
            table = CardTable(**cell, autosave=file)
            assert table.stats.played == 2 <= len(list(table.games))
            table.close()
    assert files(path) == before


def test_a_cell_that_asks_for_another_deal_gets_it_and_the_old_one_is_kept(path):
    played(path, 1)
    played(path, 2)
    table = CardTable("contradance", autosave=path)
    table.draw(3)
    assert CardTable(seed=1, autosave=path).step == 1
    assert CardTable("royal-cotillion", autosave=path).seed == 2
    CardTable(seed=1, autosave=path).draw()
    assert CardTable("contradance", autosave=path).position == table.position
    assert [game.step for game in table.games] == [2, 2, 3]


def test_a_saved_game_resumes_with_no_search_for_a_winnable_one(path, monkeypatch):
    played(path, 3)
    monkeypatch.setattr(arguments, "winnable_game", None)
    assert CardTable("royal-cotillion", winnable=True, autosave=path).step == 3


def test_a_days_game_resumes_and_a_new_day_deals_anew(path):
    first = CardTable(daily=date(2027, 1, 1), autosave=path)
    first.draw(2)
    first.new_game(seed=5)
    first.draw()
    assert CardTable(daily=date(2027, 1, 1), autosave=path).step == 2
    table = CardTable(daily=date(2027, 1, 2), autosave=path)
    assert (table.step, table.seed // 1000, len(table.games)) == (0, 20270102, 3)
    table.new_game(daily=date(2027, 1, 1))
    assert (table.step, table.stats.played) == (2, 2)
    assert CardTable(daily=True).seed == CardTable(daily=date.today()).seed
    with pytest.raises(RulesError, match="daily chooses the deal"):
        CardTable(daily=True, seed=1)


def test_a_plain_save_onto_an_autosave_keeps_every_game_and_the_cell_resumes(path):
    played(path, 1, 2)
    game = Game.load(path)
    game.draw()
    game.save(path)
    assert CardTable(seed=1, autosave=path).step == 3
    for seed in (8, 9):
        play_greedily(Game(seed=seed)).save(path)
    table = CardTable(seed=1, autosave=path)
    assert (seeds(table), table.seed, table.games[1].step) == ([1, 2, 8, 9], 9, 3)


def test_no_played_game_is_dropped(path):
    played(path, *range(1, 41))
    table = CardTable(autosave=path)
    assert seeds(table) == list(range(1, 41))
    for _ in range(39):
        table.previous_game()
    assert (table.seed, table.step) == (1, 1)


def test_a_move_and_a_resume_read_no_other_game(path, monkeypatch):
    played(path, 1, 2, 3)
    read, read_file = [], folder.read_file
    monkeypatch.setattr(folder, "read_file", lambda file: read.append(file.name) or read_file(file))
    for cell in ({"seed": 1}, {"rules": "royal-cotillion"}, {}):
        table = CardTable(**cell, autosave=path)
        table.draw()
        table.close()
    assert {name.split("-")[2] for name in read} == {"3"}


@pytest.mark.parametrize(
    "meddle",
    [
        lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")),
        lambda file: file.write_text(file.read_text("utf-8"), "utf-16"),
        lambda file: file.write_text("my diary"),
        Path.unlink,
    ],
)
@pytest.mark.filterwarnings("ignore:.* is left out")
@pytest.mark.parametrize("pattern", ["*.json", "*/*.json"])
def test_saving_goes_on_whatever_is_done_to_the_files(meddle, pattern, path):
    table = CardTable(seed=1, autosave=path)
    table.draw()
    meddle(file := next(path.parent.glob(pattern)))
    diary = file.exists() and file.read_bytes() == b"my diary"
    play_greedily(table)
    table.close()
    again = CardTable(autosave=path)
    assert (Game.load(path).step, len(again.games)) == (table.step, 1)
    assert (b"my diary" in files(path).values()) == diary


@pytest.mark.parametrize(
    "damage", [(b'"Royal Cotillion"', b"null"), (b"{", b""), (b'draw"', b'redeal"')]
)
def test_a_damaged_game_is_named_and_the_others_are_listed(damage, path):
    played(path, 1, 2)
    file = next(path.parent.glob("*/royal-cotillion-1-*"))
    file.write_bytes(file.read_bytes().replace(*damage))
    table = CardTable(autosave=path)
    with pytest.warns(RuntimeWarning, match=f"{file.name} is left out"):
        assert seeds(table) == [2]
    with pytest.warns(RuntimeWarning, match="is left out"):
        assert table.stats.played == 1


def test_a_name_in_the_file_cannot_lead_out_of_the_folder(path):
    played(path, 1)
    record = json.loads(path.read_bytes())
    record["table"]["cells"] = {"/../..": 1}
    path.write_text(json.dumps(record))
    CardTable(autosave=path).draw()
    assert (list(path.parent.glob("*.json")), Game.load(path).step) == ([path], 2)


def test_pruned_lines_stay_pruned(path):
    played(path, 1)
    table = CardTable(autosave=path)
    table.goto(0)
    table.play("3S")
    table.scheduler.flush()
    table.game.prune()
    assert CardTable(autosave=path).game.lines == (("t1>f1",),)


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
def test_two_writers_both_keep_their_moves_and_go_on_saving(take_over, path):
    old = CardTable(seed=1, autosave=path)
    old.draw()
    take_over(path)
    for move in ("3S", "3C"):
        old.play(move)
        assert frame(old)["saveProblem"] == ""
    lines = {line for game in CardTable(autosave=path).games for line in game.lines}
    assert lines == {("draw",) * 10, ("draw", "t1>f1", "r2>f3")}


def no_space(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_write_warns_and_is_tried_again_with_no_further_move(path, monkeypatch, clock):
    table = CardTable(seed=1, autosave=path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        with pytest.warns(RuntimeWarning, match="Not saved to my game.json: No space left"):
            table.draw()
        clock.advance(100)
        assert "No space left" in frame(table)["saveProblem"]
    clock.advance(31)
    assert (Game.load(path).step, frame(table)["saveProblem"]) == (1, "")


def test_a_share_without_modes_and_a_brief_scan_do_not_stop_a_save(path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    def scanned(draft, target):
        monkeypatch.setattr(Path, "replace", replace)
        refuse()

    played(path, 1)
    replace = Path.replace
    monkeypatch.setattr(os, "chmod", refuse)
    monkeypatch.setattr(Path, "replace", scanned)
    CardTable(autosave=path).draw()
    assert Game.load(path).step == 2


def test_a_burst_is_written_once_and_in_its_last_state(path, monkeypatch):
    steps, write_file = [], store.write_file

    def note(file, *rest):
        write_file(file, *rest)
        steps.extend([Game.load(file).step] * (file == path))

    monkeypatch.setattr(store, "write_file", note)
    table = CardTable(seed=1, autosave=path)
    for _ in range(60):
        table.draw()
    table.close()
    assert steps == [1, 60]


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


def test_moves_that_could_not_be_written_pass_to_the_next_table(path, monkeypatch):
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.warns(RuntimeWarning):
        CardTable(seed=1, autosave=path).draw(20)
    assert CardTable(seed=1, autosave=path).step == 20


def test_games_that_are_given_or_put_aside_are_saved_too(path):
    CardTable(seed=1, autosave=path).new_game(seed=2)
    game, chance = Game(seed=1), Game()
    game.draw(5)
    chance.draw(7)
    table = CardTable(game, autosave=path)
    table.new_game(seed=3)
    table.scheduler.flush()
    game.play("3S")
    table.close()
    table = CardTable(chance, autosave=path)
    table.next_game()
    assert table.game is chance
    table.previous_game()
    table.previous_game()
    assert (table.seed, table.moves) == (1, ("draw",) * 5 + ("t1>f1",))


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


def test_a_failed_write_that_is_tried_again_keeps_a_newer_tables_moves(path, monkeypatch, clock):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        with pytest.warns(RuntimeWarning):
            CardTable(seed=1, autosave=path).draw(2)
        newer = CardTable(seed=1, autosave=path)
    newer.draw(10)
    clock.advance(100)
    assert len(CardTable(autosave=path).moves) == 12


def test_two_tables_that_open_before_any_write_play_two_games(path):
    one, other = (CardTable(seed=1, autosave=path) for _ in range(2))
    one.draw()
    play_greedily(other).close()
    assert [len(game.moves) for game in CardTable(autosave=path).games] == [1, 132]
    assert (one.stats.played, one.stats.won) == (2, 1)


def test_a_deal_played_twice_is_two_games_whichever_is_saved_by_hand(path):
    table = CardTable(seed=1, autosave=path)
    table.draw(2)
    table.new_game(seed=1)
    play_greedily(table).close()
    table.games[0].save(path)
    assert [len(game.moves) for game in CardTable(autosave=path).games] == [2, 132]


def test_an_unplayed_repeat_does_not_hide_the_played_game(path):
    played(path, 1)
    CardTable(autosave=path).new_game(seed=1)
    played(path, 2)
    assert CardTable(seed=1, autosave=path).step == 1


def test_a_deleted_record_leaves_the_list_of_an_open_table(path):
    played(path, 1, 2)
    table = CardTable(autosave=path)
    assert seeds(table) == [1, 2]
    next(path.parent.glob("*/royal-cotillion-1-*")).unlink()
    assert seeds(table) == [2]


def test_help_before_the_first_move_is_saved(path):
    hint(CardTable(seed=1, autosave=path))
    assert CardTable(autosave=path).game.helped


def test_a_slow_disk_is_written_in_the_background_each_second(tmp_path, clock):
    path, late = tmp_path / "game.json", []
    with (
        patch("os.fsync", lambda _: late.append(0.1)),
        patch.object(clock, "now", lambda now=clock.now: now() + sum(late)),
    ):
        view = View(table := CardTable(seed=1, autosave=path))
        view.draw()
        for _ in range(40):
            writes = len(late)
            view.post_intent("turn", redeal=False)
            assert len(late) == writes
            clock.advance(0.25)
            assert table.step - Game.load(path).step <= 4


def test_each_move_by_hand_is_written_at_once(path):
    view = View(CardTable(seed=1, autosave=path))
    for step in range(1, 41):
        view.post_intent("turn", redeal=False)
        assert Game.load(path).step == step


def test_two_writers_keep_their_notes_whole(path):
    played(path, 1)
    one, other = CardTable(autosave=path), CardTable(autosave=path)
    for table, comment, arrows in [
        (one, "Good", "r1"),
        (one, "Option A\n\nloses", "r2"),
        (other, "Good", "r1"),
        (other, "Option B\n\nloses", "r1"),
    ]:
        table.annotate(None, comment, arrows)
        table.scheduler.flush()
    table = CardTable(autosave=path)
    notes = [(game.comment, game.arrows) for game in table.games]
    assert notes == [("Option A\n\nloses", ["r2"]), ("Option B\n\nloses", ["r1"])]
    assert table.stats.played == 1


def cell(path, comment):
    game = Game(seed=1)
    game.play(f"3S  # {comment}")
    game.headers["by"] = comment
    return CardTable(game, autosave=path)


def test_a_cell_that_saves_onto_an_autosave_breeds_no_copies(path):
    played(path, 2)
    for comment in ("tpyo", "typo", "typo", "typo"):
        game = Game(seed=1)
        game.play(f"3S  # {comment}")
        game.save(path)
    assert [game.comment for game in CardTable(autosave=path).games] == ["", "tpyo", "typo"]


def test_tables_of_one_game_are_one_writer(path):
    game = Game(seed=1)
    for number in range(4):
        table = CardTable(game, autosave=path)
        game.draw()
        game.annotate(0, f"version {number}")
    table.close()
    assert [saved.step for saved in CardTable(autosave=path).games] == [4]


@pytest.mark.parametrize("from_a_handout", [False, True])
def test_students_games_of_one_deal_stay_apart(from_a_handout, path):
    handout, records = Game(seed=1), []
    for name, moves in [("Ann", "3S 3C"), ("Bob", "3S")]:
        student = handout.copy() if from_a_handout else Game(seed=1)
        student.play(moves)
        student.headers["by"] = name
        records.append(student.to_json())
    for record in records * 2:
        CardTable(Game.from_json(record), autosave=path).close()
    found = [(game.step, game.headers["by"]) for game in cell(path, "me").games]
    assert found == [(2, "Ann"), (1, "Bob"), (1, "me")]


def test_a_cell_that_opens_a_file_resumes_whatever_the_player_did_to_it(path):
    handout = Game(seed=1)
    handout.play("3S  # given")
    for step in (1, 2, 3):
        table = CardTable(Game.from_json(handout.to_json()), autosave=path)
        table.goto(step - 1)
        table.draw()
        table.game.prune()
    assert [game.moves for game in table.games] == [("draw",) * 3]


def test_a_cell_with_a_chance_deal_and_a_note_breeds_no_games(path):
    for _ in range(3):
        game = Game("klondike")
        game.comment = "Good luck"
        CardTable(game, autosave=path).draw()
    assert [saved.step for saved in CardTable(autosave=path).games] == [3]


def test_the_autosave_file_from_another_machine_is_kept(path, tmp_path):
    played(path, 3)
    shutil.copytree(path.parent, laptop := tmp_path / "laptop")
    played(laptop / path.name, 3)
    shutil.copy(laptop / path.name, path)
    assert Game.load(path).step == 6
    played(path, 1)
    assert 6 in [game.step for game in CardTable(autosave=path).games]


def test_a_past_record_is_annotated_in_place(path):
    played(path, 1, 2)
    game = Game.load(file := next(path.parent.glob("*/royal-cotillion-1-*")))
    game.comment = "added"
    game.save(file)
    table = CardTable(autosave=path)
    assert (table.seed, table.games[0].comment, table.stats.played) == (2, "added", 2)
    assert list(file.parent.glob("*.games")) == []


def test_a_line_that_is_pruned_and_saved_is_gone(path):
    played(path, 1)
    game = Game.load(path)
    game.undo()
    game.play("3S")
    game.save(path)
    game.prune()
    game.save(path)
    assert [saved.lines for saved in CardTable(autosave=path).games] == [(("t1>f1",),)]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("while_open", [False, True])
def test_a_renamed_record_is_the_same_game(seed, while_open, path):
    played(path, 3, 1, 2)
    table = CardTable(autosave=path)
    file = next(path.parent.glob(f"*/royal-cotillion-{seed}-*"))
    file.rename(file.with_name("my best.json"))
    table = table if while_open else CardTable(autosave=path)
    table.draw()
    assert seeds(table) == seeds(CardTable(autosave=path)) == [3, 1, 2]
    assert CardTable(seed=1, autosave=path).step == 1


def test_deleting_one_game_of_a_deal_leaves_the_other(path):
    played(path, 3, 1)
    first = next(path.parent.glob("*/royal-cotillion-1-*"))
    table = CardTable(autosave=path)
    for seed in (1, 2):
        table.new_game(seed=seed)
        table.draw(5)
    table.close()
    first.unlink()
    assert CardTable(seed=1, autosave=path).step == 5


@pytest.mark.parametrize("asked", [{"seed": 1}, {"daily": date(2027, 1, 1)}])
def test_a_deal_whose_record_is_damaged_is_dealt_afresh(asked, path):
    played(path, 3)
    table = CardTable(**asked, autosave=path)
    table.draw()
    file = next(path.parent.glob(f"*/royal-cotillion-{table.seed}-*"))
    played(path, 2)
    file.write_bytes(file.read_bytes()[:500])
    with pytest.warns(RuntimeWarning, match="is left out"):
        again = CardTable(**asked, autosave=path)
    assert (again.seed, again.step) == (table.seed, 0)


def test_a_damaged_autosave_file_resumes_from_its_folder(path):
    played(path, 1, 2)
    path.write_bytes(path.read_bytes()[:500])
    with pytest.warns(RuntimeWarning, match="is left out"):
        table = CardTable(autosave=path)
    table.draw()
    assert (Game.load(path).step, seeds(table)) == (3, [1, 2])


def test_a_comment_added_to_the_autosave_file_is_kept(path):
    played(path, 1)
    record = json.loads(path.read_bytes()) | {"notes": [{"line": 0, "step": 1, "comment": "mine"}]}
    path.write_text(json.dumps(record))
    played(path, 2)
    table = CardTable(autosave=path)
    assert ("mine" in [game.comment for game in table.games], table.stats.played) == (True, 2)


def test_previous_is_the_game_just_left_even_after_a_restart(path):
    played(path, 1, 2, 3)
    table = CardTable(autosave=path)
    table.new_game(table.games[0])
    table.new_game(seed=4)
    table.close()
    table = CardTable(autosave=path)
    table.previous_game()
    assert table.seed == 1


@pytest.mark.parametrize("change", [CardTable.draw, CardTable.new_game])
def test_any_write_removes_the_draft_of_a_killed_process(tmp_path, change):
    table = CardTable(seed=1, autosave=tmp_path / "game.json")
    table.draw()
    table.scheduler.flush()
    draft = tmp_path / "game.json.games" / ".work" / ".cotillion-2ed7e895.tmp"
    draft.write_text("{")
    change(table)
    table.close()
    assert not draft.exists()
