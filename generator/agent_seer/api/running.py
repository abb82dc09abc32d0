"""Running an agent against a set, and saying beforehand what that will cost."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from agent_seer.api.evaluation import results_folder, unheard
from agent_seer.api.planning import Choice, Plan
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.evaluation.baseline import read_results
from agent_seer.evaluation.cost import Allowance, Estimate
from agent_seer.evaluation.journal import NOT_RUN, Journal
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import FILES, TRACES, ResultsFolder
from agent_seer.evaluation.scoring import run_warnings, scored
from agent_seer.evaluation.traces import Trace
from agent_seer.reports.results import result_files


def estimate(
    config: Config,
    *,
    results: str | Path | None = None,
    resume: bool = False,
    **choice: Unpack[Choice],
) -> Estimate:
    """What `run` would take with these options. It starts no agent, and writes nothing."""
    plan = Plan(config, **choice)
    folder = ResultsFolder(results_folder(config, results, choice.get("shard")), False, unheard)
    kept = Journal(folder, plan.name).resumable(plan.has_verdict) if resume else {}
    return plan.estimate(plan.jobs(but=kept))


def run(
    config: Config,
    *,
    results: str | Path | None = None,
    baseline: str | Path | None = None,
    resume: bool = False,
    fresh: bool = False,
    max_tokens: int | None = None,
    starting: Callable[[Estimate], None] = unheard,
    progress: Callable[[int, int], None] | None = None,
    moved: Callable[[str], None] = unheard,
    **choice: Unpack[Choice],
) -> Results:
    """Runs `agent`, or else the configured one, and writes the results folder.

    Where that holds a run which was cut short, `resume` or `fresh` is needed. `moved` is handed a
    line on where earlier results went. Scenarios with doubts are run only if `doubtful`, and then
    reported apart.
    """
    if resume and fresh:
        raise SeerError("a run can't both resume and start again", mend="Give --resume or --fresh.")
    plan = Plan(config, **choice)
    before = read_results(Path(baseline)).graded if baseline else None
    agent, cap = plan.agent(), plan.settings.max_tokens if max_tokens is None else max_tokens
    if cap is not None and not agent.counts_tokens:
        problem = "the tokens of a function or a command can't be counted"
        raise SeerError(problem, place="--max-tokens", mend="Limit the run with --budget.")
    path = results_folder(config, results, choice.get("shard"))
    folder = ResultsFolder(path, plan.opened.private, moved)
    journal = Journal(folder, plan.name)
    keys = sorted((scenario.id, repeat) for scenario, repeat in plan.jobs())
    report = progress or (lambda done, total: None)

    def done(trace: Trace) -> None:
        journal.add(trace)
        report(len(journal.traces), len(keys))

    with folder.held(FILES, plan.opened.inputs):
        journal.open(resume=resume, fresh=fresh, has_verdict=plan.has_verdict)
        resumed, jobs = len(journal.traces), plan.jobs(but=journal.traces)
        starting(plan.estimate(jobs))
        report(resumed, len(keys))
        allowance = None if cap is None else Allowance(cap)
        fatal = plan.runner.run(agent, jobs, done, allowance)
        traces = [
            journal.traces.get(key) or Trace(key[0], [], key[1], error=f"{NOT_RUN}{fatal}")
            for key in keys
        ]
        found = scored(plan.opened.suite, plan.selection, traces, plan.runner.grader, before)
        noticed = run_warnings([*found.rows, *found.doubtful_rows], resumed, agent.if_idle)
        found = replace(found, warnings=(*plan.warnings, *agent.warnings, *noticed))
        folder.write({TRACES: map(Trace.to_line, traces), **result_files(found)})
    if fatal:
        raise fatal
    return found
