"""Which links and paths of the graph a scenario's calls take."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from agent_seer.coverage.flows import Flow, flows
from agent_seer.model.graph import Graph, Link, Path
from agent_seer.model.scenario import Call, Scenario


def paths_taken(graph: Graph, scenarios: Iterable[Scenario]) -> set[str]:
    """The ids of the paths that scenarios take, whose calls are known to be valid."""
    routes = Routes(graph)
    calls = ((it.id, dict(enumerate(it.expected_tool_calls))) for it in scenarios)
    return {path for scenario, its in calls for path in routes.taken(scenario, its)[1]}


class Routes:
    def __init__(self, graph: Graph) -> None:
        self._links: dict[tuple[str, str], list[Link]] = defaultdict(list)
        for link in graph.links:
            if link.chosen:
                self._links[link.producer, link.consumer].append(link)
        # Each path is filed under something that a scenario which covers it must have.
        self._paths: dict[str | tuple[str, ...], list[Path]] = defaultdict(list)
        for path in graph.paths:
            if kind := {"branch": "conditional", "workflow": "chain"}.get(path.shape):
                self._paths[f"{kind}/{path.id}"].append(path)
            else:
                self._paths[path.links[0].id if path.links else path.tools].append(path)

    def taken(self, scenario: str, calls: Mapping[int, Call]) -> tuple[set[str], set[str]]:
        """The ids of the links, and of the paths, that a scenario's calls take."""
        followed = list(flows(calls, self._links))
        links = {flow.link for flow in followed}
        tools = [call.tool for call in calls.values()]
        distinct = set(tools)
        keys: list[str | tuple[str, ...]] = [*links, *((tool,) for tool in distinct)]
        keys += [scenario] if calls else []
        keys += [(a, b) for a in distinct for b in distinct if a != b or tools.count(a) > 1]
        filed = (path for key in keys for path in self._paths.get(key, ()))
        return links, {path.id for path in filed if _joins(path, followed)}


def _joins(path: Path, followed: Sequence[Flow]) -> bool:
    """Do the flows follow all the path's links, end to end or into one call as it needs?"""
    if path.shape == "branch" or not path.links:
        return True
    ends = {flow.sink for flow in followed if flow.link == path.links[0].id}
    for link in path.links[1:]:
        steps = [flow for flow in followed if flow.link == link.id]
        ends = {f.sink for f in steps if (f.sink if path.shape == "fan_in" else f.source) in ends}
    return bool(ends)
