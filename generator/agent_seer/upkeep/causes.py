"""Traces a scenario that differs between two sets to the changes behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from agent_seer.jsondata import parent
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.suite import Suite
from agent_seer.upkeep.changes import Change
from agent_seer.upkeep.places import filled_places

_ELSEWHERE = "no change to its tools: look at the settings, rules, templates or reviews"
_MOST_INDIRECT = 3


class Causes:
    """Tries the most direct explanation first, and gives the first that has any evidence."""

    def __init__(self, old: Suite, new: Suite, changes: Iterable[Change]) -> None:
        self._new = new
        self._changes: dict[str, list[Change]] = defaultdict(list)
        for change in changes:
            self._changes[change.tool].append(change)
        self._neighbours = _changed_neighbours((old, new), set(self._changes))
        reasons = {target.id: target.reason for target in new.coverage.targets}
        self._dropped = {
            target.scenario: reasons[target.id]
            for target in old.coverage.targets
            if target.scenario and reasons.get(target.id)
        }

    def of(self, old: Scenario | None, new: Scenario | None) -> tuple[str, ...]:
        """Why a scenario was added, removed or changed."""
        versions = [scenario for scenario in (old, new) if scenario]
        calls = [call for scenario in versions for call in scenario.calls]
        tools = {call.tool for call in calls} | {n for it in versions for n in it.hidden_tools}
        own = [change for name in sorted(tools) for change in self._changes.get(name, ())]
        found = (
            [change for change in own if change.what == "tool"]
            or [change for change in own if old and self._breaks(change, old)]
            or [change for change in own if any(_touches(change, call) for call in calls)]
            or own
        )
        if found:
            return tuple(change.text for change in found)
        if old and not new and old.id in self._dropped:
            return (self._dropped[old.id],)
        return self._indirect(tools) or (_ELSEWHERE,)

    def _breaks(self, change: Change, scenario: Scenario) -> bool:
        """Does a call, as it was, now fail this very constraint?"""
        for call in scenario.calls:
            if _touches(change, call):
                if change.what == "parameter":
                    return True
                for error in self._new.tools[call.tool].inputs.errors(call.arguments):
                    if error.validator == change.what or error.context:
                        return True
        return False

    def _indirect(self, tools: set[str]) -> tuple[str, ...]:
        if tools:
            others = sorted({other for name in tools for other in self._neighbours.get(name, ())})
            why = "it shares a link or an entity"
        else:
            others, why = list(self._changes), "the request must fit no tool"
        suspects = (self._changes[name][0] for name in others[:_MOST_INDIRECT])
        return tuple(f"probably {change.text} ({why})" for change in suspects)


def _touches(change: Change, call: Call | ForbiddenCall) -> bool:
    """Does the call fill the place that changed, or leave out one that is now required?"""
    if call.tool != change.tool:
        return False
    filled = filled_places(call.arguments)
    if change.what == "required":
        return parent(change.at) in filled and change.at not in filled
    return change.at in filled


def _changed_neighbours(suites: Sequence[Suite], changed: set[str]) -> dict[str, set[str]]:
    """For each tool, changed ones that can alter its links or the records that it works on."""
    found: dict[str, set[str]] = defaultdict(set)
    for suite in suites:
        for first, second in _pairs(suite):
            found[first] |= {second} & changed
            found[second] |= {first} & changed
        by_entity = defaultdict(list)
        for name, tool in suite.tools.items():
            if name in changed and tool.behaviour.entity:
                by_entity[tool.behaviour.entity].append(name)
        for name, tool in suite.tools.items():
            found[name].update(by_entity.get(tool.behaviour.entity or "", [])[:_MOST_INDIRECT])
    return found


def _pairs(suite: Suite) -> Iterator[tuple[str, str]]:
    yield from ((link.producer, link.consumer) for link in suite.graph.links)
    yield from (pair.tools for pair in suite.graph.related)
