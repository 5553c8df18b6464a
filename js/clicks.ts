/** Tells a press that is meant from one that only follows another. It needs no page. */

/** From letting go to pressing again: how soon a second press is part of the first. */
const DOUBLE_MS = 450;
/** The same where the player could see what would come next, and so may mean it sooner. */
const FORESEEN_MS = 300;
/** A player who pauses for less than this may be pressing on without looking. */
const RUN_MS = 900;
const NEAR_PX = 16;

type Moment = Pick<MouseEvent, "clientX" | "clientY" | "timeStamp">;

export interface Press {
  /** Names an action that may run on, such as drawing. */
  repeats?: unknown;
  /** The player could see what a second press would do. */
  foreseen?: boolean;
  /** The control that it is on, if it is not on the cards. */
  control?: unknown;
}

/**
 * A press `acts`, or is plainly the `half` of a double click, or is `dropped` as a likely one.
 * It is `stray` if its control has come under a run of presses that were meant for something else.
 */
export type Judgement = "acts" | "half" | "dropped" | "stray";

function isNear(one: Moment, other: Moment): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < NEAR_PX;
}

export class Clicks {
  #last?: Press & { moment: Moment };
  #released = 0;
  #gap = 0;
  #follows = false;
  #second = false;
  /** How many presses in a row have not acted. */
  #idle = 0;
  /** How many presses came just before this one, in the same place. */
  #run = 0;
  #pressed?: Moment;

  down(event: Moment & { pointerType: string }): void {
    const { timeStamp, pointerType } = event;
    const before = this.#pressed;
    const runsOn = before && isNear(event, before) && timeStamp - before.timeStamp < RUN_MS;
    this.#run = runsOn ? this.#run + 1 : 0;
    this.#pressed = event;

    const { moment, foreseen } = this.#last ?? {};
    if (!moment) return;
    const since = timeStamp - moment.timeStamp;
    this.#gap = timeStamp - this.#released;
    const isSoon = foreseen ? since < FORESEEN_MS : since < DOUBLE_MS || this.#gap < FORESEEN_MS;
    this.#follows = isSoon && isNear(event, moment);
    // The system counts a mouse's clicks, but not a finger's.
    this.#second = this.#follows && pointerType !== "mouse" && this.#gap < FORESEEN_MS;
  }

  /** Takes the system's own count of a mouse's clicks. */
  count(clicks: number): void {
    this.#second ||= this.#follows && clicks > 1;
  }

  up(moment: Moment, press: Press): Judgement {
    this.#released = moment.timeStamp;
    if (this.#run > 1 && press.control && press.control !== this.#last?.control) return "stray";
    if (this.#second && !(press.repeats && press.repeats === this.#last?.repeats)) {
      return ++this.#idle > 1 || this.#gap > FORESEEN_MS ? "dropped" : "half";
    }
    this.#last = { ...press, moment };
    this.#idle = 0;
    return "acts";
  }
}
