/** The graph of the chance along the line, and the moves worth going back to. */

import { button } from "../buttons.ts";
import { drawing, h, hide, on, set } from "../dom.ts";
import { revisiting, type Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

/** A click this close to a marked step, as a share of the graph's width, means that step. */
const NEAR = 0.03;

function withBoldOpening(sentences: string): HTMLElement {
  const end = sentences.indexOf(".") + 1;
  return h("p", "ct-reason", h("b", {}, sentences.slice(0, end)), sentences.slice(end));
}

export function reviewPanel(table: Table, panels: Panels): Panel {
  const start = button("Review this line", () => table.send({ kind: "review" }));
  const [found, now] = [h("div"), h("i")];
  const wait = h("p", {}, "Going through the game…");
  const empty = h("p", {}, "There is nothing to review yet, since no move has been played.");
  const el = h("div", "ct-review", empty, start, wait, found);
  const go = (step: number): void => {
    panels.uncover();
    table.send(revisiting(step));
  };

  table.answers.add(({ review }) => {
    if (!review) return;
    const graph = h("div", {}, drawing(...review.graph), now);
    const scale = h("small", {}, ...review.scale.map((mark) => h("span", {}, mark)));
    const ends = h("small", {}, h("span", {}, "Deal"), h("span", {}, `Step ${table.state.length}`));
    on(graph, "click", ({ clientX }) => {
      const { length } = table.state;
      const { left, width } = graph.getBoundingClientRect();
      const step = Math.round(((clientX - left) / width) * length);
      const away = (marked: number): number => Math.abs(marked - step);
      const [nearest = step] = review.steps
        .map(([marked]) => marked)
        .sort((a, b) => away(a) - away(b));
      go(away(nearest) <= NEAR * length ? nearest : step);
    });
    const [first = "", ...others] = review.steps.map(([step, label]) =>
      button(label, () => go(step)),
    );
    const key = h("p", {}, h("small", {}, review.caption));
    const reason = review.reason && withBoldOpening(review.reason);
    found.replaceChildren(h("div", "ct-graph", scale, graph, ends), first, reason, ...others, key);
  });

  return {
    el,
    isUsedWithCards: true,
    update({ reviewed, advice, step, length }, before) {
      hide(empty, length > 0);
      hide(start, !length || reviewed || advice?.busy);
      hide(wait, !length || reviewed || !advice?.busy);
      hide(found, !length || !reviewed);
      set(now, { style: `left:${(100 * step) / length}%` });
      if (!before && length) table.send({ kind: "review" });
      if (reviewed && (!before?.reviewed || before.advice?.busy)) table.ask("review");
    },
  };
}
