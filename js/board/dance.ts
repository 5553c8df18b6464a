/** The animation for a win, in which the kings and queens dance round the floor in couples. */

import { h } from "../dom.ts";
import type { Layout } from "../protocol.ts";
import { CARD_HEIGHT, CARD_WIDTH } from "../protocol.ts";
import type { Table } from "../state.ts";
import { mayAnimate, shift } from "./motion.ts";

const BEATS = 96;
const ROUND_MS = 14_000;
/** They rest after this many rounds, so that a forgotten table costs nothing. */
const ROUNDS = 2;

export function dancers(table: Table, { width, height }: Layout): HTMLElement[] {
  const { couples } = table.state.setting;
  const size = Math.min((width + height) / 1800, 1);
  const [rx, ry] = [width / 2 - CARD_WIDTH * size, height / 2 - CARD_HEIGHT * size * 0.6];
  return couples.flatMap((cards, couple) =>
    cards.map((card, partner) => {
      const pose = (beat: number): Keyframe => {
        const round = 2 * Math.PI * (beat / BEATS + (couple + 0.5) / couples.length);
        const spin = 2 * Math.PI * ((4 * beat) / BEATS) + Math.PI * (1 - partner);
        const x = rx * Math.cos(round) + 46 * size * Math.cos(spin);
        const y = ry * Math.sin(round) + 14 * Math.sin(spin);
        return {
          transform: `${shift([x, y])} rotate(${9 * Math.cos(spin)}deg) scale(${size})`,
          zIndex: Math.sin(spin) > 0 ? 2 : 1,
        };
      };
      const el = h("div", "ct-dancer", table.deck.card(card));
      el.style.transform = String(pose(0).transform);
      if (mayAnimate(table)) {
        const frames = Array.from({ length: BEATS + 1 }, (_, beat) => pose(beat));
        el.animate(frames, { duration: ROUND_MS, iterations: ROUNDS });
      }
      return el;
    }),
  );
}
