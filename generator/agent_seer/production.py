"""Builds, renders and validates every planned scenario, on several cores if they are allowed."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from agent_seer.arguments.filling import Filler, Unfillable
from agent_seer.arguments.unknown import needing_values, one_for_each
from agent_seer.config.settings import Config
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.preparation import Prepared
from agent_seer.scenarios.draft import Context
from agent_seer.scenarios.kinds import plan
from agent_seer.scenarios.skeleton import Plan, Unbuildable
from agent_seer.validation.checks import faults
from agent_seer.workers import spread
from agent_seer.world.world import Materials
from agent_seer.writer import Writer

#: How often a scenario's values are drawn before it is dropped.
_DRAWS = 4
#: A worker takes as long to warm its caches as to build about this many scenarios.
_PLANS_FOR_A_WORKER = 100
#: A worker's own memory grows with the set, by about 3 KB for each plan.
_MOST_WORKERS_TIMES_PLANS = 320_000
_BATCHES = 64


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


def produce(
    config: Config, prepared: Prepared, writer: Writer, report: Callable[[int, int], None]
) -> Produced:
    """Only `single` scenarios need the covering rows, so workers start on the rest meanwhile."""
    maker = _Maker(config, prepared, writer)
    early = plan(maker.context, [kind for kind in config.kinds if kind != "single"])
    late: list[Plan] = []
    outcomes: dict[str, Scenario | Notice] = {}
    hits: dict[str, tuple[str, ...]] = {}
    needs: set[Notice] = set()

    def plan_the_rest() -> None:
        late.extend(plan(maker.context, [kind for kind in config.kinds if kind == "single"]))

    def workers(plans: Sequence[Plan]) -> int:
        affordable = max(2, _MOST_WORKERS_TIMES_PLANS // (len(early) + len(late) + 1))
        return min(config.workers or 1, len(plans) // _PLANS_FOR_A_WORKER, affordable)

    def gather(batches: Generator[_Batch, None, None]) -> None:
        with closing(batches):
            for batch in batches:
                outcomes.update(batch.outcomes)
                hits.update(batch.hits or maker.hits(batch.outcomes))
                needs.update(batch.needs)
                report(len(outcomes), len(early) + len(late))

    # What the first scenario sets up for all the tools is then inherited, and held only once.
    maker.make(early[:1])
    gather(spread(maker.make, _batches(early), workers(early), first=plan_the_rest))
    gather(spread(maker.make_and_measure, _batches(late), workers(late)))
    plans = sorted([*early, *late], key=lambda planned: planned.id)
    scenarios, reasons, notices = [], {}, one_for_each(needs)
    for planned in plans:
        outcome = outcomes[planned.id]
        if isinstance(outcome, Scenario):
            scenarios.append(outcome)
        else:
            reasons[planned.target] = outcome.reason
            notices += [outcome] * (outcome.topic == "scenario dropped")
    return Produced(tuple(scenarios), hits, reasons, notices)


def _batches(plans: Sequence[Plan]) -> list[Sequence[Plan]]:
    """A tool's plans stay together, so that few workers have to learn about each tool."""
    by_tool = sorted(plans, key=lambda planned: planned.id.partition("/")[2])
    size = len(plans) // _BATCHES + 1
    return [by_tool[start : start + size] for start in range(0, len(plans), size)]


class _Maker:
    def __init__(self, config: Config, prepared: Prepared, writer: Writer) -> None:
        self._seed, self._tools, self._meter = config.seed, prepared.tools, prepared.meter
        slots, values = writer.slots, writer.values
        self._values, self._renderer = values, writer.renderer
        self.context = Context(
            self._tools, prepared.spaces, prepared.graph, slots, Filler(values), Materials(values)
        )

    def make(self, plans: Sequence[Plan]) -> _Batch:
        outcomes = {planned.id: self._first_valid(planned) for planned in plans}
        return _Batch(outcomes, {}, list(needing_values(self._values)))

    def make_and_measure(self, plans: Sequence[Plan]) -> _Batch:
        """For workers that have inherited the rows, which measuring needs."""
        batch = self.make(plans)
        return batch._replace(hits=self.hits(batch.outcomes))

    def hits(self, outcomes: Mapping[str, Scenario | Notice]) -> dict[str, tuple[str, ...]]:
        return {
            outcome.id: tuple(self._meter.hits(outcome, validated=True))
            for outcome in outcomes.values()
            if isinstance(outcome, Scenario)
        }

    def _first_valid(self, planned: Plan) -> Scenario | Notice:
        """The scenario, or what was wrong with its last draw."""
        for draw in range(_DRAWS):
            try:
                skeleton = planned.build(f"{self._seed}/{planned.key or planned.id}/{draw}")
                scenario = self._renderer.render(skeleton)
            except (Unbuildable, Unfillable) as error:
                # A request that no one would make is a gap in coverage, but no fault.
                is_gap = isinstance(error, Unbuildable) or planned.id.startswith("invalid/")
                return Notice("not built" if is_gap else "scenario dropped", planned.id, str(error))
            if not (problems := faults(scenario, self._tools)):
                return scenario
        return Notice("scenario dropped", planned.id, problems[0])
