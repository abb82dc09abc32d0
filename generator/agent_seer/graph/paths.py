"""Enumerates the sequences and fan-ins that sensible links make."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, islice, product

from agent_seer.config.settings import GraphSettings
from agent_seer.graph.links import Candidate
from agent_seer.graph.sense import continues, converge
from agent_seer.model.graph import Path, PathShape

_Run = tuple[Candidate, ...]

#: The most sequences of one length that are listed for the link that ends them, and the most
#: fan-ins for each link into a tool. It keeps the number of paths linear in the number of links.
_LISTED_PER_LINK = 3


def joined_paths(
    links: Sequence[Candidate], linked: Container[str], settings: GraphSettings
) -> Iterator[Path]:
    """`links` are the chosen ones that make sense; `linked` has the id of every accepted one."""
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for candidate in links:
        graph.add_edge(candidate.link.producer, candidate.link.consumer, candidate=candidate)
    into = {tool: [it for *_, it in graph.in_edges(tool, data="candidate")] for tool in graph}

    runs: list[_Run] = [(candidate,) for candidate in links]
    sequences: list[_Run] = []
    for _ in range(settings.max_length - 2):
        runs = _longer(runs, links, linked)
        sequences += runs
    yield from _capped(sequences, "sequence", settings)
    if settings.max_length > 2:
        yield from _capped(
            (it for each in into.values() for it in _fan_ins(each)), "fan_in", settings
        )


def _longer(runs: list[_Run], links: Sequence[Candidate], linked: Container[str]) -> list[_Run]:
    ending_at = defaultdict(list)
    for run in sorted(runs, key=_cost):
        ending_at[run[-1].link.consumer].append(run)
    return [
        (*run, link)
        for link in links
        for run in islice(
            (it for it in ending_at[link.link.producer] if continues(it, link, linked)),
            _LISTED_PER_LINK,
        )
    ]


def _fan_ins(links: list[Candidate]) -> list[_Run]:
    by_parameter = defaultdict(list)
    for candidate in links:
        consumer, at = candidate.consumer, candidate.link.param
        if consumer.requires(at) and at not in consumer.behaviour.scope:
            by_parameter[at].append(candidate)
    pairs = (
        pair
        for one, other in combinations(sorted(by_parameter), 2)
        for pair in product(by_parameter[one], by_parameter[other])
        if converge(*pair)
    )
    return sorted(pairs, key=_cost)[: _LISTED_PER_LINK * len(links)]


def _cost(run: _Run) -> tuple[int, int, list[str]]:
    optional = sum(not it.consumer.requires(it.link.param) for it in run)
    return optional, sum(it.rank[0] for it in run), [it.link.id for it in run]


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
