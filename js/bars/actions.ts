/** The controls that play, and that move along the line. */

import { button, enable, repeating } from "../buttons.ts";
import { addClass, h, hide, on, set, write } from "../dom.ts";
import { LIVE } from "../sources/browsing.ts";
import { going, type Part, type Table, takes } from "../state.ts";

/** A replay's bar has a button to `play` it. */
export function actionBar(table: Table, play?: HTMLElement): Part {
  const undo = repeating(button("Undo", () => table.send({ kind: "undo" }), "undo"));
  const redo = repeating(button("Redo", () => table.send({ kind: "redo" }), "redo"));
  const hint = button("Hint", () => table.send({ kind: "hint" }), "hint");
  addClass(hint, "ct-playing", "ct-coaching");
  const draw = button(
    "Draw until a card fits",
    () => table.send({ kind: "draw_until_fit" }),
    "draw",
  );
  const home = button(
    "Send safe cards home",
    () => table.send({ kind: "play_safe_cards" }),
    "draw",
  );
  const finish = button("Finish", () => table.send({ kind: "finish" }), "finish");
  addClass(finish, "ct-primary");
  const slider = h("input", { type: "range", min: 0, "aria-label": "History" });
  on(slider, "input", () => table.send(going(+slider.value)));
  const place = h("span", { "aria-hidden": "true" });
  const history = h("div", "ct-history", slider, place);
  const shortcut = h("div", "ct-shortcut ct-playing", draw, home, finish);
  return {
    el: h("div", "ct-actions", history, play ?? "", undo, redo, hint, shortcut),
    update(state) {
      const { step, length, canFinish } = state;
      enable(undo, step > 0);
      enable(redo, step < length);
      enable(hint, state.status === "playing");
      enable(draw, takes(state, "waste") || (state.redealsLeft === null && takes(state, "stock")));
      hide(draw, canFinish || !state.piles.has("waste"));
      enable(home, state.hasSafeCard);
      hide(home, canFinish || !state.setting.sendsHome);
      hide(finish, !canFinish);
      set(slider, { max: length, "aria-valuetext": `Step ${step} of ${length}` });
      // While answers are on their way, the thumb is ahead of them.
      if (!table.pending()) slider.value = `${step}`;
      write(place, step < length ? `${step} of ${length}` : `Step ${step}`);
    },
  };
}

/** Takes a restart back, or a viewer back to the game. */
export function resumeOffer(table: Table): Part {
  const words = h("span");
  const back = button("", () => table.send(going(table.state.backTo)));
  addClass(back, "ct-way-back");
  const el = h("div", "ct-note", words, back);
  return {
    el,
    update({ backTo, display, step }) {
      const isBrowsing = backTo === LIVE;
      hide(el, display.view_only ? !isBrowsing : backTo < 2);
      write(words, isBrowsing ? `You are looking at step ${step}.` : "Restarted.");
      write(back, isBrowsing ? "Back to the game" : `Back to step ${backTo}`);
    },
  };
}
