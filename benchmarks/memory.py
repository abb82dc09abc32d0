"""The most memory that a process and its descendants hold together. Needs Linux's /proc."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

#: The share of a core that looking may take. Each look walks the processes' page tables.
_MOST_EFFORT = 0.03
_LEAST_PAUSE = 0.02


class Watch(threading.Thread):
    """Samples the sum of proportional set sizes, in which a shared page counts once."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self._pid = pid
        self._ended = threading.Event()
        self._kilobytes = 0
        self.start()

    def run(self) -> None:
        pause = _LEAST_PAUSE
        while not self._ended.wait(pause):
            start = time.thread_time()
            family = list(_family(self._pid))
            held = sum(map(_proportional_size, family))
            # A fork or an exit between two readings would count the shared pages wrongly.
            if family == list(_family(self._pid)):
                self._kilobytes = max(self._kilobytes, held)
            pause = max(_LEAST_PAUSE, (time.thread_time() - start) / _MOST_EFFORT)

    def peak_megabytes(self) -> float:
        """Ends the watch."""
        self._ended.set()
        self.join()
        return self._kilobytes / 1024


def _family(pid: int) -> Iterator[int]:
    yield pid
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from _family(int(child))


def _proportional_size(pid: int) -> int:
    try:
        found = re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    except OSError:
        return 0
    return int(found[1]) if found else 0
