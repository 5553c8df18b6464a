/** Makes a double click one action. Its second half would land on whatever the first left there. */

import { closest, on } from "./dom.ts";
import type { Table } from "./state.ts";

/** From letting go to pressing again: how soon a second press is part of the first. */
const DOUBLE_MS = 450;
/** The same where the player could see what would come next, and so may mean it sooner. */
const FORESEEN_MS = 300;
const NEAR_PX = 16;

export interface Press {
  /** Names an action that may run on, such as drawing. */
  repeats?: unknown;
  /** The player could see what a second press would do. */
  foreseen?: boolean;
}

export class Presses {
  #last?: Press & { event: MouseEvent };
  #released = 0;
  #gap = 0;
  #follows = false;
  #second = false;
  readonly #table: Table;

  /** Guards every control. One with `data-repeats` takes each click of a run. */
  constructor(table: Table) {
    this.#table = table;
    const down = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void => {
      const { event, foreseen } = this.#last ?? {};
      if (!event) return;
      const since = timeStamp - event.timeStamp;
      this.#gap = timeStamp - this.#released;
      this.#follows =
        (foreseen ? since < FORESEEN_MS : since < DOUBLE_MS || this.#gap < FORESEEN_MS) &&
        Math.hypot(clientX - event.clientX, clientY - event.clientY) < NEAR_PX;
      // The system counts a mouse's clicks, but not a finger's.
      this.#second = this.#follows && pointerType !== "mouse" && this.#gap < FORESEEN_MS;
    };
    const count = ({ detail }: MouseEvent): void => {
      this.#second ||= this.#follows && detail > 1;
    };
    const click = (event: MouseEvent): void => {
      if (!event.detail || closest(event, ".ct-floor, [type=text], textarea")) return;
      if (this.counts(event, { repeats: closest(event, "[data-repeats]") })) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    on(table.root, "pointerdown", down, true);
    on(table.root, "mousedown", count, true);
    on(table.root, "click", click, true);
  }

  /** Whether the press that ends in this event acts. */
  counts(event: MouseEvent, press: Press): boolean {
    this.#released = event.timeStamp;
    if (this.#second && !(press.repeats && press.repeats === this.#last?.repeats)) {
      if (this.#gap > FORESEEN_MS) this.#table.say("That was taken as a double click.");
      return false;
    }
    this.#last = { ...press, event };
    return true;
  }
}
