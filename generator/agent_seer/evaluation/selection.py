"""Which scenarios a run takes, and which scenario a recorded trace belongs to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from agent_seer.config.settings import Config
from agent_seer.coverage.doubts import commonest, doubt_text
from agent_seer.errors import SeerError, suggest
from agent_seer.evaluation.matchers import normal_text
from agent_seer.evaluation.traces import Trace
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite

_FACETS: dict[str, Callable[[Scenario], Collection[str]]] = {
    "id": lambda scenario: (scenario.id,),
    "kind": lambda scenario: (scenario.kind,),
    "tool": lambda scenario: {call.tool for call in scenario.calls},
    "difficulty": lambda scenario: (scenario.difficulty,),
}


class Selection(NamedTuple):
    #: The sure scenarios, then any doubtful ones that were asked for.
    taken: list[Scenario]
    #: The doubtful ones that match the filters, and weren't asked for.
    passed_over: list[Scenario]


def values_of(facet: str, scenario: Scenario) -> Collection[str]:
    return _FACETS[facet](scenario)


def filtered(scenarios: Sequence[Scenario], **filters: str | Iterable[str]) -> list[Scenario]:
    """The scenarios that match one name or glob of each facet that has any."""
    kept = list(scenarios)
    for facet, given in filters.items():
        known = {value for scenario in scenarios for value in values_of(facet, scenario)}
        wanted: set[str] = set()
        for pattern in [given] if isinstance(given, str) else given:
            found = {pattern} & known or {value for value in known if fnmatchcase(value, pattern)}
            if not found:
                raise SeerError(
                    f"no scenario has the {facet} {pattern!r}", mend=suggest(pattern, known)
                )
            wanted |= found
        if wanted:
            kept = [
                scenario for scenario in kept if not wanted.isdisjoint(values_of(facet, scenario))
            ]
    if not kept:
        raise SeerError("no scenario is left", mend="Loosen the filters, or generate a set.")
    return kept


def selected(
    suite: Suite,
    config: Config,
    budget: int | None,
    shard: tuple[int, int] | None,
    *,
    doubtful: bool,
    **filters: str | Iterable[str],
) -> Selection:
    chosen = filtered(suite.scenarios, **filters)
    if not doubtful:
        require_sure(chosen)
    afforded = _within(budget, [it for it in chosen if doubtful or not it.doubts], suite, config)
    others = [it for it in (afforded if doubtful else chosen) if it.doubts]
    # The sure ones are dealt first, so that a shard has the same ones with or without the others.
    part = shard_of([*(it for it in afforded if not it.doubts), *others], *(shard or (1, 1)))
    if doubtful:
        return Selection(part, [])
    return Selection([it for it in part if not it.doubts], [it for it in part if it.doubts])


def require_sure(scenarios: Sequence[Scenario]) -> None:
    """Raises if passing over the doubtful ones would leave nothing."""
    if scenarios and all(scenario.doubts for scenario in scenarios):
        doubt = commonest(scenarios)[0][0]
        raise SeerError(
            f"every selected scenario has doubts, such as {doubt_text(doubt)}",
            mend="Add --doubtful to take them, though they count in no score, or settle that "
            f"doubt with this rule: {doubt.mend}",
        )


def _within(
    budget: int | None, scenarios: Sequence[Scenario], suite: Suite, config: Config
) -> Sequence[Scenario]:
    if budget is None:
        return scenarios
    if budget < 1:
        raise SeerError("the budget must be at least 1")
    from agent_seer.arguments.space import spaces
    from agent_seer.config.rules import load_rules
    from agent_seer.coverage.budget import within_budget
    from agent_seer.coverage.measure import Meter
    from agent_seer.profile.reading import read_profiles

    profiles = read_profiles(suite.tools, load_rules())
    meter = Meter(suite.tools, spaces(profiles, config.arguments), suite.graph)
    return within_budget(scenarios, meter, budget, config.mix)


def shard_of(scenarios: Sequence[Scenario], index: int, count: int) -> list[Scenario]:
    """Dealt in turn, so that the shards are alike in size and in kinds."""
    if not 1 <= index <= count:
        raise SeerError(
            f"there is no shard {index}/{count}", mend="Count from 1, as in 1/4 to 4/4."
        )
    return list(scenarios[index - 1 :: count])


def placed(
    traces: Iterable[Trace], scenarios: Sequence[Scenario]
) -> tuple[list[Trace], list[Trace]]:
    """The traces that belong to a scenario, numbered as its repeats, and the strays.

    One whose id is not known is placed by its first request, if just one scenario has that task.
    """
    ids = {scenario.id for scenario in scenarios}
    by_task: dict[str, list[str]] = defaultdict(list)
    for scenario in scenarios:
        for text in (scenario.task, f"{scenario.env}\n{scenario.task}")[: 1 + bool(scenario.env)]:
            by_task[normal_text(text)].append(scenario.id)
    counts: Counter[str] = Counter()
    kept, strays = [], []
    for trace in traces:
        found = (
            [trace.id] if trace.id in ids else by_task.get(normal_text(trace.turns[0].request), [])
        )
        if len(found) == 1:
            is_same = (trace.id, trace.repeat) == (found[0], counts[found[0]])
            kept.append(trace if is_same else replace(trace, id=found[0], repeat=counts[found[0]]))
            counts[found[0]] += 1
        else:
            strays.append(trace)
    return kept, strays
