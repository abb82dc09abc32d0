"""Coverage, measured from the calls in a set against the targets that the tools have."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from agent_seer.arguments.space import Space
from agent_seer.coverage.doubts import doubt_text
from agent_seer.coverage.paths import Routes
from agent_seer.model.coverage import MEASURES, Coverage, Gap, Target
from agent_seer.model.graph import Graph, Path
from agent_seer.model.nulls import without_nulls
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool
from agent_seer.scenarios.doubts import about_link

_UNCOVERED = Gap("no scenario in the set covers it", "Generate what the set lacks, with `top_up`.")
_TOO_LONG = Gap("no path may have two tools", "Raise `graph: {max_length: ...}` in seer.yaml.")
_OWN_RULE = "Correct your rule for it, or give its tools the `values` and `response` that it needs."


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
        lost: Iterable[tuple[Scenario, Gap]] = (),
        unbuilt: Mapping[str, Gap] = {},
        otherwise: Gap = _UNCOVERED,
        known_hits: Mapping[str, Iterable[str]] = {},
    ) -> Coverage:
        """`lost` were built but not kept. `unbuilt` says, by path or recipe, why none was built.

        `known_hits` has the `hits`, by scenario id, that have been worked out already.
        """
        covering: dict[str, Scenario] = {}
        for scenario in sorted(scenarios, key=_plainest_first, reverse=True):
            hits = known_hits.get(scenario.id) or self.hits(scenario)
            covering |= dict.fromkeys(hits, scenario)
        why: dict[str, Gap] = {}
        for scenario, gap in sorted(lost, key=lambda it: _plainest_first(it[0]), reverse=True):
            # A scenario that was lost for being invalid hits nothing, but its id names its aim.
            aim = scenario.id.partition("/")[2]
            meant = (f"{kind}/{aim}" for kind in ("boundary", "violation", "link", "path"))
            why |= dict.fromkeys((*meant, *self.hits(scenario)), gap)
        rows = self._unbuilt_rows(unbuilt)
        ruled = {f"path/{it.id}" for it in self._graph.paths if it.shape in ("branch", "workflow")}

        def gap_of(target: Target) -> Gap:
            if target.reason:
                return Gap(target.reason, target.mend)
            if target.id in why:
                return why[target.id]
            if gap := unbuilt.get(target.id.partition("/")[2]):
                is_ruled = target.measure == "policies" or target.id in ruled
                return Gap(gap.reason, gap.mend or _OWN_RULE) if is_ruled else gap
            is_in_rows = target.measure in ("tools", "parameters", "values", "combinations")
            return rows.get(target.tool, otherwise) if is_in_rows else otherwise

        def measured(target: Target) -> Target:
            if target.id in covering:
                return _covered(target, covering[target.id])
            reason, mend = gap_of(target)
            return target._replace(reason=reason, mend=mend, deliberate=not mend)

        return Coverage(tuple(map(measured, self.targets)), len(self._graph.links))

    @cached_property
    def targets(self) -> list[Target]:
        """In the order of the report, and not yet measured."""
        gaps = [(path, _left_out(path)) for path in self._graph.paths]
        left_out = {path.links[0].id: gap for path, gap in gaps if path.shape == "link"}
        targets = [Target(f"tool/{name}", "tools", name) for name in self._spaces]
        targets += (target for space in self._spaces.values() for target in space.targets)
        targets += (
            Target(f"link/{link.id}", "links", link.consumer, "", *left_out.get(link.id, _TOO_LONG))
            for link in self._graph.links
            if link.chosen
        )
        targets += (Target(f"path/{p.id}", "paths", p.tools[-1], "", *gap) for p, gap in gaps)
        targets += (
            Target(policy.target(name, case), "policies", name)
            for name, tool in self._tools.items()
            for policy in tool.policies
            for case in policy.cases
        )
        order = {measure: index for index, measure in enumerate(MEASURES)}
        return sorted(targets, key=lambda target: (order[target.measure], target.id))

    def _unbuilt_rows(self, unbuilt: Mapping[str, Gap]) -> dict[str, Gap]:
        """For each tool, why one of its covering rows was not built."""
        return {
            name: unbuilt[row.name]
            for name, space in self._spaces.items()
            for row in reversed(space.rows if unbuilt else ())
            if row.name in unbuilt
        }


def _left_out(path: Path) -> Gap:
    """Only an objection leaves a link out, and only the cap another path."""
    if not path.left_out:
        return Gap("")
    if path.shape == "link":
        rule = about_link(path.links[0]).mend
        return Gap(path.left_out, f"If people do ask for it, say so: `{rule}`")
    return Gap(path.left_out, "Raise `graph: {paths_per_tool: ...}` in seer.yaml.")


def _covered(target: Target, scenario: Scenario) -> Target:
    id, measure, tool = target[:3]
    if not scenario.doubts:
        return Target(id, measure, tool, scenario.id)
    nearest = max(scenario.doubts, key=lambda it: len(it.about) if it.about in id else 0)
    return Target(id, measure, tool, scenario.id, mend=nearest.mend, doubt=doubt_text(nearest))


def _plainest_first(scenario: Scenario) -> tuple[int, int, bool, str]:
    calls = scenario.expected_tool_calls
    return len(scenario.doubts), len(calls), scenario.kind != "single", scenario.id
