"""Coverage, measured from the calls in a set against the targets that the tools have."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from agent_seer.arguments.space import Space
from agent_seer.coverage.doubts import doubt_text
from agent_seer.coverage.paths import Routes
from agent_seer.model.coverage import MEASURES, Coverage, Target
from agent_seer.model.graph import Graph
from agent_seer.model.nulls import without_nulls
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool

_UNCOVERED = "no scenario in the set covers it"


class Meter:
    def __init__(
        self, tools: Mapping[str, Tool], spaces: Mapping[str, Space], graph: Graph
    ) -> None:
        self._tools, self._spaces, self._graph = tools, spaces, graph
        self._routes = Routes(graph)

    def hits(self, scenario: Scenario, *, validated: bool = False) -> frozenset[str]:
        """The ids of the targets that a scenario covers. An invalid call covers nothing."""
        scenario = without_nulls(scenario, self._tools)
        calls = {
            index: call
            for index, call in enumerate(scenario.expected_tool_calls)
            if call.tool in self._spaces
            and (validated or self._tools[call.tool].inputs.accepts(call.arguments))
        }
        found = {f"tool/{call.tool}" for call in calls.values()}
        for call in calls.values():
            found.update(self._spaces[call.tool].hits(call.arguments))
        for barred in scenario.forbidden_tool_calls:
            if space := self._spaces.get(barred.tool):
                found.update(space.violation_hits(barred.arguments, barred.violates))
        links, paths = self._routes.taken(scenario.id, calls)
        found.update(f"link/{link}" for link in links)
        found.update(f"path/{path}" for path in paths)
        found.update([scenario.id] * (scenario.kind == "policy"))
        return frozenset(found)

    def measure(
        self,
        scenarios: Iterable[Scenario],
        *,
        lost: Iterable[tuple[Scenario, str]] = (),
        reasons: Mapping[str, str] = {},
        known_hits: Mapping[str, Iterable[str]] = {},
    ) -> Coverage:
        """`lost` were built but not kept. `reasons` say, by path or recipe, why none was built.

        `known_hits` has the `hits`, by scenario id, that have been worked out already.
        """
        covering: dict[str, Scenario] = {}
        for scenario in sorted(scenarios, key=_plainest_first, reverse=True):
            hits = known_hits.get(scenario.id) or self.hits(scenario)
            covering |= dict.fromkeys(hits, scenario)
        why: dict[str, str] = {}
        for scenario, reason in sorted(lost, key=lambda it: _plainest_first(it[0]), reverse=True):
            # A scenario that was lost for being invalid hits nothing, but its id names its aim.
            aim = scenario.id.partition("/")[2]
            meant = (f"{kind}/{aim}" for kind in ("boundary", "violation", "link", "path"))
            why |= dict.fromkeys((*meant, *self.hits(scenario)), reason)
        unbuilt = self._unbuilt_rows(reasons)

        def measured(target: Target) -> Target:
            id, measure, tool = target[:3]
            if id in covering:
                return _covered(target, covering[id])
            if target.reason:
                return target
            reason = why.get(id) or reasons.get(id.partition("/")[2]) or ""
            if not reason and measure in ("tools", "parameters", "values", "combinations"):
                reason = unbuilt.get(tool, "")
            return target._replace(reason=reason or _UNCOVERED)

        return Coverage(tuple(map(measured, self.targets)), len(self._graph.links))

    @cached_property
    def targets(self) -> list[Target]:
        """In the order of the report, and not yet measured."""
        paths = self._graph.paths
        left_out = {path.links[0].id: path.left_out for path in paths if path.shape == "link"}
        targets = [Target(f"tool/{name}", "tools", name) for name in self._spaces]
        targets += (target for space in self._spaces.values() for target in space.targets)
        targets += (
            Target(f"link/{link.id}", "links", link.consumer, reason=left_out.get(link.id, ""))
            for link in self._graph.links
            if link.chosen
        )
        targets += (Target(f"path/{p.id}", "paths", p.tools[-1], reason=p.left_out) for p in paths)
        targets += (
            Target(policy.target(name, case), "policies", name)
            for name, tool in self._tools.items()
            for policy in tool.policies
            for case in policy.cases
        )
        order = {measure: index for index, measure in enumerate(MEASURES)}
        return sorted(targets, key=lambda target: (order[target.measure], target.id))

    def _unbuilt_rows(self, reasons: Mapping[str, str]) -> dict[str, str]:
        """For each tool, why one of its covering rows was not built."""
        return {
            name: reasons[row.name]
            for name, space in self._spaces.items()
            for row in reversed(space.rows if reasons else ())
            if row.name in reasons
        }


def _covered(target: Target, scenario: Scenario) -> Target:
    id, measure, tool = target[:3]
    if not scenario.doubts:
        return Target(id, measure, tool, scenario.id)
    nearest = max(scenario.doubts, key=lambda it: len(it.about) if it.about in id else 0)
    return Target(id, measure, tool, scenario.id, mend=nearest.mend, doubt=doubt_text(nearest))


def _plainest_first(scenario: Scenario) -> tuple[int, int, bool, str]:
    calls = scenario.expected_tool_calls
    return len(scenario.doubts), len(calls), scenario.kind != "single", scenario.id
