"""Running an agent against a set, scoring recorded traces, and serving the simulated tools."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from agent_seer.api.sets import Opened, open_set, trace_files
from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.coverage.doubts import doubt_text
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.baseline import read_baseline
from agent_seer.evaluation.checks import load_checks
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.journal import NOT_RUN, Journal
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.recordings import read_traces
from agent_seer.evaluation.redaction import without_secrets
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import COPY, FILES, RESULTS, TRACES, ResultsFolder
from agent_seer.evaluation.scoring import run_warnings, score_warnings, scored
from agent_seer.evaluation.selection import filtered, placed, selected
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import digest
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.profile.responses import with_fakes
from agent_seer.reports.results import result_files
from agent_seer.secrecy import live_secrets


def _unheard(_: str) -> None:
    pass


def run(
    config: Config,
    *,
    agent: Callable[..., object] | None = None,
    results: str | Path | None = None,
    set_file: str | Path | None = None,
    ids: Iterable[str] = (),
    kinds: Iterable[str] = (),
    tools: Iterable[str] = (),
    difficulties: Iterable[str] = (),
    budget: int | None = None,
    shard: tuple[int, int] | None = None,
    doubtful: bool = False,
    baseline: str | Path | None = None,
    resume: bool = False,
    fresh: bool = False,
    allow_stale: bool = False,
    progress: Callable[[int, int], None] | None = None,
    moved: Callable[[str], None] = _unheard,
) -> Results:
    """Runs `agent(messages, tools)`, or else the configured agent, and writes the results folder.

    Where that holds a run which was cut short, `resume` or `fresh` is needed. `moved` is handed a
    line on where earlier results went. Scenarios with doubts are run only if `doubtful`, and then
    reported apart.
    """
    from agent_seer.evaluation.agents import configured_agent
    from agent_seer.evaluation.agents.function import function_agent
    from agent_seer.evaluation.runner import Runner
    from agent_seer.wording.answers import Answers

    if resume and fresh:
        raise SeerError("a run can't both resume and start again", mend="Give --resume or --fresh.")
    suite, rules, inputs, private, warnings = _opened(config, set_file, allow_stale)
    filters = {"id": ids, "kind": kinds, "tool": tools, "difficulty": difficulties}
    selection = selected(suite, config, budget, shard, doubtful=doubtful, **filters)
    before = read_baseline(Path(baseline)) if baseline else None
    chosen = selection.taken
    tested = function_agent(agent) if agent else configured_agent(config.agent, config.folder)
    settings, grader = RunSettings(**config.run), _grader(config, suite, rules)
    answers = Answers.load((it.language for it in chosen), config.templates)
    offering = Offering(suite.tools, settings.distractors)
    runner = Runner(offering, grader, answers, settings, config.agent.get("system", ""))
    jobs = {(s.id, repeat): (s, repeat) for repeat in range(settings.repeats) for s in chosen}
    # If the run is cut short, what it has done should be what counts.
    jobs = dict(sorted(jobs.items(), key=lambda job: bool(job[1][0].doubts)))
    folder = ResultsFolder(results_folder(config, results, shard), private, moved)
    journal = Journal(folder, _run_name(config, agent, suite, chosen))
    report = progress or (lambda done, total: None)

    def has_verdict(trace: Trace) -> bool:
        return not trace.error or grader.grade(jobs[trace.id, 0][0], trace).status != "error"

    def done(trace: Trace) -> None:
        journal.add(trace)
        report(len(journal.traces), len(jobs))

    with folder.held(FILES, inputs):
        journal.open(resume=resume, fresh=fresh, has_verdict=has_verdict)
        resumed = len(journal.traces)
        report(resumed, len(jobs))
        fatal = runner.run(
            tested, [it for key, it in jobs.items() if key not in journal.traces], done
        )
        traces = [
            journal.traces.get(key) or Trace(key[0], [], key[1], error=f"{NOT_RUN}{fatal}")
            for key in sorted(jobs)
        ]
        found = scored(suite, selection, traces, grader, before)
        rows = [*found.rows, *found.doubtful_rows]
        warnings += run_warnings(rows, resumed, is_endpoint=not agent and "url" in config.agent)
        found = replace(found, warnings=warnings)
        folder.write({TRACES: map(Trace.to_line, traces), **result_files(found)})
    if fatal:
        raise fatal
    return found


def score(
    config: Config,
    traces: str | Path | Iterable[str | Path],
    *,
    results: str | Path | None = None,
    set_file: str | Path | None = None,
    ids: Iterable[str] = (),
    kinds: Iterable[str] = (),
    tools: Iterable[str] = (),
    difficulties: Iterable[str] = (),
    budget: int | None = None,
    shard: tuple[int, int] | None = None,
    doubtful: bool = False,
    baseline: str | Path | None = None,
    allow_stale: bool = False,
    moved: Callable[[str], None] = _unheard,
) -> Results:
    """Grades the traces in one or more files or folders, and writes the results folder.

    A sure scenario that the filters select, and that has no trace, counts as not passed. The
    traces of scenarios with doubts are kept, but graded only if `doubtful`, and then apart.
    """
    suite, rules, inputs, private, warnings = _opened(config, set_file, allow_stale)
    filters = {"id": ids, "kind": kinds, "tool": tools, "difficulty": difficulties}
    selection = selected(suite, config, budget, shard, doubtful=doubtful, **filters)
    before = read_baseline(Path(baseline)) if baseline else None
    grader = _grader(config, suite, rules)
    files = trace_files([traces] if isinstance(traces, str | Path) else traces)
    folder = ResultsFolder(results_folder(config, results, shard), private, moved)
    is_in_place = [file.resolve() for file in files] == [(folder.path / TRACES).resolve()]
    names = [name for name in FILES if not (is_in_place and name == TRACES)]
    with folder.held(names, [*inputs, *files]):
        known, strays = _placed(files, suite)
        wanted = {it.id: it for it in (*selection.taken, *selection.passed_over)}
        secrets = live_secrets()
        kept = [
            without_secrets(it, wanted[it.id], suite.tools, secrets)
            for it in known
            if it.id in wanted
        ]
        graded = [it for it in kept if doubtful or not wanted[it.id].doubts]
        found = scored(suite, selection, graded, grader, before)
        found = replace(found, warnings=warnings + score_warnings(found, known, strays))
        written = result_files(found)
        if not is_in_place:
            written[TRACES] = [replace(trace, run=COPY).to_line() for trace in kept]
        if not all(folder.holds(it, "".join(written[it])) for it in {RESULTS, TRACES} & {*names}):
            is_free = not (is_in_place or any(map(folder.is_in_previous, files)))
            folder.set_aside(names, as_previous=is_free)
        folder.write(written)
    return found


def serve(
    config: Config,
    scenario: str,
    *,
    port: int | None = None,
    trace: str | Path | None = None,
    set_file: str | Path | None = None,
    allow_stale: bool = False,
    ready: Callable[[str], None] = _unheard,
) -> None:
    """Offers a scenario's tools over MCP: on stdio until the client leaves, or else on a port.

    The trace is written once a client lists the tools, and after every call. `ready` is handed a
    few lines on what is being served, and one on where an earlier session's trace went.
    """
    from agent_seer.evaluation.served import ServedTrace
    from agent_seer.evaluation.server import mcp_server, require_mcp, serve_http, serve_stdio
    from agent_seer.evaluation.session import Session
    from agent_seer.loops import run_to_end

    require_mcp()
    suite, rules, inputs, private, warnings = _opened(config, set_file, allow_stale)
    chosen, *others = filtered(suite.scenarios, id=scenario)
    if others:
        raise SeerError(
            f"{scenario!r} matches several scenarios", mend=f"Name one, such as {chosen.id!r}."
        )
    offering = Offering(suite.tools, RunSettings(**config.run).distractors)
    session = Session(chosen, offering, Vocabulary(rules))
    session.tell(chosen.task)
    name = f"{re.sub(r'[^A-Za-z0-9_.=-]', '_', chosen.id)[:100]}-{digest(chosen.id)}.jsonl"
    file = Path(trace) if trace else results_folder(config, None) / "served" / name
    served = ServedTrace(file, inputs, private=private)

    def record() -> None:
        if kept := served.record(session.trace()):
            ready(f"The earlier session's trace is now in {kept}.")

    def announce(address: str) -> None:
        lines = [f"Serving on {address}", f"Recording in {file}", chosen.env, *chosen.messages]
        lines += (f"Doubtful, so in no score. {doubt_text(it)}" for it in chosen.doubts)
        ready("\n".join([*lines, *warnings]))

    server = mcp_server(lambda _: session, instructions=chosen.env, after_use=record)
    run_to_end(
        serve_stdio(server, announce) if port is None else serve_http(server, port, announce)
    )


def results_folder(
    config: Config, given: str | Path | None, shard: tuple[int, int] | None = None
) -> Path:
    if given:
        return Path(given)
    folder = config.folder / RunSettings(**config.run).results
    return folder / f"shard-{shard[0]}-of-{shard[1]}" if shard else folder


def _opened(config: Config, set_file: str | Path | None, allow_stale: bool) -> Opened:
    opened = open_set(config, set_file, allow_stale=allow_stale)
    return opened._replace(
        suite=replace(opened.suite, tools=with_fakes(opened.suite.tools, opened.rules))
    )


def _grader(config: Config, suite: Suite, rules: Rules) -> Grader:
    return Grader(suite.tools, Vocabulary(rules), load_checks(config.checks, config.folder))


def _placed(files: Sequence[Path], suite: Suite) -> tuple[list[Trace], list[Trace]]:
    kept, strays = placed(read_traces(files, Known(suite.tools, suite.scenarios)), suite.scenarios)
    if kept:
        return kept, strays
    if not strays:
        raise SeerError("there are no traces", place=", ".join(map(str, files)))
    nearest = suggest(strays[0].id, (scenario.id for scenario in suite.scenarios))
    mend = f"Give each its scenario's `id`. {nearest}"
    raise SeerError("no trace belongs to a scenario of the set", place=strays[0].place, mend=mend)


def _run_name(config: Config, agent: object, suite: Suite, chosen: Sequence[Scenario]) -> str:
    """Patience and concurrency are left out, so that they can be changed for a second try."""
    settings = RunSettings(**config.run)
    return digest(
        [
            [getattr(agent, "__module__", ""), getattr(agent, "__qualname__", "")],
            {
                k: v
                for k, v in config.agent.items()
                if k not in ("timeout", "retries", "api_key_env")
            },
            [settings.distractors, settings.max_steps, settings.repeats],
            [[tool.name, tool.description, tool.published] for tool in suite.tools.values()],
            [scenario.to_json() for scenario in chosen],
        ],
        length=16,
    )
