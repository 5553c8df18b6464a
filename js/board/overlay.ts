/** The arrows and rings over the cards: the coach's move, the notes and a program's marks. */

import { drawing, on, set } from "../dom.ts";
import {
  ARROW_PATH,
  ARROW_SHORTFALL,
  type Arrow,
  CARD_HEIGHT,
  CARD_WIDTH,
  MARK_COLOURS,
  RING_HEIGHT,
  RING_RADIUS,
  RING_WIDTH,
} from "../protocol.ts";
import { isNote, noting, type Table } from "../state.ts";
import type { Board } from "./board.ts";
import type { Point } from "./motion.ts";

export class Overlay {
  readonly #el = drawing("0 0 1 1", "", "ct-arrow");
  #draft?: Arrow;
  #drawn = "";
  #hasPen = false;
  readonly #table: Table;
  readonly #board: Board;

  /** The right button draws, or Ctrl with the left, or any press after `takePen`. */
  constructor(table: Table, board: Board) {
    this.#table = table;
    this.#board = board;
    const { floor } = board;
    const pileAt = (event: MouseEvent): string | undefined =>
      board.spotAt(board.pointOf(event))?.pile;
    floor.append(this.#el);
    table.watchers.add((intent) => this.#hasPen && !isNote(intent) && this.cancel());
    on(floor, "pointerdown", (event) => {
      const pile = (event.button === 2 || event.ctrlKey || this.#hasPen) && pileAt(event);
      this.cancel();
      if (!pile || table.state.display.view_only) return;
      event.stopImmediatePropagation();
      floor.setPointerCapture(event.pointerId);
      this.mark(pile);
    });
    on(floor, "pointermove", (event) => event.buttons && this.#reach(pileAt(event)));
    on(floor, "pointerup", (event) => {
      const pile = this.#draft && pileAt(event);
      if (pile) this.mark(pile);
      else this.cancel();
    });
    on(floor, "focusin", () => this.#reach(board.cursor));
  }

  takePen(): void {
    this.#hasPen = true;
    this.update();
    this.#table.say("Drag from pile to pile for an arrow, or tap one for a ring.");
  }

  /** Begins an arrow at a pile, or ends one there. One that ends where it began is a ring. */
  mark(pile: string): boolean {
    const [from] = this.#draft ?? [];
    this.#draft = from ? undefined : [pile, pile];
    if (from) {
      this.#table.send(
        noting(this.#table.state, "arrow", from === pile ? pile : `${from}>${pile}`),
      );
    } else {
      this.update();
    }
    return !from;
  }

  /** Returns whether an arrow was being drawn. */
  cancel(): boolean {
    const wasDrawing = this.#hasPen || !!this.#draft;
    if (this.#hasPen) this.#table.say("");
    this.#draft = undefined;
    this.#hasPen = false;
    this.update();
    return wasDrawing;
  }

  update(): void {
    const { advice, arrows, marks } = this.#table.state;
    const { width, height } = this.#board.layout;
    const notes = [...arrows, ...(this.#draft ? [this.#draft] : [])];
    const [source = "", target = "", card, lowest] = advice?.move ?? [];
    const { piles } = this.#board;
    const inks: Record<string, string> = MARK_COLOURS;
    const markup = [
      ...notes.map((arrow) => this.#shapes(arrow, 'class="ct-mark"')),
      ...marks.map((mark) => this.#shapes(mark, `data-mark="${mark[2]}" color="${inks[mark[2]]}"`)),
      shape(piles.get(source)?.point(card ? lowest : undefined), piles.get(target)?.point()),
    ].join("");
    set(this.#board.floor, { "data-pen": this.#hasPen || !!this.#draft });
    set(this.#el, { hidden: !markup, viewBox: `0 0 ${width} ${height}` });
    if (markup !== this.#drawn) this.#el.innerHTML = this.#drawn = markup;
  }

  #reach(pile?: string): void {
    if (!pile || !this.#draft) return;
    this.#draft[1] = pile;
    this.update();
  }

  /** Where a pile's top card lies, or each copy of a card that is in sight. */
  #points(end: string): Point[] {
    const pile = this.#board.piles.get(end);
    if (pile) return [pile.point()];
    return this.#board.spots().flatMap(({ card, point }) => (card === end ? [point] : []));
  }

  #shapes([from = "", to = ""]: string[], look: string): string {
    const [end] = this.#points(to);
    const starts = end ? this.#points(from) : [];
    return starts.map((start) => shape(start, from === to ? start : end, look)).join("");
  }
}

/** The markup of an arrow, or of a ring if its ends are the same. `look` holds attributes. */
function shape(from: Point | undefined, to: Point | undefined, look = ""): string {
  if (!from || !to) return "";
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [x, y] = [from[0] + CARD_WIDTH / 2, from[1] + CARD_HEIGHT / 2];
  const at = `${look} transform="translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})"`;
  const shaft = Math.hypot(dx, dy) - ARROW_SHORTFALL;
  return dx || dy
    ? `<path ${at} d="${ARROW_PATH.replace("{shaft}", `${shaft}`)}"/>`
    : `<rect ${at} x="${-RING_WIDTH / 2}" y="${-RING_HEIGHT / 2}" width="${RING_WIDTH}" height="${RING_HEIGHT}" rx="${RING_RADIUS}"/>`;
}
