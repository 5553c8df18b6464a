/** The line to Python: intents go up in order, and a frame that went missing is asked for. */

import { uniqueId } from "../dom.ts";
import type { Ask, Frame, Intent, Up } from "../protocol.ts";
import type { Health } from "./source.ts";

const SETTLE_MS = 400;
const PATIENCE_MS = 1200;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;

export class Link {
  readonly view = uniqueId();
  #sent = 0;
  /** The intents that Python has yet to answer, oldest first. */
  unanswered: Intent[] = [];
  #noticed = 0;
  #seen?: Frame;
  #retryMs = FIRST_RETRY_MS;
  #checkTimer?: number;
  #patienceTimer?: number;
  readonly #transmit: (message: Up, file?: ArrayBuffer) => void;
  readonly #report: (health: Health) => void;

  constructor(
    transmit: (message: Up, file?: ArrayBuffer) => void,
    report: (health: Health) => void,
  ) {
    this.#transmit = transmit;
    this.#report = report;
  }

  get pending(): boolean {
    return this.unanswered.length > 0;
  }

  get #answered(): number {
    return this.#sent - this.unanswered.length;
  }

  send(intent: Intent, file?: ArrayBuffer): void {
    const intentNumber = this.#sent + 1;
    const seen = this.#seen?.gameChanges ?? -1;
    const message: Up = { kind: "sent", view: this.view, intentNumber, seen, intent };
    if (!this.#post(message, file)) return;
    this.#sent = intentNumber;
    this.unanswered.push(intent);
    // If the intent is lost on the way, Python says so in answer to a check.
    this.#checkAfter(FIRST_RETRY_MS);
  }

  /** Takes in a frame. Says whether it answers this view, and gives any new refusal. */
  receive(frame: Frame): { answers: boolean; notice?: string } {
    const { answered = this.#answered, refusal = 0, notice } = frame.replies[this.view] ?? {};
    const news = {
      answers: answered > this.#answered,
      notice: refusal > this.#noticed ? notice : undefined,
    };
    this.#seen = frame;
    this.unanswered.splice(0, answered - this.#answered);
    this.#noticed = Math.max(refusal, this.#noticed);
    if (!this.pending) this.#heard();
    else if (news.answers) this.#wait(true);
    this.#checkAfter(SETTLE_MS);
    return news;
  }

  /** Python names its latest frame. */
  compare(latest: number): void {
    if (latest !== this.#seen?.frameNumber) {
      this.check();
    } else if (!this.pending) {
      clearTimeout(this.#checkTimer);
      this.#heard();
    }
  }

  /** Asks whether the picture is the latest, and keeps asking until Python says so. */
  check(): void {
    if (!this.#tell("check")) return;
    this.#checkAfter(this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }

  ask(what: Ask["what"], numbers: number[], place: number[]): void {
    if (this.#post({ kind: "ask", view: this.view, what, numbers, place }))
      this.#checkAfter(SETTLE_MS);
  }

  close(): void {
    this.#tell("gone");
    this.#rest();
  }

  #rest(): void {
    clearTimeout(this.#checkTimer);
    clearTimeout(this.#patienceTimer);
  }

  #tell(kind: "check" | "gone"): boolean {
    return this.#post({
      kind,
      view: this.view,
      intentNumber: this.#sent,
      frameNumber: this.#seen?.frameNumber ?? -1,
    });
  }

  #post(message: Up, file?: ArrayBuffer): boolean {
    try {
      this.#transmit(message, file);
    } catch {
      this.#rest();
      this.#patienceTimer = undefined;
      this.unanswered = [];
      this.#report("disconnected");
      return false;
    }
    this.#wait(false);
    return true;
  }

  #wait(afresh: boolean): void {
    if (afresh) this.#heard();
    this.#patienceTimer ??= setTimeout(() => this.#report("waiting"), PATIENCE_MS);
  }

  #heard(): void {
    clearTimeout(this.#patienceTimer);
    this.#patienceTimer = undefined;
    this.#retryMs = FIRST_RETRY_MS;
    this.#report("live");
  }

  #checkAfter(ms: number): void {
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.check(), ms);
  }
}
