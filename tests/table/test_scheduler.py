"""Calls, throttles and jobs."""

import threading

from cotillion_widget.lock import locked
from cotillion_widget.session.clocks import Threads
from cotillion_widget.session.scheduler import Throttle


def test_a_burst_acts_at_once_and_then_once_more_when_that_is_due(clock):
    calls = []
    throttle = Throttle(clock, lambda: calls.append((clock.now(), value)), seconds=2)
    for value in range(1000):  # noqa: B007
        throttle.request()
    clock.advance(60)
    assert calls == [(0, 0), (2, 999)]


def test_closing_makes_the_owed_calls_and_no_others(clock):
    calls = []
    clock.call_later(5, lambda: calls.append("owed"), owed=True)
    clock.call_later(5, lambda: calls.append("reminder"))
    clock.close()
    clock.call_later(5, lambda: calls.append("owed later"), owed=True)
    clock.start(calls.append("job") for _ in range(3))
    clock.advance(60)
    assert calls == ["owed", "owed later"]


def test_jobs_take_turns(clock):
    slices = []
    for name in "ab":
        clock.start(slices.append(letter) for letter in name * 3)
    clock.advance()
    assert "".join(slices) == "ababab"


def test_threads_make_a_call_after_one_that_fails_and_while_a_job_blocks(caplog):
    scheduler, called, blocked = Threads(), threading.Event(), threading.Event()

    @locked
    def schedule():
        scheduler.start(blocked.wait() for _ in range(1))
        scheduler.call_later(3600, print)
        scheduler.call_later(0, lambda: 1 / 0)
        scheduler.call_later(0.01, called.set)

    schedule()
    assert called.wait(60)
    assert "ZeroDivisionError" in caplog.text
    blocked.set()
    scheduler.close()
