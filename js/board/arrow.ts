/** The arrow that shows the coach's move. */

import { CARD_HEIGHT, CARD_WIDTH } from "../deck.ts";
import { drawing, set } from "../dom.ts";
import type { Part } from "../state.ts";
import type { Board } from "./board.ts";

export function arrow(board: Board): Pick<Part, "update"> {
  const el = board.floor.appendChild(drawing("0 0 1 1", "<path/>", "ct-arrow"));
  return {
    update({ advice }) {
      const [from, to] = (advice?.move ?? []).map((pile) => board.piles.get(pile)?.point());
      set(el, { hidden: !from });
      if (!from || !to) return;
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const middle = `${from[0] + CARD_WIDTH / 2} ${from[1] + CARD_HEIGHT / 2}`;
      set(el, { viewBox: `0 0 ${board.layout.width} ${board.layout.height}` });
      set(el.firstChild as Element, {
        d: `M0-6H${Math.hypot(dx, dy) - 40}v-12l32 18-32 18V6H0z`,
        transform: `translate(${middle}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
      });
    },
  };
}
