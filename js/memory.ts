/** What the browser keeps: display choices, and for a table with `remember`, an unfinished game. */

import { button } from "./buttons.ts";
import { addClass, hide } from "./dom.ts";
import type { Choice } from "./protocol.ts";
import type { Part, Table } from "./state.ts";

const CHOICES: Choice[] = ["four_colour", "mark_playable", "show_needs", "show_names", "animate"];

/** A host may forbid storage, or it may be full. The table then remembers nothing. */
function stored(key: string, value?: string, inThisTab = false): string | null {
  const name = `cotillion:${key}`;
  try {
    const storage = inThisTab ? sessionStorage : localStorage;
    if (value !== undefined) storage.setItem(name, value);
    return storage.getItem(name);
  } catch {
    return null;
  }
}

export function recallChoices(table: Table): void {
  table.watchers.add((intent) => {
    if (intent.kind === "display") stored(intent.name, `${intent.value}`);
  });
  for (const name of CHOICES) {
    const value = !table.state.display[name];
    if (stored(name) === `${value}`) table.send({ kind: "recall", name, value });
  }
}

/**
 * Offers this tab's last game, or in a new tab that of any. That game is kept, and offered, whenever
 * the deal that took its place is at its start.
 */
export function lastGame(table: Table): Part {
  const key = `game:${location.pathname}`;
  const ownGame = (value?: string): string | null => stored(key, value, true);
  let offered = ownGame() ?? stored(key);
  const el = button("Resume your last game", () => {
    table.send({ kind: "open" }, new TextEncoder().encode(offered ?? "").buffer);
    offered = null;
  });
  addClass(el, "ct-primary", "ct-playing", "ct-dealing");
  table.answers.add(({ record }) => {
    const { display, status, length, step } = table.state;
    if (!record || !display.remember || !length) return;
    const current = status === "won" ? "" : record;
    const kept = offered && !step ? offered : current;
    if (kept || stored(key) === ownGame()) stored(key, kept);
    ownGame(kept);
  });
  return {
    el,
    update({ display, deal, length, step, gameChanges, noteEdits }, before) {
      if (before?.step && deal !== before.deal) offered = null;
      hide(el, !display.remember || !offered || step);
      const changed = gameChanges !== before?.gameChanges || noteEdits !== before.noteEdits;
      if (display.remember && length && changed) table.ask("record");
    },
  };
}
