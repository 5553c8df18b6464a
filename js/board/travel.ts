/** Getting from pile to pile by keyboard. */

import type { Layout } from "../protocol.ts";
import { playable, type State } from "../state.ts";

/** The nearest pile in an arrow key's direction, or the same pile at the edge. */
export function neighbour({ places }: Layout, from: string, arrow: string): string {
  const [x0, y0] = places[from] ?? [0, 0];
  const sign = arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
  const level = arrow === "ArrowLeft" || arrow === "ArrowRight";
  let best = { name: from, cost: Number.POSITIVE_INFINITY };
  for (const [name, [x, y]] of Object.entries(places)) {
    const [ahead, aside] = level ? [x - x0, y - y0] : [y - y0, x - x0];
    const cost = ahead * sign + 3 * Math.abs(aside);
    if (ahead * sign > 0 && cost < best.cost) best = { name, cost };
  }
  return best.name;
}

/** The pile after `from` among the targets of a held card, or else among the cards that fit. */
export function nextPlayable(state: State, from: string, targets?: string[]): string | undefined {
  const piles = targets ?? [...playable(state)];
  return piles[(piles.indexOf(from) + 1) % piles.length];
}
