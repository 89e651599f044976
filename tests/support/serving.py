"""A real server on loopback, with a thread that stands in for the window's."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from html import unescape
from http.client import HTTPConnection, HTTPMessage
from random import Random
from urllib.parse import urlsplit
from uuid import uuid4

from skybuilder.phones.room import Room
from skybuilder_ui.web.server import Server


@contextmanager
def serving(table):
    """Gives the server, and a function that runs another on the table's thread and returns its result."""
    with ThreadPoolExecutor(1) as owner:
        server = Server(Room(table, Random(1)), "127.0.0.1", 0, owner.submit)
        try:
            yield server, lambda job: owner.submit(job).result()
        finally:
            owner.submit(server.stop).result()


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    """A plain HTTP client that follows a link and keeps its cookie."""

    def __init__(self, link):
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        self.host, self.folder, self.cookie = parts.netloc, parts.path.split("/")[1], ""
        self.first = self.ask(parts.path)
        self.cookie = self.first.headers.get("Set-Cookie", "").partition(";")[0]

    def open(self, path, body=None, **headers):
        connection = HTTPConnection(self.host, timeout=60)
        usual = {"Cookie": self.cookie, "Origin": f"http://{self.host}" if body is not None else ""}
        given = {name.replace("_", "-"): value for name, value in (usual | headers).items() if value}
        path = path if path.startswith("/") else f"/{self.folder}/{path}"
        connection.request("GET" if body is None else "POST", path, body, given)
        return connection

    def ask(self, path="", body=None, **headers):
        with closing(self.open(path, body, **headers)) as connection:
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def control(self, name):
        """The key and value that the first button of that name sends."""
        return control_in(self.ask().text, name)

    def press(self, control, press_id=None, **headers):
        return self.ask("press", json.dumps({"id": press_id or uuid4().hex, **control}), **headers)

    @contextmanager
    def stream(self):
        """Gives the events as they come, but for heartbeats: a page's HTML, or "ended"."""
        with closing(self.open("events")) as connection, connection.getresponse() as response:
            lines = (line.decode().strip() for line in response)
            told = (line for line in lines if line.startswith('data: "') or line == "event: ended")
            yield ("ended" if line.startswith("event") else json.loads(line[5:]) for line in told)


def control_in(html, name):
    for tag, inside in re.findall(r"<button([^>]*)>(.*?)</button>", html, re.DOTALL):
        label = re.search(r'aria-label="(.*?)"', tag)
        if unescape(label[1] if label else re.sub(r"<.*?>", "", inside)).strip().startswith(name):
            value = re.search(r"data-value='(.*?)'", tag)
            return {"key": re.search(r'data-key="(\w+)"', tag)[1], "value": value and json.loads(value[1])}
    raise AssertionError(f"There is no button called {name}.")
