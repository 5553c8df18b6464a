"""A brisk player does anything at all, and Python's history is what was meant."""

import math
import random
from collections import Counter
from itertools import takewhile
from operator import eq

import pytest
from playwright.sync_api import expect

from cotillion_widget import GAMES, Game, Move, solve
from cotillion_widget.engine.positions.shortcuts import finishing_moves
from cotillion_widget.picture import scene_of
from tests.browser.harness.delay import delay_messages
from tests.browser.harness.hands import Mouse, middle
from tests.browser.players import PANELS, greedy_line, table_cell
from tests.games import RANKS, WINNERS, notes_of, whole
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

GESTURES, FAR_GESTURES = 200, 60  # The last are made with a kernel that is far away.
WINDOWS = [(1366, 650), (900, 760), (390, 664)]
WEIGHTS = {
    "click": 8, "double_click": 3, "draw": 4, "draw_twice": 1, "draw_to_the_end": 0.5, "redeal": 9,
    "drag": 4, "abandon": 2, "key": 5, "button": 2, "tap": 3, "swipe": 3, "comment": 2, "resize": 1,
    "panel": 2.5, "busy": 1,
}  # fmt: skip
SHOWS = """([step, tops]) => {
    const root = document.querySelector(".cotillion");
    return root.dataset.step == step && Object.entries(tops).every(
        ([pile, card]) => root.querySelector(`[data-pile=${pile}]`).dataset.card == card);
}"""


