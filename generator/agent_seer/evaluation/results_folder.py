"""A results folder: one command at a time works in it, and no earlier result is lost."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from agent_seer.errors import SeerError
from agent_seer.evaluation.traces import Trace
from agent_seer.files.ownership import (
    is_replaceable,
    marked,
    marked_json,
    marked_lines,
    marked_page,
    require_replaceable,
)
from agent_seer.files.writing import recover, replace_files, writing_in

TRACES, RESULTS, REPORT, JUNIT = "traces.jsonl", "results.json", "report.html", "junit.xml"
#: In place of a run's name, on traces that were scored from files which are kept elsewhere.
COPY = "copy"
#: How each file is known as ours. They are moved in this order, so the traces go last.
FILES = {
    RESULTS: marked_json("metrics"),
    REPORT: marked_page("Results"),
    JUNIT: marked('<testsuite name="agent-seer"'),
    TRACES: marked_lines("repeat|error|stopped|malformed|calls_only|tokens|seconds|run|messages"),
}
_PREVIOUS = "previous"
_LOCK = ".seer-lock"


def is_of_a_run(trace: Trace) -> bool:
    """It is neither a copy, nor the stand-in for a scenario that a run didn't get to."""
    return trace.run not in ("", COPY)


@dataclass(frozen=True)
class ResultsFolder:
    path: Path
    private: bool
    #: Is told where earlier results went.
    say: Callable[[str], None]

    @contextmanager
    def held(self, names: Collection[str], inputs: Iterable[Path]) -> Iterator[None]:
        """For a command that will write the files of these names."""
        self._require_ours(names, inputs)
        lock = FileLock(self.path / _LOCK, blocking=False)
        with self._writing():
            try:
                lock.acquire()
            except Timeout:
                problem = "another seer-gen is working in this folder"
                mend = "Wait for it, or name another place with --results."
                raise SeerError(problem, place=str(self.path), mend=mend) from None
        try:
            recover(self.path)
            yield
        finally:
            lock.release()

    def write(self, files: Mapping[str, Iterable[str]]) -> None:
        self._require_ours(files, ())  # Another program may have written here during a long run.
        replace_files(self.path, files, private=self.private)

    def append(self, trace: Trace) -> None:
        with self._writing(), (self.path / TRACES).open("ab") as stream:
            stream.write(trace.to_line().encode())

    def traces(self) -> Iterator[Trace]:
        with suppress(FileNotFoundError), (self.path / TRACES).open("rb") as lines:
            for line in lines:
                # A kill can tear the last line; its scenario is then run again.
                with suppress(ValueError, TypeError, AttributeError):
                    yield Trace.from_json(json.loads(line))

    def holds(self, name: str, text: str) -> bool:
        file = self.path / name
        return file.is_file() and file.read_bytes() == text.encode(errors="backslashreplace")

    def set_aside(self, names: Collection[str], *, as_previous: bool) -> None:
        """The last run goes to `previous`, and all else to a numbered folder inside that."""
        previous = self.path / _PREVIOUS
        with self._writing():
            if not _present(self.path, names):
                return
            is_free = all(is_replaceable(previous / name, it) for name, it in FILES.items())
            if not (as_previous and is_free and any(map(is_of_a_run, self.traces()))):
                self.say(f"The earlier results are now in {_moved(self.path, names, previous)}.")
                return
            if _present(previous, FILES):
                self.say(
                    f"The run that was in {previous} is now in {_moved(previous, FILES, previous)}."
                )
            _move(self.path, names, previous)
            self.say(f"The earlier run is now in {previous}.")

    def is_in_previous(self, file: Path) -> bool:
        return file.resolve().parent == (self.path / _PREVIOUS).resolve()

    def _require_ours(self, names: Iterable[str], inputs: Iterable[Path]) -> None:
        require_replaceable({self.path / name: FILES[name] for name in names}, inputs, "--results")

    def _writing(self) -> AbstractContextManager[None]:
        return writing_in(self.path, str(self.path), private=self.private)


def _present(folder: Path, names: Iterable[str]) -> list[str]:
    return [name for name in names if (folder / name).is_file() and (folder / name).stat().st_size]


def _moved(source: Path, names: Collection[str], parent: Path) -> Path:
    """Into a new folder, numbered after the last one in the parent."""
    numbers = (int(path.name) for path in parent.glob("*") if path.name.isdecimal())
    target = parent / str(max(numbers, default=0) + 1)
    _move(source, names, target)
    return target


def _move(source: Path, names: Collection[str], target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in _present(source, (name for name in FILES if name in names)):
        (source / name).replace(target / name)
