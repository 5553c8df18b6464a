/** The line under the cards: why a move was refused, and whether Python is answering and saving. */

import { h, set, write } from "../dom.ts";
import type { Health } from "../sources/source.ts";
import type { Part } from "../state.ts";

const HEALTH: Record<Health, string> = {
  live: "",
  waiting: "Waiting for Python: the kernel is busy or not running.",
  disconnected:
    "Disconnected from Python. Run the cell again to play. Save can still copy the game.",
};

export interface StatusLine extends Part {
  say(text: string): void;
  report(health: Health): void;
}

export function statusLine(root: HTMLElement): StatusLine {
  const notice = h("span", "ct-notice");
  const warning = h("span", "ct-warning");
  const unsaved = h("span", "ct-warning");
  return {
    el: h("div", { class: "ct-status", role: "status" }, warning, unsaved, notice),
    update: ({ saveProblem }) => write(unsaved, saveProblem),
    say: (text) => write(notice, text),
    report(health) {
      set(root, { "data-link": health });
      write(warning, HEALTH[health]);
    },
  };
}
