"""Servers on loopback for tests and benchmarks: a built site, or a notebook under native marimo."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from buzzlite.publish.server import SiteHandler, SiteServer

SUB_PATH = "/school/maths/"


class _Handler(SiteHandler):
    def do_GET(self):
        if self.server.gone:
            self.close_connection = True
            return
        path = self.path.partition("?")[0].removeprefix(self.server.prefix)
        self.server.requests.append(path)
        if status := self.server.before(path):
            self.send_error(status)
        else:
            super().do_GET()


class Host(SiteServer):
    """The project's server, with a record of `requests` and two ways to go wrong.

    `before(path)` runs before each answer, and may wait or return an error status. `gone` drops every
    connection unanswered. Paths are relative to the site's top.
    """

    def __init__(self, site, prefix):
        super().__init__(site, prefix=prefix)
        self.RequestHandlerClass = _Handler
        self.url = self.address()
        self.requests = []
        self.before = lambda path: None
        self.gone = False


@contextmanager
def serving(site, prefix=SUB_PATH):
    with Host(site, prefix) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(command, port, *, env=None, cwd=None, timeout=180):
    """Run `command` until the block ends. Gives a function that reads its output, once `port` answers."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder, "log")
        with log.open("wb") as sink:
            process = psutil.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
                cwd=cwd,
                env=os.environ | (env or {}),
            )

        def output():
            return log.read_text(encoding="utf-8", errors="replace")

        try:
            deadline = time.monotonic() + timeout
            while not _answers(port):
                assert process.poll() is None and time.monotonic() < deadline, f"No server:\n{output()}"
                time.sleep(0.1)
            yield output
        finally:
            _end(process)


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _end(process):
    family = [*process.children(recursive=True), process] if process.poll() is None else []
    for stop in (psutil.Process.terminate, psutil.Process.kill):
        for member in family:
            with suppress(psutil.NoSuchProcess):
                stop(member)
        with suppress(psutil.TimeoutExpired):
            process.wait(2)


@contextmanager
def marimo_serving(notebook, mode="run"):
    """Give the address of a notebook under `marimo run` or `marimo edit`, where it runs at once unsaved."""
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "marimo",
        mode,
        str(notebook),
        "--headless",
        "--no-token",
        "--no-sandbox",
    ]
    if mode == "edit":
        command += [
            "--skip-update-check",
            "--config=runtime.auto_instantiate=true",
            "--config=save.autosave=off",
        ]
    with listening([*command, "--port", str(port)], port):
        yield f"http://127.0.0.1:{port}/"
