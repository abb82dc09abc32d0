"""A run's traces: written as they finish, and taken up again when the user asks."""

from collections.abc import Callable
from dataclasses import replace

from agent_seer.errors import SeerError
from agent_seer.evaluation.results_folder import FILES, RESULTS, TRACES, ResultsFolder, is_of_a_run
from agent_seer.evaluation.traces import Trace

#: Opens the error of a scenario that a run didn't get to.
NOT_RUN = "not run: "


class Journal:
    """`run` names everything that decides what a trace is like, but for the agent's own code."""

    def __init__(self, folder: ResultsFolder, run: str) -> None:
        self._folder = folder
        self._run = run
        self.traces: dict[tuple[str, int], Trace] = {}

    def resumable(self, has_verdict: Callable[[Trace], bool]) -> dict[tuple[str, int], Trace]:
        """The traces that resuming would keep."""
        made = list(filter(is_of_a_run, self._folder.traces()))
        return _with_verdicts(made, has_verdict) if self._is_own(made) else {}

    def open(self, *, resume: bool, fresh: bool, has_verdict: Callable[[Trace], bool]) -> None:
        """Resuming keeps the traces that have a verdict. All that isn't kept is set aside."""
        found = list(self._folder.traces())
        made = list(filter(is_of_a_run, found))
        has_results = (self._folder.path / RESULTS).exists()
        is_cut_short = not has_results or any(trace.error.startswith(NOT_RUN) for trace in found)
        is_same = self._is_own(made)
        if made and is_cut_short and not (fresh or (resume and is_same)):
            raise self._undecided(len(made), is_same)
        if resume and is_same:
            self.traces = _with_verdicts(made, has_verdict)
        if has_results or len(found) > len(self.traces):
            self._folder.set_aside(FILES, as_previous=not self.traces)
        self._folder.write({TRACES: map(Trace.to_line, self.traces.values())})

    def add(self, trace: Trace) -> None:
        trace = replace(trace, run=self._run)
        self._folder.append(trace)
        self.traces[trace.id, trace.repeat] = trace

    def _is_own(self, made: list[Trace]) -> bool:
        return all(trace.run == self._run for trace in made)

    def _undecided(self, count: int, is_same: bool) -> SeerError:
        problem = f"this holds a run that was cut short after {count:,} of its traces"
        mend = "Add --resume to go on with it if the agent is unchanged, or --fresh to start again."
        if not is_same:
            problem += ", and its agent, set or selection was another"
            mend = "Repeat that command with --resume, or add --fresh to start again."
        return SeerError(problem, place=str(self._folder.path), mend=mend)


def _with_verdicts(
    made: list[Trace], has_verdict: Callable[[Trace], bool]
) -> dict[tuple[str, int], Trace]:
    return {(it.id, it.repeat): it for it in made if has_verdict(it)}
