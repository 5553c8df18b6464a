/** A replay: a page whose source is a recording. As an element, it outlives being moved or copied. */
import { mount } from "./mount.ts";
import { Recorded } from "./sources/recording.ts";

/** Python adds a digest of this script to the name. */
const NAME = "cotillion-replay";

class Replay extends HTMLElement {
  private life?: AbortController;
  private source?: Recorded;

  connectedCallback(): void {
    this.source ??= new Recorded(JSON.parse(this.dataset.recording ?? ""));
    this.life = new AbortController();
    mount(this, this.source, this.life.signal);
    if (this.hasAttribute("data-alone")) this.querySelector<HTMLElement>(".cotillion")?.focus();
  }

  disconnectedCallback(): void {
    this.life?.abort();
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, Replay);
