/**
 * Keeps a widget's model hearing Python.
 *
 * If the page is busy for two seconds while a widget loads, anywidget 0.11 gives up waiting for its
 * script, and from then on drops every message to it. The view is still drawn afterwards.
 */

import type { AnyModel } from "@anywidget/types";

type Message = { content: { data: { method: string } } };

/** The model of ipywidgets that anywidget's own extends. Other hosts, such as marimo, have none. */
interface WidgetModel {
  comm?: { on_msg(handler: (message: Message) => void): void };
  _handle_comm_msg?(message: Message): Promise<void>;
}

const NOTHING: Message = { content: { data: { method: "nothing" } } };

/** If the model drops messages, hands them straight to ipywidgets, and calls `mended`. */
export function keepHearing(model: AnyModel<{ _echo: number }>, mended: () => void): void {
  // Setting a trait to its own value changes nothing, and returns the model behind the wrapper.
  const inner = model.set("_echo", model.get("_echo")) as WidgetModel | undefined;
  inner?._handle_comm_msg?.(NOTHING).catch(() => {
    const plain: WidgetModel = Object.getPrototypeOf(Object.getPrototypeOf(inner));
    inner.comm?.on_msg((message) => plain._handle_comm_msg?.call(inner, message));
    mended();
  });
}
