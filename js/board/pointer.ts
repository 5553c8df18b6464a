/**
 * Clicks, taps and drags on the cards. A press means what lies there at rest, so it is found by
 * geometry, never from the event's target, which may be a card in flight.
 */

import { addClass, closest, on } from "../dom.ts";
import type { Presses } from "../presses.ts";
import { CARD_HEIGHT, CARD_WIDTH } from "../protocol.ts";
import { type Part, type Spot, type Table, targetsOf } from "../state.ts";
import type { Board } from "./board.ts";
import type { Hand } from "./hand.ts";
import { glide, mayAnimate, type Point, shift } from "./motion.ts";

/** In card units. A press lifts its card after `SLACK`, but is a hurried click up to `SLIP`. */
const SLACK = 9;
const SLIP = 28;
const HURRIED_MS = 400;
/** A dropped card reaches a pile that is less than this many cards away. */
const REACH = 0.8;

interface Grip extends Spot {
  pointer: number;
  start: Point;
  time: number;
  point: Point;
  /** The card's element and those on it, if they may be lifted. */
  run: HTMLElement[];
  dragged: boolean;
}

/** The nearest pile, or a near one that takes the card. One put back goes nowhere. */
function dropTarget(table: Table, board: Board, grip: Grip, [dx, dy]: Point): string {
  const {
    pile: source,
    point: [x, y],
  } = grip;
  const isColumn = (pile: string): boolean => table.state.piles.get(pile)?.kind === "column";
  const near = board
    .spots()
    .map(({ pile, point }) => ({
      pile,
      gap: Math.max(
        Math.abs(x + dx - point[0]) / CARD_WIDTH,
        // A column reaches to the foot of the table.
        Math.max(point[1] - y - dy, isColumn(pile) ? 0 : y + dy - point[1]) / CARD_HEIGHT,
      ),
    }))
    .filter(({ gap }) => gap < REACH)
    .sort((a, b) => a.gap - b.gap)
    .map(({ pile }) => pile);
  const [nearest = source] = near;
  const targets = nearest === source ? [] : targetsOf(table.state, grip);
  return near.find((pile) => targets.includes(pile)) ?? nearest;
}

function isOver(el: HTMLElement, { clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = el.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export function listenToPointer(
  table: Table,
  board: Board,
  hand: Hand,
  presses: Presses,
): Pick<Part, "update"> {
  const { floor } = board;
  let grip: Grip | undefined;
  let lifted: HTMLElement[] | undefined;

  const settle = (): void => {
    for (const el of lifted ?? []) {
      el.style.transform = "";
      el.classList.remove("ct-lifted");
      if (board.loose && mayAnimate(table))
        glide(el, board.loose.offset, [0, 0], { index: 0, of: 1 });
    }
    lifted = board.loose = undefined;
  };
  hand.onPutBack = (): boolean => {
    if (!grip) return false;
    grip = undefined;
    settle();
    return true;
  };

  on(floor, "pointerdown", (event) => {
    if (!event.isPrimary || event.button || event.ctrlKey) return;
    settle();
    const start = board.pointOf(event);
    const spot = board.spotAt(start);
    const run = (spot && hand.mayLift(spot) && board.piles.get(spot.pile)?.run(spot.height)) || [];
    grip = spot && {
      ...spot,
      run,
      start,
      time: event.timeStamp,
      pointer: event.pointerId,
      dragged: false,
    };
  });

  on(floor, "pointermove", (event) => {
    if (event.pointerId !== grip?.pointer) return;
    if (!event.buttons) {
      // It was let go outside the page's frame, which hears nothing of that.
      if (lifted) hand.putBack();
      grip = undefined;
      settle();
      return;
    }
    const [x, y] = board.pointOf(event);
    const offset: Point = [x - grip.start[0], y - grip.start[1]];
    const distance = Math.hypot(...offset);
    if (distance > SLIP && !grip.dragged) {
      grip.dragged = true;
      if (!grip.run[0]?.isConnected) hand.askWhyStuck(grip);
    }
    if (!lifted && distance > SLACK && grip.run[0]?.isConnected) {
      lifted = grip.run;
      for (const el of lifted) {
        for (const animation of el.getAnimations({ subtree: true })) animation.finish();
        addClass(el, "ct-lifted");
      }
      floor.setPointerCapture(event.pointerId);
      board.focus(grip.pile);
      hand.hold(grip);
    }
    if (!lifted) return;
    board.loose = { pile: grip.pile, offset };
    for (const el of lifted) el.style.transform = shift(offset);
  });

  const release = (event: PointerEvent): void => {
    if (event.pointerId !== grip?.pointer) return;
    const held = grip;
    const { pile, card = "", time } = held;
    const dragged = grip.dragged || (lifted && event.timeStamp - time > HURRIED_MS);
    const dropped = event.type === "pointerup";
    grip = undefined;
    if (lifted) hand.putBack();
    if (dropped && !dragged) {
      const foreseen = !card || board.spots().filter((spot) => spot.pile === pile).length > 1;
      if (presses.counts(event, { repeats: pile === "stock", foreseen })) hand.use(held);
      board.focus(pile);
    } else if (dropped && card && board.loose && isOver(board.el, event)) {
      const target = dropTarget(table, board, held, board.loose.offset);
      if (target !== pile) hand.play(held, target);
    }
    if (!table.pending()) settle();
  };
  on(floor, "pointerup", release);
  on(floor, "pointercancel", release);
  // Enter, Space and screen readers click with no pointer.
  on(floor, "click", (event) => {
    const pile = !event.detail && closest(event, "[data-pile]")?.dataset.pile;
    if (pile) hand.usePile(pile);
  });
  // A long press while dragging by touch would open the host's menu.
  on(floor, "contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });

  return {
    update() {
      // A dropped card that could not be moved at once waits where it fell until Python answers.
      if (lifted && (!lifted[0]?.isConnected || !(grip || table.pending()))) {
        if (grip) table.say("That card is no longer there.");
        grip = undefined;
        settle();
      }
    },
  };
}
