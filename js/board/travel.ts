/** Getting from pile to pile by keyboard. */

import type { Layout } from "../protocol.ts";
import type { State } from "../state.ts";

/** A pile, and perhaps the height of one of its cards. */
interface Stop {
  pile: string;
  height?: number;
}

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

/** The spot after this one among the targets of a held card, or else among the cards that fit. */
export function nextPlayable(
  state: State,
  { pile, height }: Stop,
  targets?: string[],
): Stop | undefined {
  const kind = (name: string): string | undefined => state.piles.get(name)?.kind;
  const plays = state.legal.filter(
    ([from, to, card]) =>
      card && kind(from) !== "foundation" && kind(to) !== "space" && kind(to) !== "cell",
  );
  const spots: Stop[] = targets?.map((pile) => ({ pile })) ?? [
    ...new Map(plays.map(([pile, , , height]) => [`${pile} ${height}`, { pile, height }])).values(),
  ];
  const index = spots.findIndex(
    (spot) => spot.pile === pile && (targets || spot.height === height),
  );
  return spots[(index + 1) % spots.length];
}
