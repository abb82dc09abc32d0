"""The trace of a served scenario, which is written anew after every call."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from agent_seer.evaluation.traces import Trace
from agent_seer.files.ownership import marked_lines, require_replaceable
from agent_seer.files.writing import write_atomic, writing_in

# The copies that `score` makes of such traces name a run between these two keys.
_IS_SERVED = marked_lines('calls_only": true, "messages')


class ServedTrace:
    def __init__(self, file: Path, inputs: list[Path], *, private: bool) -> None:
        require_replaceable({file: _IS_SERVED}, inputs, "--trace")
        self._file = file
        self._private = private
        self._written = b""

    def record(self, trace: Trace) -> Path | None:
        """Gives the place where another session's trace went, if one was in the way."""
        file, kept = self._file, None
        with writing_in(file.parent, str(file), private=self._private):
            if file.exists() and file.read_bytes() not in (b"", self._written):
                names = (
                    file.parent / "previous" / f"{file.stem}.{n}{file.suffix}" for n in count(1)
                )
                kept = next(name for name in names if not name.exists())
                kept.parent.mkdir(exist_ok=True)
                file.replace(kept)
        line = replace(trace, calls_only=True).to_line()
        write_atomic(file, line, private=self._private)
        self._written = line.encode()
        return kept
