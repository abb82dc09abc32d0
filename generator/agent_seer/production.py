"""Builds, renders and validates every planned scenario, on several cores if they are allowed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from agent_seer.arguments.filling import Filler, Unfillable
from agent_seer.arguments.unknown import needing_values, one_for_each
from agent_seer.config.settings import Config
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.output import Written, written
from agent_seer.preparation import Prepared
from agent_seer.scenarios.draft import Context
from agent_seer.scenarios.kinds import plan
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable
from agent_seer.validation.checks import faults
from agent_seer.workers import spread
from agent_seer.world.world import Materials
from agent_seer.writer import Writer

_T = TypeVar("_T")
_R = TypeVar("_R")

#: How often a scenario's values are drawn before it is dropped.
_DRAWS = 4
#: A worker takes as long to warm its caches as to build about this many scenarios.
_PLANS_FOR_A_WORKER = 150
#: A worker's own memory grows with the set, by about 3 KB for each plan.
_MOST_WORKERS_TIMES_PLANS = 320_000
#: The number of plans that go through a stage the fastest.
_BEST_BATCH = 160
#: The text of more scenarios costs too much memory, and is made while the files are written.
_MOST_TEXTS = 20_000
_DROPPED = "scenario dropped"


class Produced(NamedTuple):
    #: The valid scenarios, by id.
    scenarios: tuple[Scenario, ...]
    #: The targets that each covers.
    hits: dict[str, tuple[str, ...]]
    #: Why each other target has none.
    reasons: dict[str, str]
    notices: list[Notice]
    #: Their text by id, if workers have made it.
    texts: dict[str, Written]


class _Batch(NamedTuple):
    outcomes: dict[str, Scenario | Notice]
    hits: dict[str, tuple[str, ...]]
    #: The parameters that have lacked values in this process so far.
    needs: list[Notice]
    texts: dict[str, Written]


def produce(
    config: Config, prepared: Prepared, writer: Writer, report: Callable[[int, int], None]
) -> Produced:
    maker = _Maker(config, prepared, writer)
    plans = plan(maker.context, config.kinds)
    outcomes: dict[str, Scenario | Notice] = {}
    hits: dict[str, tuple[str, ...]] = {}
    needs: set[Notice] = set()
    texts: dict[str, Written] = {}
    affordable = max(2, _MOST_WORKERS_TIMES_PLANS // (len(plans) + 1))
    workers = min(config.workers or 1, len(plans) // _PLANS_FOR_A_WORKER, affordable)
    # What the first scenario sets up for all the tools is then inherited, and held only once.
    maker.make(plans[:1])
    make = partial(maker.make, with_texts=workers > 1 and len(plans) <= _MOST_TEXTS)
    with spread(make, [*_batches(plans)], workers) as batches:
        _ = prepared.meter.targets  # Listed now, while the other cores have work.
        for batch in batches:
            outcomes.update(batch.outcomes)
            hits.update(batch.hits)
            needs.update(batch.needs)
            texts.update(batch.texts)
            report(len(outcomes), len(plans))
    scenarios, reasons, notices = [], {}, one_for_each(needs)
    for planned in plans:
        outcome = outcomes[planned.id]
        if isinstance(outcome, Scenario):
            scenarios.append(outcome)
        else:
            reasons[planned.target] = outcome.reason
            notices += [outcome] * (outcome.topic == _DROPPED)
    return Produced(tuple(scenarios), hits, reasons, notices, texts)


def _batches(plans: Sequence[Plan]) -> Iterator[Sequence[Plan]]:
    """A tool's plans stay together, so that few workers have to learn about each tool.

    Batches get smaller towards the end, so that the workers finish together.
    """
    by_tool = sorted(plans, key=lambda planned: planned.id.partition("/")[2])
    start, largest = 0, max(_BEST_BATCH, len(plans) // 100)
    while start < len(plans):
        size = min(largest, (len(plans) - start) // 6 + 4)
        yield by_tool[start : start + size]
        start += size


class _Maker:
    def __init__(self, config: Config, prepared: Prepared, writer: Writer) -> None:
        self._seed, self._tools, self._meter = config.seed, prepared.tools, prepared.meter
        slots, values = writer.slots, writer.values
        self._values, self._renderer = values, writer.renderer
        self.context = Context(
            self._tools, prepared.spaces, prepared.graph, slots, Filler(values), Materials(values)
        )

    def make(self, plans: Sequence[Plan], *, with_texts: bool = False) -> _Batch:
        outcomes = self._first_valid(plans)
        valid = [outcome for outcome in outcomes.values() if isinstance(outcome, Scenario)]
        hits = {it.id: tuple(self._meter.hits(it, validated=True)) for it in valid}
        texts = {it.id: written(it) for it in valid if with_texts}
        return _Batch(outcomes, hits, list(needing_values(self._values)), texts)

    def _first_valid(self, plans: Sequence[Plan]) -> dict[str, Scenario | Notice]:
        """Each plan's scenario, or what was wrong with its last draw.

        All the plans go through one stage before the next, which suits the processor's caches.
        """
        outcomes: dict[str, Scenario | Notice] = {}
        for draw in range(_DRAWS):
            skeletons = _stage(partial(self._skeleton, draw), {it.id: it for it in plans}, outcomes)
            scenarios = _stage(self._renderer.render, skeletons, outcomes)
            faulty = {id: faults(it, self._tools) for id, it in scenarios.items()}
            for id, problems in faulty.items():
                outcomes[id] = Notice(_DROPPED, id, problems[0]) if problems else scenarios[id]
            plans = [planned for planned in plans if faulty.get(planned.id)]
        return outcomes

    def _skeleton(self, draw: int, planned: Plan) -> Skeleton:
        return planned.build(f"{self._seed}/{planned.key or planned.id}/{draw}")


def _stage(
    step: Callable[[_T], _R], given: Mapping[str, _T], outcomes: dict[str, Scenario | Notice]
) -> dict[str, _R]:
    """What the step makes of each, by id. Where it can make nothing, that is the outcome."""
    made = {}
    for id, it in given.items():
        try:
            made[id] = step(it)
        except (Unbuildable, Unfillable) as error:
            # A request that no one would make is a gap in coverage, but no fault.
            is_gap = isinstance(error, Unbuildable) or id.startswith("invalid/")
            outcomes[id] = Notice("not built" if is_gap else _DROPPED, id, str(error))
    return made
