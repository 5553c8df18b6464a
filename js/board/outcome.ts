/** What the table shows when the game is won or lost. */

import { button, iconButton } from "../buttons.ts";
import { addClass, h, hide, set, write } from "../dom.ts";
import { dealing, type Part, type State, sameDeal, type Table } from "../state.ts";
import { count, progress } from "../words.ts";
import type { Board } from "./board.ts";
import { dancers } from "./dance.ts";

/** A card over the felt, and a `note` that says the same once the card is closed. */
export interface Outcome extends Part {
  note: HTMLElement;
  /** Closes the card, and returns whether it was open. */
  close(): boolean;
}

export function outcome(table: Table, board: Board, openReview: () => void): Outcome {
  const [title, detail, streak, words] = [h("strong"), h("p"), h("p"), h("span")];
  const floor = h("div", "ct-ballroom");
  const dismiss = (): void => {
    el.hidden = true;
    note.hidden = !!table.state.advice;
    floor.replaceChildren();
    set(board.floor, { "data-dancing": false });
    board.focus(board.cursor);
  };
  const review = (): HTMLElement =>
    button("Where did I lose it?", () => {
      dismiss();
      openReview();
    });
  const [ask, askLater] = [review(), review()];
  const undo = button("Take back a move", () => table.send({ kind: "undo" }), "undo");
  const again = button("Start again", () => table.send({ kind: "restart" }), "restart");
  const deal = button("Deal another", () => table.send(dealing()), "deal");
  addClass(deal, "ct-primary", "ct-dealing");
  for (const el of [ask, askLater]) addClass(el, "ct-playing", "ct-coaching");
  const offers = h("div", "ct-offers ct-playing", ask, undo, again, deal);
  const close = iconButton("Look at the cards", dismiss, "close");
  const el = h("div", "ct-outcome", h("div", {}, title, detail, streak, offers, close));
  const note = h("div", "ct-note", words, askLater);
  board.floor.append(floor);
  table.answers.add(({ stats }) => {
    if (!stats?.streak || table.state.status !== "won") return;
    write(streak, `Streak: ${count(stats.streak, "win")}. Your best is ${stats.best}.`);
  });
  /** Whether the card may cover the felt. If not, the note says it all. */
  const isWelcome = (state: State, before?: State): boolean => {
    const { controls, view_only } = state.display;
    // A viewer came to see the cards.
    if (!controls || view_only) return controls && state.status === "won";
    if (!state.stuck) return true;
    // A stuck game can be played on, and on a phone the card would hide all of it.
    const wasClosed = before?.stuck && el.hidden && sameDeal(state, before);
    return !wasClosed && table.root.dataset.mode !== "upright";
  };
  return {
    el,
    note,
    close() {
      if (el.hidden) return false;
      dismiss();
      return true;
    },
    update(state, before) {
      const [over, won] = [state.status !== "playing" || state.stuck, state.status === "won"];
      const changed = state.gameChanges !== before?.gameChanges;
      if (changed) hide(el, !over || !isWelcome(state, before));
      hide(note, !over || !el.hidden || !!state.advice);
      if (!changed) return;
      floor.replaceChildren(...(won ? dancers(table, board.layout) : []));
      set(board.floor, { "data-dancing": won });
      if (!over) return;
      hide(streak, !isOwnWin(state));
      write(streak, "\u00a0");
      if (isOwnWin(state)) queueMicrotask(() => table.ask("stats"));
      for (const offer of [ask, askLater, undo, again]) hide(offer, won);
      write(title, headline(state));
      write(words, state.stuck ? "No progress is possible." : `This game is ${state.status}.`);
      write(detail, details(state));
    },
  };
}

function isOwnWin({ status, display }: State): boolean {
  return status === "won" && !display.puzzle && !display.view_only;
}

function headline(state: State): string {
  if (isOwnWin(state)) return "You won!";
  if (state.status === "won") return state.display.puzzle ? "Solved!" : "Won";
  return state.stuck ? "No progress is possible" : "No moves left";
}

function details(state: State): string {
  if (state.status === "won")
    return `All ${state.score} cards are home, in ${count(state.step, "move")}.`;
  const fate = state.stuck ? "can only go round in circles" : "is lost";
  return `The game ${fate}, with ${progress(state)} cards on the foundations.`;
}
