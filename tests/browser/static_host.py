"""A plain static host for the site, and calling the application that runs inside its pages."""

import base64
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import httpx

UNDER = "/any/path/"

_SEEDED = """sys.path.append("/packages")
import functools, baccarat.house.house as house
house.House = functools.partial(house.House, seed=1)"""
_NOTING_REQUESTS = """import * as real from "../serverless/transport.js";
export * from "../serverless/transport.js";
export const send = (address, options) =>
    real.send(address, options).finally(() => performance.mark(address));"""
_SEND = """async ([address, options]) => {
    const { send } = await import(new URL("static/lib/transport.js", location.href));
    const response = await send(address, options);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return [response.status, btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""))];
}"""


class _Files(SimpleHTTPRequestHandler):
    """It sends no header but a file's type, size and date."""

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(UNDER[:-1]) if UNDER in path else "/none")

    def log_message(self, *message):
        pass


class _LikeTheServer(_Files):
    """For tests that were written for the server: its addresses lead here, and its seed is used."""

    def do_GET(self):
        path = urlsplit(self.path).path
        if path == f"{UNDER}static/serverless/python.js":
            text = Path(self.translate_path(path)).read_text("utf-8")
            self._script(text.replace('sys.path.append("/packages")', _SEEDED))
        elif path == f"{UNDER}static/lib/transport.js":
            self._script(_NOTING_REQUESTS)
        elif path.startswith(UNDER):
            super().do_GET()
        elif path.startswith("/static/"):
            self._script(f'export * from "{UNDER}{path[1:]}";')
        else:
            page, _, table = path[1:].partition("/")
            self.send_response(302)
            self.send_header(
                "Location", UNDER + (page and f"{page}.html") + (table and f"?id={table}")
            )
            self.end_headers()

    def _script(self, text):
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(text.encode())


class _Host(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """A page that closes in mid-download breaks its pipe."""


@contextmanager
def static_host(folder, *, like_the_server=False):
    """Gives its origin. The site is at `UNDER`."""
    handler = partial(_LikeTheServer if like_the_server else _Files, directory=folder)
    with _Host(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


def in_page_client(page):
    """An HTTP client whose requests go by the page's own transport."""

    def send(request):
        headers = {
            k: v for k, v in request.headers.items() if k in ("authorization", "content-type")
        }
        options = {
            "method": request.method,
            "headers": headers,
            "body": request.read().decode() or None,
        }
        status, body = page.evaluate(_SEND, [request.url.raw_path.decode(), options])
        return httpx.Response(status, content=base64.b64decode(body))

    return httpx.Client(base_url="http://page", transport=httpx.MockTransport(send))
