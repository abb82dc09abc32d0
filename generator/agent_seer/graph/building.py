"""Builds the graph of a set of profiles: links, related pairs and paths."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain

from agent_seer.config.rules import Rules
from agent_seer.config.settings import GraphSettings
from agent_seer.graph import stated
from agent_seer.graph.links import Candidate, inferred_links
from agent_seer.graph.objections import objection
from agent_seer.graph.paths import beyond_cap, joined_paths
from agent_seer.graph.related import related_pairs
from agent_seer.graph.workflows import workflow_paths
from agent_seer.model.graph import Graph, Path, Related
from agent_seer.model.profile import Profile

_ACCEPTED_PER_PARAMETER = 16


def build_graph(profiles: Mapping[str, Profile], rules: Rules, settings: GraphSettings) -> Graph:
    ways = {name: it.ways for name, it in sorted(profiles.items())}
    every = list(chain.from_iterable(ways.values()))
    stated.check_tools_named(ways, rules)
    forbidden = stated.forbidden(ways, rules)
    every_link = chain(
        stated.ruled_links(ways, rules), stated.declared_links(ways), inferred_links(every)
    )
    candidates, idle_bans = [], set(range(len(forbidden)))
    for candidate in every_link:
        bans = {n for n, rule in enumerate(forbidden) if stated.forbids(rule, candidate.link)}
        idle_bans -= bans
        candidates += [] if bans else [candidate]
    accepted = list(_accepted(candidates, settings))
    links = {it.link.id: it.link for it, _ in accepted}
    chosen = [(it, why) for it, why in accepted if it.link.chosen and settings.max_length > 1]

    plain = [each[0] for each in ways.values() if each[0].mode is None]
    joined = {(link.producer, link.consumer) for link in links.values() if link.chosen}
    related = related_pairs(plain, joined)
    paths = (
        *(Path(name, "tool", (name,)) for name in ways),
        *(_link_path(it, why) for it, why in chosen),
        *joined_paths([it for it, why in chosen if not why], links, settings),
        *_related_paths(related, settings),
        *workflow_paths(profiles, rules),
    )
    return Graph(
        tuple(links.values()),
        tuple(sorted(related, key=lambda pair: pair.id)),
        tuple(sorted(paths, key=lambda path: path.id)),
        tuple(sorted(idle_bans)),
    )


def _accepted(
    candidates: Iterable[Candidate], settings: GraphSettings
) -> Iterator[tuple[Candidate, str]]:
    """Each parameter's best links, best first, each with any objection to it as a task."""
    by_parameter = defaultdict(list)
    for candidate in candidates:
        by_parameter[candidate.link.consumer, candidate.link.param_name].append(candidate)
    for _, rivals in sorted(by_parameter.items()):
        rivals.sort(key=lambda it: (it.rank, it.link.producer))
        judged = [(it, objection(it)) for it in rivals]
        best: dict[str, tuple[Candidate, str]] = {}
        for candidate, why in sorted(judged, key=lambda it: bool(it[1])):
            best.setdefault(candidate.link.producer, (candidate, why))
        for place, (candidate, why) in enumerate(list(best.values())[:_ACCEPTED_PER_PARAMETER]):
            if place < settings.producers_per_parameter:
                candidate = candidate._replace(link=replace(candidate.link, chosen=True))
            yield candidate, why


def _link_path(candidate: Candidate, left_out: str) -> Path:
    link = candidate.link
    return Path(link.id, "link", (link.producer, link.consumer), (link,), left_out)


def _related_paths(pairs: Iterable[Related], settings: GraphSettings) -> Iterator[Path]:
    ending: Counter[str] = Counter()
    for pair in pairs:
        last = pair.tools[-1]
        ending[last] += 1
        yield Path(
            pair.id, "related", pair.tools, left_out=beyond_cap(ending[last], last, settings)
        )
