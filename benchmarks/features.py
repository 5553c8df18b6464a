"""Every public feature, through each way to call it.

Run it with a game and a size of 1 or 10. Each function yields a name, an action and how many units
that is.
"""

import json
import pickle
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import cotillion_widget as cw
from cotillion_widget import CardTable, Game
from cotillion_widget.course.environment import CotillionEnv

from .moves import add_lines, play_out

FIRST = 7_000_000  # Nothing was tuned on these seeds.
Cases = Iterator[tuple[str, Callable[[], object], int]]


def seeds(number: int) -> range:
    return range(FIRST, FIRST + number)


def finished(rules: str, number: int) -> list[Game]:
    games = [Game(rules, seed) for seed in seeds(number)]
    for game in games:
        play_out(game)
    return games


def branched(rules: str, lines: int) -> Game:
    add_lines(game := Game(rules, FIRST), random.Random(0), lines)
    return game


def for_each(action: Callable[[Any], object], items: Iterable[object]) -> None:
    for item in items:
        action(item)


def first_move(view: cw.PlayerView) -> str:
    return view.legal_moves[0]


def with_a_comment(view: cw.PlayerView) -> str:
    return f"{view.legal_moves[0]}  # The score is {view.score}."


def marking(rules: str, seed: int) -> CardTable:
    table = CardTable(rules, seed)
    table.on_move(lambda event: setattr(table, "marks", {event.move.target: "green"}))
    return table


def until_over(rules: str, games: int) -> int:
    steps = 0
    for seed in seeds(games):
        game = Game(rules, seed)
        while not game.over:
            game.play((game.useful_moves or game.legal_moves)[0])
        steps += game.step
    return steps


def moves(rules: str, size: int) -> Cases:
    games, env = finished(rules, 10 * size), CotillionEnv(rules)
    total = sum(game.step for game in games)
    actions = {move: action for action, move in enumerate(env.moves)}

    def through(make: Callable[..., Any], spell: Callable[[str], str]) -> Callable[[], None]:
        lines = [(game.seed, list(map(spell, game.moves))) for game in games]

        def play() -> None:
            for seed, line in lines:
                target = make(rules, seed)
                for move in line:
                    target.play(move)

        return play

    def episodes() -> None:
        for game in games:
            env.reset(seed=game.seed)
            for move in game.moves:
                env.step(actions[move])

    yield "A move: typed", through(Game, lambda move: move.upper().replace(">", " -> ")), total
    yield "A move: table", through(CardTable, lambda move: move), total
    yield "A move: table, with `on_move` and a mark", through(marking, lambda move: move), total
    yield "A move: Gymnasium", episodes, total
    loop = partial(until_over, rules, 10 * size)
    yield "A move, with `over` and `useful_moves`", loop, loop()
    yield "A deal", lambda: [Game(rules, seed) for seed in seeds(100 * size)], 100 * size


def histories(rules: str, size: int) -> Cases:
    game = branched(rules, 100 * size)
    text, table = game.to_json(), CardTable(game.copy())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        CardTable(game.copy(), autosave=path).undo()

        def annotate() -> None:
            table.comment = str(next(edits))

        def undo_and_redo() -> None:
            table.game.undo()
            table.game.redo()

        edits = count()
        yield "Undo and redo: table", undo_and_redo, 2
        yield "`switch`", lambda: for_each(game.switch, range(50)), 50
        yield "`promote`", lambda: for_each(game.copy().promote, range(50)), 50
        yield "`delete_line`", lambda: for_each(game.copy().delete_line, [0] * 10), 10
        yield "`to_json`", game.to_json, 1
        yield "Loading", lambda: Game.from_json(text), 1
        yield "Pickling and back", lambda: pickle.loads(pickle.dumps(game)), 1
        yield "Resuming", lambda: CardTable(autosave=path).close(), 1
        yield "Resuming with a `Game`", lambda: CardTable(game.copy(), autosave=path).close(), 1
        yield "`save` onto its autosave", lambda: game.save(path), 1
        yield "A comment: table", annotate, 1
        yield (
            "`replay`, of a tenth of the lines",
            partial(cw.replay, branched(rules, 10 * size)),
            1,
        )


def growth(rules: str, size: int) -> Cases:
    """Each of these costs the same for each unit, however many there are."""
    moves = ["draw"] * 24 + ["redeal"]
    line = [cw.Move(move) for move in moves] * (40 * size)
    typed = "\n".join(f"{move}{' # why' * (n % 10 == 0)}" for n, move in enumerate(line))

    def lines_with_notes() -> None:
        game, rng = Game(rules, FIRST), random.Random(0)
        while game.line + 1 < 500 * size:
            add_lines(game, rng, game.line + 2)
            game.comment = "why"

    def move_by_move() -> None:
        for_each(Game(rules, FIRST).play, line)

    yield "Playing a line with a note", lines_with_notes, 500 * size
    if cw.GAMES[rules].redeals is None:
        yield "A move in a long line", move_by_move, len(line)
        yield (
            "The same in one `play`, with comments",
            lambda: Game(rules, FIRST).play(typed),
            len(line),
        )


