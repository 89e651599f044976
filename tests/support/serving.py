"""A real server on loopback, with a thread that stands in for the window's."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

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
