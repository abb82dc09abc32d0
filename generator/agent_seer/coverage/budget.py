"""Choosing, among valid scenarios, those that cover the most."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from agent_seer.coverage.measure import Meter
from agent_seer.jsondata import stable_hash
from agent_seer.model.scenario import Scenario

# What one more target is worth, by the start of its id. Tuples are many, so each counts little.
_WORTH = {
    "link": 12,
    "path": 6,
    "parameter": 8,
    "value": 4,
    "boundary": 6,
    "violation": 6,
    "policy": 12,
}
# Kinds that test the agent and not the tools, so that their calls alone don't show their worth.
_BEHAVIOURS = ("parallel", "conditional", "follow_up", "missing", "no_tool", "fault", "policy")


def within_budget(
    scenarios: Iterable[Scenario], meter: Meter, size: int, mix: Mapping[str, Mapping[str, float]]
) -> tuple[Scenario, ...]:
    """At most `size` scenarios, by id: every tool first, then the mix, then whatever covers most.

    `mix` has weights under `kinds` and `difficulty`. Where it names some, the rest weigh nothing.
    A doubtful scenario is taken only for what no sure one gives, or to fill.
    """
    pool = sorted(scenarios, key=lambda scenario: scenario.id)
    if len(pool) <= size:
        return tuple(pool)
    picker = _Picker(pool, meter, (), mix, size)
    everything = range(len(pool))
    for relaxed in (False, True):
        picker.take(everything, size, new_tools=True, relaxed=relaxed)
    if not mix.get("kinds"):
        for group in _by_kind(pool).values():
            share = max(1, size // 50) - len(picker.taken.intersection(group))
            picker.take(group, min(size, len(picker.taken) + share))
    for relaxed in (False, True):
        picker.take(everything, size, relaxed=relaxed)
    return tuple(pool[index] for index in sorted(picker.taken))


def lacking(
    scenarios: Iterable[Scenario], existing: Iterable[Scenario], meter: Meter
) -> tuple[Scenario, ...]:
    """Few scenarios that cover what an existing set doesn't, and the kinds that it has none of.

    What the set has only with doubts, it still lacks if a sure scenario can give it.
    """
    held = list(existing)
    ids = {scenario.id for scenario in held}
    pool = sorted((it for it in scenarios if it.id not in ids), key=lambda it: it.id)
    picker = _Picker(pool, meter, held, {}, len(pool))
    for kind, group in _by_kind(pool).items():
        is_had = any(it.kind == kind and (pool[group[0]].doubts or not it.doubts) for it in held)
        if kind in _BEHAVIOURS and not is_had:
            picker.take(group, len(pool))
    picker.take(range(len(pool)), len(pool), useful_only=True)
    return tuple(pool[index] for index in sorted(picker.taken))


def _by_kind(pool: Sequence[Scenario]) -> dict[str, list[int]]:
    """The indexes of each kind's sure scenarios; then, for kinds that have none, of the others."""
    groups: dict[str, list[int]] = {}
    for index, scenario in sorted(enumerate(pool), key=lambda it: (bool(it[1].doubts), it[1].kind)):
        group = groups.setdefault(scenario.kind, [])
        if not (group and scenario.doubts and not pool[group[0]].doubts):
            group.append(index)
    return groups


class _Rank(NamedTuple):
    """Lowest is best, so tools and worth are negative."""

    unwanted: int
    adds_nothing: bool
    is_doubtful: bool
    tools: int
    worth: int
    #: Spreads scenarios of equal worth over the tools.
    lot: int
    place: int


class _Picker:
    """Greedy cover. A scenario's gain only ever falls, so stale gains are checked lazily."""

    def __init__(
        self,
        pool: Sequence[Scenario],
        meter: Meter,
        held: Sequence[Scenario],
        mix: Mapping[str, Mapping[str, float]],
        size: int,
    ) -> None:
        self.pool = pool
        self.covered = {hit for it in held if not it.doubts for hit in meter.hits(it)}
        found = [(it, meter.hits(it, validated=True)) for it in pool]
        # A doubtful scenario gains nothing by a target that can be had otherwise.
        to_be_had = {hit for it, hits in found if not it.doubts for hit in hits}
        to_be_had.update(hit for it in held if it.doubts for hit in meter.hits(it))
        self.hits = [hits - to_be_had if it.doubts else hits for it, hits in found]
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
            index = heapq.heappop(heap).place
            if not relaxed and self._excess(index):
                continue
            rank = self._rank(index, new_tools)
            if heap and rank > heap[0]:
                heapq.heappush(heap, rank)
            elif (new_tools or useful_only) and rank.adds_nothing:
                continue
            else:
                self.taken.add(index)
                self.covered |= self.hits[index]
                self.counts.update(self._groups(index))

    def _rank(self, index: int, new_tools: bool) -> _Rank:
        measures = [target.partition("/")[0] for target in self.hits[index] - self.covered]
        tools = measures.count("tool") if new_tools else 0
        worth = sum(_WORTH.get(measure, 1) for measure in measures)
        unwanted = sum(
            not self.quotas[a].get(g) for a, g in self._groups(index) if a in self.quotas
        )
        scenario, gain = self.pool[index], tools if new_tools else worth
        lot = stable_hash(scenario.id)
        return _Rank(unwanted, not gain, bool(scenario.doubts), -tools, -worth, lot, index)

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
