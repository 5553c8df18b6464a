/** What each key does. The help panel lists the same table. */

import type { Board } from "./board/board.ts";
import type { Hand } from "./board/hand.ts";
import type { Outcome } from "./board/outcome.ts";
import type { Overlay } from "./board/overlay.ts";
import type { PileView } from "./board/pile.ts";
import { neighbour, nextPlayable } from "./board/travel.ts";
import type { Shortcut } from "./keys.ts";
import type { Panels } from "./panels/panels.ts";
import type { Intent } from "./protocol.ts";
import type { State, Table } from "./state.ts";

const ACROSS = ["ArrowLeft", "ArrowRight"];
const UP_AND_DOWN = ["ArrowUp", "ArrowDown"];
/** How many cards deeper in a column each of those keys goes. */
const CLIMBS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const MAY_BE_HELD = ["Arrows", "← →", "↑ ↓", "N", "T", "Z", "Y"];

export function shortcuts(
  table: Table,
  board: Board,
  hand: Hand,
  overlay: Overlay,
  panels: Panels,
  ending: Outcome,
): Shortcut[] {
  const key = (label: string, does: string, run: Shortcut["run"], ...keys: string[]): Shortcut => ({
    label,
    does,
    run,
    repeats: MAY_BE_HELD.includes(label),
    keys: keys.length ? keys : [label.toLowerCase()],
  });
  /** After a key that plays, Enter must not press a button that was clicked before. */
  const sends = (intent: Intent) => (): void => {
    if (!panels.el.matches(":focus-within")) board.focus(board.cursor);
    table.send(intent);
  };
  const draws = (draw: () => void) => (): void => {
    const onACard = board.floor.matches(":focus-within") && board.cursor !== "stock";
    if (!onACard) board.focus(board.piles.has("waste") ? "waste" : "stock");
    draw();
  };
  const here = (): PileView | undefined => board.piles.get(board.cursor);
  const travel = (arrow: string): void => {
    const by = CLIMBS[arrow];
    const climbed = by && !hand.targets() && here()?.climb(by);
    board.focus(climbed ? board.cursor : neighbour(board.layout, board.cursor, arrow));
  };
  const next = (): void => {
    const spot = nextPlayable(
      table.state,
      { pile: board.cursor, height: here()?.spot.height },
      hand.targets(),
    );
    if (spot) board.focus(spot.pile);
    else table.say("No card fits.");
    here()?.choose(spot?.height);
  };
  const cancel = (): void => {
    if (overlay.cancel() || hand.putBack() || hand.onPutBack?.()) return;
    if (panels.open || !ending.close()) panels.close();
  };
  const mark = (): void => {
    board.focus(board.cursor);
    if (overlay.mark(board.cursor)) table.say("Press A at the other end.");
  };
  const step = (arrow: string): void =>
    table.send({ kind: arrow === "ArrowLeft" ? "undo" : "redo" });
  const read = (arrow: string): void => {
    const names = [...board.piles.keys()];
    const index = names.indexOf(board.cursor) + (arrow === "ArrowUp" ? -1 : 1);
    board.focus(names.at(index % names.length) ?? "");
  };
  const only = (when: (state: State) => boolean, ...some: Shortcut[]): Shortcut[] =>
    some.map((shortcut) => ({ ...shortcut, when }));
  return [
    ...only(
      ({ display }) => display.view_only,
      key("← →", "Step back or on", step, ...ACROSS),
      key("↑ ↓", "Go through the piles", read, ...UP_AND_DOWN),
    ),
    ...only(
      ({ display }) => !display.view_only,
      key("Arrows", "Go to a pile", travel, ...ACROSS, ...UP_AND_DOWN),
      key("N", "Go to the next card that fits", next),
      key("Enter", "Play the card, or put it down", () => hand.usePile(board.cursor)),
      key("M", "Pick the card up, to choose where it goes", () => hand.pickUp(board.cursor)),
    ),
    ...only(
      ({ display, piles }) => !display.view_only && piles.has("stock"),
      // Not D alone: if the focus has left, a notebook takes D, D to mean "delete the cell".
      key(
        "T",
        "Turn the stock",
        draws(() => {
          hand.putBack();
          hand.turnStock();
        }),
        "t",
        "d",
      ),
      key(
        "F",
        "Draw until a card fits, or finish",
        draws(() => table.send({ kind: table.state.canFinish ? "finish" : "draw_until_fit" })),
      ),
    ),
    ...only(
      ({ display, setting }) => !display.view_only && setting.sendsHome,
      key("F", "Send safe cards home, or finish", () =>
        sends({ kind: table.state.canFinish ? "finish" : "play_safe_cards" })(),
      ),
    ),
    ...only(
      ({ display }) => !display.view_only,
      key("C", "Comment on this step", () => panels.show("Notes")),
      key("A", "Begin or end an arrow", mark),
    ),
    ...only(
      ({ display }) => display.coach && !display.view_only,
      key("H", "Hint", sends({ kind: "hint" })),
    ),
    key("Z", "Undo", sends({ kind: "undo" }), "z", "u"),
    key("Y", "Redo", sends({ kind: "redo" }), "y", "r"),
    key("Home", "First step", sends({ kind: "restart" }), "Home"),
    key("End", "Last step", sends({ kind: "last" }), "End"),
    ...only(
      ({ piles }) => piles.has("waste"),
      key("W", "Spread the waste", () => panels.toggle("Waste")),
    ),
    key("?", "Help", () => panels.toggle("Help")),
    key("Esc", "Put the card back, or close the panel", cancel, "Escape"),
  ];
}
