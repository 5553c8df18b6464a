/** A live table in Python, as a source. */

import type { AnyModel } from "@anywidget/types";
import type { Art, Ask, Down, Frame, Intent, Setting, Up } from "../protocol.ts";
import { keepHearing } from "./hearing.ts";
import { Link } from "./link.ts";
import type { Listener, Source } from "./source.ts";

export interface Traits {
  _art: string;
  _css: string;
  _setting: string;
  _frame: string;
  _echo: number;
}

type Model = AnyModel<Traits>;

/** A lost message can leave a frame with another game's setting, or with none. */
function read(model: Model, known?: Setting): [Setting, Frame] | undefined {
  const frame: Frame | null = JSON.parse(model.get("_frame") || "null");
  const setting: Setting | null =
    known && known.deal === frame?.deal ? known : JSON.parse(model.get("_setting") || "null");
  return frame && setting?.deal === frame.deal ? [setting, frame] : undefined;
}

/** As text, since in JupyterLite `null` would reach Python as something other than `None`. */
function post(model: Model, message: Up, file?: ArrayBuffer): void {
  model.send(JSON.stringify(message), undefined, file && [file]);
}

export class Kernel implements Source {
  readonly art: Art;
  readonly isLive = true;
  readonly mostHeight = Number.POSITIVE_INFINITY;
  readonly css: string;
  readonly #link: Link;
  #listener?: Listener;

  /** Calls back once the model has a whole state. `echoes` says whether the host is marimo. */
  static open(model: Model, echoes: () => boolean, ready: (kernel: Kernel) => void): void {
    const begin = (): boolean => {
      const whole = read(model);
      if (!whole) return false;
      model.off("change:_frame", begin);
      ready(new Kernel(model, echoes, ...whole));
      return true;
    };
    model.on("change:_frame", begin);
    const askForState = (): void =>
      post(model, { kind: "check", view: "", intentNumber: 0, frameNumber: -1 });
    keepHearing(model, askForState);
    if (!begin()) askForState();
  }
  readonly #model: Model;
  readonly #echoes: () => boolean;

  constructor(
    model: Model,
    echoes: () => boolean,
    public setting: Setting,
    public frame: Frame,
  ) {
    this.#model = model;
    this.#echoes = echoes;
    this.art = JSON.parse(model.get("_art"));
    this.css = model.get("_css");
    this.#link = new Link(
      (message, file) => post(model, message, file),
      (health) => this.#listener?.health(health),
    );
  }

  get pending(): boolean {
    return this.#link.pending;
  }

  get unanswered(): Intent[] {
    return this.#link.unanswered;
  }

  listen(listener: Listener, until: AbortSignal): void {
    const model = this.#model;
    const link = this.#link;
    const onFrame = (): void => this.#receive();
    const onMessage = (message: Down): void => {
      if ("latest" in message) link.compare(message.latest);
      else if (message.view === link.view) listener.answer(message);
    };
    this.#listener = listener;
    model.on("change:_frame", onFrame);
    model.on("change:_setting", onFrame);
    model.on("msg:custom", onMessage);
    link.receive(this.frame);
    until.addEventListener("abort", () => {
      link.close();
      model.off("change:_frame", onFrame);
      model.off("change:_setting", onFrame);
      model.off("msg:custom", onMessage);
    });
  }

  send(intent: Intent, file?: ArrayBuffer): void {
    this.#link.send(intent, file);
  }

  ask(what: Ask["what"], numbers: number[], place: number[] = []): void {
    this.#link.ask(what, numbers, place);
  }

  check(): void {
    this.#link.check();
  }

  #receive(): void {
    const model = this.#model;
    const link = this.#link;
    const before = this.frame;
    const whole = read(model, this.setting);
    if (!whole) link.check();
    if (!whole || whole[1].frameNumber === before.frameNumber) return;
    [this.setting, this.frame] = whole;
    const { answers, notice } = link.receive(this.frame);
    this.#listener?.frame(answers, notice);
    // marimo re-runs dependent cells only when a trait is written.
    const changes = ({ gameChanges, noteEdits }: Frame): number => gameChanges + noteEdits;
    if (answers && changes(this.frame) !== changes(before) && this.#echoes()) {
      model.set("_echo", changes(this.frame));
      model.save_changes();
    }
  }
}
