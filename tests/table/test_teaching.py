"""Notes, puzzles, view-only tables and replays, on Python's side."""

import json

import pytest

from cotillion_widget import (
    CardTable,
    CotillionError,
    Game,
    RecordError,
    hint,
    replay,
    review,
    solve,
)
from tests.games import WINNERS, notes_of, play_greedily
from tests.table.views import View, advice, frame


def note(view, kind, text, moves="", was="", frame_number=None):
    frame_number = frame(view.table)["frameNumber"] if frame_number is None else frame_number
    return view.send(kind, deal=1, moves=moves, frameNumber=frame_number, text=text, was=was)


def test_a_note_refuses_no_click_and_stops_no_coach():
    table = CardTable(seed=1)
    view = View(table)
    view.send("hint")
    table.comment = "from a cell"
    assert note(View(table, "another"), "arrow", "t1>f1") is None
    assert advice(table)["move"]
    assert (frame(table)["comment"], frame(table)["arrows"]) == ("from a cell", [["t1", "f1"]])
    assert view.draw() is None
    table.autoplay("greedy", seconds=1)
    table.headers["student"] = "17"
    assert advice(table, 3)["autoplay"] == "playing"


def test_a_note_goes_to_the_step_that_its_writer_saw():
    table = CardTable(seed=1)
    view, first = View(table), table.game
    table.draw()
    table.new_game()
    for kind, text in [("comment", "late"), ("arrow", "r1"), ("arrow", "r2"), ("arrow", "r1")]:
        assert note(view, kind, text) is None
    first.undo()
    assert (first.comment, first.arrows, table.comment) == ("late", ["r2"], "")


def test_a_note_reaches_its_move_after_a_cell_has_pruned_the_line():
    table = CardTable(seed=1)
    table.play("3S 3C")
    view = View(table)
    table.goto(0)
    table.draw(2)
    table.game.prune()
    assert note(view, "comment", "typed", "t1>f1 r2>f3") is None
    assert (notes_of(table.game)[0], table.moves) == ({("t1>f1", "r2>f3"): "typed"}, ("draw",) * 2)


def test_a_note_that_runs_ahead_of_its_writers_move_goes_to_that_move():
    table = CardTable(seed=1)
    view, frame_number = View(table), frame(table)["frameNumber"]
    view.draw()
    table.play("3S")
    note(view, "comment", "A draw", frame_number=frame_number)
    assert "changed" in view.draw()
    note(view, "comment", "A draw.", was="A draw", frame_number=frame_number)
    note(view, "comment", "The deal.")
    assert notes_of(table.game)[0] == {(): "The deal.", ("draw",): "A draw."}


@pytest.mark.parametrize(
    ("there", "was", "typed", "kept"),
    [
        ("Old", "Old ", "New", "New"),
        ("Old", "Old", "", ""),
        ("A cell's", "", "Mine", "A cell's\n\nMine"),
        ("A cell's", "s", "Mine", "A cell's\n\nMine"),
        ("A cell's\n\nMine", "Mine", "", "A cell's"),
    ],
)
def test_a_comment_replaces_only_what_its_writer_saw(there, was, typed, kept):
    table = CardTable(seed=1)
    table.comment = there
    assert note(View(table), "comment", typed, was=was) is None
    assert table.comment == kept


@pytest.mark.parametrize("options", [{"coach": False}, {"puzzle": "Win."}])
def test_without_a_coach_every_kind_of_help_is_refused(options):
    table = CardTable(Game(seed=1).position, **options)
    view = View(table)
    for kind in ("hint", "outlook", "review", "show_me", "look_longer", "autoplay", "revisit"):
        assert "no coach" in view.send(kind, strategy="expert", line=None, step=0)
    for ask in (hint, solve, review, CardTable.autoplay):
        with pytest.raises(CotillionError, match="no coach"):
            ask(table)
    assert not table.game.helped
    table.coach = True
    view.send("hint")
    assert advice(table)["move"]
    table.coach = False
    assert advice(table) is None


