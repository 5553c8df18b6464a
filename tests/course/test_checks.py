"""A check names the condition that failed, and can fail a grader's test."""

import pytest

from cotillion_widget import CardTable, Rules
from cotillion_widget.course import check, exercises, expect


def drawn_once():
    table = CardTable(seed=1)
    table.play("3S draw 3C 4H 4D 5C")
    return table


def blank(_):
    raise NotImplementedError


THREES = Rules(foundations=["A47TK369Q258J"])


@pytest.mark.parametrize(
    ("mark", "said"),
    [
        (lambda: exercises.flying_start(drawn_once()), "Move 2 was a draw"),
        (lambda: exercises.flying_start(CardTable(seed=1)), "hold 8 cards"),
        (lambda: exercises.flying_start(CardTable(seed=2)), "another deal"),
        (lambda: exercises.greedy_function(lambda seed: None), "end with `return`"),
        (lambda: exercises.one_in_four(THREES), "wins 0.0%, under 20%"),
        (lambda: exercises.one_in_four(THREES.replace(spaces=30)), "over 30%"),
        (lambda: exercises.teach_it_yourself([0] * 14, None), "There are 14 weights"),
        (lambda: exercises.count_by_threes("a, 4, 7, 10"), "has 4 ranks"),
        (lambda: exercises.count_by_threes([1, 4, 8]), "8 is not three on from 4"),
        (lambda: exercises.count_by_threes(147), "as text or a list"),
        (lambda: exercises.count_the_hidden(lambda view: 21), "20 cards are face down"),
        (lambda: check(3, lambda n: expect(n > 4, f"{n} is too few."), "Hint."), "3 is too few."),
        (lambda: check(3, lambda n: n > 4, "Count again."), "Count again."),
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


def test_a_strict_check_passes_only_a_right_answer():
    exercises.counting_by_twos("a♥", strict=True)
    exercises.count_by_threes([1, 4, 7, 10, 13, 3, 6, 9, 12, 2, 5, 8, 11], strict=True)
    for answer in ("KH", None):
        with pytest.raises(AssertionError):
            exercises.counting_by_twos(answer, strict=True)
