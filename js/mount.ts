/** Builds a table in an element, and keeps it in step with a source. */

import { statusLine } from "./bars/status.ts";
import { Deck } from "./deck.ts";
import { addClass, h, on, uniqueId } from "./dom.ts";
import { foresee } from "./foresight.ts";
import { recallChoices } from "./memory.ts";
import { buildPage } from "./page.ts";
import type { Source } from "./sources/source.ts";
import { type State, type Table, unpack } from "./state.ts";

export function mount(el: HTMLElement, source: Source, signal: AbortSignal): void {
  // MathJax would otherwise take a comment's dollar signs for a formula.
  const root = h("div", { class: "cotillion tex2jax_ignore mathjax_ignore", role: "group" });
  const status = statusLine(root);
  const table: Table = {
    root,
    deck: new Deck(source.art, uniqueId()),
    signal,
    state: unpack(source.setting, source.frame),
    say: status.say,
    pending: () => source.pending,
    ask: (what, numbers = []) => source.ask(what, numbers),
    answers: new Set(),
    watchers: new Set(),
    send(intent, file) {
      for (const watcher of table.watchers) watcher(intent);
      source.send(intent, file);
      status.say("");
      // It was not sent, so the controls must go back to what is true.
      if (!source.pending) queueMicrotask(() => draw(table.state));
      else lookAhead();
    },
  };
  const draw = buildPage(table, status, el, source);
  let answered = table.state;
  const show = (state: State): void => {
    const before = table.state;
    table.state = state;
    draw(before);
  };
  const lookAhead = (): void => {
    const state = foresee(answered, source.unanswered);
    if (state !== table.state) show(state);
  };
  source.listen(
    {
      frame(own, notice) {
        answered = unpack(source.setting, source.frame);
        const changed = answered.gameChanges !== table.state.gameChanges;
        if (notice || (changed && !own)) status.say(notice ?? "");
        lookAhead();
      },
      answer(answer) {
        for (const listener of table.answers) listener(answer);
      },
      health(health) {
        status.report(health);
        if (health === "disconnected") lookAhead();
      },
    },
    signal,
  );
  on(root, "mouseenter", () => source.check());

  draw();
  recallChoices(table);
  addClass(el, "ct-host");
  el.append(root);
  signal.addEventListener("abort", () => root.remove());
}
