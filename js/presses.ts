/** Keeps a double click, or a run of presses, off whatever the first ones have left there. */

import { Clicks, type Press } from "./clicks.ts";
import { closest, on } from "./dom.ts";
import type { Table } from "./state.ts";

export class Presses {
  readonly #clicks = new Clicks();
  readonly #table: Table;

  /** Guards every control. One with `data-repeats` takes each click of a run. */
  constructor(table: Table) {
    this.#table = table;
    const click = (event: MouseEvent): void => {
      if (!event.detail || closest(event, ".ct-floor, [type=text], textarea")) return;
      const control = closest(event, "button");
      if (this.counts(event, { control, repeats: closest(event, "[data-repeats]") })) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    on(table.root, "pointerdown", (event) => this.#clicks.down(event), true);
    on(table.root, "mousedown", ({ detail }) => this.#clicks.count(detail), true);
    on(table.root, "click", click, true);
  }

  /** Whether the press that ends in this event acts. */
  counts(event: MouseEvent, press: Press): boolean {
    const judgement = this.#clicks.up(event, press);
    if (judgement === "dropped") this.#table.say("That was taken as a double click.");
    if (judgement === "stray") this.#table.say("That button has only just appeared. Pause first.");
    return judgement === "acts";
  }
}
