"""Builds, renders and validates every planned scenario, on several cores if they are allowed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from agent_seer.arguments.filling import Filler, Unfillable
from agent_seer.arguments.unknown import needing_values, one_for_each
from agent_seer.arguments.values import Values
from agent_seer.config.settings import Config
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.preparation import Prepared
from agent_seer.scenarios.draft import Context
from agent_seer.scenarios.kinds import plan
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable
from agent_seer.validation.checks import faults
from agent_seer.wording.render import Renderer
from agent_seer.workers import spread
from agent_seer.world.world import Materials

_T = TypeVar("_T")
_R = TypeVar("_R")

#: How often a scenario's values are drawn before it is dropped.
_DRAWS = 4
#: Fewer are built sooner than a worker starts.
_PLANS_FOR_A_WORKER = 150
_BATCH = 100
_DROPPED = "scenario dropped"


class Produced(NamedTuple):
    #: The valid scenarios, by id.
    scenarios: tuple[Scenario, ...]
    #: The targets that each covers.
    hits: dict[str, tuple[str, ...]]
    #: Why each other target has none.
    reasons: dict[str, str]
    notices: list[Notice]


class _Batch(NamedTuple):
    outcomes: dict[str, Scenario | Notice]
    hits: dict[str, tuple[str, ...]]
    #: The parameters that have lacked values in this process so far.
    needs: list[Notice]


def produce(config: Config, prepared: Prepared, report: Callable[[int, int], None]) -> Produced:
    maker = _Maker(config, prepared)
    plans = plan(maker.context, config.kinds)
    outcomes: dict[str, Scenario | Notice] = {}
    hits: dict[str, tuple[str, ...]] = {}
    needs: set[Notice] = set()
    workers = min(config.workers or 1, len(plans) // _PLANS_FOR_A_WORKER)
    starts = range(0, len(plans), _BATCH)
    for batch in spread(lambda start: maker.make(plans[start : start + _BATCH]), starts, workers):
        outcomes.update(batch.outcomes)
        hits.update(batch.hits)
        needs.update(batch.needs)
        report(len(outcomes), len(plans))
    scenarios, reasons, notices = [], {}, one_for_each(needs)
    for planned in plans:
        outcome = outcomes[planned.id]
        if isinstance(outcome, Scenario):
            scenarios.append(outcome)
        else:
            reasons[planned.target] = outcome.reason
            notices += [outcome] * (outcome.topic == _DROPPED)
    return Produced(tuple(scenarios), hits, reasons, notices)


class _Maker:
    def __init__(self, config: Config, prepared: Prepared) -> None:
        self._seed, self._tools, self._meter = config.seed, prepared.tools, prepared.meter
        slots = prepared.slots
        self._values = values = Values(slots, config.now)
        self._renderer = Renderer(self._tools, slots, config.templates, config.now)
        self.context = Context(
            self._tools, prepared.spaces, prepared.graph, slots, Filler(values), Materials(values)
        )

    def make(self, plans: Sequence[Plan]) -> _Batch:
        outcomes = self._first_valid(plans)
        valid = [outcome for outcome in outcomes.values() if isinstance(outcome, Scenario)]
        hits = {it.id: tuple(self._meter.hits(it, validated=True)) for it in valid}
        return _Batch(outcomes, hits, list(needing_values(self._values)))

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
