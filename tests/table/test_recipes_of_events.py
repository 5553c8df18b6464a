"""Each recipe of docs/events.md stays right after an undo, a restart, another line and a deal."""

from collections import Counter

import pytest

from cotillion_widget import Game, hint, solve
from tests.manual import recipe
from tests.table.views import View, advice


def run(heading):
    exec(recipe(heading), names := {})
    return names


def upsets(table):
    """Yield after each thing that a player may do to a table."""
    view = View(table)
    table.goto(0)
    for _ in range(3):
        yield table.play(table.legal_moves[0])
    yield table.undo()
    yield table.undo()
    yield table.play(table.legal_moves[-1])
    yield table.switch(0, 3)
    view.look()
    yield view.send("restart") if not table.view_only else table.goto(0)
    yield table.new_game(seed=table.seed or 1)
    yield table.new_game("klondike", 2, draw=3)
    yield table.draw()


def test_the_tutor():
    table = run("A tutor")["table"]
    for _ in upsets(table):
        move = hint(table.position).move
        assert table.message == f"Try this: {table.position.describe(move)}."
        assert list(table.marks) == ["stock>waste" if move == "draw" else move]


def test_the_warning():
    table = run("A tutor that warns of a losing move")["table"]
    while not (table.message or table.over):
        table.play(table.useful_moves[0])
    warning, step = table.message, table.step
    assert warning.startswith("That loses.")
    table.undo()
    assert table.message == ""
    table.play(warning.split()[-1].rstrip("."))
    assert (table.message, solve(table.position).verdict) == ("", "winnable")
    for leave in (lambda: table.goto(0), lambda: table.new_game(seed=4)):
        table.switch(0, step)
        assert table.message == warning
        leave()
        assert table.message == ""


def test_the_quiz():
    quiz = run("A quiz")["quiz"]
    for number, _ in enumerate(upsets(quiz)):
        assert (quiz.marks, quiz.message) == ({}, "Click the card that you would play.")
        View(quiz, f"viewer {number}").send(
            "turn", redeal=False, click=[hint(quiz.position).move.source, ""]
        )
        assert quiz.message == "The coach agrees."


def test_the_values_of_moves():
    table = run("What each move is worth")["table"]
    for _ in upsets(table):
        assert tuple(map(table.position.parse_move, table.marks)) == table.useful_moves
        best = max(table.marks.values(), key=lambda mark: mark.weight)
        assert (best.colour, best.weight) == ("green", 1)


def test_the_heat_map():
    table = run("A heat map of moves")["table"]
    assert len(table.marks) == 12
    for _ in upsets(table):
        counts = Counter(f"{move.source}>{move.target}" for move in table.game.played)
        assert {route: int(mark.label) for route, mark in table.marks.items()} == counts


def test_the_search_finds_a_shortest_win():
    names = run("Step through a search")
    layer, moves = {names["start"].key: names["start"]}, 0
    # The score can rise by one a move at most, so a longer way round need not be followed.
    while not any(position.status == "won" for position in layer.values()):
        moves += 1
        children = (at.after(move) for at in layer.values() for move in at.legal_moves)
        layer = {c.key: c for c in children if moves + 20 - c.score <= names["g"]}
    assert (names["slides"][-1][0].status, moves) == ("won", names["g"])


@pytest.mark.slow
def test_the_drill():
    names = run("Drill the positions that you lost")
    drill, first = names["drill"], names["drill"].position
    names["button"].click()
    assert (drill.position != first, drill.puzzle) == (True, "Win from here.")
    assert solve(drill.position).verdict == "winnable"
    drill.play(drill.legal_moves[0])
    assert drill.message == "The solver says: unwinnable."
    for _ in upsets(drill):
        said = f"The solver says: {solve(drill.position).verdict}."
        assert drill.message == (said if drill.step else "")


def test_the_dashboard():
    names = run("A dashboard")
    table, plots = names["table"], []
    table.new_game(seed=1)
    for _ in upsets(table):
        assert names["games"].value == table.rules.name
        assert names["plot"].value not in plots[-1:]
        plots.append(names["plot"].value)
    assert table.rules.draw == 3


def test_the_race():
    names = run("A race")
    you, expert = names["you"], names["expert"]
    for _ in upsets(you):
        assert (you.message, expert.message) == ("You", "The expert")
        assert expert.game.positions[0] == you.game.positions[0]
    assert expert.game.positions[0] == Game("klondike", 2, draw=3).position
    assert advice(expert, 3)["autoplay"] == "playing"
