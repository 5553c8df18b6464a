"""Which cases of a long test every change runs, and which wait for a release."""

import pytest


def only_for_a_release(cases, but):
    """Return cases for `parametrize`. All but the given ones run only in .ci/release."""
    assert all(case in cases for case in but)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if case in but else [pytest.mark.release],
        )
        for case in cases
    ]
