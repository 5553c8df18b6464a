/** What the coach says, with the buttons that follow from it. */

import { button, iconButton } from "../buttons.ts";
import { addClass, h, hide, set, write } from "../dom.ts";
import type { Command } from "../protocol.ts";
import { type Part, revisiting, type Table } from "../state.ts";

export function adviceLine(table: Table): Part {
  const ask = (label: string, kind: Command["kind"]): HTMLElement =>
    button(label, () => table.send({ kind }));
  const text = h("span", { "aria-live": "polite" });
  const show = ask("Play the solution", "show_me");
  const longer = ask("Look longer", "look_longer");
  const isPaused = (): boolean => table.state.advice?.autoplay === "paused";
  const pause = button("", () => table.send({ kind: isPaused() ? "resume" : "pause" }));
  addClass(pause, "ct-pause");
  const stop = ask("Stop", "stop");
  const jump = button("", () => table.send(revisiting(table.state.advice?.step ?? 0)));
  const close = iconButton("Dismiss", () => table.send({ kind: "stop" }), "close");
  const buttons = h("span", "ct-row ct-playing", show, jump, longer, pause, stop, close);
  const el = h("div", "ct-advice", text, buttons);
  return {
    el,
    update(state, before) {
      const { advice } = state;
      if (before && !advice && !before.advice) return;
      write(text, advice?.text ?? "");
      write(jump, `Go to step ${advice?.step}`);
      set(el, {
        "data-speaking": advice?.move ? "hint" : advice?.autoplay ? "autoplay" : !!advice,
      });
      hide(show, !advice?.solved);
      hide(jump, typeof advice?.step !== "number");
      hide(longer, !advice?.unsettled);
      write(pause, isPaused() ? "Resume" : "Pause");
      set(pause, { hidden: !advice?.autoplay, "aria-label": `${pause.textContent} autoplay` });
      // A hint goes with the next move, but a way to win lasts.
      const isHint = advice?.move && !advice.solved;
      hide(close, !advice || !!(advice.autoplay || advice.busy || isHint));
      hide(stop, !advice?.autoplay && !advice?.busy);
    },
  };
}
