/** The buttons that play, and how the game stands. */

import { button, enable, repeating } from "../buttons.ts";
import { h, set, write } from "../dom.ts";
import { type Part, type Table, takes } from "../state.ts";

export function actionBar(table: Table): Part {
  const undo = button("Undo", () => table.send({ kind: "undo" }), "undo");
  const redo = button("Redo", () => table.send({ kind: "redo" }), "redo");
  const restart = button("Restart", () => table.send({ kind: "restart" }), "restart");
  const hint = button("Hint", () => table.send({ kind: "hint" }), "hint");
  const draw = button(
    "Draw until a card fits",
    () => table.send({ kind: "draw_until_fit" }),
    "draw",
  );
  const finish = button("Finish", () => table.send({ kind: "finish" }), "finish");
  finish.classList.add("ct-primary");
  [undo, redo].forEach(repeating);
  for (const el of [draw, finish]) el.classList.add("ct-shortcut");
  const buttons = h("div", { class: "ct-row ct-playing" }, undo, redo, restart, hint, draw, finish);
  const [score, left] = [h("b"), h("b")];
  const facts = [h("span", {}, "Redeals left ", left), h("span", {}, "Score ", score)];
  return {
    el: h("div", { class: "ct-bar" }, buttons, h("div", { class: "ct-row ct-facts" }, ...facts)),
    update(state) {
      const { step, canFinish } = state;
      enable(undo, step > 0);
      enable(restart, step > 0);
      enable(redo, step < state.moves.length);
      enable(hint, state.status === "playing");
      enable(draw, takes(state, "waste"));
      set(draw, { hidden: canFinish });
      set(finish, { hidden: !canFinish });
      write(score, `${state.score} / ${52 * state.setting.decks}`);
      write(left, `${state.redealsLeft}`);
    },
  };
}

/** Takes a restart back. */
export function resumeOffer(table: Table): Part {
  const el = button("", () => table.send({ kind: "goto", to: table.state.backTo }));
  el.classList.add("ct-playing");
  return {
    el,
    update({ backTo }) {
      set(el, { hidden: backTo < 2 });
      write(el, `Back to step ${backTo}`);
    },
  };
}
