"""What differs between two sets, and why."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Literal, TypeAlias, get_args

from agent_seer.jsondata import JsonObject
from agent_seer.model.forms import FORMAT
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.causes import Causes
from agent_seer.upkeep.changes import Change, tool_changes
from agent_seer.upkeep.text import counted
from agent_seer.validation.checks import faults

Status: TypeAlias = Literal["invalid", "removed", "changed", "added"]
STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(frozen=True)
class ScenarioChange:
    """ "invalid" goes first: the old scenario, replaced or not, is wrong for the new tools."""

    id: str
    status: Status
    causes: tuple[str, ...]
    #: The fields that differ, if both sets hold it.
    fields: tuple[str, ...] = ()
    #: What is wrong with an invalid one.
    faults: tuple[str, ...] = ()
    #: "sure" or "doubtful", if the old set has it as the other.
    became: str = ""


@dataclass(frozen=True)
class Diff:
    tools: tuple[Change, ...]
    scenarios: tuple[ScenarioChange, ...]
    #: For each measure that moved, its `old` and `new` row of the coverage summary.
    coverage: Mapping[str, Mapping[str, Mapping[str, int]]]

    @property
    def summary(self) -> str:
        if not (self.tools or self.scenarios or self.coverage):
            return "No changes."
        counts = Counter(change.status for change in self.scenarios)
        scenarios = ", ".join(f"{counts[it]:,} {it}" for it in STATUSES if counts[it])
        became = Counter(change.became for change in self.scenarios if change.became)
        scenarios += "".join(f"; {count:,} became {it}" for it, count in sorted(became.items()))
        tools = counted(len({change.tool for change in self.tools}), "tool")
        return f"{tools} changed. Scenarios: {scenarios or 'no changes'}."

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "tools": [{**asdict(change), "text": change.text} for change in self.tools],
            "scenarios": [asdict(change) for change in self.scenarios],
            "coverage": self.coverage,
        }


def diff_of(old: Suite, new: Suite) -> Diff:
    changes = tuple(tool_changes(old.tools, new.tools))
    before, after = old.coverage.summary, new.coverage.summary
    coverage = {
        measure: {"old": before[measure], "new": after[measure]}
        for measure in after
        if any(before[measure][key] != after[measure][key] for key in ("sure", "covered", "total"))
    }
    return Diff(changes, tuple(_scenario_changes(old, new, changes)), coverage)


def _scenario_changes(
    old: Suite, new: Suite, changes: tuple[Change, ...]
) -> Iterator[ScenarioChange]:
    causes = Causes(old, new, changes)
    changed_tools = {change.tool for change in changes}
    olds, news = ({it.id: it for it in suite.scenarios} for suite in (old, new))
    for name in sorted({*olds, *news}):
        before, after = olds.get(name), news.get(name)
        broken: tuple[str, ...] = ()
        if before and any(call.tool in changed_tools for call in before.calls):
            broken = _new_faults(before, old, new)
        fields = _fields_that_differ(before, after) if before and after else ()
        if broken or fields or not (before and after):
            status: Status = "changed" if fields else "removed" if before else "added"
            why = causes.of(before, after)
            became = _became(before, after)
            yield ScenarioChange(name, "invalid" if broken else status, why, fields, broken, became)


def _became(old: Scenario | None, new: Scenario | None) -> str:
    if not (old and new) or bool(old.doubts) == bool(new.doubts):
        return ""
    return "doubtful" if new.doubts else "sure"


def _new_faults(scenario: Scenario, old: Suite, new: Suite) -> tuple[str, ...]:
    if gone := [call.tool for call in scenario.calls if call.tool not in new.tools]:
        return tuple(f"{name} is gone" for name in dict.fromkeys(gone))
    # Most schemas allow unknown keys, so a call with a parameter that is gone still validates.
    lost = [
        f"{call.tool} no longer takes {name}"
        for call in scenario.expected_tool_calls
        for name in call.arguments
        if old.tools[call.tool].inputs.below(name) and not new.tools[call.tool].inputs.below(name)
    ]
    found = faults(scenario, new.tools)
    known = faults(scenario, old.tools) if found else []
    return (*lost, *(fault for fault in found if fault not in known))


def _fields_that_differ(old: Scenario, new: Scenario) -> tuple[str, ...]:
    before, after = old.to_json(), new.to_json()
    return tuple(key for key in before | after if before.get(key) != after.get(key))
