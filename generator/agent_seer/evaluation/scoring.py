"""From traces to results, with what the user should be told about them."""

from collections.abc import Mapping, Sequence

from agent_seer.coverage.paths import paths_taken
from agent_seer.evaluation.baseline import change_since, outcomes
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.idle import idle_passes
from agent_seer.evaluation.metrics import Figure, Graded, exact_share
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import TRACES
from agent_seer.evaluation.selection import Selection
from agent_seer.evaluation.traces import Trace
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite


def scored(
    suite: Suite,
    selection: Selection,
    traces: Sequence[Trace],
    grader: Grader,
    before: Mapping[str, bool] | None = None,
) -> Results:
    """Each trace has a taken scenario's id. `before` says which passed in an earlier run."""
    scenarios = {scenario.id: scenario for scenario in selection.taken}
    graded = [
        Graded(scenarios[trace.id], trace, grader.grade(scenarios[trace.id], trace))
        for trace in sorted(traces, key=lambda trace: (trace.id, trace.repeat))
    ]
    sure = {name: scenario for name, scenario in scenarios.items() if not scenario.doubts}
    doubtful = [it.id for it in (*selection.taken, *selection.passed_over) if it.doubts]
    rows = [row for row in graded if not row.scenario.doubts]
    missing = sorted(sure.keys() - {trace.id for trace in traces})
    tested = {row.scenario.id: row.scenario for row in rows if row.verdict.status != "error"}
    statuses = ((row.scenario.id, row.verdict.status) for row in rows)
    return Results(
        rows,
        suite.tools,
        _coverage(suite, list(tested.values())),
        idle_passes(sure.values(), grader),
        change=None
        if before is None
        else change_since(before, outcomes(statuses, missing), doubtful),
        untraced=[scenarios[name] for name in missing],
        doubtful_rows=[row for row in graded if row.scenario.doubts],
        passed_over=sorted(scenario.id for scenario in selection.passed_over),
    )


def _coverage(suite: Suite, tested: Sequence[Scenario]) -> Figure:
    """Without a graph, the only paths that are known are the tools."""
    if suite.graph.paths:
        return exact_share(len(paths_taken(suite.graph, tested)), len(suite.graph.paths))
    called = {call.tool for scenario in tested for call in scenario.expected_tool_calls}
    return exact_share(len(called), len(suite.tools))


def run_warnings(rows: Sequence[Graded], resumed: int, if_idle: str) -> tuple[str, ...]:
    warnings = []
    if resumed:
        warnings.append(
            f"Resumed: {resumed:,} of {len(rows):,} traces are from an earlier run. "
            "If the agent has changed since, run again without --resume."
        )
    graded = [row for row in rows if row.verdict.status != "error"]
    graded = [row for row in graded if row.verdict.calls or not row.trace.stopped]
    is_idle = not any(row.verdict.calls for row in graded)
    if is_idle and any(row.scenario.expected_tool_calls for row in graded):
        warnings.append(if_idle)
    return tuple(warnings)


def score_warnings(
    found: Results, placed: Sequence[Trace], strays: Sequence[Trace]
) -> tuple[str, ...]:
    warnings = []
    if strays:
        first = strays[0]
        warnings.append(
            f"Left out: {len(strays):,} of {len(strays) + len(placed):,} traces belong to no "
            f"scenario, first the one with id {first.id!r} at {first.place}."
        )
    passed_over = set(found.passed_over)
    if ungraded := sum(trace.id in passed_over for trace in placed):
        warnings.append(
            f"Not graded: {ungraded:,} of {len(placed):,} traces are of doubtful scenarios. They "
            f"are kept in {TRACES}, and --doubtful grades them."
        )
    if missing := found.missing:
        warnings.append(
            f"Missing: {len(missing):,} of {found.figures['task_success'].whole:,} scenarios have "
            "no trace, and count as not passed. To score only some, select them with --id, "
            "--kind, --tool, --difficulty, --budget or --shard."
        )
    return tuple(warnings)
