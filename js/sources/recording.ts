/** A game that Python has recorded, as a source. It looks each picture up, and knows no rule. */
import type { Art, Ask, Change, Frame, Intent, Recording, Setting } from "../protocol.ts";
import { type Place, placeAfter } from "./places.ts";
import type { Listener, Source } from "./source.ts";

const DISPLAY: Frame["display"] = {
  four_colour: false,
  mark_playable: true,
  show_needs: true,
  show_names: false,
  animate: true,
  winnable: false,
  view_only: true,
  controls: true,
  remember: false,
  coach: false,
  puzzle: "",
  one_game: true,
  theme: "auto",
  card_width: null,
};
const NO_ANSWER = {
  view: "",
  record: null,
  replay: null,
  stepView: null,
  stats: null,
  review: null,
};

export class Recorded implements Source {
  readonly art: Art;
  readonly isLive = false;
  readonly setting: Setting;
  readonly playsByItself: boolean;
  readonly pending = false;
  readonly unanswered = [];
  frame: Frame;
  /** Each line's changes from the deal on. Lines share the very objects of the moves they share. */
  private readonly lines = new Map<number, Change[]>();
  private listener?: Listener;

  constructor(
    private readonly recording: Recording,
    readonly mostHeight: number,
  ) {
    const { art, setting, outlines, changes, start, showing } = recording;
    this.playsByItself = showing.autoplay;
    this.art = art;
    this.setting = setting;
    for (const [index, { line, branches }] of outlines.entries()) {
      const whole = [...(this.lines.get(line) ?? []), ...(changes[index] ?? [])];
      this.lines.set(line, whole);
      for (const branch of branches) this.lines.set(branch.line, whole.slice(0, branch.step));
    }
    this.frame = this.frameAt([start.line, showing.step], 0);
  }

  listen(listener: Listener): void {
    this.listener = listener;
  }

  send(intent: Intent): void {
    const { line, step, length, gameChanges, display } = this.frame;
    const place = placeAfter(intent, [line, step], length);
    if (intent.kind === "recall") display[intent.name] = intent.value;
    // The page clears its message after it sends.
    queueMicrotask(() => {
      const refused = !place && intent.kind !== "recall";
      this.listener?.frame(true, refused ? "This is a replay: step with ← and →." : undefined);
    });
    if (place && `${place}` !== `${[line, step]}`)
      this.frame = this.frameAt(place, gameChanges + 1);
  }

  ask(what: Ask["what"], opened: number[]): void {
    if (what !== "outlines") return;
    const current = this.lines.get(this.frame.line) ?? [];
    const outlines = this.recording.outlines.flatMap((outline, index) => {
      const own = this.lines.get(outline.line) ?? [];
      const parted = own.findIndex((change, step) => change !== current[step]);
      const shared = parted < 0 ? own.length : parted;
      const shown = !index || shared > outline.start || opened.includes(outline.line);
      return shown ? [{ ...outline, shared }] : [];
    });
    queueMicrotask(() => this.listener?.answer({ ...NO_ANSWER, outlines }));
  }

  check(): void {}

  private frameAt([line, step]: Place, gameChanges: number): Frame {
    const { start, outlines, puzzle, showing } = this.recording;
    const changes = this.lines.get(line) ?? [];
    const frame: Frame = {
      ...start,
      line,
      step,
      length: changes.length,
      piles: [...start.piles],
      gameChanges,
      frameNumber: gameChanges,
      replies: {},
      deal: 1,
      noteEdits: 0,
      commented: outlines.some(({ notes }) => notes.length),
      stuck: false,
      reviewed: false,
      backTo: 0,
      clicks: [],
      hasPrevious: false,
      hasNext: false,
      saveProblem: "",
      advice: null,
      display: this.frame?.display ?? { ...DISPLAY, puzzle, card_width: showing.cardWidth },
    };
    for (const { piles = [], ...others } of changes.slice(0, step)) {
      for (const [index, pile] of piles) frame.piles[index] = pile;
      Object.assign(frame, others);
    }
    return frame;
  }
}