class Player:
    """Makes gestures on the table, and the moves that they mean in a game of its own."""

    def __init__(self, notebook, game):
        self.table, self.page, self.game = notebook.table(), notebook.page, game
        self.mouse, self.rng = Mouse(self.page), random.Random(game.rules.name)
        self.table.show()
        self.focus()
        self.notebook, self.clicked, self.unopened = notebook, None, list(PANELS)

    def focus(self):
        self.table.pile("stock" if "stock" in self.game.position.piles else "c1").focus()

    def pause(self):
        self.mouse.pause(0.04 * 10 ** self.rng.random())

    def look(self):
        """Nobody can choose a card before the page has it. It may still be in flight."""
        piles = {name: pile.cards for name, pile in scene_of(self.game).piles.items()}
        tops = {name: pile[-1] if pile else None for name, pile in piles.items() if name != "stock"}
        self.page.wait_for_function(SHOWS, arg=[self.game.step, tops], polling=5)

    def at(self, pile, count=1):
        """The middle of a pile's top card, or the edge that shows of a card under it."""
        if count == 1:
            return middle(self.table.pile(pile))
        return self.table.edge(pile, len(self.game.position[pile]) - count)

    def press(self, name, point, times=1):
        if name == self.clicked:
            fanned = (
                name == "waste" and len(self.game.position[name]) and not self.game.rules.columns
            )
            self.mouse.pause(0.3 if fanned else 0.45)  # Or it would be half of a double click.
        self.mouse.click(point, times, gap=self.rng.uniform(0.06, 0.22))
        self.clicked = name

    def free_pile(self):
        position = self.game.position
        fitting = [m.source for m in position.legal_moves if ">" in m and m[0] != "f"]
        others = [name for name, pile in position.piles.items() if pile and name[0] in "crtw"]
        return self.rng.choice(fitting if fitting and self.rng.random() < 0.8 else others or [None])

    def click(self, times=1, pile=None):
        if not (pile := pile or self.free_pile()):
            return False
        self.look()
        moves = [move for move in self.game.legal_moves if move.startswith(f"{pile}>")]
        count = moves[0].count if moves else 1
        self.press(pile, self.at(pile, count), times)
        self.game.play(self.best([move for move in moves if move.count == count]))
        return True

    def best(self, moves):
        """A click sends a card home, or to the next column on the right, or to a cell.

        A column that continues a run of its suit comes first, and an empty one last.
        """
        position, rules = self.game.position, self.game.rules

        def worth(move):
            to, there, card = move.target, position[move.target], position.card(move)
            if to[0] != "c":
                return (0 if to[0] == "f" else 3,)
            to_the_left = move.source[0] == "c" and int(to[1:]) < int(move.source[1:])
            place = to_the_left, int(to[1:])
            if not there:
                is_whole = move.source[0] == "c" and move.count == len(
                    position.to_piles()[move.source].split()
                )
                return 4 if is_whole and not rules.deal_to_columns else 2, *place
            shown = there[position.face_down(to) :]
            run = [f"{rank}{card.suit}" for rank in RANKS[card.rank :]]
            joined = len(list(takewhile(bool, map(eq, reversed(shown), run))))
            return 1, -joined if rules.lift == "suit" else 0, *place

        return sorted(moves, key=worth)[:1]

    def draws_left(self):
        rules = self.game.rules
        if rules.fill_before_draw:  # Any draw may empty a column.
            return int("draw" in self.game.legal_moves)
        at_once = rules.columns if rules.deal_to_columns else rules.draw
        return math.ceil(len(self.game.position["stock"]) / at_once)

    def double_click(self):
        return self.click(times=2)

    def draw(self, times=1):
        if self.draws_left() < times:
            return False
        self.mouse.click(self.at("stock"), times, gap=self.rng.uniform(0.04, 0.22))
        self.clicked = "stock"
        self.game.draw(times)
        return True

    def draw_twice(self):
        return self.draw(times=2)

    def draw_to_the_end(self):
        if self.game.position.redeals_left == 0 or not self.draws_left():
            return False
        for _ in range(self.draws_left()):
            self.page.keyboard.press("t")
            self.game.draw()
        return True

    def redeal(self, extra_clicks=(0, 1, 3)):
        if "redeal" not in self.game.legal_moves:
            return False
        self.look()
        self.page.locator("[data-pile=stock]:not([aria-disabled])").wait_for()
        self.game.redeal()
        draws = min(self.rng.choice(extra_clicks), self.draws_left())
        self.press("stock", self.at("stock"), 1 + draws)
        self.game.draw(draws)
        return True

    def by_finger(self, gesture):
        self.mouse.is_finger = True
        made = gesture()
        self.mouse.is_finger = False
        return made

    def tap(self):
        return self.by_finger(self.click)

    def swipe(self):
        return self.by_finger(self.drag)

    def comment(self):
        """Its letters are keys that would play. Sometimes Notes stays open beside the cards."""
        if self.game.comment:
            return False
        self.game.comment = f"try z, then hurry\n{self.rng.random():.3f}"
        self.page.keyboard.press("c")
        for number, line in enumerate(self.game.comment.splitlines()):
            if number:
                self.page.keyboard.press("Shift+Enter")
            self.page.keyboard.type(line)
        if self.table.root.get_attribute("data-rail") and self.rng.random() < 0.5:
            self.focus()
        else:
            self.page.keyboard.press("Escape")
        return True

    def close_panel(self):
        if self.table.button("Close").is_visible():
            self.table.button("Close").click()

    def panel(self):
        name = self.unopened.pop() if self.unopened else self.rng.choice(PANELS)
        if name == "Waste" and "waste" not in self.game.position.piles:
            return False
        self.close_panel()
        self.table.open(name).wait_for()
        self.page.keyboard.press("Escape")
        self.focus()
        return True

    def resize(self):
        self.close_panel()
        width, height = self.rng.choice(WINDOWS)
        self.page.set_viewport_size({"width": width, "height": height})
        self.table.heights(0.5)
        self.table.show()
        self.focus()
        return True

    def busy(self):
        self.notebook.occupy(1)
        return self.key() and self.comment()

    def drag(self):
        if not (moves := [move for move in self.game.legal_moves if ">" in move]):
            return False
        move = self.rng.choice(moves)
        self.look()
        self.carry(move)
        self.game.play(move)
        return True

    def carry(self, move):
        start, held = self.at(move.source, move.count), self.at(move.source)
        x, y = self.at(move.target)
        self.mouse.drag(start, (x, y if start == held else y - 20))

    def abandon(self):
        if not (pile := self.free_pile()):
            return False
        self.look()
        home, away = self.at(pile), self.at("f1")
        if self.rng.random() < 0.5:
            self.mouse.drag(home, away, home)
        else:
            self.mouse.drag(home, away, drop=False)
            self.page.keyboard.press("Escape")
            self.mouse.up()
        return True

    def key(self):
        key = self.rng.choice("dddzy")
        if key == "d" and "draw" not in self.game.legal_moves:
            return False
        self.page.keyboard.press(key)
        {"d": self.game.draw, "z": self.game.undo, "y": self.game.redo}[key]()
        return True

    def button(self):
        name = self.rng.choice(["Undo", "Redo", "Draw until a card fits"])
        if name[0] == "D" and (
            finishing_moves(self.game.position)
            or not self.game.position["stock"]
            or self.game.rules.deal_to_columns
        ):
            return False
        times = self.rng.choice([1, 2])
        self.look()
        self.press(name, middle(self.table.button(name)), times)
        if name[0] == "D":
            self.game.draw_until_fit()
        else:
            getattr(self.game, name.lower())(times)
        return True

    def rewind(self):
        self.page.keyboard.press("Home")
        self.game.goto(0)
        return True

    def gesture(self):
        while True:
            [name] = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
            if getattr(
                self,
                name if self.game.ending in (None, "circling") else "rewind",
            )():
                self.pause()
                return name


