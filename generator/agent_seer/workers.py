"""Spreads independent batches of work over forked processes."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import BinaryIO, Generic, TypeVar

from agent_seer.errors import SeerError
from agent_seer.forks import Forks, forked

_T = TypeVar("_T")
_R = TypeVar("_R")

#: Each worker builds caches of its own, so more than this cost memory and save little.
_MOST_BY_DEFAULT = 8
_TICKET_BYTES = 2
#: So many fit in the smallest pipe.
_MOST_TICKETS = 2048


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_BY_DEFAULT)


@contextmanager
def spread(work: Callable[[_T], _R], batches: Sequence[_T], workers: int) -> Iterator[Iterator[_R]]:
    """The result of each batch, in any order; or the SeerError of the first batch that has one.

    The forks begin at once, and this process joins them when it asks for results. What the work
    changes in a fork is lost.
    """
    owed = dict(enumerate(batches))

    def done() -> Iterator[tuple[int, _R]]:
        while ticket := queue.read(_TICKET_BYTES):
            index = int.from_bytes(ticket)
            yield index, work(batches[index])

    def gathered() -> Iterator[tuple[int, _R]]:
        for result in _until_error(done()) if forks.pids else ():
            yield result
            yield from forks.results(wait=False)
        yield from forks.results(wait=True)

    def results() -> Iterator[_R]:
        for index, result in gathered():
            del owed[index]
            yield result
        # What is left has failed somewhere, or nothing was forked. In order, the first fails first.
        for batch in owed.values():
            yield work(batch)

    with _tickets(len(batches)) as queue, forked(done, min(workers, len(batches)) - 1) as forks:
        yield results()


def _tickets(count: int) -> BinaryIO:
    """A pipe of numbers, each of which only one process gets."""
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as stream:
        stream.writelines(it.to_bytes(_TICKET_BYTES) for it in range(min(count, _MOST_TICKETS)))
    return os.fdopen(reading, "rb", buffering=0)


def _until_error(results: Iterator[_R]) -> Iterator[_R]:
    try:
        yield from results
    except SeerError:
        return


class Ahead(Generic[_R]):
    """What some steps yield, which a second process works out while this one does other things.

    Steps that it doesn't get to, as when one raises, are taken here when they are asked for.
    """

    def __init__(self, steps: Callable[[], Iterator[_R]], forks: Forks) -> None:
        self._forks = forks
        self._results = self._gathered(steps)

    def __next__(self) -> _R:
        return next(self._results)

    def meanwhile(self, chores: Iterable[object]) -> None:
        """Goes through the chores until the next result is there. They only save time later."""
        waiting = iter(chores)
        with suppress(StopIteration):
            while self._forks.pids and not self._forks.has_news():
                next(waiting)

    def _gathered(self, steps: Callable[[], Iterator[_R]]) -> Iterator[_R]:
        given = 0
        for result in self._forks.results(wait=True):
            given += 1
            yield result
        yield from islice(steps(), given, None)


@contextmanager
def ahead(steps: Callable[[], Iterator[_R]], *, workers: int) -> Iterator[Ahead[_R]]:
    with forked(steps, min(workers - 1, 1)) as forks:
        yield Ahead(steps, forks)
