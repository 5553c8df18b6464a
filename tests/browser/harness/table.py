"""Drives one view of a card table, in any host, through the page's public hooks."""

from dataclasses import dataclass

from playwright.sync_api import Locator, expect

from cotillion_widget import Move


@dataclass(frozen=True)
class Table:
    root: Locator

    @property
    def step(self) -> int:
        return int(self.root.get_attribute("data-step") or "")

    @property
    def slider(self) -> Locator:
        return self.root.get_by_role("slider", name="History", exact=True)

    def pile(self, name: str) -> Locator:
        return self.root.locator(f'[data-pile="{name}"]')

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    def open(self, panel: str) -> Locator:
        """Open a panel by its buttons, and return it."""
        if panel == "Games":
            self.root.get_by_role("button", name="Game:").click()
        else:
            if panel not in ("Moves", "Help", "Menu") and not self.button(panel).is_visible():
                self.button("Menu").click()
            self.button(panel).click()
        return self.root.locator(f'[data-panel="{panel}"]')

    def expect_game(self, title: str) -> None:
        expect(self.button(f"Game: {title}")).to_be_visible()

    def show(self) -> None:
        """Let the table take its size and its cards land, and scroll to it."""
        self.root.evaluate("""async root => {
            for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame);
            for (const motion of root.getAnimations({ subtree: true })) motion.finish();
            root.scrollIntoView({ block: "center" });
        }""")

    def heights(self, seconds: float = 1.2) -> list[int]:
        """Each height that the table has in the next moments and frames, in order."""
        return self.root.evaluate(
            """async (root, ms) => {
            const heights = [];
            const end = performance.now() + ms;
            for (let frame = 0; frame < 30 || performance.now() < end; frame++) {
                if (root.offsetHeight != heights.at(-1)) heights.push(root.offsetHeight);
                await new Promise(requestAnimationFrame);
            }
            return heights;
        }""",
            seconds * 1000,
        )

    def expect_size_to_settle(self) -> None:
        """After the window changes, the table refits once, and it comes back to the same size."""
        page = self.root.page
        usual = page.viewport_size
        self.show()
        [height] = self.heights()
        for size in ({"width": 700, "height": usual["height"]}, usual):
            page.set_viewport_size(size)
            heights = self.heights()
            assert len(heights) <= 2, heights
        assert heights[-1] == height

    def face(self, pile: str, card: str) -> Locator:
        """The drawing of a card in a pile."""
        return self.root.locator(f'[data-name="{pile}"] [data-face="{card}"]')

    def centre(self, pile: str) -> tuple[float, float]:
        self.pile(pile).scroll_into_view_if_needed()
        box = self.pile(pile).bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def edge(self, pile: str, card: str | int) -> tuple[float, float]:
        """A point near the top of a column's card, or its card at a height, once it is at rest."""
        cards = self.root.locator(f'[data-name="{pile}"] .ct-stack > .ct-card')
        found = cards.nth(card) if isinstance(card, int) else self.face(pile, card)
        box = found.evaluate("""async card => {
            await Promise.allSettled(card.getAnimations().map(motion => motion.finished));
            return card.getBoundingClientRect().toJSON();
        }""")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 16

    def drag(self, source: str, target: str) -> None:
        mouse = self.root.page.mouse
        mouse.move(*self.centre(source))
        mouse.down()
        mouse.move(*self.centre(target), steps=4)
        mouse.up()

    def expect_message(self, text: str) -> None:
        expect(self.root.get_by_role("status")).to_contain_text(text)

    def expect_step(self, step: int) -> None:
        expect(self.root).to_have_attribute("data-step", str(step))

    def expect_status(self, status: str) -> None:
        expect(self.root).to_have_attribute("data-status", status)

    def expect_card(self, pile: str, card: str) -> None:
        expect(self.pile(pile)).to_have_attribute("data-card", card)

    def click_move(self, move: Move | str) -> None:
        """Click the pile that makes a move such as "t3>f6", "t3" or "draw", and await it."""
        step = self.step
        self.pile(pile_to_click(move)).click()
        self.expect_step(step + 1)


def pile_to_click(move: Move | str) -> str:
    """The move's source, except that a redeal is asked for on the empty stock."""
    return "stock" if str(move) in ("draw", "redeal") else str(move).partition(">")[0]
