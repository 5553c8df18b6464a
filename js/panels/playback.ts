/** The button that plays the current line through. */

import { button, enable, icon } from "../buttons.ts";
import { addClass, hide } from "../dom.ts";
import { going, type Part, type Table } from "../state.ts";
import type { Panels } from "./panels.ts";

const REPLAY_MS = 450;

export interface Playback extends Part {
  /** It stands in for the button when the panel that holds that has made way for the cards. */
  note: HTMLElement;
  start(): void;
}

export function playbackButton(table: Table, panels: Panels, name: string): Playback {
  let timer: number | undefined;
  /** The step that replay last asked for. Any other change to the game stops it. */
  let asked = 0;
  const el = button(name, () => setReplaying(timer === undefined), "play");
  addClass(el, "ct-replay");

  const note = button("Pause the replay", () => setReplaying(false), "pause");
  note.hidden = true;

  function setReplaying(on: boolean): void {
    const { step, length } = table.state;
    if (on === (timer !== undefined) || (on && !length)) return;
    clearInterval(timer);
    const advance = (): void => {
      if (panels.open === "Notes") setReplaying(false);
      else if (!table.pending()) table.send(going(++asked));
    };
    asked = step === length ? 0 : step;
    timer = on ? setInterval(advance, REPLAY_MS) : undefined;
    el.replaceChildren(icon(on ? "pause" : "play"), on ? "Pause" : name);
    if (on && step === length) table.send(going(0));
    if (on) panels.uncover();
    note.hidden = !on || el.isConnected;
  }

  table.signal.addEventListener("abort", () => setReplaying(false));
  table.watchers.add((intent) => {
    if (intent.kind !== "goto" || intent.step !== asked) setReplaying(false);
  });
  return {
    el,
    note,
    start: () => setReplaying(true),
    update({ step, length, deal }, before) {
      const over = step === length || step !== asked || deal !== before?.deal;
      if (over && !table.pending()) setReplaying(false);
      hide(note, timer === undefined || el.isConnected);
      enable(el, length > 0);
    },
  };
}
