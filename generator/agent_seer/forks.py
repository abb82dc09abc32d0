"""Forked copies of this process, and the way by which their results come back.

A process pool takes longer to import, start and stop than a small run can spare, and its threads
would contend with the work that this process does meanwhile.
"""

import gc
import os
import pickle
import select
import signal
import struct
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Any

from agent_seer.errors import SeerError

#: Says where a result lies: the file's descriptor, the offset and the size.
_NOTE = struct.Struct("qqq")


class Forks:
    """Each fork writes to a file of its own, so that it never waits for this process to read."""

    def __init__(self) -> None:
        self.pids: list[int] = []
        self.notes = -1

    def results(self, *, wait: bool) -> Iterator[Any]:
        """Those that are there; with `wait`, all that are to come."""
        while self.pids and (wait or self.has_news()):
            if note := os.read(self.notes, _NOTE.size):
                file, offset, size = _NOTE.unpack(note)
                yield pickle.loads(os.pread(file, size, offset))
            elif self.reap():
                problem = "a worker process was ended, perhaps for lack of memory"
                raise SeerError(problem, mend="Set `workers: 1` in seer.yaml.")

    def has_news(self) -> bool:
        poll = select.poll()
        poll.register(self.notes, select.POLLIN)
        return bool(poll.poll(0))

    def reap(self) -> bool:
        """Waits for the forks to end. Was any of them killed?"""
        killed = False
        while self.pids:
            with suppress(ChildProcessError):  # The host program may reap its own children.
                killed |= bool(os.waitpid(self.pids.pop(), 0)[1])
        return killed


@contextmanager
def forked(job: Callable[[], Iterable[Any]], count: int) -> Iterator[Forks]:
    """Up to so many forks, each of which does the job. They end with the block at the latest.

    A fork whose job raises just stops. Whoever misses a result must do that work again.
    """
    forks = Forks()
    with ExitStack() as stack:
        stack.callback(forks.reap)
        # A lock that another thread holds at the fork would stay locked in the copy for ever.
        if count > 0 and hasattr(os, "fork") and threading.active_count() == 1:
            with suppress(OSError):  # There may be no room for another process or file.
                _start(forks, job, count, stack)
        yield forks


def _start(forks: Forks, job: Callable[[], Iterable[Any]], count: int, stack: ExitStack) -> None:
    with ExitStack() as theirs:
        forks.notes, noting = os.pipe()
        stack.callback(os.close, forks.notes)
        theirs.callback(os.close, noting)
        lifeline, held = os.pipe()
        stack.callback(os.close, held)
        theirs.callback(os.close, lifeline)
        for _ in range(count):
            file = stack.enter_context(tempfile.TemporaryFile())
            if pid := os.fork():
                forks.pids.append(pid)
                continue
            try:
                os.close(held)
                _settle_in(lifeline)
                _send(job(), file, noting)
            finally:
                os._exit(0)


def _settle_in(lifeline: int) -> None:
    gc.freeze()  # Looking for garbage among inherited objects would copy their pages.
    # Ctrl-C reaches every process. Forks end at once and in silence, and the parent reports it.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_when_cut, args=(lifeline,), daemon=True).start()


def _end_when_cut(lifeline: int) -> None:
    """The pipe closes when the parent needs no more, or is killed."""
    os.read(lifeline, 1)
    os._exit(0)


def _send(results: Iterable[Any], file: IO[bytes], noting: int) -> None:
    for result in results:
        offset = file.tell()
        pickle.dump(result, file, pickle.HIGHEST_PROTOCOL)
        file.flush()
        os.write(noting, _NOTE.pack(file.fileno(), offset, file.tell() - offset))
