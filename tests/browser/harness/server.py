"""Runs a notebook host on 127.0.0.1, apart from the user's own settings and files."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HOST = "127.0.0.1"
START_SECONDS = 120
PRIVATE_FOLDERS = {
    "IPYTHONDIR": "ipython",
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    "XDG_CACHE_HOME": "xdg-cache",
    "XDG_CONFIG_HOME": "xdg-config",
    "XDG_STATE_HOME": "xdg-state",
}


def private_environment(folder: Path) -> dict[str, str]:
    """The environment of a program that keeps its settings and state in `folder`."""
    return os.environ | {name: str(folder / child) for name, child in PRIVATE_FOLDERS.items()}


@contextmanager
def serve(folder: Path, *command: str, python: str | Path = sys.executable) -> Iterator[str]:
    """Run `python -m <command> --port=<a free one>` in `folder`, and yield its address."""
    with running(folder, python, "-m", *command, f"--port={(port := free_port())}", port=port):
        yield f"http://{HOST}:{port}"


@contextmanager
def running(
    folder: Path, *command: str | Path, port: int, seconds: float = START_SECONDS, **variables: str
) -> Iterator[Path]:
    """Run a program in `folder`, wait until it listens on the port, and yield its log."""
    log = folder / f"server-{port}.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command,
            cwd=folder,
            env=private_environment(folder) | variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        ) as process,
    ):
        try:
            deadline = time.monotonic() + seconds
            while not is_listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command} did not start:\n{log.read_text('utf-8')}")
                time.sleep(0.05)
            yield log
        finally:
            for child in family(process):
                with suppress(psutil.NoSuchProcess):
                    child.terminate()


def family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """A process and all that it started, since a wrapper such as xvfb-run passes no signal on."""
    with suppress(psutil.NoSuchProcess):
        return [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
    return []


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
