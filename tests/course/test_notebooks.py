"""Each notebook runs, and each check accepts the worked solution and nothing less."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = sorted((Path(__file__).parents[2] / "examples").glob("*.ipynb"))

MEDDLE = """
from cotillion_widget import CardTable as _Table
for _table in [thing for thing in list(globals().values()) if isinstance(thing, _Table)]:
    {}
"""
WAYS = {
    "played": "while _table.legal_moves: _table.play(_table.legal_moves[0])",
    "clicked": "_table.play(_table.legal_moves[:1])",
    "restarted": "_table.goto(0)",
    "dealt again": "_table.new_game('captive-queens')",
}


def with_attempts(cells):
    """After each exercise, its check and its solution, add two attempts and their checks."""
    for n, cell in enumerate(cells):
        yield cell
        if "solution" in cell.metadata.get("tags", []):
            exercise, check = cells[n - 2 : n]
            check.metadata.expected = "Not "
            solution = re.search(r"```python\n(.*)```", cell.source, re.DOTALL)[1]
            for attempt, verdict in [(exercise.metadata.wrong, "Not yet"), (solution, "Correct!")]:
                yield nbformat.v4.new_code_cell(attempt)
                yield nbformat.v4.new_code_cell(check.source, metadata={"expected": verdict})


def printed(cell):
    return "".join(output.text for output in cell.outputs if output.get("name") == "stdout")


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_marks_its_exercises(path, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") for cell in notebook.cells)
    notebook.cells = list(with_attempts(notebook.cells))
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    checks = [cell for cell in notebook.cells if "expected" in cell.metadata]
    for cell in checks:
        assert printed(cell).startswith(cell.metadata.expected), cell.source
    assert len(checks) >= 6 or path.stem == "game"


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "path", [p for p in NOTEBOOKS if " = CardTable" in p.read_text("utf-8")], ids=lambda p: p.stem
)
def test_a_notebook_runs_to_its_end_whatever_is_done_to_its_tables(path, way, tmp_path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    meddle = MEDDLE.format(WAYS[way])
    notebook.cells = [new for cell in code for new in (cell, nbformat.v4.new_code_cell(meddle))]
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    checks = [cell for cell in code if "check" in cell.metadata.get("tags", [])]
    assert [printed(cell) for cell in checks if "It raised" in printed(cell)] == []