@pytest.mark.parametrize("rules", only_for_a_release(GAMES, but=["klondike"]))
def test_the_history_and_notes_are_what_the_gestures_meant(lab, rules):
    # With a comment from the start, the caption does not take its room in mid gesture.
    cell, game = table_cell(rules, 2, "table.comment = 'The deal.'"), Game(rules, 2)
    game.comment = "The deal."
    nb = lab.open(cell, width=1366, height=650, touch=True, subshells=False)
    player = Player(nb, game)
    made = Counter(player.gesture() for _ in range(GESTURES - FAR_GESTURES))
    delay_messages(nb.page, 0, 500)
    made.update(player.gesture() for _ in range(FAR_GESTURES))
    player.look()
    nb.expect_value("table.game.lines", [list(line) for line in game.lines])
    played = Game.from_json(nb.value("table.game.to_json()"))
    assert (whole(played), notes_of(played)) == (whole(game), notes_of(game))
    assert min(made[name] for name in ("click", "key", "tap", "comment", "resize", "busy")) > 0
    assert made["drag"] + made["swipe"] > 0 or not game.rules.columns
    assert made["redeal"] or game.rules.redeals == 0


@pytest.mark.parametrize(
    ("rules", "seed"), only_for_a_release(WINNERS.items(), but=[("royal-cotillion", 1)])
)
def test_a_brisk_player_wins(lab, rules, seed):
    nb = lab.open(table_cell(rules, seed), width=1366, height=650)
    player, line = Player(nb, Game(rules, seed)), greedy_line(Game(rules, seed))
    for move in map(Move, line):
        if move.target[0] == "c":
            player.look()
            player.carry(move)
            player.game.play(move)
        elif ">" in move:
            player.click(pile=move.partition(">")[0])
        elif move == "redeal":
            player.redeal(extra_clicks=[0])
        else:
            player.draw()
        player.mouse.pause(0.04)
    player.table.expect_status("won")
    assert nb.value("table.game.lines") == [line]


@pytest.mark.parametrize(
    ("rules", "options"),
    only_for_a_release([("freecell", {}), ("spider", {"suits": 1})], but=[("freecell", {})]),
)
def test_a_game_with_cells_or_whole_suits_is_won_by_mouse(lab, rules, options):
    nb = lab.open(table_cell(rules, 2, **options), width=1366, height=650)
    player = Player(nb, game := Game(rules, 2, **options))
    for move in solve(game.position).moves:
        player.look()
        own = [m for m in game.legal_moves if (m.source, m.count) == (move.source, move.count)]
        if finishing_moves(game.position):
            player.table.button("Finish").click()
            game.finish()
            break
        if move == "draw":
            player.press("stock", player.at("stock"))
        elif player.best(own) == [move]:
            player.press(move.source, player.at(move.source, move.count))
        else:
            player.carry(move)
        game.play(move)
    expect(player.table.root).to_contain_text("You won!")
    assert nb.value("table.game.lines") == [list(game.moves)]
