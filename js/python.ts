/** The cell that "Copy as Python" gives. It is finished here, so that it outlives the kernel. */

import type { State } from "./state.ts";

const LINE_LENGTH = 84;

/** Moves are the engine's own words, such as "t3>f6", so they need no escaping. */
export function pythonCell({ setting, display, script, length, step }: State): string {
  const rows = script.match(new RegExp(`\\S.{0,${LINE_LENGTH}}(?= |$)`, "g"));
  const play = rows ? `table.play("""\n${rows.join("\n")}\n""")\n` : "";
  const back = step < length ? `table.goto(${step})\n` : "";
  // A string in JSON is one in Python too.
  const puzzle = display.puzzle && `table.puzzle = ${JSON.stringify(display.puzzle)}\n`;
  return `${setting.recipe}${puzzle}${play}${back}table\n`;
}
