"""The traces in a results folder: written as they finish, and taken up again after a kill."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.evaluation.traces import Trace
from agent_seer.files.writing import replace_files

TRACES, RESULTS, REPORT, JUNIT = "traces.jsonl", "results.json", "report.html", "junit.xml"
PREVIOUS = "previous"
#: In place of a run's name, on traces that were scored from files which are kept elsewhere.
COPY = "copy"


class Journal:
    """`run` names everything that decides what a trace is like."""

    def __init__(self, folder: Path, run: str) -> None:
        self._folder = folder
        self._run = run
        self.traces: dict[tuple[str, int], Trace] = {}

    def open(self, wanted: int, *, fresh: bool) -> None:
        """Keeps the traces of this run, if it was cut short or had errors.

        A run that was finished starts again, because the agent may have changed since.
        """
        with _writing(self._folder):
            found = [
                trace for trace in _read(self._folder) if not trace.error and trace.run != COPY
            ]
            own = {(trace.id, trace.repeat): trace for trace in found if trace.run == self._run}
            is_finished = len(own) >= wanted and (self._folder / RESULTS).exists()
            if not (fresh or is_finished):
                self.traces = own
            if len(found) > len(self.traces):
                set_aside(self._folder)
            for name in (RESULTS, REPORT, JUNIT):
                (self._folder / name).unlink(missing_ok=True)
        replace_files(self._folder, {TRACES: map(Trace.to_line, self.traces.values())})

    def add(self, trace: Trace) -> None:
        trace = replace(trace, run=self._run)
        with _writing(self._folder), (self._folder / TRACES).open("ab") as stream:
            stream.write(trace.to_line().encode())
        self.traces[trace.id, trace.repeat] = trace


def _read(folder: Path) -> Iterator[Trace]:
    with suppress(FileNotFoundError), (folder / TRACES).open("rb") as lines:
        for line in lines:
            # A kill can tear the last line; its scenario is then run again.
            with suppress(ValueError, TypeError, AttributeError):
                yield Trace.from_json(json.loads(line))


def set_aside(folder: Path) -> None:
    """Traces cost time and money, so those that are about to be replaced move to `previous`."""
    with _writing(folder):
        first = next(_read(folder), None)
        if (folder / TRACES).exists() and not (first and first.run == COPY):
            (folder / PREVIOUS).mkdir(exist_ok=True)
            for name in (RESULTS, REPORT, JUNIT, TRACES):
                (folder / PREVIOUS / name).unlink(missing_ok=True)
                with suppress(FileNotFoundError):
                    (folder / name).replace(folder / PREVIOUS / name)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        place, mend = str(error.filename or folder), "Choose another folder with --results."
        raise SeerError(f"can't be written: {error.strerror}", place=place, mend=mend) from None
