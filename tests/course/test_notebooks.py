"""Each notebook runs, and each check accepts the worked solution and nothing less."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.course.lessons import exercises_of

NOTEBOOKS = sorted((Path(__file__).parents[2] / "examples").glob("*.ipynb"))

MEDDLE = """
from cotillion_widget import CardTable as _Table
for _table in [thing for thing in list(globals().values()) if isinstance(thing, _Table)]:
    {}
"""
WAYS = {
    "played": "while not _table.over: _table.play(_table.legal_moves[0])",
    "clicked": "_table.play(_table.legal_moves[:1])",
    "restarted": "_table.goto(0)",
    "dealt again": "_table.new_game('captive-queens')",
}


def add_attempts(notebook):
    """After each exercise's check, add a wrong and a right answer, each with the check again."""
    for exercise in exercises_of(notebook):
        exercise.check.metadata.expected = "Not "
        after = notebook.cells.index(exercise.check) + 1
        notebook.cells[after:after] = [
            cell
            for attempt, verdict in [(exercise.wrong, "Not yet"), (exercise.solution, "Correct!")]
            for cell in [
                nbformat.v4.new_code_cell(attempt),
                nbformat.v4.new_code_cell(exercise.check.source, metadata={"expected": verdict}),
            ]
        ]


def printed(cell):
    return "".join(output.text for output in cell.outputs if output.get("name") == "stdout")


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_marks_its_exercises(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    add_attempts(notebook)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    checks = [cell for cell in notebook.cells if "expected" in cell.metadata]
    for cell in checks:
        assert printed(cell).startswith(cell.metadata.expected), cell.source
    assert len(checks) >= 6 or path.stem == "game"


# Each lesson with a table meets one way. The first two, whose cells make most moves, meet all.
WITH_TABLES = [path for path in NOTEBOOKS if " = CardTable" in path.read_text("utf-8")]
DISTURBANCES = [
    pytest.param(path, way, id=f"{path.stem}-{way}")
    for number, path in enumerate(WITH_TABLES)
    for way in (WAYS if number < 2 else ["played"])
]


@pytest.mark.release
@pytest.mark.parametrize(("path", "way"), DISTURBANCES)
def test_a_notebook_runs_to_its_end_whatever_is_done_to_its_tables(path, way, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    meddle = MEDDLE.format(WAYS[way])
    notebook.cells = [new for cell in code for new in (cell, nbformat.v4.new_code_cell(meddle))]
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    checks = [exercise.check for exercise in exercises_of(notebook)]
    assert [printed(cell) for cell in checks if "It raised" in printed(cell)] == []
