/** The widget: a page whose source is the kernel. */

import type { RenderProps } from "@anywidget/types";
import { mount } from "./mount.ts";
import { browsing } from "./sources/browsing.ts";
import { Kernel, type Traits } from "./sources/kernel.ts";

function render({ model, el }: RenderProps<Traits>): () => void {
  const life = new AbortController();
  const inMarimo = (): boolean => el.getRootNode() instanceof ShadowRoot;
  Kernel.open(model, inMarimo, (kernel) => {
    if (!life.signal.aborted) mount(el, browsing(kernel), life.signal);
  });
  return () => life.abort();
}

export default { render };
