"""A check names the condition that failed, and can fail a grader's test."""

import re

import pytest

from cotillion_widget import GAMES
from cotillion_widget.course import check, exercises, expect


def blank(_):
    raise NotImplementedError


def only_asserts(number):
    assert number == 3


def tune(**options):
    example = GAMES["freecell"].replace(name="Example", ranks=5, build=lambda card, onto: True)
    exercises.three_in_four(example.replace(**options), example)


def twins(card, onto):
    return card.rank == onto.rank


@pytest.mark.parametrize(
    ("mark", "said"),
    [
        (lambda: exercises.counting_by_twos("banana"), "Not yet. 'banana'"),
        (lambda: exercises.flying_start("3S draw 3C 4H 4D 5C"), "Move 2 was a draw"),
        (lambda: exercises.flying_start("3S"), "hold 9 cards"),
        (lambda: exercises.greedy_function(lambda seed: None), "end with `return`"),
        (lambda: exercises.count_in_the_way(lambda position: 0), "gave 0, and should give"),
        (lambda: exercises.guide_the_search(lambda position: None, None), "end with `return`"),
        (lambda: exercises.write_a_rule(twins), "AS may not go on AS"),
        (lambda: tune(build="suit"), "a function of your own"),
        (lambda: tune(cells=1), "the rule of Example"),
        (lambda: tune(build=lambda card, onto: onto.rank - card.rank == 1), "the rule of Spider"),
        (lambda: tune(build=twins, columns=2, cells=0), "under 65%"),
        (lambda: tune(build=twins, ranks=2), "over 85%"),
        (lambda: exercises.teach_it_yourself([0] * 14, None), "There are 14 weights"),
        (lambda: exercises.count_the_hidden(lambda view: 21), "20 cards are face down"),
        (lambda: check(3, lambda n: expect(n > 4, f"{n} is too few."), "Hint."), "3 is too few."),
        (lambda: check(3, lambda n: n > 4, "Count again."), "Count again."),
        (lambda: check(3, only_asserts), "must end with `return True`"),
        (lambda: check("b", lambda text: re.match("a", text), "Try a."), "Not yet. Try a."),
        (lambda: exercises.beat_at_klondike(blank, "greedy"), "Not answered yet"),
        (lambda: exercises.greedy_function(blank), "Not answered yet"),
        (lambda: check(0, lambda n: 1 / n), "ZeroDivisionError"),
    ],
)
def test_a_failure_is_printed_for_a_student_and_raised_for_nbgrader(
    mark, said, capsys, monkeypatch
):
    mark()
    assert said in capsys.readouterr().out
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(AssertionError, match=said):
        mark()


def test_a_wrong_card_gets_one_short_message_that_names_it(capsys):
    exercises.flying_start("3S 8C")
    [said] = capsys.readouterr().out.splitlines()
    assert said.startswith("Not yet.")
    assert "8C" in said
    assert "raised" not in said


def test_a_test_that_gives_a_verdict_gets_no_note_for_its_author(capsys):
    check(3, lambda number: number > 4, "Count again.")
    check("a", lambda text: re.match("a", text))
    assert capsys.readouterr().out == "Not yet. Count again.\nCorrect!\n"


def test_a_strict_check_passes_only_a_right_answer():
    exercises.counting_by_twos("a♥", strict=True)
    for answer in ("KH", None):
        with pytest.raises(AssertionError):
            exercises.counting_by_twos(answer, strict=True)
