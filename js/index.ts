/** Joins the view to its anywidget model. */

import type { AnyModel, RenderProps } from "@anywidget/types";
import { statusLine } from "./bars/status.ts";
import { Deck } from "./deck.ts";
import { h } from "./dom.ts";
import { Link } from "./link.ts";
import { buildPage } from "./page.ts";
import { type Table, unpack } from "./state.ts";
import type { Message, Traits } from "./types.ts";

/** Runs once the model has a whole state. */
function show({ model, el }: RenderProps<Traits>, signal: AbortSignal): void {
  const id = `ct${Math.random().toString(36).slice(2, 10)}`;
  const root = h("div", { class: "cotillion", role: "group" });
  const status = statusLine(root);
  const link = new Link(model, id, status.report);
  const table: Table = {
    root,
    deck: new Deck(model.get("_art"), id),
    signal,
    state: unpack(model.get("_setting"), model.get("_snapshot")),
    say: status.say,
    pending: () => link.pending,
    answers: new Set(),
    watchers: new Set(),
    send(intent, file) {
      link.send(intent, file);
      status.say("");
      for (const watcher of table.watchers) watcher(intent);
    },
  };
  const draw = buildPage(table, status);

  const onChange = (): void => {
    const before = table.state;
    const snapshot = model.get("_snapshot");
    if (!isWhole(model)) {
      link.check();
      return;
    }
    const setting = snapshot.deal === before.deal ? before.setting : model.get("_setting");
    table.state = unpack(setting, snapshot);
    const { answers, notice } = link.receive(snapshot);
    const changed = table.state.revision !== before.revision;
    if (notice || (changed && !answers)) status.say(notice ?? "");
    draw(before);
    // marimo, known by its shadow root, re-runs dependent cells only when a trait is written.
    if (answers && changed && el.getRootNode() instanceof ShadowRoot) {
      model.set("_echo", table.state.revision);
      model.save_changes();
    }
  };
  const onMessage = (message: Message): void => {
    if (message.view === id) for (const listener of table.answers) listener(message);
    if (message.latest !== undefined) link.compare(message.latest);
  };
  model.on("change:_snapshot", onChange);
  model.on("change:_setting", onChange);
  model.on("msg:custom", onMessage);
  // Find out whether Python is still there before the player clicks.
  root.addEventListener("mouseenter", () => link.check());

  link.receive(model.get("_snapshot"));
  draw();
  el.classList.add("ct-host");
  el.append(root);
  signal.addEventListener("abort", () => {
    link.close();
    model.off("change:_snapshot", onChange);
    model.off("change:_setting", onChange);
    model.off("msg:custom", onMessage);
    root.remove();
  });
}

/** A message can be lost, which would leave a snapshot with another game's setting. */
function isWhole(model: AnyModel<Traits>): boolean {
  const deal = model.get("_snapshot")?.deal;
  return !!deal && deal === model.get("_setting")?.deal;
}

function render(props: RenderProps<Traits>): () => void {
  const { model } = props;
  const life = new AbortController();
  const begin = (): void => {
    if (life.signal.aborted || !isWhole(model)) return;
    model.off("change:_snapshot", begin);
    show(props, life.signal);
  };
  model.on("change:_snapshot", begin);
  if (isWhole(model)) begin();
  else model.send({ view: "", sync: -1, seq: 0 });
  return () => life.abort();
}

export default { render };
