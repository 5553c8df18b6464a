/** Work out which cards moved by comparing two pictures, so that the view needs no rule. */

import { FACE_DOWN, isHidden } from "../deck.ts";
import type { State } from "../state.ts";

/** A card's pile, and its height there. */
interface Spot {
  pile: string;
  height: number;
}

export interface Flight {
  card: string;
  from: Spot;
  to: Spot;
}

const STOCK: Spot = { pile: "stock", height: 0 };

/** How many cards at the bottom of two piles are the same. */
export function shared(a: string[], b: string[]): number {
  let height = 0;
  while (height < a.length && a[height] === b[height]) height++;
  return height;
}

function extras(state: State, other: State): (Spot & { card: string })[] {
  return [...state.piles].flatMap(([pile, { faces }]) => {
    const start = pile === "stock" ? 1 : shared(faces, other.piles.get(pile)?.faces ?? []);
    return faces.slice(start).map((card, n) => ({ card, pile, height: start + n }));
  });
}

/** A card that appears came from the stock, and one that vanishes went there. */
export function flights(state: State, before: State): Flight[] {
  const left = extras(before, state);
  // The waste is matched last, so that a play leads and its refill follows.
  const order = ({ pile }: Spot): number => (pile === "waste" ? 1 : 0);
  const arrived = extras(state, before).sort((a, b) => order(a) - order(b));
  const found = arrived.map((to): Flight => {
    // A card that turns over stays in its place.
    const stays = ({ card, pile, height }: Spot & { card: string }): boolean =>
      pile === to.pile && height === to.height && (isHidden(card) || to.card === FACE_DOWN);
    const moves = ({ card }: { card: string }): boolean => card === to.card && card !== FACE_DOWN;
    const index = left.findIndex(left.some(stays) ? stays : moves);
    return { card: to.card, from: (index < 0 ? STOCK : left.splice(index, 1)[0]) ?? STOCK, to };
  });
  return [...found, ...left.reverse().map((from) => ({ card: from.card, from, to: STOCK }))];
}
