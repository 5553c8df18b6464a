"""Each notebook runs, and each check accepts the worked solution and nothing less."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.course.lessons import LESSONS, exercises_of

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
    """Add a wrong answer after each starting one, and say what every check should print."""
    for exercise in exercises_of(notebook):
        exercise.attempt.metadata.expected = "Not "
        exercise.check.metadata.expected = "Correct!"
        wrong = f"{exercise.wrong}\n{exercise.check.source}"
        cell = nbformat.v4.new_code_cell(wrong, metadata={"expected": "Not yet"})
        notebook.cells.insert(notebook.cells.index(exercise.attempt) + 1, cell)


def printed(cell):
    return "".join(output.text for output in cell.outputs if output.get("name") == "stdout")


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_learner_meets_each_real_check_before_the_folded_solutions(path):
    notebook = nbformat.read(path, as_version=4)
    [fold] = [cell for cell in notebook.cells if cell.metadata.get("jp-MarkdownHeadingCollapsed")]
    exercises, place = exercises_of(notebook), notebook.cells.index
    assert len(exercises) == 2
    for exercise in exercises:
        assert exercise.attempt.source.endswith(exercise.check.source)
        assert place(exercise.attempt) < place(fold) < place(exercise.answer)


def test_the_live_plot_is_not_redrawn_by_the_cells_above_it():
    cells = nbformat.read(LESSONS[1], as_version=4).cells
    [plot] = [cell for cell in cells if "observe(redraw" in cell.source]
    table = re.search(r"(\w+)\.observe\(redraw", plot.source)[1]
    earlier = [cell.source for cell in cells[: cells.index(plot)] if cell.cell_type == "code"]
    assert [source for source in earlier if re.search(rf"\b{table}\b", source)] == []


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


def uses_a_table_again(path):
    """Whether a cell uses a table that an earlier cell showed, where a student may have played."""
    cells = nbformat.read(path, as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    return any(
        re.search(rf"\b{table}\b", "\n".join(code[place + 1 :]))
        for place, source in enumerate(code)
        for table in re.findall(r"(\w+) = CardTable", source)
    )


DISTURBANCES = [
    pytest.param(path, way, id=f"{path.stem}-{way}")
    for path in filter(uses_a_table_again, NOTEBOOKS)
    for way in WAYS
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
    assert {printed(cell) for cell in checks} == {"Correct!\n"}
