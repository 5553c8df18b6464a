/** What the table shows when the game is won or lost. */

import { button, iconButton } from "../buttons.ts";
import { h, set, write } from "../dom.ts";
import { dealing, type Part, type Table } from "../state.ts";
import { count, progress } from "../words.ts";
import type { Board } from "./board.ts";
import { dancers } from "./dance.ts";

export function outcome(table: Table, board: Board): Part {
  const title = h("strong");
  const detail = h("p");
  const undo = button("Take back a move", () => table.send({ kind: "undo" }), "undo");
  const again = button("Start again", () => table.send({ kind: "restart" }), "restart");
  const deal = button("Deal another", () => table.send(dealing()), "deal");
  deal.classList.add("ct-primary");
  const floor = h("div", { class: "ct-ballroom" });
  const dismiss = (): void => {
    el.hidden = true;
    floor.replaceChildren();
    board.focus(board.cursor);
  };
  const offers = h("div", { class: "ct-row ct-playing" }, undo, again, deal);
  const close = iconButton("Look at the cards", dismiss, "close");
  const el = h("div", { class: "ct-outcome" }, h("div", {}, title, detail, offers, close));
  board.floor.append(floor);
  return {
    el,
    update(state, before) {
      if (state.revision === before?.revision) return;
      const won = state.status === "won";
      set(el, { hidden: state.status === "playing" });
      floor.replaceChildren(...(won ? dancers(table, board.layout) : []));
      if (state.status === "playing") return;
      for (const offer of [undo, again]) set(offer, { hidden: won });
      write(title, won ? "You won!" : "No moves left");
      const moves = count(state.step, "move");
      const lost = `The game is lost, with ${progress(state)} cards on the foundations.`;
      write(detail, won ? `All ${state.score} cards are home, in ${moves}.` : lost);
    },
  };
}
