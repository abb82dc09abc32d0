"""Keeping a set alive: checking, comparing, reviewing and exporting it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from agent_seer import pipeline
from agent_seer.api.generation import build, build_whole, load_suite
from agent_seer.api.sets import open_set
from agent_seer.config.rules import load_rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.recordings import read_traces
from agent_seer.evaluation.traces import Trace
from agent_seer.exports.exporting import Exported, export_suite
from agent_seer.files.folder import read_origin, set_inputs, suite_files
from agent_seer.files.sets import read_scenarios
from agent_seer.files.terminal import printable
from agent_seer.files.writing import is_private
from agent_seer.model.coverage import Coverage
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Call, Failure, Scenario
from agent_seer.preparation import prepare
from agent_seer.reports.differences import as_text
from agent_seer.secrecy import redacted
from agent_seer.specs.sources import spec_files
from agent_seer.upkeep.diff import Diff, diff_of
from agent_seer.upkeep.lint import Finding, findings
from agent_seer.upkeep.measuring import coverage_of, holds_scenarios
from agent_seer.upkeep.origin import version_changes
from agent_seer.upkeep.passing import write_passing
from agent_seer.upkeep.sampling import ReviewStatus, request_reviews
from agent_seer.upkeep.staleness import Check, stale_files
from agent_seer.upkeep.validating import Validation, validate_set

_FIRST_FEW = 8


def check(config: Config) -> Check:
    """Is `config.out` what `generate` would write? Writes nothing, and asks no model."""
    costs: list[str] = []
    suite, files = pipeline.build(config, offline=True, announce=costs.append)
    stored = suite.origin
    with suppress(SeerError):
        stored = read_origin(config.out)
    # Other versions make a folder stale only by what else they change.
    origin = stored and suite.origin and suite.origin._replace(versions=stored.versions)
    files["tools.json"] = suite_files(replace(suite, origin=origin))["tools.json"]
    stale = stale_files(config.out, files)
    if not stale:
        return Check(False, printable("\n".join([f"{config.out} is up to date.", *costs])))
    lines = [f"{config.out} is stale: {', '.join(stale)}."]
    if versions := version_changes(stored, suite.origin):
        lines.append(f"It was made with other versions, which may be why: {', '.join(versions)}.")
    # A folder that can't be read is stale all the same, and the first line says so.
    with suppress(SeerError):
        found = diff_of(load_suite(config.out), suite)
        if found.tools or found.scenarios or found.coverage:
            lines += ["", as_text(found, _FIRST_FEW), ""]
    lines += ["Run seer-gen to bring it up to date.", *costs]
    return Check(True, printable("\n".join(lines)))


def diff(old: str | Path, new: str | Path) -> Diff:
    """What changed between two output folders, with the cause for each scenario."""
    return diff_of(load_suite(old), load_suite(new))


def export(
    config: Config,
    *,
    format: str,
    to: str | Path,
    doubtful: bool = False,
    allow_stale: bool = False,
) -> Exported:
    """Writes the set in `config.out` as "json", "inspect", "promptfoo" or "deepeval".

    Scenarios with doubts are written only if `doubtful`.
    """
    suite, rules, inputs, private, warnings = open_set(config, None, allow_stale=allow_stale)
    found = export_suite(
        suite, rules, config, format, Path(to), doubtful=doubtful, inputs=inputs, private=private
    )
    return replace(found, summary="\n".join([found.summary, *warnings]))


def lint(config: Config) -> tuple[Finding, ...]:
    """What in the specifications limits the scenarios, the costliest first."""
    return findings(build_whole(config), load_rules(config.rules))


def measure(config: Config, file: str | Path) -> Coverage:
    """What a scenario set, or a file of recorded traces, covers of the tools."""
    prepared = prepare(config)
    if holds_scenarios(Path(file)):
        return coverage_of(read_scenarios(file), prepared.tools, prepared.meter)
    names, traces = Names(prepared.tools), read_traces([Path(file)], Known(prepared.tools))
    found = coverage_of([_as_scenario(it, names) for it in traces], prepared.tools, prepared.meter)
    broken = (
        Notice("trace with an error", it.place, redacted(it.error)) for it in traces if it.error
    )
    return replace(found, notices=(*found.notices, *broken))


def _as_scenario(trace: Trace, names: Names) -> Scenario:
    """A conversation's calls, as if they had been expected."""
    calls = tuple(
        Call(
            names.real(step.tool),
            step.arguments,
            result=step.result,
            error=Failure(str(step.result), transient=False) if step.failed else None,
        )
        for step in trace.calls
    )
    return Scenario(trace.id or trace.place, "chain", "", calls)


def review(config: Config, *, share: float | None = None) -> ReviewStatus:
    """Adds a sample of the set to the review file, and leaves what that holds as it is."""
    settings = config.review if share is None else replace(config.review, share=share)
    if not 0 < settings.share <= 1:
        raise SeerError("the share must be above 0 and at most 1", mend="Write 0.05 for 5%.")
    suite = build(config, offline=True)
    return request_reviews(
        suite.scenarios, settings, config.seed, rewording=suite.rewording, private=config.sensitive
    )


def validate(config: Config, file: str | Path, *, passing: str | Path | None = None) -> Validation:
    """Checks any scenario set against the tools, and copies those that pass to `passing`."""
    validation, kept = validate_set(Path(file), prepare(config).tools)
    if passing:
        inputs = [*set_inputs(file, config.top_up), *spec_files(config), *config.rules]
        private = config.sensitive or is_private(file)
        write_passing(Path(passing), kept, inputs=inputs, private=private)
    return validation
