/** What is written beside the cards: a puzzle's prompt and hidden cards, and the step's comment. */
import { h, set, write } from "../dom.ts";
import type { Part, Table } from "../state.ts";
import { cardName } from "../words.ts";

export function caption(table: Table): Part {
  const [prompt, comment, piles] = [h("b"), h("p"), h("div")];
  const marks = h("span", "ct-unseen");
  const spoken = h("div", { "aria-live": "polite" }, comment, marks);
  const el = h("div", { class: "ct-caption", tabindex: 0 }, prompt, spoken, piles);
  const chip = (card: string): HTMLElement =>
    h("span", { role: "img", "aria-label": cardName(card) }, table.deck.index(card));
  return {
    el,
    update(state, before) {
      const { display, laidOut } = state;
      const blank = !display.puzzle && !state.comment;
      set(el, { "data-blank": blank, tabindex: blank ? null : 0 });
      write(prompt, display.puzzle);
      write(comment, state.comment);
      write(marks, `${state.arrowWords} ${state.markWords}`);
      if (`${laidOut}` === `${before?.laidOut}`) return;
      piles.replaceChildren(
        laidOut.length
          ? h("p", "ct-laid-out", "The cards that are out of sight, from the top of each pile:")
          : "",
        ...laidOut.map(([heading, cards]) =>
          h("p", "ct-laid-out", h("span", {}, `${heading}:`), ...cards.map(chip)),
        ),
      );
    },
  };
}

/** What a program has to say. */
export function messageLine(): Part {
  const el = h("div", { class: "ct-message", "aria-live": "polite" });
  return { el, update: ({ message }) => write(el, message) };
}
