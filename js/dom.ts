/** Making and changing elements. Strings given here always become text, never markup. */

type Value = string | number | boolean | null | undefined;

/** Text in place of the attributes is the class. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Value> | string = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const el = document.createElement(tag);
  set(el, typeof attributes === "string" ? { class: attributes } : attributes);
  el.append(...children);
  return el;
}

/** Sets the attributes that differ. `true` gives a bare attribute, and `false` removes it. */
export function set(el: Element, attributes: Record<string, Value>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) {
      el.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (el.getAttribute(name) !== text) el.setAttribute(name, text);
    }
  }
}

export function addClass(el: Element, ...names: string[]): void {
  el.classList.add(...names);
}

export function hide(el: Element, hidden: unknown): void {
  set(el, { hidden: !!hidden });
}

export function on<Type extends keyof HTMLElementEventMap>(
  el: HTMLElement,
  type: Type,
  listener: (event: HTMLElementEventMap[Type]) => unknown,
  capture = false,
): void {
  el.addEventListener(type, listener, capture);
}

export function write(el: Element, text: string): void {
  if (el.textContent !== text) el.textContent = text;
}

/** A decorative drawing. Its markup must be the package's own. */
export function drawing(viewBox: string, markup: string, className = ""): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  set(svg, { viewBox, class: className || null, "aria-hidden": "true" });
  svg.innerHTML = markup;
  return svg;
}

/** Makes each kind of element once, and hands out copies: parsing markup is the slow part. */
export function cloned<Key, El extends Node>(make: (key: Key) => El): (key: Key) => El {
  const made = new Map<Key, El>();
  return (key) => {
    const original = made.get(key) ?? make(key);
    made.set(key, original);
    return original.cloneNode(true) as El;
  };
}

/** The focused element, also where the host draws into a shadow root. */
export function focused(el: Element): Element | null {
  return (el.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  // Not `instanceof`, which fails for an element in a floating window.
  return (event.target as Partial<Element>).closest?.<HTMLElement>(selector) ?? null;
}

export function uniqueId(): string {
  return `ct${Math.random().toString(36).slice(2, 10)}`;
}
