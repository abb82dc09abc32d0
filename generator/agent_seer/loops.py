"""Running asynchronous work from synchronous code."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

_T = TypeVar("_T")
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
        runner.get_loop().set_default_executor(_Daemons())
        atexit.register(runner.get_loop().close)
    try:
        return _outside_a_loop(partial(runner.run, work, context=copy_context()))
    finally:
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


class _Daemons(ThreadPoolExecutor):
    """A daemon for each job: code that hangs must hold up neither the run nor the exit."""

    def submit(self, work: Callable[..., _T], /, *given: Any, **options: Any) -> "Future[_T]":
        future: Future[_T] = Future()

        def settle() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*given, **options))
                except StopIteration as error:  # No asyncio future can hold it.
                    held = RuntimeError(repr(error))
                    future.set_exception(held.with_traceback(error.__traceback__))
                except BaseException as error:
                    future.set_exception(error)

        threading.Thread(target=settle, daemon=True).start()
        return future
