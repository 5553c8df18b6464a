/** The slider and its buttons, and replay. */

import { enable, icon, iconButton, repeating } from "../buttons.ts";
import { h, set, write } from "../dom.ts";
import type { Part, Table } from "../state.ts";

const REPLAY_MS = 450;

export function historyBar(table: Table): Part {
  let timer: number | undefined;
  /** The step that replay last asked for. Any other change to the game stops it. */
  let asked = 0;
  const slider = h("input", { type: "range", min: 0, "aria-label": "History" });
  const place = h("span", { class: "ct-place", "aria-hidden": "true" });
  const first = iconButton("First step", () => table.send({ kind: "restart" }), "first");
  const back = iconButton("Step back", () => table.send({ kind: "undo" }), "back");
  const forward = iconButton("Step forward", () => table.send({ kind: "redo" }), "forward");
  const last = iconButton("Last step", () => table.send({ kind: "last" }), "last");
  const replay = iconButton("Replay", () => setReplaying(timer === undefined), "play");

  function setReplaying(on: boolean): void {
    const { step, moves } = table.state;
    if (on === (timer !== undefined) || (on && !moves.length)) return;
    clearInterval(timer);
    const advance = (): void => {
      if (!table.pending()) table.send({ kind: "goto", to: ++asked });
    };
    asked = step === moves.length ? 0 : step;
    timer = on ? setInterval(advance, REPLAY_MS) : undefined;
    if (on && step === moves.length) table.send({ kind: "goto", to: 0 });
    const label = on ? "Pause" : "Replay";
    set(replay, { "aria-label": label, title: label });
    replay.replaceChildren(icon(on ? "pause" : "play"));
  }

  [back, forward].forEach(repeating);
  slider.addEventListener("input", () => table.send({ kind: "goto", to: +slider.value }));
  table.signal.addEventListener("abort", () => setReplaying(false));
  // A player who takes over stops the replay.
  table.watchers.add((intent) => {
    if (intent.kind !== "goto" || intent.to !== asked) setReplaying(false);
  });

  const buttons = h("div", { class: "ct-row ct-transport" }, first, back, replay, forward, last);
  return {
    el: h("div", { class: "ct-row ct-history ct-playing" }, buttons, slider, place),
    update(state, before) {
      const { step, moves } = state;
      const settled = !table.pending();
      const overruled = step !== asked || state.deal !== before?.deal;
      if (settled && (step === moves.length || overruled)) setReplaying(false);
      const text = `Step ${step} of ${moves.length}`;
      set(slider, { max: moves.length, "aria-valuetext": text });
      // While answers are on their way, the thumb is ahead of them.
      if (settled) slider.value = `${step}`;
      write(place, text);
      for (const el of [first, back]) enable(el, step > 0);
      for (const el of [forward, last]) enable(el, step < moves.length);
      enable(replay, moves.length > 0);
    },
  };
}
