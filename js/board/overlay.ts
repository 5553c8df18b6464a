/** The arrows and rings over the cards: the coach's move, the notes and a program's marks. */

import { drawing, on, set, write } from "../dom.ts";
import { type Arrow, CARD_HEIGHT, CARD_WIDTH, HINT_INK, NOTE_INK } from "../protocol.ts";
import { isNote, noting, type Table } from "../state.ts";
import type { Board } from "./board.ts";
import type { Point } from "./motion.ts";
import { drawShapes, type Shape } from "./shapes.ts";

/** A shape whose ends are still the names of piles or cards. */
type Wanted = Omit<Shape, "start" | "end"> & { start: string; end: string; depth: number };

const NOTE = 'class="ct-mark"';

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
    const { width, height } = this.#board.layout;
    const { markup, labels } = drawShapes(this.#shapes(), this.#board.layout);
    set(this.#board.floor, { "data-pen": this.#hasPen || !!this.#draft });
    set(this.#el, { hidden: !markup, viewBox: `0 0 ${width} ${height}` });
    if (markup !== this.#drawn) this.#el.innerHTML = this.#drawn = markup;
    for (const [index, el] of [...this.#el.querySelectorAll("text")].entries())
      write(el, labels[index] ?? "");
  }

  #shapes(): Shape[] {
    const { advice, arrows, marks, piles } = this.#table.state;
    const plain = { depth: 0, label: "", weight: 1, look: "" };
    const notes = [...arrows, ...(this.#draft ? [this.#draft] : [])];
    const wanted: Wanted[] = [
      ...notes.map(([start, end]) => ({ ...plain, start, end, ink: NOTE_INK, look: NOTE })),
      ...marks.map((mark) => ({ ...mark, look: `data-mark="${mark.colour}"` })),
    ];
    if (advice?.move) {
      const [start, end, card, height] = advice.move;
      const depth = card ? (piles.get(start)?.size ?? 0) - 1 - height : 0;
      wanted.push({ ...plain, start, end, depth, ink: HINT_INK });
    }
    return wanted.flatMap((shape) => {
      const [end] = this.#middles(shape.end, 0);
      if (!end) return [];
      const isRing = shape.start === shape.end;
      const starts = this.#middles(shape.start, shape.depth);
      return starts.map((start) => ({ ...shape, start, end: isRing ? start : end }));
    });
  }

  #reach(pile?: string): void {
    if (!pile || !this.#draft) return;
    this.#draft[1] = pile;
    this.update();
  }

  /** The middle of a pile's card at a depth, or of each copy of a card that is in sight. */
  #middles(name: string, depth: number): Point[] {
    const spots = this.#board.piles
      .get(name)
      ?.spots()
      .slice(0, depth + 1)
      .slice(-1);
    return (spots ?? this.#board.spots().filter(({ card }) => card === name)).map(
      ({ point: [x, y] }) => [x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2],
    );
  }
}
