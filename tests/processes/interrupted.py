"""A script for test_interrupts.py: real signals land in changes to a table that autosaves."""

import faulthandler
import json
import random
import signal
import sys
import threading
import time
from collections import Counter

from cotillion_widget import CardTable, Game

WANTED = 4000
faulthandler.dump_traceback_later(100, exit=True)
rng = random.Random(0)
armed = False
# Python itself drops an interrupt that lands in a weak reference's callback.
sys.unraisablehook = lambda _: None
table = CardTable(sys.argv[1], seed=1, autosave="game.json")
table.observe(lambda _: None, "step")


def interrupt(*_):
    if armed:  # The system may deliver a signal late.
        raise KeyboardInterrupt


def whole(game):
    return game.seed, game.lines, game.line, game.step, game.position


def some_moves():
    trial = table.game.copy()
    while trial.legal_moves and trial.step < table.step + 8:
        trial.play(rng.choice(trial.legal_moves))
    return trial.played[table.step :]


def change():
    """Return a method's name and its arguments."""
    return rng.choices(
        [
            ("play", some_moves()),
            ("undo", rng.randrange(12)),
            ("goto", rng.randrange(len(table.moves) + 1)),
            ("switch", rng.randrange(len(table.game.lines))),
            ("prune",),
            ("save",),
            ("deal", rng.randrange(3)),
        ],
        [30, 10, 5, 10, 2, 2, 0.5],
    )[0]


def make(name, *arguments):
    if name == "save":
        table.draw(0)
        table.scheduler.flush()
    elif name == "deal":
        table.new_game(seed=arguments[0])
    else:
        getattr(table.game, name)(*arguments)


def outcome(name, *arguments):
    twin = Game(table.rules, *arguments) if name == "deal" else table.game.copy()
    if name not in ("save", "deal"):
        getattr(twin, name)(*arguments)
    return whole(twin)


def check_everything():
    other = threading.Thread(target=table.draw, args=[0], daemon=True)
    other.start()
    other.join()
    table.scheduler.flush()
    assert whole(Game.load("game.json")) == whole(table.game)
    assert json.loads(table.get_state()["_frame"])["step"] == table.step


signal.signal(signal.SIGALRM, interrupt)
landed, longest = Counter(), {}
while landed.total() < WANTED:
    name, *arguments = change()
    before, after = whole(table.game), outcome(name, *arguments)
    start = time.perf_counter()
    try:
        try:
            armed = True
            signal.setitimer(signal.ITIMER_REAL, 1e-6 + rng.random() * longest.get(name, 1))
            make(name, *arguments)
        finally:
            armed = False
            signal.setitimer(signal.ITIMER_REAL, 0)
    except KeyboardInterrupt:
        landed[name] += 1
        longest[name] = longest.get(name, 1) * 1.1
        assert whole(table.game) in (before, after), name
        if landed.total() % 40 == 0:
            Game.load("game.json")
            check_everything()
    else:
        longest[name] = time.perf_counter() - start
        assert whole(table.game) == after, name

table.goto(0)
table.autoplay("greedy", seconds=0)
while table.status == "playing":
    time.sleep(0.01)
check_everything()
print(*sorted(landed))
