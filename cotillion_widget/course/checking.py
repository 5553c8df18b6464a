"""Mark an exercise: gently for a student, and strictly for a grader."""

import os
from collections.abc import Callable
from typing import Any

_NO_VERDICT = (
    "(If you wrote this test: it returned None, which never passes. "
    "A test that only asserts must end with `return True`.)"
)


def expect(condition: object, measured: str) -> None:
    """Inside a check's test, stop with this message unless the condition holds."""
    if not condition:
        raise AssertionError(measured)


def check(
    answer: Any, is_right: Callable[[Any], object], hint: str = "", strict: bool | None = None
) -> None:
    """Print whether an answer passes a test, and if not, why.

    The test returns whether it does, and can name a condition that failed through `expect` or
    `assert`. A test that returns `None` does not pass, since that is also how `re.match` says no.
    An answer of `None` or `...` counts as not given yet.

    >>> check(6 * 7, lambda number: number == 42, "Multiply.")
    Correct!

    Args:
        hint: Is shown when the test names no condition.
        strict: Whether a failure raises `AssertionError`. By default it does only under nbgrader.
    """
    fault = _fault(answer, is_right, hint)
    if fault and ("NBGRADER_EXECUTION" in os.environ if strict is None else strict):
        raise AssertionError(fault)
    print(fault or "Correct!")


def _fault(answer: Any, is_right: Callable[[Any], object], hint: str) -> str | None:
    if answer is None or answer is ...:
        return "Not answered yet."
    try:
        verdict = is_right(answer)
        if verdict:
            return None
        fault = f"Not yet. {hint}".strip()
        return f"{fault}\n{_NO_VERDICT}" if verdict is None else fault
    except AssertionError as failed:
        return f"Not yet. {str(failed) or hint}".strip()
    except (Exception, SystemExit) as error:  # A student's code may raise anything.
        if NotImplementedError in (type(error), type(error.__cause__)):  # nbgrader's blank.
            return "Not answered yet."
        return f"Not yet. It raised {type(error).__name__}: {error}\n{hint}".strip()
