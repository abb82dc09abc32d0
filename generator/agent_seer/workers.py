"""Spreads independent batches of work over a pool of processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from agent_seer.errors import SeerError

_T = TypeVar("_T")
_R = TypeVar("_R")

#: In a worker, what it does to a batch. It is inherited, since templates can't be pickled.
_work: Callable[[Any], Any]


def spread(work: Callable[[_T], _R], batches: Sequence[_T], workers: int) -> Iterator[_R]:
    """The result of each batch, in order. What the work changes in a worker is lost."""
    # A fork beside another thread can inherit a lock that is never released.
    may_fork = "fork" in multiprocessing.get_all_start_methods() and threading.active_count() == 1
    if workers < 2 or not may_fork:
        yield from map(work, batches)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _begin, (work,))
    try:
        yield from pool.map(_do, batches)
    except BrokenExecutor:
        mend = "If it ran out of memory, set `workers: 1`."
        raise SeerError("a worker process was killed", mend=mend) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # The main process reports an interruption.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever once the main process has been killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGKILL)


def _do(batch: object) -> Any:
    return _work(batch)