def pictures(rules: str, size: int) -> Cases:
    games = finished(rules, 10 * size)
    middles = [game.positions[game.step // 2] for game in games]
    yield "A picture", lambda: [position.to_svg() for position in middles], len(games)
    yield "A text board", lambda: list(map(str, middles)), len(games)
    yield "A new table", lambda: for_each(lambda game: CardTable(game).close(), games), len(games)
    yield "A code and back", lambda: [p.from_code(p.code) for p in middles], len(games)
    yield "`to_frame`", lambda: [game.to_frame() for game in games], len(games)


def searches(rules: str, size: int) -> Cases:
    """Each position knows its legal moves already, so `after` is timed at its quickest."""
    steps = [
        pair
        for game in finished(rules, 2 * size)
        for pair in zip(game.positions, game.moves, strict=False)
    ]
    slides = [(at, "g = 3", {move: cw.Mark(label="61%")}) for at, move in steps]
    some = slides[:: len(slides) // 10]
    arrows = {
        f"f{n % 4 + 1}>{pile}": cw.Mark(label=f"{n}%")
        for n, pile in enumerate([*steps[0][0].spaces, *steps[0][0].columns * 3])
    }
    yield "`after`", lambda: [at.after(move) for at, move in steps], len(steps)
    yield "`key`", lambda: [at.key for at, _ in steps], len(steps)
    yield "`describe`", lambda: [at.describe(move) for at, move in steps], len(steps)
    yield "A slide in `replay`, with a mark", partial(cw.replay, slides), len(slides)
    yield (
        "A picture with labelled arrows",
        lambda: [at.to_svg(marks=arrows) for at, _, _ in some],
        len(some),
    )


def coach(rules: str, size: int) -> Cases:
    games = finished(rules, 4 * size)
    fresh = count(FIRST)  # The coach remembers positions, so each round gets new ones.
    yield "`hint`", lambda: [cw.hint(Game(rules, next(fresh))) for _ in games], len(games)
    yield "`solve`", lambda: [cw.solve(game.positions[0]) for game in games], len(games)
    lost = [game for game in finished(rules, 20 * size) if game.status != "won"][: size + 1]
    yield "`review` of a loss", lambda: list(map(cw.review, lost)), len(lost)
    yield "A winnable deal", lambda: [CardTable(rules, winnable=True) for _ in games], len(games)
    days = [date(2030, 1 + n // 28, 1 + n % 28) for n in range(len(games))]
    views = [game.positions[0].player_view() for game in games]
    yield "A daily deal", lambda: [CardTable(rules, daily=day) for day in days], len(games)
    yield "`outcomes` of a draw", lambda: [v.outcomes("draw") for v in views], len(games)
    yield "A puzzle", lambda: cw.puzzles(rules, size, FIRST), size


def experiments(rules: str, size: int) -> Cases:
    deals = seeds(100 * size)
    for name, strategy in [
        ("greedy", "greedy"),
        ("a Python function", first_move),
        ("random", "random"),
    ]:
        yield f"`simulate`: {name}", partial(cw.simulate, rules, strategy, deals), len(deals)  # type: ignore[arg-type]
    kept = partial(cw.simulate, rules, "greedy", deals, keep_moves=True)
    talking = partial(cw.simulate, rules, with_a_comment, deals[::10], keep_moves=True)
    yield "`simulate`: keeping a comment on each move", talking, len(deals[::10])
    entries = dict.fromkeys("abcdef", first_move)
    yield "A game in `moves_frame`", lambda: kept().moves_frame(), len(deals)
    yield "A game in `compare`", lambda: cw.compare(entries, rules, deals), 6 * len(deals)
    yield "A deal in `survey`", lambda: cw.survey(rules, seeds(10 * size)), 10 * size


def rollouts(rules: str, size: int) -> Cases:
    view = Game(rules, FIRST).position.player_view()
    guesses = [view.sample() for _ in range(20 * size)]
    yield "`sample`", lambda: [view.sample() for _ in guesses], len(guesses)
    yield "A greedy rollout, of 20", partial(cw.simulate, guesses), len(guesses)


def seconds(action: Callable[[], object]) -> float:
    """Return the least time of up to seven rounds, or of as many as take a second."""
    times: list[float] = []
    while len(times) < 7 and (sum(times) < 1 or len(times) < 2):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    found = {
        name: seconds(action) / units
        for cases in (moves, histories, growth, pictures, searches, coach, experiments, rollouts)
        for name, action, units in cases(sys.argv[1], int(sys.argv[2]))
    }
    print(json.dumps(found))
