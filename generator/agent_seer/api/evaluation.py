"""Running an agent against a set, scoring recorded traces, and serving the simulated tools."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from agent_seer.config.rules import load_rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation import journal
from agent_seer.evaluation.baseline import read_baseline
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.recordings import read_traces
from agent_seer.evaluation.redaction import without_secrets
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.scoring import run_warnings, score_warnings, scored
from agent_seer.evaluation.selection import filtered, placed, shard_of
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.transcript import Known
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.files.folder import read_scenarios, read_suite
from agent_seer.files.writing import replace_files, write_atomic
from agent_seer.jsondata import digest
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.reports.results import result_files
from agent_seer.secrecy import live_secrets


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
    baseline: str | Path | None = None,
    fresh: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Results:
    """Runs `agent(messages, tools)`, or else the configured agent, and writes the results folder.

    A run that was cut short is taken up again, unless `fresh` is set.
    """
    from agent_seer.evaluation.agents import configured_agent
    from agent_seer.evaluation.agents.function import function_agent
    from agent_seer.evaluation.runner import Runner

    suite, settings = _suite(config, set_file), RunSettings(**config.run)
    chosen = filtered(suite.scenarios, id=ids, kind=kinds, tool=tools, difficulty=difficulties)
    chosen = shard_of(_within(budget, chosen, suite, config), *(shard or (1, 1)))
    before = read_baseline(Path(baseline)) if baseline else None
    tested = function_agent(agent) if agent else configured_agent(config.agent, config.folder)
    offering, vocabulary = Offering(suite.tools, settings.distractors), _vocabulary(config)
    runner = Runner(offering, vocabulary, settings, config.agent.get("system", ""))

    folder = results_folder(config, results, shard)
    jobs = {(s.id, repeat): (s, repeat) for repeat in range(settings.repeats) for s in chosen}
    record = journal.Journal(folder, _run_name(config, agent, suite, chosen))
    record.open(len(jobs), fresh=fresh)
    resumed = len(record.traces)

    def done(trace: Trace) -> None:
        record.add(trace)
        if progress:
            progress(len(record.traces), len(jobs))

    if progress:
        progress(resumed, len(jobs))
    fatal = runner.run(tested, [job for key, job in jobs.items() if key not in record.traces], done)
    traces = [
        record.traces.get(key) or Trace(key[0], [], key[1], error=f"not run: {fatal}")
        for key in sorted(jobs)
    ]
    found = scored(suite, traces, vocabulary, before)
    is_endpoint = agent is None and "url" in config.agent
    found = replace(found, warnings=run_warnings(found.rows, resumed, is_endpoint=is_endpoint))
    replace_files(folder, {journal.TRACES: map(Trace.to_line, traces), **result_files(found)})
    if fatal:
        raise fatal
    return found


def score(
    config: Config,
    traces: str | Path | Iterable[str | Path],
    *,
    results: str | Path | None = None,
    set_file: str | Path | None = None,
    baseline: str | Path | None = None,
) -> Results:
    """Grades the traces in one or more files or folders, and writes the results folder."""
    suite = _suite(config, set_file)
    before = read_baseline(Path(baseline)) if baseline else None
    files = _trace_files([traces] if isinstance(traces, str | Path) else traces)
    kept, strays = placed(read_traces(files, Known(suite.tools, suite.scenarios)), suite.scenarios)
    if not kept:
        known = (scenario.id for scenario in suite.scenarios)
        problem = "no trace belongs to a scenario of the set" if strays else "there are no traces"
        mend = f"Give each its scenario's `id`. {suggest(strays[0].id, known)}" if strays else ""
        raise SeerError(
            problem, place=strays[0].place if strays else ", ".join(map(str, files)), mend=mend
        )
    scenarios, secrets = {it.id: it for it in suite.scenarios}, live_secrets()
    kept = [without_secrets(trace, scenarios[trace.id], secrets) for trace in kept]
    found = scored(suite, kept, _vocabulary(config), before)
    found = replace(found, warnings=score_warnings(kept, strays, suite.scenarios))
    folder, written = results_folder(config, results), result_files(found)
    if [file.resolve() for file in files] != [(folder / journal.TRACES).resolve()]:
        journal.set_aside(folder)
        written[journal.TRACES] = (replace(trace, run=journal.COPY).to_line() for trace in kept)
    replace_files(folder, written)
    return found


def serve(
    config: Config,
    scenario: str,
    *,
    port: int | None = None,
    trace: str | Path | None = None,
    set_file: str | Path | None = None,
    ready: Callable[[str], None] | None = None,
) -> None:
    """Offers a scenario's tools over MCP: on stdio until the client leaves, or else on a port.

    The trace is written after every call. `ready` is handed a few lines on what is being served.
    """
    from agent_seer.evaluation.runner import run_to_end
    from agent_seer.evaluation.server import mcp_server, require_mcp, serve_http, serve_stdio
    from agent_seer.evaluation.session import Session

    require_mcp()
    suite = _suite(config, set_file)
    chosen, *others = filtered(suite.scenarios, id=scenario)
    if others:
        raise SeerError(
            f"{scenario!r} matches several scenarios", mend=f"Name one, such as {chosen.id!r}."
        )
    offering = Offering(suite.tools, RunSettings(**config.run).distractors)
    session = Session(chosen, offering, _vocabulary(config))
    session.tell(chosen.task)
    name = f"{re.sub(r'[^A-Za-z0-9_.=-]', '_', chosen.id)[:100]}-{digest(chosen.id)}.jsonl"
    file = Path(trace) if trace else results_folder(config, None) / "served" / name

    def record() -> None:
        write_atomic(file, replace(session.trace(), calls_only=True).to_line())

    def announce(address: str) -> None:
        record()
        if ready:
            ready(
                "\n".join(
                    [f"Serving on {address}", f"Recording in {file}", chosen.env, *chosen.messages]
                )
            )

    server = mcp_server(lambda _: session, instructions=chosen.env, after_call=record)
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


def _vocabulary(config: Config) -> Vocabulary:
    return Vocabulary(load_rules(config.rules))


def _suite(config: Config, set_file: str | Path | None) -> Suite:
    """Another set needs only the tools, which the specs give if nothing was generated."""
    if set_file is None:
        return read_suite(config.out)
    # A plain set may hold one task twice, and its ids are hashes of the task.
    scenarios = tuple({s.id: s for s in reversed(read_scenarios(set_file))}.values())[::-1]
    if (config.out / "tools.json").exists():
        return replace(read_suite(config.out), scenarios=scenarios)
    from agent_seer.preparation import prepare

    prepared = prepare(config)
    return Suite(prepared.tools, scenarios, prepared.graph)


def _within(
    budget: int | None, scenarios: Sequence[Scenario], suite: Suite, config: Config
) -> Sequence[Scenario]:
    if budget is None:
        return scenarios
    if budget < 1:
        raise SeerError("the budget must be at least 1")
    from agent_seer.arguments.space import spaces
    from agent_seer.coverage.budget import within_budget
    from agent_seer.coverage.measure import Meter

    meter = Meter(suite.tools, spaces(suite.tools, config.arguments), suite.graph)
    return within_budget(scenarios, meter, budget, config.mix)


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


def _trace_files(paths: Iterable[str | Path]) -> list[Path]:
    """A results folder stands for its traces, and any other folder for its JSON files."""
    files: list[Path] = []
    for path in map(Path, paths):
        if (path / journal.TRACES).is_file():
            files.append(path / journal.TRACES)
        elif path.is_dir():
            found = sorted(file for file in path.iterdir() if file.suffix in (".json", ".jsonl"))
            if not found:
                raise SeerError(
                    "this folder holds no traces", place=str(path), mend="Name the files."
                )
            files += found
        else:
            files.append(path)
    return list({file.resolve(): file for file in files}.values())
