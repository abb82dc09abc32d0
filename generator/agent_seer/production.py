"""Builds, renders and validates every planned scenario, on several cores if they are allowed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from agent_seer.config.settings import Config
from agent_seer.config.written import Keys
from agent_seer.materials import materials_for
from agent_seer.model.coverage import Gap
from agent_seer.model.notice import Notice
from agent_seer.model.nulls import with_nulls
from agent_seer.model.scenario import Scenario
from agent_seer.preparation import Prepared
from agent_seer.profile.reading import phrasing, unspoken_topics
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.kinds import plan
from agent_seer.scenarios.skeleton import Contradicted, Plan, Unbuildable
from agent_seer.validation.checks import faults
from agent_seer.values.filling import Unfillable
from agent_seer.wording.render import Renderer
from agent_seer.workers import spread

#: How often a scenario's values are drawn before it is dropped.
_DRAWS = 4
#: Fewer are built sooner than a worker starts.
_PLANS_FOR_A_WORKER = 150
_BATCH = 100
_DROPPED = "scenario dropped"
#: A request that no one would make is a gap in coverage, but no fault.
_NOT_BUILT = "not built"
_GIVE_VALUES = "Give the parameter `values`, or the tool `examples`."


class Produced(NamedTuple):
    #: The valid scenarios, by id.
    scenarios: tuple[Scenario, ...]
    #: The targets that each covers.
    hits: dict[str, tuple[str, ...]]
    #: Why each other target has none.
    unbuilt: dict[str, Gap]
    notices: list[Notice]
    #: The keys of the rules whose phrases were used.
    phrases: set[Keys]


class _Batch(NamedTuple):
    outcomes: dict[str, Scenario | Notice]
    hits: dict[str, tuple[str, ...]]
    phrases: set[Keys]


def produce(
    config: Config,
    prepared: Prepared,
    report: Callable[[int, int], None] = lambda done, total: None,
    mentioning: str = "",
) -> Produced:
    """Only scenarios whose ids hold `mentioning` are built."""
    maker = _Maker(config, prepared)
    plans = [it for it in plan(maker.context, config.kinds) if mentioning in it.id]
    phrases: set[Keys] = set()
    outcomes: dict[str, Scenario | Notice] = {}
    hits: dict[str, tuple[str, ...]] = {}
    workers = min(config.workers, len(plans) // _PLANS_FOR_A_WORKER)
    starts = range(0, len(plans), _BATCH)
    for batch in spread(lambda start: maker.make(plans[start : start + _BATCH]), starts, workers):
        outcomes.update(batch.outcomes)
        hits.update(batch.hits)
        phrases |= batch.phrases
        report(len(outcomes), len(plans))
    scenarios, unbuilt, notices = [], {}, list[Notice]()
    for planned in plans:
        outcome = outcomes[planned.id]
        if isinstance(outcome, Scenario):
            scenarios.append(outcome)
        else:
            unbuilt[planned.target] = Gap(outcome.reason, outcome.mend)
            notices += [outcome] * (outcome.topic == _DROPPED)
    return Produced(tuple(scenarios), hits, unbuilt, notices, phrases)


class _Maker:
    def __init__(self, config: Config, prepared: Prepared) -> None:
        self._seed, self._tools, self._meter = config.seed, prepared.tools, prepared.meter
        rules = prepared.rules
        materials = materials_for(rules, config.now)
        topics = unspoken_topics(prepared.tools, rules)
        self.context = Context(
            prepared.profiles,
            prepared.spaces,
            prepared.graph,
            rules,
            materials,
            topics,
            phrasing(rules),
        )
        self._renderer = Renderer(rules, config.templates, config.now, prepared.profiles)

    def make(self, plans: Sequence[Plan]) -> _Batch:
        outcomes = {it.id: self._first_valid(it) for it in plans}
        valid = [outcome for outcome in outcomes.values() if isinstance(outcome, Scenario)]
        hits = {it.id: tuple(self._meter.hits(it, validated=True)) for it in valid}
        return _Batch(outcomes, hits, self._renderer.used)

    def _first_valid(self, planned: Plan) -> Scenario | Notice:
        """The plan's scenario, or what was wrong with its last draw."""
        id = planned.id
        for draw in range(_DRAWS):
            try:
                skeleton = planned.build(f"{self._seed}/{planned.key or id}/{draw}")
            except Unbuildable as error:
                if isinstance(error, Contradicted) and draw + 1 < _DRAWS:
                    continue
                return Notice(_NOT_BUILT, id, str(error), error.mend)
            except Unfillable as error:
                topic = _NOT_BUILT if id.startswith("invalid/") else _DROPPED
                return Notice(topic, id, str(error), error.mend or _GIVE_VALUES)
            scenario = self._renderer.render(skeleton)
            if not (problems := faults(scenario, self._tools)):
                return with_nulls(scenario, self._tools)
        return Notice(_DROPPED, id, problems[0], _GIVE_VALUES)
