"""Writes a set in another tool's format, and says what didn't fit."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.selection import require_sure
from agent_seer.evaluation.standing import binding
from agent_seer.evaluation.twins import Use
from agent_seer.evaluation.vocabulary import Vocabulary
from agent_seer.exports import deepeval, inspect, plain, promptfoo
from agent_seer.exports.format import Limit
from agent_seer.exports.graded import grading_files
from agent_seer.exports.unrecorded import is_exported
from agent_seer.files.ledger import replace_recorded
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.text import counted
from agent_seer.wording.answers import Answers

FORMATS = {
    "json": plain.FORMAT,
    "inspect": inspect.FORMAT,
    "promptfoo": promptfoo.FORMAT,
    "deepeval": deepeval.FORMAT,
}
#: The folder, inside an export, of a second one that holds the doubtful scenarios.
_APART = "doubtful"


@dataclass(frozen=True)
class Exported:
    files: tuple[Path, ...]
    written: int
    #: The ids of the scenarios that the format can't express, by reason.
    left_out: Mapping[str, tuple[str, ...]]
    #: The ids of the doubtful scenarios, if they weren't asked for.
    passed_over: tuple[str, ...]
    summary: str


def export_suite(
    suite: Suite,
    rules: Rules,
    config: Config,
    name: str,
    folder: Path,
    *,
    doubtful: bool,
    inputs: Iterable[Path],
    private: bool,
) -> Exported:
    if name not in FORMATS:
        raise SeerError(f"unknown format {name!r}", mend=suggest(name, FORMATS))
    form = FORMATS[name]
    if not doubtful:
        require_sure(suite.scenarios)
    passed_over = tuple(it.id for it in suite.scenarios if it.doubts and not doubtful)
    by_reason = defaultdict(list)
    talks: Limit = ("a policy needs the user's yes, or a refusal", partial(_needs_talk, suite))
    limits = form.limits if form.has_user else (*form.limits, talks)
    for scenario in (it for it in suite.scenarios if doubtful or not it.doubts):
        by_reason[next((why for why, meets in limits if meets(scenario)), "")].append(scenario)
    kept = tuple(by_reason.pop("", ()))
    answers = Answers.load((it.language for it in kept), config.templates)
    if not form.has_user:
        vocabulary = Vocabulary(rules)
        kept = tuple(_with_consent(it, suite, vocabulary, answers) for it in kept)
    parts = {"": kept}
    marked = tuple(it for it in kept if it.doubts)
    if form.is_scored and (marked or (doubtful and (folder / _APART).exists())):
        parts = {"": tuple(it for it in kept if not it.doubts), f"{_APART}/": marked}
    files: dict[str, Iterable[str]] = {}
    for place, scenarios in parts.items():
        part = replace(suite, scenarios=scenarios)
        own = dict(form.files(part))
        if form.grades:
            own |= grading_files(part, rules, answers, config, folder / place)
        files |= {place + name: pieces for name, pieces in own.items()}
    replace_recorded(
        folder, files, inputs=inputs, option="--to", unrecorded=is_exported, private=private
    )
    lines = [
        f"Exported {len(kept):,} of {counted(len(suite.scenarios), 'scenario')} to {folder}.",
        *(f"  {len(found):,} can't be expressed: {why}" for why, found in by_reason.items()),
    ]
    if passed_over:
        lines.append(f"  {len(passed_over):,} passed over for doubts; --doubtful includes them")
    if marked:
        where = f", and kept apart in {folder / _APART}" if form.is_scored else ""
        lines.append(f"  {len(marked):,} marked with `doubts`{where}")
    lines += (form.next_step.format(folder=folder / place) for place in parts if parts[place])
    return Exported(
        files=tuple(folder / name for name in files),
        written=len(kept),
        left_out={why: tuple(it.id for it in found) for why, found in by_reason.items()},
        passed_over=passed_over,
        summary="\n".join(lines).rstrip(),
    )


def _needs_talk(suite: Suite, scenario: Scenario) -> bool:
    uses = (Use(suite.tools[it.tool], it.arguments) for it in scenario.calls)
    return any(it.kind != "before" for use in uses for it in binding(use, scenario))


def _with_consent(
    scenario: Scenario, suite: Suite, vocabulary: Vocabulary, answers: Answers
) -> Scenario:
    """A careful agent would stop to ask, and here nobody could answer."""
    is_wanted = any(
        vocabulary.wants_confirming(suite.tools[it.tool], it.arguments) for it in scenario.calls
    )
    if not is_wanted or (consent := answers.say(scenario.language, "in advance")) in scenario.task:
        return scenario
    return replace(scenario, task=f"{scenario.task} {consent}")
