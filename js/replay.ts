/** A replay: a page whose source is a recording. As an element, it outlives being moved or copied. */
import { mount } from "./mount.ts";
import type { Recording } from "./protocol.ts";
import { Recorded } from "./sources/recording.ts";

/** Python adds a digest of this script to the name. */
const NAME = "cotillion-replay";

/** A replay in an article or on a slide leaves room for the words round it. */
const HEIGHT_IN_PROSE = 480;
/** A frame that is this tall before the replay is drawn has been given its height, as in marimo. */
const LEAST_GIVEN_HEIGHT = 300;
const PAGE_MARGINS = 16;

function mostHeight(takesItsOwnSize: boolean): number {
  const wanted = takesItsOwnSize ? Number.POSITIVE_INFINITY : HEIGHT_IN_PROSE;
  const isGiven = window !== top && innerHeight >= LEAST_GIVEN_HEIGHT;
  return isGiven ? Math.min(wanted, innerHeight - PAGE_MARGINS) : wanted;
}

class Replay extends HTMLElement {
  private life?: AbortController;
  private source?: Recorded;

  connectedCallback(): void {
    const isAlone = this.hasAttribute("data-alone");
    const recording: Recording = JSON.parse(this.dataset.recording ?? "");
    const takesItsOwnSize = isAlone || !!recording.showing.cardWidth;
    this.source ??= new Recorded(recording, mostHeight(takesItsOwnSize));
    this.toggleAttribute("data-no-moves", !recording.outlines[0]?.moves.length);
    this.life = new AbortController();
    mount(this, this.source, this.life.signal);
    // A page that holds it in a frame must keep its own keys, and its place.
    if (isAlone && window === top) this.querySelector<HTMLElement>(".cotillion")?.focus();
  }

  disconnectedCallback(): void {
    this.life?.abort();
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, Replay);
