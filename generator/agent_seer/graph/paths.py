"""Enumerates the sequences and fan-ins that sensible links make."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, groupby, islice

import networkx

from agent_seer.config.settings import GraphSettings
from agent_seer.graph.links import Candidate, needed
from agent_seer.jsondata import parts
from agent_seer.model.graph import Path, PathShape

_Run = tuple[Candidate, ...]

#: The most sequences of one length that are listed for the link that ends them, and the most
#: fan-ins for each link into a tool. It keeps the number of paths linear in the number of links.
_LISTED_PER_LINK = 3


def joined_paths(
    links: Sequence[Candidate], linked: Container[str], settings: GraphSettings
) -> Iterator[Path]:
    """`links` are the chosen ones that make sense; `linked` has the id of every accepted one."""
    direct = [
        it for it in links if it.consumer.needs(parts(it.link.param)[0]) and not it.link.guess
    ]
    if settings.max_length < 3:
        return
    tools: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for index, it in enumerate(direct):
        tools.add_edge(it.link.producer, it.link.consumer, key=index)
    into = {tool: [key for *_, key in tools.in_edges(tool, keys=True)] for tool in tools}
    yield from _capped(
        (it for keys in into.values() for it in _fan_ins([direct[k] for k in keys])),
        "fan_in",
        settings,
    )

    # In this graph the links are the nodes, and an edge joins two that follow on sensibly.
    steps: networkx.DiGraph[int] = networkx.DiGraph()
    pairs = (
        (before, index) for index, it in enumerate(direct) for before in into[it.link.producer]
    )
    steps.add_edges_from((a, b) for a, b in pairs if _follows(direct[a], direct[b], linked))
    sequences: list[_Run] = []
    for last in steps:
        routes = networkx.single_target_shortest_path(steps, last, settings.max_length - 2)
        runs = (tuple(direct[index] for index in route) for route in routes.values() if route[1:])
        for _, alike in groupby(sorted(filter(_goes_somewhere, runs), key=_cost), key=len):
            sequences += islice(alike, _LISTED_PER_LINK)
    yield from _capped(sequences, "sequence", settings)


def _follows(first: Candidate, then: Candidate, linked: Container[str]) -> bool:
    """The middle call is needed, and nothing is made only to be undone or shown again."""
    is_shortcut = f"{first.link.producer}>{then.link.consumer}.{then.link.param_name}" in linked
    middle, last = then.producer.behaviour, then.consumer.behaviour
    is_revisited = middle.effect != "read" and middle.entity == last.entity
    return first.consumer is then.producer and not (is_shortcut or is_revisited)


def _goes_somewhere(run: _Run) -> bool:
    entities = [
        it.consumer.takes[it.link.param].value.entity
        for it in run
        if it.link.param in it.consumer.takes
    ]
    tools = {run[0].link.producer, *(it.link.consumer for it in run)}
    return len({*entities}) == len(entities) and len(tools) > len(run)


def _fan_ins(links: list[Candidate]) -> Sequence[_Run]:
    """Two lookups that need no record of their own, so that neither is inside the other."""
    free = defaultdict(list)
    for it in links:
        if not needed(it.producer) and it.link.param not in it.consumer.behaviour.scope:
            free[it.link.param].append(it)
    pairs = (
        (one, other)
        for ours, theirs in combinations(sorted(free), 2)
        for one in free[ours]
        for other in free[theirs]
        if one.consumer is other.consumer and one.link.producer != other.link.producer
    )
    return sorted(pairs, key=_cost)[: _LISTED_PER_LINK * len(links)]


def _cost(run: _Run) -> tuple[int, int, list[str]]:
    return len(run), sum(it.tier for it in run), [it.link.id for it in run]


def _capped(runs: Iterable[_Run], shape: PathShape, settings: GraphSettings) -> Iterator[Path]:
    kept: Counter[str] = Counter()
    for run in sorted(runs, key=_cost):
        links = tuple(candidate.link for candidate in run)
        last = links[-1].consumer
        if shape == "sequence":
            name = links[0].producer + "".join(f">{it.consumer}.{it.param_name}" for it in links)
        else:
            name = "+".join(f"{it.producer}.{it.param_name}" for it in links) + f">{last}"
        kept[last] += 1
        tools = (*(link.producer for link in links), last)
        yield Path(name, shape, tools, links, beyond_cap(kept[last], last, settings))


def beyond_cap(place: int, tool: str, settings: GraphSettings) -> str:
    """Why a path is left out, if so many of its shape end at that tool before it."""
    if place <= settings.paths_per_tool:
        return ""
    return f"graph.paths_per_tool is {settings.paths_per_tool}, and better ones end at {tool}"
