/** Gliding and flipping. The page is already in its final state, so nothing waits for these. */

import { FACE_DOWN } from "../deck.ts";
import { addClass } from "../dom.ts";
import { CARD_HEIGHT } from "../protocol.ts";
import type { Table } from "../state.ts";

export type Point = [x: number, y: number];

const GLIDE_MS = 260;
const LONGEST_STAGGER_MS = 1100;
const STAGGER_MS = 90;

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export function mayAnimate(table: Table): boolean {
  return table.state.display.animate && !REDUCED_MOTION.matches;
}

/** A CSS translation by card units, for an element the size of a card. */
export function shift([x, y]: Point): string {
  return `translate(${x}%,${(y * 100) / CARD_HEIGHT}%)`;
}

export interface Turn {
  /** This card's turn among those that move together. */
  index: number;
  of: number;
}

function timing({ index, of }: Turn): KeyframeAnimationOptions {
  const delay = index * Math.min(STAGGER_MS, LONGEST_STAGGER_MS / of);
  return { duration: GLIDE_MS, delay, easing: "cubic-bezier(.3,.1,.3,1)", fill: "backwards" };
}

/** Moves a card between two offsets from its own place. Those that wait keep their order. */
export function glide(card: HTMLElement, from: Point, to: Point, turn: Turn): Animation {
  const above = [
    { zIndex: 300 - turn.index, pointerEvents: "none" },
    { zIndex: 400 + turn.index, offset: 0.01 },
    { zIndex: 400 + turn.index, pointerEvents: "none" },
  ];
  card.animate(above, timing(turn));
  // A transform on its own is moved by the compositor, so it is smooth while the page is busy.
  return card.animate({ transform: [shift(from), shift(to)] }, timing(turn));
}

/** Turns a card over as it glides. */
export function flip(table: Table, card: HTMLElement, faceUp: boolean, turn: Turn): void {
  const face = card.firstElementChild;
  const back = table.deck.card(FACE_DOWN).firstElementChild;
  if (!face || !back) return;
  card.append(back);
  addClass(card, "ct-turning");
  const [first, second] = faceUp ? [back, face] : [face, back];
  const widths = (...scales: number[]): Keyframe[] =>
    scales.map((scale) => ({ transform: `scaleX(${scale})` }));
  first.animate(widths(1, 0, 0), timing(turn));
  second.animate(widths(0, 0, 1), timing(turn)).onfinish = (): void => {
    back.remove();
    card.classList.remove("ct-turning");
  };
}
