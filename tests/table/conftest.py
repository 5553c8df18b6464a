"""These tables keep time by a manual clock. tests/processes and tests/browser use the real one."""

import pytest

from cotillion_widget import CardTable
from cotillion_widget.session.clocks import ManualClock


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = ManualClock()
    monkeypatch.setattr(CardTable, "scheduler", clock)
    return clock
