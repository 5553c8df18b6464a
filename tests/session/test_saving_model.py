"""Whatever a player and a second writer do, no move or note is lost and the statistics agree."""

import tempfile
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from cotillion_widget import CardTable
from tests.games import notes_of, play_greedily
from tests.table.views import View


@dataclass
class Model:
    """What the manual promises. Games are known by their identities."""

    lines: set = field(default_factory=set)
    notes: set = field(default_factory=set)
    results: dict = field(default_factory=dict)

    def moved(self, game):
        is_new = not any(g == game.id and m[: game.step] == game.played for g, m in self.lines)
        self.lines.add((game.id, game.played))
        if is_new and self.results.setdefault(game.id, "open") == "open" and game.status == "won":
            del self.results[game.id]
            self.results[game.id] = "won"

    def came_back_to(self, game):
        if game.id in list(self.results)[:-1] and self.results[game.id] == "open":
            self.results[game.id] = "left"

    def figures(self):
        wins = [result == "won" for result in self.results.values()]
        runs = [len(list(run)) for won, run in groupby(wins) if won]
        return len(wins), sum(wins), max(runs, default=0)


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "game.json"
        self.model, self.downloads, self.numbers = Model(), [], count()
        self.table = self.new_table()

    def new_table(self):
        return CardTable("captive-queens", seed=3, autosave=self.path)

    def turn(self, action):
        before = self.table.game
        action()
        if self.table.game is not before:
            self.model.came_back_to(self.table.game)

    def annotate(self, table):
        table.comment = f"{table.comment} {next(self.numbers)}"
        self.model.notes.add((table.game.id, table.game.played, table.comment.split()[-1]))

    @rule(back=st.integers(0, 3), choice=st.integers(0, 3))
    def move(self, back, choice):
        self.table.undo(back)
        if moves := self.table.legal_moves:
            self.table.play(moves[choice % len(moves)])
            self.model.moved(self.table.game)

    @rule()
    def play_out(self):
        if self.table.legal_moves:
            self.model.moved(play_greedily(self.table.game))

    @rule()
    def comment(self):
        self.annotate(self.table)

    @rule(seed=st.integers(3, 5))
    def deal(self, seed):
        self.table.new_game(seed=seed)

    @rule()
    def download(self):
        self.downloads.append(View(self.table, f"{next(self.numbers)}").ask("record"))

    @precondition(lambda self: self.downloads)
    @rule(choice=st.integers(0, 9))
    def open_a_download(self, choice):
        view = View(self.table, f"{next(self.numbers)}")
        self.turn(lambda: view.open(self.downloads[choice % len(self.downloads)]))

    @rule(choice=st.integers(0, 9))
    def reopen(self, choice):
        games = self.table.games
        self.turn(lambda: self.table.new_game(games[choice % len(games)]))

    @rule()
    def second_writer(self):
        other = self.new_table()
        self.annotate(other)
        if other.legal_moves and other.game.id in self.model.results:
            other.play(other.legal_moves[-1])
            self.model.moved(other.game)
        other.close()

    @rule()
    def restart(self):
        self.table.close()
        self.table = self.new_table()
        self.check()

    def check(self):
        games, stats = list(self.table.games), self.table.stats
        assert (stats.played, stats.won, stats.best_streak) == self.model.figures()
        lines = [(game.id, line) for game in games for line in game.lines]
        for identity, moves in self.model.lines:
            assert any(g == identity and line[: len(moves)] == moves for g, line in lines)
        notes = {
            (game.id, played, word)
            for game in games
            for played, comment in notes_of(game)[0].items()
            for word in comment.split()
        }
        assert self.model.notes <= notes

    def teardown(self):
        with self.folder:
            self.check()
            self.restart()


TestPlayer = Player.TestCase
# Shrinking a failure would take many minutes.
TestPlayer.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
