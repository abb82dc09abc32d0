"""Spreads independent batches of work over forked processes."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from agent_seer.errors import SeerError

_T = TypeVar("_T")
_R = TypeVar("_R")

#: Each worker builds caches of its own, so more than this cost memory and save little.
_MOST_BY_DEFAULT = 8

#: In a worker, the work and its batches. They are inherited, as closures can't be pickled.
_inherited: tuple[Callable[[Any], Any], Sequence[Any]]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_BY_DEFAULT)


def spread(
    work: Callable[[_T], _R], batches: Sequence[_T], workers: int
) -> Generator[_R, None, None]:
    """What `map` gives. Whatever else the work changes may be lost with its process."""
    with _started(work, batches, min(workers, len(batches)) if workers > 1 else 0) as results:
        yield from results


def together(here: Callable[[], _T], away: Callable[[], _R], *, workers: int) -> tuple[_T, _R]:
    """Both results. Only that of `away` has to be fit for pickling."""
    with _started(lambda _: away(), [None], 1 if workers > 1 else 0) as results:
        return here(), next(results)


@contextmanager
def _started(work: Callable[[_T], _R], batches: Sequence[_T], forks: int) -> Iterator[Iterator[_R]]:
    # A lock that another thread holds at the fork would stay locked in the worker for ever.
    if not forks or not hasattr(os, "fork") or threading.active_count() > 1:
        yield map(work, batches)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(forks, get_context("fork"), _start, (work, batches))
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        yield map(work, batches)
        return
    try:
        yield pool.map(_do, range(len(batches)))
    except BrokenProcessPool:
        problem = "a worker process was ended, perhaps for lack of memory"
        raise SeerError(problem, mend="Set `workers: 1` in seer.yaml.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any], batches: Sequence[Any]) -> None:
    global _inherited
    _inherited = work, batches
    gc.freeze()  # Looking for garbage among inherited objects would copy their pages.
    # Ctrl-C reaches every process. Workers end at once and in silence, and the parent reports it.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The pool's workers would wait for ever on a parent that was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _do(index: int) -> Any:
    work, batches = _inherited
    return work(batches[index])
