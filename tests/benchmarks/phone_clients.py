"""Phones in a process of their own, on loopback. It reads its orders as JSON, and prints what it saw."""

import asyncio
import json
import sys
import time
from itertools import cycle
from random import Random
from urllib.parse import urlsplit
from uuid import uuid4

from tests.support.serving import Visitor, control_in

_PATIENCE = 120  # Seconds.


class Client:
    def __init__(self, link):
        self.visitor, self.port = Visitor(link), urlsplit(link).port
        self.html, self.shown_at, self._shown, self._listening = "", 0, asyncio.Event(), None

    async def _request(self, method, path, body=""):
        visitor = self.visitor
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**24)
        head = (f"Host: {visitor.host}", f"Origin: http://{visitor.host}", f"Cookie: {visitor.cookie}")
        lines = (f"{method} /{visitor.folder}/{path} HTTP/1.1", *head, f"Content-Length: {len(body)}")
        writer.write("\r\n".join((*lines, "", body)).encode())
        return reader, writer

    async def _listen(self):
        reader, writer = await self._request("GET", "events")
        try:
            async for line in reader:
                if line.startswith(b'data: "'):
                    self.shown_at, self.html = time.monotonic(), json.loads(line[5:])
                    self._shown.set()
        finally:
            writer.transport.abort()

    def connect(self):
        """Cuts the stream, if there is one, and opens another."""
        if self._listening:
            self._listening.cancel()
        self._listening = asyncio.create_task(self._listen())

    async def shown_after(self, moment):
        while self.shown_at <= moment:
            self._shown.clear()
            await asyncio.wait_for(self._shown.wait(), _PATIENCE)
        return self.shown_at

    async def press(self, control, press_id=None, hang_up=False):
        """With `hang_up`, the connection is cut before any answer."""
        for _ in range(_PATIENCE):
            body = json.dumps({"id": press_id or uuid4().hex, **control})
            reader, writer = await self._request("POST", "press", body)
            status = None if hang_up else int((await reader.readline()).split()[1])
            writer.transport.abort()
            if status != 429:
                assert status in (None, 204), status
                return
            await asyncio.sleep(1)
        raise TimeoutError

    async def tap(self, name):
        moment = time.monotonic()
        await self.press(control_in(self.html, name))
        await self.shown_after(moment)
        return moment


async def taps(clients, orders):
    """The first taps its sheet, and the rest watch the scene. Gives when each tap was made and shown."""
    for client in clients[1:]:
        if 'id="tab-Scene"' not in client.html:
            await client.tap("Scene")
    print("ready", flush=True)
    times = []
    for name, _ in zip(cycle(orders["controls"]), range(orders["presses"])):
        await asyncio.sleep(orders["pause"])
        moment = await clients[0].tap(name)
        times.append((moment, max([await client.shown_after(moment) for client in clients])))
    return times


async def crowd(clients, orders):
    """All press at once. Gives how many end on a page that is not the present one."""

    async def play(client, rng):
        controls = []
        for name in orders["controls"]:  # Each undoes the other, so that every press changes something.
            controls.append(control_in(client.html, name))
            await client.tap(name)
        sent = []
        for control, _ in zip(cycle(controls), range(orders["presses"] - len(controls))):
            sent.append((control, uuid4().hex))
            if rng.random() < 0.2:
                await client.press(*sent[-1], hang_up=True)
            await client.press(*sent[-1])
            if rng.random() < 0.2:
                await client.press(*rng.choice(sent))
            if rng.random() < 0.1:
                client.connect()

    print("ready", flush=True)
    await asyncio.gather(*(play(client, Random(number)) for number, client in enumerate(clients)))
    await asyncio.sleep(3)
    return sum(client.html not in client.visitor.ask().text for client in clients)


async def main():
    orders = json.loads(sys.argv[1])
    clients = [Client(link) for link in orders["links"]]
    for client in clients:
        client.connect()
        await client.shown_after(0)
    print(json.dumps(await {"taps": taps, "crowd": crowd}[orders["task"]](clients, orders)), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
