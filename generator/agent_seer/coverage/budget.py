"""Choosing, among valid scenarios, those that cover the most."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from agent_seer.coverage.measure import Meter
from agent_seer.jsondata import stable_hash
from agent_seer.model.scenario import Scenario

# What one more target is worth, by the start of its id. Tuples are many, so each counts little.
_WORTH = {"link": 12, "path": 6, "parameter": 8, "value": 4, "boundary": 6, "violation": 6}
# Kinds that test the agent and not the tools, so that their calls alone don't show their worth.
_BEHAVIOURS = ("parallel", "conditional", "follow_up", "missing", "no_tool", "fault")


def within_budget(
    scenarios: Iterable[Scenario], meter: Meter, size: int, mix: Mapping[str, Mapping[str, float]]
) -> tuple[Scenario, ...]:
    """At most `size` scenarios, by id: every tool first, then the mix, then whatever covers most.

    `mix` has weights under `kinds` and `difficulty`. Where it names some, the rest weigh nothing.
    """
    pool = sorted(scenarios, key=lambda scenario: scenario.id)
    if len(pool) <= size:
        return tuple(pool)
    picker = _Picker(pool, meter, set(), mix, size)
    everything = range(len(pool))
    for relaxed in (False, True):
        picker.take(everything, size, new_tools=True, relaxed=relaxed)
    if not mix.get("kinds"):
        for kind in sorted({scenario.kind for scenario in pool}):
            group = [index for index in everything if pool[index].kind == kind]
            share = max(1, size // 50) - picker.counts["kinds", kind]
            picker.take(group, min(size, len(picker.taken) + share))
    for relaxed in (False, True):
        picker.take(everything, size, relaxed=relaxed)
    return tuple(pool[index] for index in sorted(picker.taken))


def lacking(
    scenarios: Iterable[Scenario], existing: Iterable[Scenario], meter: Meter
) -> tuple[Scenario, ...]:
    """Few scenarios that cover what an existing set doesn't, and the kinds that it has none of."""
    held = list(existing)
    ids, kinds = {scenario.id for scenario in held}, {scenario.kind for scenario in held}
    pool = sorted((it for it in scenarios if it.id not in ids), key=lambda it: it.id)
    covered = {target for scenario in held for target in meter.hits(scenario)}
    picker = _Picker(pool, meter, covered, {}, len(pool))
    new = [i for i, it in enumerate(pool) if it.kind in _BEHAVIOURS and it.kind not in kinds]
    picker.take(new, len(pool))
    picker.take(range(len(pool)), len(pool), useful_only=True)
    return tuple(pool[index] for index in sorted(picker.taken))


class _Picker:
    """Greedy cover. A scenario's gain only ever falls, so stale gains are checked lazily."""

    def __init__(
        self,
        pool: Sequence[Scenario],
        meter: Meter,
        covered: set[str],
        mix: Mapping[str, Mapping[str, float]],
        size: int,
    ) -> None:
        self.pool, self.covered = pool, covered
        self.hits = [meter.hits(scenario, validated=True) for scenario in pool]
        self.taken: set[int] = set()
        self.counts: Counter[tuple[str, str]] = Counter()
        self.quotas = {axis: _quotas(weights, size) for axis, weights in mix.items() if weights}

    def take(
        self,
        candidates: Iterable[int],
        size: int,
        *,
        new_tools: bool = False,
        useful_only: bool = False,
        relaxed: bool = False,
    ) -> None:
        """Add the best candidates until `size` are taken. `relaxed` lets them exceed a quota."""
        if len(self.taken) >= size:
            return
        heap = [self._rank(index, new_tools) for index in candidates if index not in self.taken]
        heapq.heapify(heap)
        while heap and len(self.taken) < size:
            index = heapq.heappop(heap)[-1]
            if not relaxed and self._excess(index):
                continue
            rank = self._rank(index, new_tools)
            if heap and rank > heap[0]:
                heapq.heappush(heap, rank)
            elif (new_tools and not rank[1]) or (useful_only and not rank[2]):
                continue
            else:
                self.taken.add(index)
                self.covered |= self.hits[index]
                self.counts.update(self._groups(index))

    def _rank(self, index: int, new_tools: bool) -> tuple[int, int, int, int, int]:
        """Lowest is best. The hash spreads scenarios of equal worth over the tools."""
        measures = [target.partition("/")[0] for target in self.hits[index] - self.covered]
        tools = measures.count("tool") if new_tools else 0
        worth = sum(_WORTH.get(measure, 1) for measure in measures)
        unwanted = sum(
            not self.quotas[a].get(g) for a, g in self._groups(index) if a in self.quotas
        )
        return unwanted, -tools, -worth, stable_hash(self.pool[index].id), index

    def _groups(self, index: int) -> tuple[tuple[str, str], ...]:
        scenario = self.pool[index]
        return ("kinds", scenario.kind), ("difficulty", scenario.difficulty)

    def _excess(self, index: int) -> bool:
        return any(
            axis in self.quotas and self.counts[axis, group] >= self.quotas[axis].get(group, 0)
            for axis, group in self._groups(index)
        )


def _quotas(weights: Mapping[str, float], size: int) -> dict[str, int]:
    """Whole shares of the size, by largest remainder."""
    total = sum(weights.values()) or 1
    exact = {name: size * weight / total for name, weight in sorted(weights.items()) if weight}
    quotas = {name: int(share) for name, share in exact.items()}
    for name in sorted(exact, key=lambda name: -(exact[name] % 1))[: size - sum(quotas.values())]:
        quotas[name] += 1
    return quotas
