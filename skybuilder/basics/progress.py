"""Reading that pauses now and then, so that a window can show progress and cancel it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Y = TypeVar("Y")
Steps = Generator[float, None, T]  # Yields the share that is done.
STRIDE = 250  # Rows between pauses. A shorter table has none.


def reporting(report: Y, steps: Steps[T]) -> Generator[Y, None, T]:
    """The same steps, yielding that in the place of their own progress."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        yield report


def finish(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
