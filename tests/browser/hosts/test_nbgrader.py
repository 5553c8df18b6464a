"""Real nbgrader sets and marks every lesson, by the commands in docs/homework.md."""

import csv
import os
import re
import shutil
import subprocess

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import private_environment
from tests.course.lessons import LESSONS, exercises_of, graded_cells
from tests.environments import ROOT, new_python, pip

pytestmark = pytest.mark.release

MANUAL = (ROOT / "docs/homework.md").read_text("utf-8")
POINTS = 17
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A course's folder, in which every lesson is one assignment, after the students' turn."""
    python = new_python(tmp_path_factory.mktemp("environment"))
    pip(python, "install", f"{ROOT}[lab]", "nbgrader")
    folder = tmp_path_factory.mktemp("course")
    environment = private_environment(folder)
    environment["PATH"] = f"{python.parent}{os.pathsep}{environment['PATH']}"  # As if activated.

    def run(command):
        words = re.search(rf"^nbgrader {command}[^#\n]*", MANUAL, re.MULTILINE)[0].split()
        # A busy machine may need longer for a cell than the 30 s that nbgrader allows.
        patience = ["--Execute.timeout=600"] * (command == "autograde")
        subprocess.run([python, "-m", *words, *patience], cwd=folder, env=environment, check=True)

    (folder / "source/lab1").mkdir(parents=True)
    for lesson in LESSONS:
        shutil.copy(lesson, folder / "source/lab1")
    run("generate_assignment")
    for student in ("blank", "wrong", "solution"):
        hand_in(folder, student)
    for command in ("autograde", "generate_feedback", "export"):
        run(command)
    return folder


def hand_in(folder, student):
    (handed_in := folder / "submitted" / student / "lab1").mkdir(parents=True)
    for lesson in LESSONS:
        notebook = nbformat.read(folder / "release/lab1" / lesson.name, 4)
        cells = graded_cells(notebook)
        for exercise in exercises_of(nbformat.read(lesson, 4)) * (student != "blank"):
            cells[exercise.answer.metadata.nbgrader.grade_id].source = getattr(exercise, student)
        if student == "wrong":  # Nor does it help to rewrite the checks.
            for cell in (cell for name, cell in cells.items() if name.startswith("check")):
                cell.source = "pass"
        nbformat.write(notebook, handed_in / lesson.name)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_the_release_has_no_solution(course, lesson):
    released = nbformat.read(course / "release/lab1" / lesson.name, 4)
    text = "\n".join(cell.source for cell in released.cells)
    exercises = exercises_of(nbformat.read(lesson, 4))
    assert text.count("# YOUR CODE HERE") == len(exercises) > 1
    assert "Worked solution" not in text
    assert [one.solution for one in exercises if one.solution.strip() in text] == []


def test_only_right_answers_earn_points(course):
    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    marks = {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
    assert marks == {"blank": (0, POINTS), "wrong": (0, POINTS), "solution": (POINTS, POINTS)}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_feedback_shows_the_tables_and_why_an_answer_failed(course, lesson, page):
    page.goto((course / "feedback/wrong/lab1" / f"{lesson.stem}.html").as_uri())
    picture = page.locator('img[src^="data:image/svg+xml"]').first
    expect(picture).to_be_visible()
    picture.evaluate("image => image.decode()")
    marked = nbformat.read(course / "autograded/wrong/lab1" / lesson.name, 4)
    shown = [output.get("data", {}) for cell in marked.cells for output in cell.get("outputs", ())]
    assert not any(WIDGET in data and "text/html" in data for data in shown)
    expect(page.locator(".output_error").first).to_contain_text("AssertionError")
