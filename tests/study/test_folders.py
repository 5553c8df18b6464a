"""Grading a folder of files, with the mistakes that students make."""

import sys

import pytest

from cotillion_widget import RulesError, compare, simulate

SOUND = "def play(view):\n    return view.legal_moves[0]\n"
BY_CHANCE = "def play(view):\n    return view.legal_moves[{}]\n"
PLAYERS = {
    "sound": SOUND,
    "from notepad": "\ufeff# Zoë\r\n" + SOUND.replace("\n", "\r\n"),
    "random": f"print('Loading')\n{SOUND}if __name__ == '__main__':\n    input()\n",
    "borrows": "from sound import play\n",
    "choice": "from random import choice\ndef play(view):\n    return choice(view.legal_moves)\n",
    "generators": (
        "import random, numpy\nown, rng = random.Random(), numpy.random.default_rng()\n"
        + BY_CHANCE.format("-own.randrange(2) * rng.integers(2)")
    ),
    "dataclass": (
        "from __future__ import annotations\nimport dataclasses, functools\n"
        "@dataclasses.dataclass\nclass Player:\n    depth: int = 0\n"
        "    index = functools.cached_property(lambda self: self.depth)\n"
        + BY_CHANCE.format("Player().index")
    ),
}
MISTAKES = {
    "syntax": ("\ndef play(view)\n    pass\n", "SyntaxError: expected ':' (line 2 of syntax.py)"),
    "indent": ("def play(view):\nreturn 1\n", "IndentationError"),
    "capital": (SOUND.replace("play", "Play"), "no function called play. It has Play."),
    "asks": (f"{SOUND}name = input()\n", "nobody is there to answer input() (line 3 of asks.py)"),
    "exits": (f"import sys\n{SOUND}sys.exit()\n", "SystemExit (line 4 of exits.py)"),
    "imports": (
        f"import not_installed\n{SOUND}",
        "No module named 'not_installed' (line 1 of imports.py)",
    ),
    "typo": (SOUND.replace("legal_moves", "legal"), "(line 2 of typo.py, in play)"),
    "copies": ("import syntax\n", "(line 2 of syntax.py)"),
    "forgets": (SOUND.replace("return ", ""), "lack its `return`"),
    "pairs": (SOUND.replace("[0]", "[0], 'why'"), "To add a comment"),
    "empty": ("", "empty.py has no function called play."),
}


@pytest.fixture
def folder(tmp_path):
    files = PLAYERS | {name: source for name, (source, _) in MISTAKES.items()}
    for name, source in files.items():
        (tmp_path / f"{name}.py").write_bytes(source.encode())
    (tmp_path / "._sound.py").write_bytes(b"\0\5\26\7")
    (tmp_path / "notes.txt").touch()
    return tmp_path


def grades(board):
    assert board.keys() == PLAYERS.keys() | MISTAKES.keys()
    assert [name for name in PLAYERS if board[name].failures] == []
    for name, (_, cause) in MISTAKES.items():
        assert (board[name].wins, len(board[name].failures)) == (0, 5)
        assert cause in board[name].failures[-1].cause
    return {name: (results.scores, results.failures) for name, results in board.items()}


def test_a_class_gets_the_same_grades_on_every_run_and_with_any_jobs(folder):
    path = list(sys.path)
    once, again = (grades(compare(folder, seeds=range(5), jobs=jobs)) for jobs in (1, 2))
    assert once == again
    for name in ("sound", "from notepad", "random", "borrows", "dataclass"):
        assert once[name] == (simulate(seeds=range(5)).scores, ())
    assert (sys.path, "submission" in sys.modules) == (path, False)


def test_with_no_processes_a_folder_is_graded_too(folder, monkeypatch):
    compare({"loads": "greedy"}, seeds=[1])
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(sys, "path", list(sys.path))
    assert (
        grades(compare(str(folder), seeds=range(5)))["sound"][0] == simulate(seeds=range(5)).scores
    )
    del sys.modules["submission"], sys.modules["sound"]


def test_files_stand_beside_functions_and_a_missing_one_loses_alone(folder):
    entries = {"ada": folder / "sound.py", "ben": folder / "gone.py", "base": "greedy"}
    board = compare(entries, seeds=range(5))
    assert [board[name].wins for name in entries] == [3, 0, 3]
    assert "FileNotFoundError" in board["ben"].failures[0].cause


def test_a_file_finds_its_data_and_a_misnamed_one_is_reported(tmp_path):
    (tmp_path / "index.txt").write_text("0")
    (tmp_path / "ada.py").write_text("i = int(open('index.txt').read())\n" + BY_CHANCE.format("i"))
    (tmp_path / "ben.py.txt").write_text(SOUND)
    with pytest.warns(UserWarning, match=r"so not ben\.py\.txt"):
        assert compare(tmp_path, seeds=range(5))["ada"].wins == 3


def test_a_folder_that_is_missing_or_has_no_file_is_refused(tmp_path):
    for folder, cause in [(tmp_path, "has no .py file"), (tmp_path / "gone", "no folder")]:
        with pytest.raises(RulesError, match=cause):
            compare(folder)
