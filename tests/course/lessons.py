"""The lessons, and the exercises in them."""

import re
from typing import NamedTuple

import nbformat

from tests.environments import ROOT

LESSONS = sorted((ROOT / "examples").glob("0*.ipynb"))


class Exercise(NamedTuple):
    """An exercise's three code cells, a wrong answer and the worked solution."""

    attempt: nbformat.NotebookNode
    answer: nbformat.NotebookNode
    check: nbformat.NotebookNode
    wrong: str
    solution: str


def graded_cells(notebook):
    cells = [cell for cell in notebook.cells if "nbgrader" in cell.metadata]
    return {cell.metadata.nbgrader.grade_id: cell for cell in cells}


def exercises_of(notebook):
    cells, found = graded_cells(notebook), []
    by_id = {cell.id: cell for cell in notebook.cells}
    while answer := cells.get(f"answer-{(number := len(found) + 1)}"):
        attempt, check = by_id[f"try-{number}"], cells[f"check-{number}"]
        solution = re.search(r"BEGIN SOLUTION\n(.*)### END", answer.source, re.DOTALL)[1]
        found.append(Exercise(attempt, answer, check, answer.metadata.wrong, solution))
    return found
