/** A double click is one action. Its second half would land on whatever the first one left there. */

import { closest } from "./dom.ts";

/** From letting go to pressing again. A brisk player's second choice takes longer. */
const DOUBLE_MS = 300;
const NEAR_PX = 16;

export class Presses {
  private last?: { event: MouseEvent; repeats: unknown };
  private follows = false;
  private second = false;

  /** Guards every control in the root. One with `data-repeats` takes each click of a run. */
  constructor(root: HTMLElement) {
    const down = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void => {
      const last = this.last?.event;
      this.follows =
        !!last &&
        timeStamp - last.timeStamp < DOUBLE_MS &&
        Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR_PX;
      // The system counts a mouse's clicks, but not a finger's.
      this.second = this.follows && pointerType !== "mouse";
    };
    const count = ({ detail }: MouseEvent): void => {
      this.second ||= this.follows && detail > 1;
    };
    const click = (event: MouseEvent): void => {
      if (!event.detail || closest(event, ".ct-floor")) return;
      if (this.counts(event, closest(event, "[data-repeats]"))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    root.addEventListener("pointerdown", down, true);
    root.addEventListener("mousedown", count, true);
    root.addEventListener("click", click, true);
  }

  /** Whether the press that ends in this event acts. `repeats` names an action that may run on. */
  counts(event: MouseEvent, repeats?: unknown): boolean {
    if (this.second && !(repeats && repeats === this.last?.repeats)) return false;
    this.last = { event, repeats };
    return true;
  }
}
