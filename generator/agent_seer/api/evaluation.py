"""Scoring recorded traces, and serving the simulated tools."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from agent_seer.api.sets import Opened, open_set, trace_files
from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.coverage.doubts import doubt_text
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.baseline import read_results
from agent_seer.evaluation.checks import load_checks
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.recordings import read_traces
from agent_seer.evaluation.redaction import without_secrets
from agent_seer.evaluation.results import Results
from agent_seer.evaluation.results_folder import COPY, FILES, RESULTS, TRACES, ResultsFolder
from agent_seer.evaluation.scoring import score_warnings, scored
from agent_seer.evaluation.selection import filtered, placed, selected
from agent_seer.evaluation.settings import RunSettings
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.jsondata import digest
from agent_seer.model.suite import Suite
from agent_seer.profile.responses import with_fakes
from agent_seer.reports.results import result_files
from agent_seer.secrecy import live_secrets


def unheard(_: object) -> None:
    pass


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
    moved: Callable[[str], None] = unheard,
) -> Results:
    """Grades the traces in one or more files or folders, and writes the results folder.

    A sure scenario that the filters select, and that has no trace, counts as not passed. The
    traces of scenarios with doubts are kept, but graded only if `doubtful`, and then apart.
    """
    suite, rules, inputs, private, warnings = open_for_grading(config, set_file, allow_stale)
    filters = {"id": ids, "kind": kinds, "tool": tools, "difficulty": difficulties}
    selection = selected(suite, config, budget, shard, doubtful=doubtful, **filters)
    before = read_results(Path(baseline)).graded if baseline else None
    grader = grader_for(config, suite, rules)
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
    ready: Callable[[str], None] = unheard,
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
    suite, rules, inputs, private, warnings = open_for_grading(config, set_file, allow_stale)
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


def open_for_grading(config: Config, set_file: str | Path | None, allow_stale: bool) -> Opened:
    opened = open_set(config, set_file, allow_stale=allow_stale)
    return opened._replace(
        suite=replace(opened.suite, tools=with_fakes(opened.suite.tools, opened.rules))
    )


def grader_for(config: Config, suite: Suite, rules: Rules) -> Grader:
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
