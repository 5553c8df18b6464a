/** The display choices that a player may change. */

import { choice } from "../choice.ts";
import type { Choice } from "../protocol.ts";
import { group, type Part, type Table } from "../state.ts";

const CHOICES: [Choice, string][] = [
  ["mark_playable", "Mark playable cards"],
  ["show_needs", "Show what each foundation needs"],
  ["four_colour", "Four-colour deck"],
  ["show_names", "Show pile names for scripts"],
  ["animate", "Animate cards"],
];

export function optionsPanel(table: Table): Part {
  const boxes = CHOICES.map(([name, label]) => choice(table, name, label));
  return group("ct-options", boxes);
}
