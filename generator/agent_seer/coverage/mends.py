"""The order in which to settle doubts, so that each rule makes the most scenarios sure."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from agent_seer.coverage.doubts import commonest, subject_of
from agent_seer.jsondata import child
from agent_seer.model.scenario import Doubt, Scenario
from agent_seer.model.tool import Tool

_Key = tuple[str, str]
_FEW_RULES = 5
_OF_PARAMETERS = ": {parameters: "


class Gain(NamedTuple):
    """Doubts to settle together, and how many more scenarios are sure then."""

    doubts: tuple[Doubt, ...]
    scenarios: int


def best_gains(scenarios: Sequence[Scenario], tools: Mapping[str, Tool]) -> list[Gain]:
    """The few that a summary has room for."""
    best: list[Gain] = []
    for gain in gains(scenarios, tools):
        if sum(len(it.doubts) for it in best) >= _FEW_RULES:
            break
        best.append(gain)
    return best


def gains(scenarios: Sequence[Scenario], tools: Mapping[str, Tool]) -> Iterator[Gain]:
    """The most for each rule first. A scenario counts once all of its doubts are settled."""
    doubts = _merged([it for it, _ in commonest(scenarios)], tools)
    by_key = {_key(it): it for it in doubts.values()}
    waiting = Counter(
        frozenset(_key(doubts[_key(it)]) for it in scenario.doubts)
        for scenario in scenarios
        if scenario.doubts
    )
    holding: dict[_Key, set[frozenset[_Key]]] = defaultdict(set)

    def entry(group: frozenset[_Key]) -> tuple[float, list[_Key]]:
        within = {it for key in group for it in holding[key] if it <= group}
        return -sum(map(waiting.__getitem__, within)) / len(group), sorted(group)

    for group in waiting:
        for key in group:
            holding[key].add(group)
    queue = sorted(map(entry, waiting))
    while queue:
        head = heapq.heappop(queue)
        if (best := frozenset(head[1])) not in waiting:
            continue
        if (now := entry(best)) != head:
            heapq.heappush(queue, now)
            continue
        rests = set()
        for group in {it for key in best for it in holding[key]}:
            count = waiting.pop(group)
            waiting[group - best] += count
            rests.add(group - best)
            for key in group - best:
                holding[key] = holding[key] - {group} | {group - best}
        for rest in filter(None, rests):
            heapq.heappush(queue, entry(rest))
        yield Gain(tuple(by_key[it] for it in head[1]), waiting.pop(frozenset()))


def _key(doubt: Doubt) -> _Key:
    return doubt.about, doubt.mend


def _merged(doubts: Sequence[Doubt], tools: Mapping[str, Tool]) -> dict[_Key, Doubt]:
    """One rule under `*` settles a parameter that every tool which has it describes alike."""
    said = defaultdict(set)
    for tool in tools.values():
        for name, node in tool.inputs.properties.items():
            identity = tool.behaviour.identifiers.get(child("", name))
            said[name].add((node.type, identity or node.description or tool.name))
    groups = defaultdict(list)
    for doubt in doubts:
        name, rule = subject_of(doubt, tools)[1], doubt.mend.partition(_OF_PARAMETERS)[2]
        is_shared = rule and len(said[name]) == 1 and "fits:" not in rule
        groups[(name, rule) if is_shared else _key(doubt)].append(doubt)
    return {
        _key(it): Doubt(f"*.{name}", it.why, f'tools: {{"*"{_OF_PARAMETERS}{rule}')
        if group[1:]
        else it
        for (name, rule), group in groups.items()
        for it in group
    }
