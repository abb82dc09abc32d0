"""Times whole processes, side by side."""

import os
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from memory import Watch


class Timing(NamedTuple):
    seconds: float
    #: Of all its processes together.
    cpu_seconds: float
    #: The peak of all its processes together. It is known only if they were watched.
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:8.2f} s{self.cpu_seconds:8.2f} s CPU{self.megabytes:7.0f} MB"


def once(command: list, folder: Path, *, watched: bool = False) -> Timing:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    watch = Watch(process.pid) if watched else None
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    # Samples can miss a short peak, which the largest process's own record holds.
    # That record starts from this process's own.
    is_its_own = usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = max(watch.peak_megabytes() if watch else 0, is_its_own * usage.ru_maxrss / 1024)
    return Timing(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def medians(commands: dict[str, list], folder: Path, runs: int) -> dict[str, Timing]:
    """The commands take turns, so that a change in the machine's load touches them alike."""
    rounds = [
        {name: once(command, folder, watched=True) for name, command in commands.items()}
        for _ in range(runs)
    ]
    timings = {
        name: Timing(*map(statistics.median, zip(*(it[name] for it in rounds), strict=True)))
        for name in commands
    }
    for name, timing in timings.items():
        print(f"{name:34}{timing}", flush=True)
    return timings
