"""The door for a web worker: the same routes, called by a page's messages in place of a socket.

`static/serverless/worker.js` is the other side. It holds back each answer and event until the
files of the house have reached the browser's storage.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import Message

from baccarat.core.errors import BaccaratError
from baccarat.house import backups
from baccarat.house.database import FILE_NAME
from baccarat.house.house import House
from baccarat.web.app import make_app
from baccarat.web.lab.worker import as_json
from baccarat.web.language import wording_for
from baccarat.wire.refusal import Refusal

Headers = Sequence[Sequence[str]]


class Answer(NamedTuple):
    status: int
    body: bytes


class Engine:
    """With no folder it keeps nothing, and serves the pages that need no table."""

    def __init__(self, folder: str | None) -> None:
        self._folder = Path(folder) if folder else None
        self._house = House(self._folder)
        self._app = make_app(self._house)
        self._running = AsyncExitStack()

    async def start(self) -> None:
        """Run the clocks and the computer opponents."""
        await self._running.enter_async_context(self._app.router.lifespan_context(self._app))

    async def stop(self) -> None:
        await self._running.aclose()
        self._house.close()

    async def fetch(self, method: str, address: str, headers: Headers, body: bytes) -> Answer:
        incoming = _queue({"type": "http.request", "body": bytes(body)})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        await self._app(_scope("http", address, headers) | {"method": method}, incoming.get, send)
        return Answer(sent[0]["status"], b"".join(part.get("body", b"") for part in sent))

    def listen(
        self, address: str, protocols: Sequence[str], tell: Callable[[str, str | None], object]
    ) -> Callable[[], None]:
        """`tell` gets "open", each "message" with its text, and "close". Returns a way to close."""
        incoming = _queue({"type": "websocket.connect"})
        kinds = {"websocket.accept": "open", "websocket.send": "message"}

        async def send(message: Message) -> None:
            if message["type"] in kinds:
                tell(kinds[message["type"]], message.get("text"))

        scope = _scope("websocket", address, []) | {"subprotocols": list(protocols)}
        feed = asyncio.ensure_future(self._app(scope, incoming.get, send))
        feed.add_done_callback(lambda _: tell("close", None))
        return lambda: incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})

    def backup(self, token: str, language: str) -> Answer:
        """It has its bettor's token, as the browser that restores it may have none."""
        assert self._folder
        with TemporaryDirectory() as scratch:
            try:
                backups.back_up(self._folder, file := Path(scratch, "backup"))
            except BaccaratError as error:
                return _refused(error, language)
            with closing(sqlite3.connect(file)) as db, db:
                db.execute("CREATE TABLE IF NOT EXISTS backed_up_by (token TEXT)")
                db.execute("INSERT INTO backed_up_by VALUES (?)", (token,))
            return Answer(200, file.read_bytes())

    async def restore(self, content: bytes, language: str) -> Answer:
        """Stops for good, and answers with the token that the backup had, if any."""
        assert self._folder
        with TemporaryDirectory() as scratch:
            (given := Path(scratch, "backup")).write_bytes(bytes(content))
            try:
                backups.restore(Path(scratch), given)
            except BaccaratError as error:
                return _refused(error, language)
            token = _take_token(checked := Path(scratch, FILE_NAME))
            await self.stop()
            for file in self._folder.iterdir():
                file.unlink()
            # The browser's storage follows what is written to a file, and not a renaming.
            (self._folder / FILE_NAME).write_bytes(checked.read_bytes())
        return Answer(200, token.encode())


def _take_token(backup: Path) -> str:
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS backed_up_by (token TEXT)")
        (token,) = db.execute("SELECT max(token) FROM backed_up_by").fetchone()
        db.execute("DROP TABLE backed_up_by")
    return str(token or "")


def _refused(error: BaccaratError, language: str) -> Answer:
    return Answer(400, as_json(Refusal.of(error), wording_for(language)))


def _queue(first: Message) -> asyncio.Queue[Message]:
    queue: asyncio.Queue[Message] = asyncio.Queue()
    queue.put_nowait(first)
    return queue


def _scope(kind: str, address: str, headers: Headers) -> dict[str, object]:
    path, _, query = address.partition("?")
    pairs = [(name.encode(), value.encode()) for name, value in (("host", "localhost"), *headers)]
    return {"type": kind, "path": unquote(path), "query_string": query.encode(), "headers": pairs}
