"""Stored runs beside each other, scenario by scenario."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.baseline import Change, Stored, change_since, read_results
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.recordings import read_traces
from agent_seer.evaluation.results_folder import RESULTS, TRACES
from agent_seer.evaluation.traces import Trace
from agent_seer.model.tool import Tool
from agent_seer.secrecy import live_secrets, without


class StoredRun(NamedTuple):
    name: str
    stored: Stored
    #: By scenario, in the order of their repeats.
    traces: dict[str, list[Trace]]


class _AnyTool(Known):
    """Without the set, every call is shown as a tool's, and none is taken for a handoff."""

    def tool(self, called: str) -> Tool:
        return Tool(called, "", {}, {})


def read_run(folder: Path) -> StoredRun:
    if not (folder / RESULTS).is_file():
        mend = "Give folders that `seer-gen run` or `seer-gen score` wrote."
        raise SeerError(f"this is no folder with a {RESULTS}", place=str(folder), mend=mend)
    traces, file, secrets = defaultdict(list), folder / TRACES, live_secrets()
    for trace in read_traces([file] if file.is_file() else [], _AnyTool({})):
        # Traces that were scored in place are as they were recorded.
        traces[trace.id].append(replace(trace, messages=without(secrets, trace.messages)))
    return StoredRun(str(folder), read_results(folder), dict(traces))


@dataclass(frozen=True)
class SideBySide:
    """`shared`, `passed` and `changes` are public. A scenario passes if all its repeats do."""

    runs: Sequence[StoredRun]

    @cached_property
    def _outcomes(self) -> dict[str, dict[str, bool]]:
        every = {run.name: run.stored.outcomes for run in self.runs}
        shared = sorted(set.intersection(*map(set, every.values())))
        return {name: {it: passed[it] for it in shared} for name, passed in every.items()}

    @property
    def shared(self) -> list[str]:
        """The ids of the sure scenarios that every run selected. Only these are counted."""
        return list(self._outcomes[self.runs[0].name])

    @property
    def passed(self) -> dict[str, int]:
        return {name: sum(it.values()) for name, it in self._outcomes.items()}

    @cached_property
    def changes(self) -> dict[str, Change]:
        """For each later run, what it breaks and mends against the first."""
        (_, first), *others = self._outcomes.items()
        return {name: change_since(first, it) for name, it in others}
