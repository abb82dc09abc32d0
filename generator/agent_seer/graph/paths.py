"""Enumerates the sequences and fan-ins that sensible links make."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, product

from agent_seer.config.settings import GraphSettings
from agent_seer.graph.lexicon import Lexicon
from agent_seer.graph.lineage import Lineage
from agent_seer.graph.links import Candidate
from agent_seer.graph.sense import continues, converge, is_direct
from agent_seer.model.graph import Path, PathShape

_Run = tuple[Candidate, ...]

#: The most sequences of one length that are listed for the link that ends them, and the most
#: fan-ins for each link into a tool. It keeps the number of paths linear in the number of links.
_LISTED_PER_LINK = 3


def joined_paths(
    links: Sequence[Candidate],
    linked: Container[str],
    lineage: Lineage,
    lexicon: Lexicon,
    settings: GraphSettings,
) -> Iterator[Path]:
    """`links` are the chosen ones that make sense; `linked` has the id of every accepted one."""
    direct = list(filter(is_direct, links))
    if len(direct) < 2 or settings.max_length < 3:
        return
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for index, candidate in enumerate(direct):
        graph.add_edge(candidate.link.producer, candidate.link.consumer, key=index)
    into = {tool: [direct[key] for *_, key in graph.in_edges(tool, keys=True)] for tool in graph}
    fan_ins = (pair for each in into.values() for pair in _fan_ins(each, lineage))
    yield from _capped(fan_ins, "fan_in", settings)

    ending_at: dict[str, list[_Run]] = {tool: [(it,) for it in each] for tool, each in into.items()}
    sequences: list[_Run] = []
    for _ in range(settings.max_length - 2):
        longer: dict[str, list[_Run]] = {tool: [] for tool in graph}
        for tool, runs in ending_at.items():
            best_first = sorted(runs, key=_cost)
            for _, consumer, key in graph.out_edges(tool, keys=True):
                link = direct[key]
                sensible = (run for run in best_first if continues(run, link, linked, lexicon))
                longer[consumer] += [(*run, link) for run in islice(sensible, _LISTED_PER_LINK)]
        ending_at = longer
        sequences += chain.from_iterable(longer.values())
    yield from _capped(sequences, "sequence", settings)


def _fan_ins(links: list[Candidate], lineage: Lineage) -> Sequence[_Run]:
    by_parameter = defaultdict(list)
    for candidate in links:
        if candidate.link.param not in candidate.consumer.behaviour.scope:
            by_parameter[candidate.link.param].append(candidate)
    pairs = (
        pair
        for one, other in combinations(sorted(by_parameter), 2)
        for pair in product(by_parameter[one], by_parameter[other])
        if converge(*pair, lineage)
    )
    return sorted(pairs, key=_cost)[: _LISTED_PER_LINK * len(links)]


def _cost(run: _Run) -> tuple[int, int, list[str]]:
    return len(run), sum(it.rank[0] for it in run), [it.link.id for it in run]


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
