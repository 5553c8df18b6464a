/** Cards made from the art that Python sends. */

import { cloned, drawing, h } from "./dom.ts";
import { type Art, CARD_HEIGHT, CARD_WIDTH } from "./protocol.ts";

export const FACE_DOWN = "back";
/** A card that has left the stock before Python has said what it is. It shows its back. */
export const DRAWN = "drawn";

export function isHidden(face?: string): boolean {
  return face === FACE_DOWN || face === DRAWN;
}

export class Deck {
  /** The shared shapes. It must stay in the page. */
  readonly defs: SVGSVGElement;
  readonly #art: Art;
  readonly #prefix: string;

  /** `prefix` keeps this view's ids apart from another's, which may be hidden or removed. */
  constructor(art: Art, prefix: string) {
    this.#art = art;
    this.#prefix = prefix;
    this.defs = drawing("0 0 1 1", `<defs>${this.#own(art.defs)}</defs>`, "ct-defs");
  }

  /** A card such as "TH", or the back for `FACE_DOWN`. */
  readonly card = cloned((name: string): HTMLElement => {
    const [rank = "", suit = ""] = name;
    const parts = this.#art.parts[rank];
    const face =
      parts &&
      this.#art.face
        .replace(/{(.)}/g, (_, part) => parts[part] ?? "")
        .replace(/#suit(?!-)/g, `$&-${suit}`);
    const picture = drawing(`0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`, this.#own(face ?? this.#art.back));
    return h("div", { class: "ct-card", "data-face": name, "data-suit": face && suit }, picture);
  });

  /** A card's rank and suit alone, to set in a line. */
  readonly index = cloned((name: string): SVGSVGElement => {
    const [rank, suit = ""] = name;
    const markup = `<use href="#rank-${rank}" x="58"/><use href="#suit-${suit}" x="172"/>`;
    const el = drawing("0 -58 230 116", this.#own(markup), "ct-index");
    el.dataset.suit = suit;
    return el;
  });

  #own(markup: string): string {
    return markup.replace(/ id=.| href=.#/g, `$&${this.#prefix}-`);
  }
}
