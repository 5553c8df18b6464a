/** Marks the twins of the card under the pointer, or the cards that a foundation needs. */

import { isHidden } from "../deck.ts";
import { closest, on, set } from "../dom.ts";
import type { Part, Table } from "../state.ts";
import type { Board } from "./board.ts";

export function markTwins(table: Table, board: Board): Pick<Part, "update"> {
  let pointed: { pile?: string; card?: HTMLElement | null } = {};
  let twins: Element[] = [];
  const update = (): void => {
    const pile = table.state.piles.get(pointed.pile ?? "");
    const own = pointed.card?.isConnected ? pointed.card : board.piles.get(pointed.pile ?? "")?.top;
    const face = pile?.kind === "foundation" ? pile.needs : pile?.cards.length && own?.dataset.face;
    for (const card of twins) set(card, { "data-twin": false });
    const showing = `.ct-stack > [data-face="${face}"]:not([data-buried])`;
    // With fewer suits, a card has so many copies that marking them would only distract.
    const isWanted = pile?.kind === "foundation" || table.state.setting.game.suits === 4;
    twins =
      face && !isHidden(face) && isWanted
        ? [...board.floor.querySelectorAll(showing)].filter((card) => card !== own)
        : [];
    for (const card of twins) set(card, { "data-twin": true });
  };
  const point = (event: Event): void => {
    const arrives = event.type === "pointerover" || event.type === "focusin";
    if (event.type === "focusin" && !closest(event, ":focus-visible")) return;
    const pile = closest(event, ".ct-pile")?.dataset.name;
    pointed = arrives ? { pile, card: closest(event, ".ct-card") } : {};
    update();
  };
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"] as const) {
    on(board.floor, type, point);
  }
  return { update };
}
