// Runs in the page: what notebook.py asks of a JupyterLab application.

const app = window.jupyterapp;
const SECONDS = 300;
let panel;
let running;

/** Playwright puts no time limit on a script, so a stuck kernel would hang the run. */
export function call(name, ...values) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, SECONDS * 1000, new Error(`${name} took over ${SECONDS} s`));
    actions[name](...values)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

const kernel = () => panel.sessionContext.session.kernel;

function textOf(output) {
  return [output.text ?? output.data?.["text/plain"] ?? ""].flat().join("");
}

/** A comm's subshell starts some time after the comm. Until then it uses the main shell. */
function subshellsStarted() {
  const comms = kernel().supportsSubshells ? [...kernel()._comms.values()] : [];
  const moving = comms.filter((comm) => comm.commsOverSubshells !== "disabled");
  return Promise.all(moving.map((comm) => comm.subshellStarted));
}

const actions = {
  async open(path) {
    await app.restored;
    panel = await app.commands.execute("docmanager:open", { path });
    app.shell.mode = "multiple-document";
    app.shell.collapseLeft();
    await panel.context.ready;
    await panel.sessionContext.ready;
    await kernel().info;
  },

  async start(source) {
    const { model, widgets } = panel.content;
    const last = model.sharedModel.cells.at(-1);
    const cell = last.getSource() ? model.sharedModel.addCell({ cell_type: "code" }) : last;
    cell.setSource(source);
    panel.content.deselectAll();
    panel.content.activeCellIndex = model.cells.length - 1;
    await widgets.at(-1).ready;
    running = app.commands.execute("notebook:run-cell", { activate: false }).then(() => cell);
  },

  async wait() {
    const outputs = (await running).getOutputs();
    await subshellsStarted();
    const error = outputs.find((output) => output.output_type === "error");
    return { text: outputs.map(textOf).join(""), error };
  },

  async evaluate(expression) {
    const request = { code: "", silent: true, user_expressions: { expression } };
    const reply = await kernel().requestExecute(request).done;
    return reply.content.user_expressions.expression;
  },

  async occupy(code) {
    kernel().requestExecute({ code });
  },

  async sidebar() {
    app.shell.activateById("filebrowser");
  },

  async restart() {
    await panel.sessionContext.restartKernel();
  },

  async save() {
    await panel.context.save();
  },

  async close() {
    localStorage.clear();
    await panel.sessionContext.shutdown();
    for (const widget of [...app.shell.widgets("main")]) widget.dispose();
  },
};
