// Runs in the page: joins VS Code's widget manager to a kernel, as its notebook's webview does.

import { KernelManager, ServerConnection } from "@jupyterlab/services";

const VIEW = "application/vnd.jupyter.widget-view+json";

const PATIENCE = 30_000;

/** What the page is waiting for, to name if a cell never ends. */
window.awaited = "a kernel";

/** The client asks a new kernel once who it is, and would wait for ever if the answer were lost. */
async function startKernel(kernels, tries = 3) {
  if (!tries) throw new Error("No kernel said who it was.");
  const kernel = await kernels.startNew({ name: "python3" });
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return (await Promise.race([kernel.info, silence])) ? kernel : startKernel(kernels, tries - 1);
}

async function connect() {
  const { activate } = await import(new URL("ipywidgets.js", location.href).href);
  activate();
  window.vscIPyWidgets8.load();

  const serverSettings = ServerConnection.makeSettings({
    baseUrl: location.origin,
    wsUrl: `ws://${location.host}`,
    token: new URLSearchParams(location.search).get("token"),
    appendToken: true,
  });
  const kernel = await startKernel(new KernelManager({ serverSettings }));

  const scripts = {
    widgetsRegisteredInRequireJs: new Set(),
    loadWidgetScript: async (name) => window.requirejs.config({ paths: { [name]: name } }),
    successHandler() {},
    errorHandler: (_class, _module, _version, error) => reportError(error),
  };
  const node = document.querySelector("main");
  const manager = new window.vscIPyWidgets.WidgetManager(kernel, node, scripts, () => {});
  return { kernel, manager };
}

const connection = connect();

/** Runs code as a cell, and shows the widget that it ends with. */
window.runCell = async (code) => {
  const { kernel, manager } = await connection;
  const [views, pages] = [[], []];
  window.awaited = "the cell's reply";
  const future = kernel.requestExecute({ code });
  future.onIOPub = ({ content }) => {
    if (content.data?.[VIEW]) views.push(content.data[VIEW]);
    else if (content.data?.["text/html"]) pages.push(content.data["text/html"]);
  };
  const { content } = await future.done;
  if (content.status !== "ok") throw new Error(`${content.ename}: ${content.evalue}`);
  window.awaited = "the widget's view";
  for (const { model_id } of views) {
    const view = await manager.create_view(await manager.get_model(model_id));
    await manager.display_view(undefined, view, { node: addOutput() });
  }
  for (const html of pages)
    addOutput().append(document.createRange().createContextualFragment(html));
};

/** VS Code clips each output in a box, and gives that the output's height a moment later. */
function addOutput() {
  const [container, output] = [document.createElement("div"), document.createElement("div")];
  container.className = "output_container";
  container.style.overflow = "hidden";
  container.append(output);
  document.querySelector("main").append(container);
  const follow = () => Object.assign(container.style, { height: `${output.offsetHeight}px` });
  new ResizeObserver(() => setTimeout(follow, 30)).observe(output);
  return output;
}

window.keysSeen = [];
for (const type of ["keydown", "keyup"]) {
  window.addEventListener(type, ({ key }) => window.keysSeen.push(`${type} ${key}`));
}
