"""A plain static host on loopback, which knows nothing of the site: no cache headers, only dates and gzip."""

import gzip
import threading
import time
from contextlib import contextmanager, suppress
from email.utils import formatdate
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from buzzlite.publish.cache import files_under

_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "mjs": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
    "wasm": "application/wasm",
}
_SLICE = 32_768


@cache
def _body(path):
    data = path.read_bytes()
    return gzip.compress(data, 6) if path.suffix[1:] in _TYPES else data


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        name = urlsplit(self.path).path.removeprefix("/")
        name += "index.html" if name.endswith("/") or not name else ""
        path = self.server.files.get(name)
        if path is None:
            return self.send_error(404)
        modified = formatdate(path.stat().st_mtime, usegmt=True)
        unchanged = self.headers["If-Modified-Since"] == modified
        self.send_response(304 if unchanged else 200)
        self.send_header("Last-Modified", modified)
        # As GitHub Pages does. A sandboxed frame needs it.
        self.send_header("Access-Control-Allow-Origin", "*")
        if unchanged:
            return self.end_headers()
        body = _body(path)
        self.send_header("Content-Type", _TYPES.get(path.suffix[1:], "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        if path.suffix[1:] in _TYPES:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), _SLICE):
            self.wfile.write(self.server.carry(name, body[start : start + _SLICE]))
        return None

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    """`sent` lists (path, bytes). `megabits` limits the one link that all connections share."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = dict(files_under(folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = []
        self.megabits = None
        self._link = threading.Lock()
        self._link_free_at = 0

    def compress_ahead(self):
        """So that no timing includes the host's own work."""
        for path in self.files.values():
            _body(path)

    def carry(self, name, data):
        if self.megabits:
            with self._link:
                start = max(self._link_free_at, time.monotonic())
                arrives = self._link_free_at = start + len(data) * 8 / (self.megabits * 1e6)
            time.sleep(max(0, arrives - time.monotonic()))
        self.sent.append((name, len(data)))
        return data


@contextmanager
def static_host(folder):
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
