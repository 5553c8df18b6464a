"""Makes a page's kernel seem far away."""

from playwright.sync_api import Page

DELAY = """([least, most]) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const socket = kernel._ws;
    let queue = Promise.resolve();
    socket.send = message => {
        const wait = least + Math.random() * (most - least);
        const due = new Promise(done => setTimeout(done, wait));
        queue = queue.then(() => due).then(() => WebSocket.prototype.send.call(socket, message));
    };
}"""
HOLD = """() => {
    const socket = jupyterapp.shell.currentWidget.sessionContext.session.kernel._ws;
    const held = [];
    socket.send = message => held.push(message);
    window.releaseMessages = () => {
        delete socket.send;
        for (const message of held) socket.send(message);
    };
}"""


def delay_messages(page: Page, least_ms: float, most_ms: float) -> None:
    """Add a random time to each message's way to the kernel. They keep their order."""
    page.evaluate(DELAY, [least_ms, most_ms])


def hold_messages(page: Page) -> None:
    """Keep back every message to the kernel, until `release_messages`."""
    page.evaluate(HOLD)


def release_messages(page: Page) -> None:
    """Send on what `hold_messages` has kept back."""
    page.evaluate("releaseMessages()")
