"""Calls, throttles and jobs."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from cotillion_widget import CardTable, Game
from cotillion_widget.session import clocks
from cotillion_widget.session.clocks import EventLoop, Threads
from cotillion_widget.session.scheduler import Throttle
from tests.table.views import View, frame


def in_a_loop(main):
    """Playwright may already run a loop on this thread."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, asyncio.wait_for(main(), 120)).result()


def test_a_burst_acts_at_once_and_then_once_more_when_that_is_due(clock):
    calls = []
    throttle = Throttle(clock, lambda: calls.append((clock.now(), value)), seconds=2)
    for value in range(1000):  # noqa: B007
        throttle.request()
    clock.advance(60)
    assert calls == [(0, 0), (2, 999)]


def test_closing_makes_the_owed_calls_and_no_others(clock):
    calls = []
    clock.call_later(5, lambda: calls.append("essential"), is_essential=True)
    clock.call_later(5, lambda: calls.append("reminder"))
    clock.close()
    clock.call_later(5, lambda: calls.append("essential later"), is_essential=True)
    clock.start(calls.append("job") for _ in range(3))
    clock.advance(60)
    assert calls == ["essential", "essential later"]


def test_an_event_loop_makes_calls_between_the_slices_of_a_job():
    async def main():
        scheduler, calls, ended = EventLoop(), [], asyncio.Event()

        def job():
            while not calls:
                yield
            ended.set()

        scheduler.start(job())
        scheduler.call_later(0.03, lambda: calls.append(not ended.is_set()))
        await asyncio.wait_for(ended.wait(), 60)
        return calls

    assert in_a_loop(main) == [True]


def test_a_table_thinks_plays_and_saves_on_an_event_loop(monkeypatch, tmp_path):
    async def main():
        monkeypatch.setattr(CardTable, "scheduler", EventLoop())
        table = CardTable(seed=3, autosave=tmp_path / "game.json")
        View(table).send("outlook")
        while frame(table)["advice"]["busy"]:
            await asyncio.sleep(0.01)
        assert frame(table)["advice"]["solved"]
        table.autoplay("greedy", seconds=0)
        while Game.load(tmp_path / "game.json").status == "playing":
            await asyncio.sleep(0.01)
        return table.status

    monkeypatch.setattr(clocks, "_start_thread", None)
    assert in_a_loop(main) == "lost"


def test_threads_make_a_call_after_one_that_fails_and_while_others_block(caplog):
    scheduler, called, blocked = Threads(), threading.Event(), threading.Event()

    scheduler.start(blocked.wait() for _ in range(1))
    scheduler.call_later(0, blocked.wait)
    scheduler.call_later(3600, print)
    scheduler.call_later(0, lambda: 1 / 0)
    scheduler.call_later(0.01, called.set)
    assert called.wait(60)
    while "ZeroDivisionError" not in caplog.text:
        time.sleep(0.01)
    blocked.set()
    scheduler.close()
