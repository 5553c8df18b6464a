"""Whatever players, cells and sync tools do, games are neither lost, mixed nor multiplied."""

import tempfile
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from cotillion_widget import CardTable, Game, hint
from tests.games import notes_of, play_greedily
from tests.table.views import View

RULES = "captive-queens"
choices = st.integers(0, 9)


def contents(game):
    """A game's id, each line that it has or has begun, and each word of its comments."""
    lines = {line[: step + 1] for line in game.lines for step in range(len(line))}
    comments, _, _ = notes_of(game)
    words = {(moves, word) for moves, comment in comments.items() for word in comment.split()}
    return game.id, frozenset(lines | words)


@dataclass
class Model:
    """What the manual promises, from contents alone. Play here only ever adds to a game."""

    versions: set = field(default_factory=set)
    results: dict = field(default_factory=dict)

    def arrived(self, game):
        identity, own = contents(game)
        if own and not any(i == identity and own <= other for i, other in self.versions):
            self.versions.add((identity, own))

    def changed(self, before, game):
        """A change replaces the version that it began from, and no other."""
        self.versions.discard(before)
        self.versions.add(contents(game))

    def moved(self, game):
        self.results.setdefault(game.id, "open")
        if game.status == "won" and self.results[game.id] == "open":
            self.results[game.id] = "won" if game.id == list(self.results)[-1] else "won late"

    def figures(self):
        results = list(self.results.values())
        runs = [len(list(run)) for result, run in groupby(results) if result == "won"]
        return len(results), len(results) - results.count("open"), max(runs, default=0)


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "game.json"
        self.model, self.numbers = Model(), count()
        self.downloads, self.copies, self.stale = [], [], []
        self.handout = Game(RULES, 3)
        self.handout.comment = "handout"
        self.cell = self.seeded_cell
        self.table = self.cell()

    def seeded_cell(self):
        return CardTable(RULES, seed=3, autosave=self.path)

    def run(self, cell):
        """Run a cell. The table that was in use stays open, and falls behind."""
        self.stale.append(self.table)
        self.cell, self.table = cell, cell()

    def view(self):
        return View(self.table, f"{next(self.numbers)}")

    def play(self, table, action):
        before = contents(table.game)
        action()
        if contents(table.game) != before:
            self.model.changed(before, table.game)
            self.model.moved(table.game)
            self.annotate(table)  # So that no two versions have the same contents.

    def annotate(self, table):
        before = contents(table.game)
        table.comment = f"{table.comment} {next(self.numbers)}"
        self.model.changed(before, table.game)
        table.scheduler.flush()

    def make_a_move(self, table, choice):
        if moves := table.legal_moves:
            self.play(table, lambda: table.play(moves[choice % len(moves)]))

    @rule(back=st.integers(0, 3), choice=choices)
    def move(self, back, choice):
        self.table.undo(back)
        self.make_a_move(self.table, choice)

    @rule()
    def play_out(self):
        self.play(self.table, lambda: play_greedily(self.table))

    @rule()
    def comment(self):
        self.annotate(self.table)

    @rule(seed=st.integers(3, 5))
    def deal(self, seed):
        self.table.new_game(seed=seed)

    @rule()
    def download(self):
        self.downloads.append(self.view().ask("record"))

    @precondition(lambda self: self.downloads)
    @rule(choice=choices)
    def open_a_download(self, choice):
        text = self.downloads[choice % len(self.downloads)]
        self.view().open(text)
        identity, own = contents(Game.from_json(text))
        assert not own or (self.table.game.id == identity and own <= contents(self.table.game)[1])

    @rule(choice=choices)
    def reopen(self, choice):
        games = self.table.games
        self.table.new_game(games[choice % len(games)])

    @rule(draws=st.integers(0, 2))
    def run_a_cell_that_builds_a_game(self, draws):
        def cell():
            game = Game(RULES, 3)
            game.draw(draws)
            game.comment = f"cell-{draws}"
            table = CardTable(game, autosave=self.path)
            self.model.arrived(game)
            assert (("draw",) * draws, f"cell-{draws}") in contents(game)[1]
            return table

        self.run(cell)

    @rule(draws=st.integers(1, 3))
    def open_a_students_game(self, draws):
        student = CardTable(Game.from_json(self.handout.to_json()))
        student.draw(draws)
        student.comment = f"student-{next(self.numbers)}"
        self.view().open(student.game.to_json())
        assert contents(self.table.game) == contents(student.game)
        self.model.versions.add(contents(student.game))

    @rule()
    def open_the_handout(self):
        self.view().open(self.handout.to_json())
        _, own = contents(self.table.game)
        assert not any("student" in str(part) for part in own)
        if own == contents(self.handout)[1]:
            self.model.versions.add(contents(self.handout))

    @rule()
    def run_the_seeded_cell(self):
        self.run(self.seeded_cell)

    @precondition(lambda self: self.stale)
    @rule(choice=choices, act=st.sampled_from(["undo", "hint", "move", "comment"]))
    def use_a_stale_table(self, choice, act):
        table = self.stale[choice % len(self.stale)]
        if act == "undo":
            table.undo()
        elif act == "hint" and table.legal_moves:
            hint(table)
        elif act == "move":
            self.make_a_move(table, choice)
        elif act == "comment":
            self.annotate(table)

    @precondition(lambda self: self.path.exists())
    @rule()
    def keep_a_copy(self):
        self.copies.append(self.path.read_bytes())

    @precondition(lambda self: self.copies)
    @rule(choice=choices, in_the_folder=st.booleans())
    def put_a_copy_back(self, choice, in_the_folder):
        conflict = self.path.with_name("game.json.games") / f"copy {next(self.numbers)}.json"
        place = conflict if in_the_folder else self.path
        place.write_bytes(self.copies[choice % len(self.copies)])

    @rule()
    def restart(self):
        self.check()
        for table in (*self.stale, self.table):
            table.close()
        self.stale, self.table = [], self.cell()
        self.check()

    @rule()
    def save_by_hand(self):
        if self.path.exists():
            self.table.game.save(self.path)

    def check(self):
        self.table.scheduler.flush()
        found, stats = [contents(game) for game in self.table.games], self.table.stats
        found = [(identity, own) for identity, own in found if own]
        assert (set(found), len(found)) == (self.model.versions, len(self.model.versions))
        assert (stats.played, stats.won, stats.best_streak) == self.model.figures()

    def teardown(self):
        with self.folder:
            self.restart()


TestPlayer = Player.TestCase
# Shrinking a failure would take many minutes.
TestPlayer.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