def test_only_a_puzzle_shows_every_card_and_it_deals_no_other_game():
    table = CardTable(seed=1)
    table.draw(2)
    assert frame(table)["laidOut"] == []
    table.puzzle = "Find the only win"
    (_, stock), (_, waste) = frame(table)["laidOut"]
    assert (stock, waste) == (list(table.position["stock"][::-1]), ["8H", "KD"])
    assert "puzzle" in View(table).deal()
    assert not table.coach


def test_a_viewer_sees_another_step_without_moving_the_game():
    table = CardTable(seed=1, view_only=True)
    table.play("3S  # first\n3C")
    sight = View(table).ask("stepView", place=[0, 1])
    assert (sight["step"], sight["score"], sight["comment"], table.step) == (1, 9, "first", 2)
    assert "view-only" in note(View(table, "other"), "comment", "mine")


@pytest.mark.parametrize(("name", "seed"), WINNERS.items())
def test_a_whole_game_is_one_small_file_that_names_no_address(name, seed, tmp_path):
    replay(play_greedily(Game(name, seed))).save(tmp_path / "game.html")
    page = (tmp_path / "game.html").read_text("utf-8")
    assert len(page.encode()) < 200_000
    assert "://" not in page.replace("http://www.w3.org/2000/svg", "")


def test_a_replay_past_the_limit_is_refused(monkeypatch):
    game = Game(seed=1)
    game.draw(5)
    game.undo(2)
    game.play("3S")
    monkeypatch.setattr("cotillion_widget.table.recording.MOST_STEPS", 5)
    with pytest.raises(RecordError, match="has 6 steps"):
        replay(game)


def saved_puzzle(path, prompt="Find the win"):
    table = CardTable(Game(seed=1).position, puzzle=prompt)
    table.play("3S")
    table.headers = {"student": "17"}
    table.game.prune()
    table.game.save(path)
    return path


def test_a_saved_puzzle_opens_as_the_same_puzzle(tmp_path):
    table = CardTable(game := Game.load(saved_puzzle(tmp_path / "a.json")))
    assert (table.puzzle, table.coach, dict(game.headers)) == (
        "Find the win",
        False,
        {"student": "17"},
    )
    assert frame(table)["laidOut"]
    assert frame(table)["display"]["one_game"]
    assert "puzzle" in View(table).deal()
    table.new_game()
    assert (table.puzzle, table.coach) == ("", True)
    plain = CardTable(game.copy(), puzzle="")
    assert (plain.coach, "puzzle" in json.loads(plain.game.to_json())) == (True, False)


def test_a_record_holds_the_prompt_as_text_under_puzzle():
    record = json.loads(Game(seed=1).to_json())
    assert CardTable(Game.from_json(json.dumps(record | {"puzzle": "Win"}))).puzzle == "Win"
    with pytest.raises(RecordError, match="'puzzle' must be text"):
        Game.from_json(json.dumps(record | {"puzzle": 7}))


def test_a_cells_prompt_passes_to_its_next_game_unless_that_has_its_own(tmp_path):
    table, heard = CardTable(seed=2, puzzle="Win"), []
    table.observe(lambda change: heard.append(change.new), "puzzle")
    table.new_game(Game.load(saved_puzzle(tmp_path / "a.json")))
    table.new_game(seed=3)
    assert (heard, table.coach) == (["Find the win", "Win"], False)


@pytest.mark.parametrize("coach", [True, False])
def test_a_player_who_opens_a_puzzle_can_leave_it(tmp_path, coach):
    record, path = saved_puzzle(tmp_path / "a.json").read_text(), tmp_path / "games.json"
    View(table := CardTable(seed=2, autosave=path, coach=coach)).open(record)
    table.close()
    table = CardTable(autosave=path, coach=coach)
    assert (table.puzzle, table.coach) == ("Find the win", False)
    assert not View(table).deal()
    assert (table.puzzle, table.coach, frame(table)["laidOut"]) == ("", coach, [])
