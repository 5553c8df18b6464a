/** The graph of the chance along the line, and the moves worth going back to. */

import { button } from "../buttons.ts";
import { drawing, h, hide, on, set } from "../dom.ts";
import { revisiting, type Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

/** A click this close to a marked step, as a share of the graph's width, means that step. */
const NEAR = 0.03;

export function reviewPanel(table: Table, panels: Panels): Panel {
  const start = button("Review this line", () => table.send({ kind: "review" }));
  const [found, now] = [h("div"), h("i")];
  const wait = h("p", {}, "Going through the game…");
  const el = h("div", "ct-review", start, wait, found);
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
    const steps = review.steps.map(([step, label]) => button(label, () => go(step)));
    const key = h("p", {}, h("small", {}, review.caption));
    found.replaceChildren(h("div", "ct-graph", scale, graph, ends), key, ...steps);
  });

  return {
    el,
    update({ reviewed, advice, step, length }, before) {
      hide(start, reviewed || advice?.busy);
      hide(wait, reviewed || !advice?.busy);
      hide(found, !reviewed);
      set(now, { style: `left:${(100 * step) / length}%` });
      if (!before) table.send({ kind: "review" });
      if (reviewed && (!before?.reviewed || before.advice?.busy)) table.ask("review");
    },
  };
}
