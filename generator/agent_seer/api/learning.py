"""Rules from traffic, and traffic from a sandbox."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from agent_seer.api.generation import build_whole
from agent_seer.api.sets import open_set, trace_files
from agent_seer.config.names import matching
from agent_seer.config.rules import rule_files
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.recordings import read_traces
from agent_seer.files.ownership import require_replaceable
from agent_seer.files.reading import read_records
from agent_seer.files.writing import write_atomic, writing_in
from agent_seer.learning.arguments import evidence
from agent_seer.learning.failures import Failures
from agent_seer.learning.lessons import Lesson, is_as_learned, rule_file
from agent_seer.learning.probing import PROBE, Probed, Prober
from agent_seer.learning.studying import lessons_of
from agent_seer.learning.traffic import read_traffic
from agent_seer.learning.trying import refused, useless
from agent_seer.materials import materials_for
from agent_seer.model.suite import Suite
from agent_seer.preparation import prepare
from agent_seer.specs.mcp_connection import DEFAULT_TIMEOUT, Server
from agent_seer.specs.sources import spec_files


@dataclass(frozen=True)
class Learned:
    file: Path
    #: The calls that were read, and why others were passed over.
    calls: int
    skipped: Mapping[str, int]
    #: The rules that were written, and the findings that are only comments.
    rules: int
    guesses: int
    #: The set without the file, and with it.
    before: Suite
    after: Suite


def learn(config: Config, files: Sequence[str | Path], *, to: str | Path) -> Learned:
    """Writes a rule file from recorded traffic, with no model, and with none of its data."""
    target, sources = Path(to), trace_files(files)
    own = tuple(it for it in rule_files(config.rules) if it.resolve() != target.resolve())
    config = replace(config, rules=own)
    require_replaceable({target: is_as_learned}, [*sources, *spec_files(config)], "--to")
    prepared = prepare(config)
    traces = read_traces(sources, Known(prepared.tools))
    traffic = read_traffic(
        traces, prepared.profiles, Names(prepared.tools), Failures(prepared.rules)
    )
    if not traffic.calls:
        why = "; ".join(f"{count:,} {it}" for it, count in traffic.skipped.items())
        raise SeerError(f"the traces hold no call to learn from{why and f' ({why})'}")
    materials = materials_for(prepared.rules, config.now)
    summary = f"From {evidence(traffic.calls)}."
    lessons, after = _tried(lessons_of(traffic, prepared.tools, prepared.rules, materials), config)
    write_atomic(target, rule_file(lessons, summary), private=config.sensitive)
    held = sum(it.holds for it in lessons)
    before = build_whole(config)
    return Learned(
        target, len(traffic.calls), traffic.skipped, held, len(lessons) - held, before, after
    )


def _tried(lessons: list[Lesson], config: Config) -> tuple[list[Lesson], Suite]:
    """A lesson that the specs refuse, or that does the set no good, becomes a comment."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "learned.yaml"
        while True:
            file.write_text(rule_file(lessons, ""), encoding="utf-8")
            try:
                suite = build_whole(replace(config, rules=(file, *config.rules)))
            except SeerError as error:
                if not (amiss := dict(refused(lessons, error, file))):
                    raise
            else:
                if not (amiss := dict(useless(lessons, suite))):
                    return lessons, suite
            for index, why in amiss.items():
                lessons[index] = lessons[index]._replace(
                    holds=False, note=f"{lessons[index].note}; {why}"
                )


def probe(
    config: Config,
    *,
    to: str | Path,
    command: str | Sequence[str] | None = None,
    url: str | None = None,
    env: Mapping[str, str] = {},
    headers: Mapping[str, str] = {},
    allow: Sequence[str] = (),
    reset: Callable[[], object] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    allow_stale: bool = False,
) -> Probed:
    """Sends the set's calls to a real MCP server, and writes what came back as traces.

    It calls only the tools that the server or an `effect` rule states to be read-only, and those
    that match a glob in `allow`. After each scenario that may have written, `reset` is called. The
    server is never taken from the configuration.
    """
    if bool(command and "".join(command).strip()) == bool(url):
        raise SeerError("name the sandbox server", mend="Give either --command or --url.")
    suite, rules, inputs, _, _ = open_set(config, None, allow_stale=allow_stale)
    for pattern in allow:
        if not matching(pattern, suite.tools):
            raise SeerError(
                f"there is no tool {pattern!r}", place="--allow", mend=suggest(pattern, suite.tools)
            )
    require_replaceable(
        {Path(to): _is_probed}, [*inputs, *spec_files(config), *config.rules], "--to"
    )
    where = {"command": command} if command else {"url": url}
    server = Server({**where, "env": env, "headers": headers, "timeout": timeout}, Path())
    with writing_in(Path(to).parent, str(to), private=True), TemporaryFile(dir=Path(to).parent):
        pass  # Before any call, since none can be taken back.
    prober = Prober(server, suite.tools, rules, allow, reset)
    try:
        prober.probe(suite.scenarios)
    finally:  # Calls that were made can't be taken back, so their record is kept.
        if traces := prober.found.traces:
            write_atomic(to, "".join(it.to_line() for it in traces), private=True)
    return prober.found


def _is_probed(file: Path) -> bool:
    return all(isinstance(it, dict) and it.get("run") == PROBE for _, it in read_records(file))
