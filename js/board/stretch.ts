/** How long a column is, and the room that the longest needs. picture/blocks.py has the same. */

import { BACK_STEP, type Layout, LEAST_STEP, ROW } from "../protocol.ts";
import type { State } from "../state.ts";

/** How many steps down a column a card lies, given how many are face down. */
export function stepsTo(height: number, backs: number): number {
  return Math.min(height, backs) * BACK_STEP + Math.max(height - backs, 0);
}

/** A layout that is tall enough for every card's rank to show. The page then draws it smaller. */
export function stretched(layout: Layout, { piles }: State): Layout {
  const columns = [...piles.values()].filter(({ kind }) => kind === "column");
  const longest = Math.max(
    0,
    ...columns.map(({ size, cards }) => stepsTo(size - 1, size - cards.length)),
  );
  const places = { ...layout.places };
  let { height } = layout;
  for (const { name } of columns) {
    const [x, y, dx, dy, usual] = places[name] ?? [0, 0, 0, 1, 1];
    const shown = Math.max(usual, Math.ceil((longest * LEAST_STEP) / dy) + 1);
    places[name] = [x, y, dx, dy, shown];
    height = Math.max(height, y + dy * (shown - 1) + ROW);
  }
  return { ...layout, height, places };
}
