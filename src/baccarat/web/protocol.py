"""Uvicorn's compiled HTTP parser, which alone would gather a request's headers without end."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64 * 2**10
_TOO_LONG = f"Send at most {MAX_HEADER_BYTES >> 10} KB of headers."


class BoundedProtocol(HttpToolsProtocol):
    _unparsed = 0
    """Bytes that have come since the last end of headers or piece of a body."""
    _too_long = False

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(_TOO_LONG)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        size = len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers)
        if size > MAX_HEADER_BYTES:  # They may have come, and ended, in one read.
            self._too_long = True
            raise ValueError(_TOO_LONG)  # That stops the parser, and Uvicorn answers 400.
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(_TOO_LONG if self._too_long else msg)
