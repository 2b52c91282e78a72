"""A real server on loopback under 100 full tables, faster and faster, and then its restart."""

import asyncio
import gc
import json
import random
import tempfile
import time
import uuid
from contextlib import closing, suppress
from pathlib import Path
from statistics import median, quantiles

import psutil
from websockets.asyncio.client import connect

from baccarat import load_rules
from baccarat.games.actions import Action
from baccarat.house.database import FILE_NAME
from baccarat.house.house import House
from benchmarks.measure import report
from tests.web.serving import ServerProcess, client

TABLES, SEATS = 100, 14
PACES = ((10, 3), (5, 3), (3, 4), (2, 6), (1.5, 8), (1, 10))  # Seconds a coup, and coups.


def prepare(folder, coups):
    """Full tables, each some way into its shoes, so that views are of their usual size."""
    seated, dice = [], random.Random(1)
    with closing(House(folder)) as house:
        for _ in range(TABLES):
            with house.together():
                people = [house.register(f"Bettor {n}") for n in range(SEATS)]
                table = house.new_table(people[0][0], load_rules(), clock=30)
                for bettor, token in people:
                    house.act(table, bettor, Action("sit"))
                    seated.append((table, token))
                for _ in range(dice.randint(0, 2 * coups)):
                    for action in (Action("bet", "banker", 10_00), Action("ready")):
                        for bettor, _token in people:
                            house.act(table, bettor, action, uuid.uuid4().hex)
        return seated, house.audit().transfers


class Bettor:
    """Speaks HTTP by hand, so that the load costs far less than the server that it measures."""

    async def arrive(self, port, table, token, after):
        self.table, self.token, self.coups = table, token, asyncio.Queue()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        address = f"ws://127.0.0.1:{port}/api/tables/{table}/events?after={after}"
        self.socket = await connect(
            address, subprotocols=["baccarat", f"bearer.{token}"], proxy=None
        )
        self.listening = asyncio.create_task(self.listen())
        return self

    async def listen(self):
        async for message in self.socket:
            if message.endswith('"kind":"coup"}'):
                self.coups.put_nowait(message)

    async def act(self, **fields):
        body = json.dumps(fields | {"request_id": uuid.uuid4().hex})
        start = time.perf_counter()
        self.writer.write(
            f"POST /api/tables/{self.table}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        return time.perf_counter() - start

    async def play(self, start, pace, coups):
        waits = []
        for coup in range(coups):
            moments = sorted(start + pace * (coup + random.random()) for _ in range(2))
            actions = ({"action": "bet", "bet": "banker", "amount": "10"}, {"action": "ready"})
            for moment, action in zip(moments, actions, strict=True):
                await asyncio.sleep(moment - time.perf_counter())
                waits.append(await self.act(**action))
            await self.coups.get()
        return waits


async def load(server, seated):
    with client(server.url) as http:
        last = {
            table: http.get(f"/api/tables/{table}").json()["last_event"]
            for table, _ in seated[::SEATS]
        }
    people = [await Bettor().arrive(server.port, t, token, last[t]) for t, token in seated]
    gc.disable()  # A pause here would be counted against the server.
    process = psutil.Process(server.process.pid)
    for pace, coups in PACES:
        start, _ = time.perf_counter(), process.cpu_percent()
        offsets = {table: start + pace * random.random() for table in last}
        played = await asyncio.gather(*(p.play(offsets[p.table], pace, coups) for p in people))
        waits = [1000 * wait for each in played for wait in each]
        rate = len(waits) / (time.perf_counter() - start - pace)
        p99, memory = quantiles(waits, n=100)[98], process.memory_info().rss / 2**20
        report(
            f"a coup every {pace} s: {rate:,.0f} actions/s, {process.cpu_percent():.0f}% of a core",
            f"p50 {median(waits):.0f} ms, p99 {p99:.0f} ms, {memory:.0f} MB",
            "p99 under 100 ms, under 400 MB" if pace == PACES[0][0] else "",
        )
        if p99 > 500:
            break
    for person in people:
        person.listening.cancel()
        person.writer.close()


def restart_seconds(folder, table):
    """From starting the process to a table's first view."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        with ServerProcess(folder) as server, client(server.url) as http:
            http.get(f"/api/tables/{table}").raise_for_status()
            times.append(time.perf_counter() - start)
    return median(times)


if __name__ == "__main__":
    with suppress(ImportError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(10_000, most) if most > 0 else 10_000, most)
        )
    with tempfile.TemporaryDirectory() as scratch:
        first = None
        for coups in (0, 40):
            folder = Path(scratch, str(coups))
            seated, transfers = prepare(folder, coups)
            seconds = restart_seconds(folder, seated[0][0])
            first = first or seconds
            size = (folder / FILE_NAME).stat().st_size / 2**20
            name = f"restart with {transfers:,} transfers, {size:.0f} MB"
            report(name, f"{seconds:.2f} s, {seconds / first:.2f} ×", "does not grow")
        with ServerProcess(folder) as server:
            asyncio.run(load(server, seated))
