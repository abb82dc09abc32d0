"""Spreads independent batches of work over forked processes."""

import gc
import mmap
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from agent_seer.errors import SeerError

if TYPE_CHECKING:
    from concurrent.futures import Future

_T = TypeVar("_T")
_R = TypeVar("_R")

#: Each worker builds caches of its own, so more than this cost memory and save little.
_MOST_BY_DEFAULT = 8
#: How long the thread that takes results waits for its turn. A worker waits for it meanwhile.
_SWITCH_SECONDS = 0.0002

#: In a forked worker, its job. It is inherited, as a closure can't be pickled.
_job: Callable[[int], Any]


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(cores or 1, _MOST_BY_DEFAULT)


def spread(
    work: Callable[[_T], _R], batches: Sequence[_T], workers: int
) -> Generator[_R, None, None]:
    """The result of each batch, in any order; or the SeerError of the first batch that has one.

    This process is one of the workers, and takes batches from the end. What the work changes
    in any other is lost. A batch that two take at the same moment is done twice and given once.
    """
    taken = mmap.mmap(-1, len(batches) + 1)

    def take(index: int) -> bool:
        is_free = not taken[index]
        taken[index] = True
        return is_free

    def job(index: int) -> _R | None:
        return work(batches[index]) if take(index) else None

    with taken, _forked(job, len(batches), min(workers, len(batches)) - 1) as futures:
        if not futures:
            yield from map(work, batches)
        waiting = deque(enumerate(futures))
        while waiting:
            if waiting[0][1].done() or not take(waiting[-1][0]):
                yield waiting.popleft()[1].result()
                continue
            try:
                yield work(batches[waiting.pop()[0]])
            except SeerError:
                for _, earlier in waiting:
                    earlier.result()
                raise


def together(here: Callable[[], _T], away: Callable[[], _R], *, workers: int) -> tuple[_T, _R]:
    """Both results. Only that of `away` has to be fit for pickling."""
    with _forked(lambda _: away(), 1, min(workers - 1, 1)) as futures:
        return here(), futures[0].result() if futures else away()


@contextmanager
def _forked(job: Callable[[int], Any], count: int, forks: int) -> Iterator[list["Future[Any]"]]:
    """The job's result for each number below `count`; none where nothing can be forked."""
    # A lock that another thread holds at the fork would stay locked in the worker for ever.
    if forks < 1 or not hasattr(os, "fork") or threading.active_count() > 1:
        yield []
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(forks, get_context("fork"), _start, (job,))
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        yield []
        return
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield [pool.submit(_do, index) for index in range(count)]
    except BrokenProcessPool:
        problem = "a worker process was ended, perhaps for lack of memory"
        raise SeerError(problem, mend="Set `workers: 1` in seer.yaml.") from None
    finally:
        sys.setswitchinterval(usual)
        pool.shutdown(cancel_futures=True)


def _start(job: Callable[[int], Any]) -> None:
    global _job
    _job = job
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
    return _job(index)
