"""Serves one built site and nothing else, to a whole class at once."""

import gzip
import hashlib
import socketserver
import sys
import threading
from collections import defaultdict
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

# Not `mimetypes`: on Windows that reads the registry, which may call a script plain text.
_COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".tar": "application/x-tar",
    ".toml": "text/plain; charset=utf-8",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    # An archive whose members are stored, not deflated, shrinks too.
    ".whl": "application/zip",
    ".zip": "application/zip",
}
_TYPES = _COMPRESSIBLE | {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class _Prepared:
    stamp: tuple[int, int]
    tag: str
    gzipped: bytes | None


class SiteServer(socketserver.ThreadingTCPServer):
    """Serves `site` under the path `prefix`. Port 0 takes any free port."""

    daemon_threads = True
    request_queue_size = 512  # Each pupil's browser opens six connections at once.
    # On Windows this option would let two servers share a port, and neither would say so.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, host: str = "127.0.0.1", port: int = 0, prefix: str = "/") -> None:
        self.site = site.resolve()
        self.prefix = prefix
        self._prepared: dict[Path, _Prepared] = {}
        self._preparing: defaultdict[Path, threading.Lock] = defaultdict(threading.Lock)
        self._lock = threading.Lock()
        super().__init__((host, port), SiteHandler)

    def address(self, host: str = "127.0.0.1") -> str:
        """The home page's address for someone who knows this machine as `host`."""
        return f"http://{host}:{self.server_address[1]}{self.prefix}"

    def find(self, path: str) -> Path | None:
        """The file or folder at an address's path, if it is part of the site."""
        if not f"{path}/".startswith(self.prefix):
            return None
        parts = unquote(path[len(self.prefix) :]).split("/")
        if any(part.startswith(".") or set(part) & set("\\:\0") for part in parts):
            return None
        try:
            found = self.site.joinpath(*parts).resolve(strict=True)
        except (OSError, RuntimeError):
            return None
        return found if found.is_relative_to(self.site) else None

    def prepare(self, file: Path) -> _Prepared:
        """Tag and compress a file once, however many pupils ask for it at the same moment."""
        with self._lock:
            preparing = self._preparing[file]
        with preparing:
            status = file.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            if file not in self._prepared or self._prepared[file].stamp != stamp:
                body = file.read_bytes()
                packed = gzip.compress(body, 6, mtime=0) if file.suffix in _COMPRESSIBLE else body
                tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'
                self._prepared[file] = _Prepared(
                    stamp, tag, packed if len(packed) < 0.97 * len(body) else None
                )
            return self._prepared[file]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A closed tab or lost Wi-Fi is no news to the teacher.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    timeout = 120
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        found = self.server.find(path)
        file = found / "index.html" if found and found.is_dir() else found
        if file is None or not file.is_file():
            self._send_not_found()
        elif file != found and not path.endswith("/"):
            location = f"./{quote(path.rpartition('/')[2], safe='%')}/{mark}{query}"
            self._send(HTTPStatus.FOUND, {"Location": location}, b"")
        else:
            self._send_file(file)

    do_HEAD = do_GET

    def _send_file(self, file: Path) -> None:
        prepared = self.server.prepare(file)
        # The build gives everything under runtime/ a path that changes with its content.
        lasting = file.is_relative_to(self.server.site / "runtime")
        headers = {
            "Content-Type": _TYPES.get(file.suffix.lower(), "application/octet-stream"),
            "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": prepared.tag,
            "Vary": "Accept-Encoding",
        }
        if prepared.tag in self.headers.get("If-None-Match", ""):
            self._send(HTTPStatus.NOT_MODIFIED, headers, None)
        elif prepared.gzipped and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._send(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, prepared.gzipped)
        else:
            self._send(HTTPStatus.OK, headers, file.read_bytes())

    def _send_not_found(self) -> None:
        page = (
            '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
            "<title>No such page</title><h1>There is no such page</h1>"
            f'<p><a href="{self.server.prefix}">Go to the lessons</a>'
        )
        self._send(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".html"]}, page.encode())

    def _send(self, status: HTTPStatus, headers: dict[str, str], body: bytes | None) -> None:
        self.send_response_only(status)
        self.send_header("Date", self.date_time_string())
        self.send_header("X-Content-Type-Options", "nosniff")
        for name, value in headers.items():
            self.send_header(name, value)
        if body is not None:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if body and self.command != "HEAD":
            # In pieces, since the time-out is for one whole write and the Wi-Fi may be slow.
            view = memoryview(body)
            for start in range(0, len(view), 1 << 18):
                self.wfile.write(view[start : start + (1 << 18)])

    def log_message(self, format: str, *args: Any) -> None:
        """Keep no record of who asked for what."""
