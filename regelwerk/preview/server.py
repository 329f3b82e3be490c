"""The preview over HTTP, for this computer only. An address is a key in memory, never a path on disk."""

import mimetypes
import sys
import traceback
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from regelwerk.diagnostics import CommandError, InputError, has_errors
from regelwerk.preview.watch import WatchedLibrary, Watcher
from regelwerk.render.templates import render_without_library
from regelwerk.resources import SITE

ADDRESS = "127.0.0.1"
# Any other name is a foreign site that had its name pointed here.
_OWN_NAMES = (ADDRESS, "localhost")
_OWN_FILES = {"_preview/reload.js": "reload.js", "_preview/banner.css": "banner.css", "sw.js": "worker.js"}
_STORES_THE_SITE = "assets/scripts/offline.js"
# Without the system's own list, which on Windows can call a script plain text.
_TYPES = {
    **mimetypes.MimeTypes().types_map[True],
    ".js": "text/javascript",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".webp": "image/webp",
}


class PreviewServer(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, watcher: Watcher, port: int) -> None:
        self.watcher = watcher
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as fault:
            raise CommandError(
                f"Port {port} cannot be used: {fault.strerror}. Name another with --port, or 0 for any."
            ) from None

    @property
    def url(self) -> str:
        return f"http://{ADDRESS}:{self.server_port}/"

    def service_actions(self) -> None:
        """Between requests, so that the terminal tells of a mistake while no page is open."""
        self.watcher.current()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        if self.headers.get("Host", "").lower().partition(":")[0] not in _OWN_NAMES:
            self._send(HTTPStatus.FORBIDDEN, ".txt", f"Open {self.server.url} instead.".encode())
            return
        path = unquote(self.path.partition("?")[0]).removeprefix("/")
        path += "index.html" if path.endswith("/") or not path else ""
        if path in _OWN_FILES:
            self._send(HTTPStatus.OK, path, (SITE / "preview" / _OWN_FILES[path]).read_bytes())
            return
        if path == _STORES_THE_SITE:
            self._send(HTTPStatus.OK, path, b"")
            return
        state = self.server.watcher.current()
        if path == "_preview/version":
            self._send(HTTPStatus.OK, ".txt", state.version.encode())
            return
        status, content = _find(state, path)
        if status != HTTPStatus.OK or path.endswith(".html"):
            path, content = ".html", content + _reloader_and_banner(state)
        self._send(status, path, content)

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, name: str, content: bytes) -> None:
        kind = _TYPES.get("." + name.rpartition(".")[2], "application/octet-stream")
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for mistakes in the rules."""


def _find(state: WatchedLibrary, path: str) -> tuple[HTTPStatus, bytes]:
    if state.site is None:
        return HTTPStatus.SERVICE_UNAVAILABLE, _notice("The preview appears once the mistake is mended.")
    try:
        content = state.site.file(path)
    except (InputError, CommandError) as fault:
        return HTTPStatus.INTERNAL_SERVER_ERROR, _notice(str(fault))
    except Exception:
        # A page that goes on watching is of more use than a dropped connection.
        traceback.print_exc()
        return HTTPStatus.INTERNAL_SERVER_ERROR, _notice(
            "Regelwerk failed here. The terminal has the details."
        )
    if content is None:
        return HTTPStatus.NOT_FOUND, _notice(f"There is no page /{path}.")
    return HTTPStatus.OK, content


def _notice(text: str) -> bytes:
    return render_without_library("preview/notice.html", text=text).encode(errors="replace")


def _reloader_and_banner(state: WatchedLibrary) -> bytes:
    return render_without_library(
        "preview/additions.html",
        version=state.version,
        diagnostics=state.diagnostics,
        has_errors=has_errors(state.diagnostics),
        has_site=state.site is not None,
    ).encode(errors="replace")
