"""What failures have in common: the values, pairs, links and tools that they cluster on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import log
from typing import NamedTuple

from agent_seer.evaluation.metrics import Graded
from agent_seer.evaluation.verdict import dotted, quoted
from agent_seer.jsondata import is_within, leaves, starred
from agent_seer.model.scenario import Call, ForbiddenCall, Scenario
from agent_seer.model.tool import Tool

_MOST_CAUSES = 10
_LONGEST_VALUE = 60
#: How much more evidence a cause needs than the best of as many chance features would have.
_MARGIN = 2
#: Where features hold for the same scenarios, the earlier sort is named.
_SORTS = ("value", "parameter", "link", "tool", "kind", "pair")


class Feature(NamedTuple):
    sort: str
    #: Completes "fails 9 of 9 when".
    text: str
    tool: str = ""
    at: str = ""


class Cause(NamedTuple):
    feature: Feature
    failed: int
    total: int
    scenarios: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"fails {self.failed} of {self.total} when {self.feature.text}"


def causes(rows: Sequence[Graded], tools: Mapping[str, Tool]) -> list[Cause]:
    """The feature that explains failures best, then the best for those that are left, and so on.

    A scenario counts once, as failed if at least half its graded tries did: with enough of them,
    every scenario fails now and then. A feature is named only if its evidence would stand out
    among as many chance features as were tried.
    """
    scenarios = {row.scenario.id: row.scenario for row in rows if row.verdict.status != "error"}
    tries = Counter((row.scenario.id, row.verdict.status) for row in rows)
    blamed: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for row in rows:
        if tries[row.scenario.id, "failed"] < tries[row.scenario.id, "passed"]:
            continue
        for reason in row.verdict.reasons if row.verdict.status == "failed" else ():
            blamed[row.scenario.id].add((reason.tool, starred(reason.at)))
    if len(blamed) in (0, len(scenarios)):
        return []
    holders: dict[Feature, set[str]] = defaultdict(set)
    for scenario in scenarios.values():
        for feature in _features(scenario, tools):
            holders[feature].add(scenario.id)
    suspects = {f: ids for f, ids in holders.items() if not ids.isdisjoint(blamed.keys())}
    found: list[Cause] = []
    left, failing = set(scenarios), set(blamed)
    while len(found) < _MOST_CAUSES and (best := _best(suspects, left, failing, blamed)):
        ids = suspects[best]
        failed = tuple(sorted(ids & blamed.keys()))
        found.append(Cause(best, len(failed), len(ids), failed))
        left, failing = left - ids, failing - ids
    return found


def _best(
    suspects: Mapping[Feature, set[str]],
    left: set[str],
    failing: set[str],
    blamed: Mapping[str, set[tuple[str, str]]],
) -> Feature | None:
    ranked = []
    by_chance = log(len(suspects)) + _MARGIN
    for feature, ids in suspects.items():
        failed = ids & failing
        evidence = _evidence(len(failed), len(ids & left), len(failing), len(left))
        if evidence > by_chance / 2:
            named = sum(_is_blamed(feature, blamed[name]) for name in failed)
            # Reasons that all name the feature's own argument are evidence too.
            if named == len(failed) or (evidence > by_chance and len(failed) > 1):
                ranked.append(
                    (
                        -round(evidence, 9),
                        -named,
                        _SORTS.index(feature.sort),
                        not feature.tool,
                        feature,
                    )
                )
    return min(ranked)[-1] if ranked else None


def _is_blamed(feature: Feature, places: set[tuple[str, str]]) -> bool:
    return bool(feature.at) and any(
        at and feature.tool in ("", tool) and is_within(feature.at, at) for tool, at in places
    )


def _evidence(failed: int, total: int, all_failed: int, everything: int) -> float:
    """The log likelihood ratio for failing more often with the feature than without it."""
    if not failed or failed * everything <= all_failed * total:
        return 0.0
    outside = _likelihood(all_failed - failed, everything - total)
    return _likelihood(failed, total) + outside - _likelihood(all_failed, everything)


def _likelihood(failed: int, total: int) -> float:
    return sum(count * log(count / total) for count in (failed, total - failed) if count)


def _features(scenario: Scenario, tools: Mapping[str, Tool]) -> Iterator[Feature]:
    yield Feature("kind", f"the scenario is of kind {scenario.kind}")
    earlier = scenario.expected_tool_calls
    for call in scenario.calls:
        yield Feature("tool", f"the task is for {call.tool}", call.tool)
        for at, source in call.sources.items():
            if source.call is not None and 0 <= source.call < len(earlier):
                name, producer = _name(starred(at)), earlier[source.call].tool
                yield Feature(
                    "link", f"{name} of {call.tool} comes from {producer}", call.tool, starred(at)
                )
        yield from _argument_features(call, tools[call.tool])


def _argument_features(call: Call | ForbiddenCall, tool: Tool) -> Iterator[Feature]:
    levels = {}
    for pointer, value in leaves(call.arguments):
        at = starred(pointer)
        name, text = _name(at), quoted(value)
        states = {"parameter": "is given", "value": f"is {text}"}
        if len(text) > _LONGEST_VALUE:
            del states["value"]
        for sort, state in states.items():
            yield Feature(sort, f"{name} {state}", "", at)
            yield Feature(sort, f"{name} of {tool.name} {state}", tool.name, at)
        node = tool.inputs.at(at)
        if node and (node.choices or node.type == "boolean"):
            levels[name] = f"{name} is {text}"
        elif at[1:] not in tool.inputs.required:
            levels[name] = f"{name} is given"
    for first, second in combinations(sorted(levels.values()), 2):
        yield Feature("pair", f"{first} and {second} in {tool.name}", tool.name)


def _name(pointer: str) -> str:
    return f"`{dotted(pointer.replace('/*', ''))}`"


def confusions(rows: Sequence[Graded]) -> list[tuple[str, str, int]]:
    """Each needed tool, the one that was called in its place, and in how many traces."""
    counts = Counter(pair for row in rows for pair in {*row.verdict.mistaken})
    return sorted(((*pair, count) for pair, count in counts.items()), key=lambda c: (-c[2], c))
