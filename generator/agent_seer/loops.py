"""Running asynchronous work from synchronous code, and the reverse."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import TypeVar

_T = TypeVar("_T")
_MOST_THREADS = 256
_IDLE: list[asyncio.Runner] = []


def run_to_end(work: Coroutine[object, object, _T]) -> _T:
    """Also from a notebook or an async test, where this thread has a loop already."""
    return _outside_a_loop(partial(asyncio.run, work))


def run_on_lasting_loop(work: Coroutine[object, object, _T]) -> _T:
    """As `run_to_end`, on the loop of the last call: an agent's open connections belong to it."""
    try:
        runner = _IDLE.pop()
    except IndexError:
        runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        atexit.register(runner.close)
    # Frameworks run synchronous code in these. Threads that stayed would keep a build from forking.
    threads = ThreadPoolExecutor(_MOST_THREADS)
    runner.get_loop().set_default_executor(threads)
    try:
        return _outside_a_loop(partial(runner.run, work, context=copy_context()))
    finally:
        threads.shutdown(wait=False)
        _IDLE.append(runner)


def _outside_a_loop(work: Callable[[], _T]) -> _T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(work).result()
    return work()


def in_thread(work: Callable[[], _T]) -> "asyncio.Future[_T]":
    """A daemon, not a pool: a function that hangs must hold up neither the run nor the exit."""
    future: Future[_T] = Future()

    def settle() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except StopIteration as error:  # No asyncio future can hold it.
                future.set_exception(RuntimeError(repr(error)).with_traceback(error.__traceback__))
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=copy_context().run, args=(settle,), daemon=True).start()
    return asyncio.wrap_future(future)
