"""From traces to results, with what the user should be told about them."""

from collections.abc import Mapping, Sequence

from agent_seer.coverage.paths import paths_taken
from agent_seer.evaluation.baseline import change_since
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.metrics import Figure, Graded, exact_share
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite


def scored(
    suite: Suite,
    traces: Sequence[Trace],
    vocabulary: Vocabulary,
    before: Mapping[str, bool] | None = None,
) -> Results:
    """Each trace has the id of a scenario. `before` says which passed in an earlier run."""
    scenarios = {scenario.id: scenario for scenario in suite.scenarios}
    grader = Grader(suite.tools, vocabulary)
    rows = [
        Graded(scenarios[trace.id], trace, grader.grade(scenarios[trace.id], trace))
        for trace in sorted(traces, key=lambda trace: (trace.id, trace.repeat))
    ]
    tested = {row.scenario.id: row.scenario for row in rows if row.verdict.status != "error"}
    change = None if before is None else change_since(before, rows)
    return Results(rows, suite.tools, _coverage(suite, list(tested.values())), change=change)


def _coverage(suite: Suite, tested: Sequence[Scenario]) -> Figure:
    """Without a graph, the only paths that are known are the tools."""
    if suite.graph.paths:
        return exact_share(len(paths_taken(suite.graph, tested)), len(suite.graph.paths))
    called = {call.tool for scenario in tested for call in scenario.expected_tool_calls}
    return exact_share(len(called), len(suite.tools))


def run_warnings(rows: Sequence[Graded], resumed: int, *, is_endpoint: bool) -> tuple[str, ...]:
    warnings = []
    if resumed:
        warnings.append(
            f"Resumed: {resumed:,} of {len(rows):,} traces are from an unfinished run. "
            "If the agent has changed since, run again with --fresh."
        )
    graded = [row for row in rows if row.verdict.status != "error"]
    is_idle = not any(row.verdict.calls for row in graded)
    if is_endpoint and is_idle and any(row.scenario.expected_tool_calls for row in graded):
        warnings.append(
            "The endpoint seems to ignore `tools`: it made no call at all. Check that the model "
            "and the server's chat template support tool calls."
        )
    return tuple(warnings)


def score_warnings(
    kept: Sequence[Trace], strays: Sequence[Trace], scenarios: Sequence[Scenario]
) -> tuple[str, ...]:
    warnings = []
    if strays:
        first = strays[0]
        warnings.append(
            f"Left out: {len(strays):,} of {len(strays) + len(kept):,} traces belong to no "
            f"scenario, first the one with id {first.id!r} at {first.place}."
        )
    if untested := len(scenarios) - len({trace.id for trace in kept}):
        warnings.append(f"Not counted: {untested:,} of {len(scenarios):,} scenarios have no trace.")
    return tuple(warnings)
