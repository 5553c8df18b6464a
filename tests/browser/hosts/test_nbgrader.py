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
POINTS = 16
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    python = new_python(tmp_path_factory.mktemp("environment"))
    pip(python, "install", f"{ROOT}[lab]", "nbgrader")
    return python


def set_up(folder):
    """Make a course's folder as the manual says."""
    (folder / "source/lab1").mkdir(parents=True)
    settings = re.search(r"```py\n(.*?)```", MANUAL, re.DOTALL)[1]
    (folder / "nbgrader_config.py").write_text(settings, "utf-8")


def run(python, folder, *arguments):
    """Run Python in a course's folder, as if its environment were active. Return what it prints."""
    environment = private_environment(folder)
    environment["PATH"] = f"{python.parent}{os.pathsep}{environment['PATH']}"
    return subprocess.check_output([python, *arguments], cwd=folder, env=environment, text=True)


def nbgrader(python, folder, command):
    words = re.search(rf"^nbgrader {command}[^#\n]*", MANUAL, re.MULTILINE)[0].split()
    # A busy machine may need longer for a cell than the 30 s that nbgrader allows.
    patience = ["--Execute.timeout=600"] * (command in ("validate", "autograde"))
    return run(python, folder, "-m", *words, *patience)


def marks_in(folder):
    with (folder / "grades.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}


@pytest.fixture(scope="module")
def course(python, tmp_path_factory):
    """A course's folder, in which every lesson is one assignment, after the students' turn."""
    set_up(folder := tmp_path_factory.mktemp("course"))
    for lesson in LESSONS:
        shutil.copy(lesson, folder / "source/lab1")
    nbgrader(python, folder, "generate_assignment")
    for student in ("blank", "wrong", "solution"):
        hand_in(folder, student)
    for command in ("autograde", "generate_feedback", "export"):
        nbgrader(python, folder, command)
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


def test_every_source_is_valid(python, course):
    assert nbgrader(python, course, "validate").count("Success!") == len(LESSONS)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_the_release_has_no_solution(course, lesson):
    released = nbformat.read(course / "release/lab1" / lesson.name, 4)
    text = "\n".join(cell.source for cell in released.cells)
    exercises = exercises_of(nbformat.read(lesson, 4))
    assert text.count("# YOUR CODE HERE") == len(exercises) > 1
    assert "SOLUTION" not in text
    assert [one.solution for one in exercises if one.solution.strip() in text] == []


def test_only_right_answers_earn_points(course):
    marks = marks_in(course)
    assert marks == {"blank": (0, POINTS), "wrong": (0, POINTS), "solution": (POINTS, POINTS)}


def test_answers_that_were_left_under_their_questions_are_marked(python, tmp_path):
    set_up(tmp_path)
    shutil.copy(lesson := LESSONS[0], tmp_path / "source/lab1")
    nbgrader(python, tmp_path, "generate_assignment")
    notebook = nbformat.read(tmp_path / "release/lab1" / lesson.name, 4)
    cells = {cell.id: cell for cell in notebook.cells}
    for exercise in exercises_of(nbformat.read(lesson, 4)):
        cells[exercise.attempt.id].source = exercise.solution
    (handed_in := tmp_path / "submitted/forgetful/lab1").mkdir(parents=True)
    nbformat.write(notebook, handed_in / lesson.name)
    for command in ("autograde", "export"):
        nbgrader(python, tmp_path, command)
    assert marks_in(tmp_path) == {"forgetful": (2, 2)}


def test_a_game_that_the_teacher_won_reaches_neither_students_nor_marking(python, tmp_path):
    set_up(tmp_path)
    deal = "from cotillion_widget import *\ntable = CardTable(seed=1, autosave='homework.json')"
    win = "import os; os.chdir('source/lab1')\n{}\ntable.play(solve(table.position).moves)"
    run(python, tmp_path, "-c", win.format(deal))
    reopen = f"import os, sys; os.chdir(sys.argv[1])\n{deal}\nprint(table.status, table.step > 0)"
    assert run(python, tmp_path, "-c", reopen, "source/lab1").split() == ["won", "True"]

    lesson = nbformat.read(LESSONS[0], 4)
    check = exercises_of(lesson)[0].check
    check.source = "assert table.status == 'won'"
    lesson.cells = [nbformat.v4.new_code_cell(deal), check]
    nbformat.write(lesson, tmp_path / "source/lab1/win.ipynb")
    nbgrader(python, tmp_path, "generate_assignment")
    assert [file.name for file in (tmp_path / "release/lab1").iterdir()] == ["win.ipynb"]

    shutil.copytree(tmp_path / "release", tmp_path / "submitted/blank")
    assert run(python, tmp_path, "-c", reopen, "release/lab1").split() == ["playing", "False"]
    for command in ("autograde", "export"):
        nbgrader(python, tmp_path, command)
    assert marks_in(tmp_path) == {"blank": (0, 1)}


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
