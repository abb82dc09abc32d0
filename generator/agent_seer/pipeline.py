"""From a configuration to a suite. docs/architecture.md draws the flow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from agent_seer.arguments.filling import Filler, Unfillable
from agent_seer.arguments.slots import Slots
from agent_seer.arguments.space import Space, spaces
from agent_seer.arguments.unknown import needing_values
from agent_seer.arguments.values import Values
from agent_seer.config.rules import Rules, load_rules
from agent_seer.config.settings import Config
from agent_seer.coverage.budget import lacking, within_budget
from agent_seer.coverage.measure import Meter
from agent_seer.files.folder import read_scenarios
from agent_seer.graph.behaviour import describe
from agent_seer.graph.building import build_graph
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Scenario
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context
from agent_seer.scenarios.kinds import plan
from agent_seer.scenarios.skeleton import Plan, Unbuildable
from agent_seer.specs.loading import load_tools
from agent_seer.specs.prose import constrain
from agent_seer.upkeep.review import apply_reviews
from agent_seer.validation.checks import faults
from agent_seer.wording.render import Renderer
from agent_seer.words import Words
from agent_seer.world.world import Materials

#: How often a scenario's values are drawn before it is dropped.
_DRAWS = 4

Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Prepared:
    """What follows from the specs and rules alone."""

    rules: Rules
    tools: Mapping[str, Tool]
    spaces: Mapping[str, Space]
    graph: Graph
    meter: Meter
    notices: tuple[Notice, ...]


def prepare(config: Config) -> Prepared:
    rules = load_rules(config.rules)
    published, notices = load_tools(config, rules)
    tools = describe(constrain(published, rules), rules)
    graph = build_graph(tools, rules, config.graph)
    arguments = spaces(tools, config.arguments)
    return Prepared(rules, tools, arguments, graph, Meter(tools, arguments, graph), tuple(notices))


def build(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Progress | None = None,
    offline: bool = False,
) -> Suite:
    report = progress or (lambda stage, done, total: None)
    prepared = prepare(config)
    tools, meter = prepared.tools, prepared.meter
    built, dropped, notices = _write_scenarios(config, prepared, report)
    kept, lost, lapsed = apply_reviews(built, tools, config.review)
    existing = read_scenarios(config.top_up) if config.top_up else ()
    if existing:
        kept = lacking(kept, existing, meter)
    if config.budget is not None:
        afforded = within_budget(kept, meter, config.budget, config.mix)
        ids = {scenario.id for scenario in afforded}
        lost += [(scenario, "cut by the budget") for scenario in kept if scenario.id not in ids]
        kept = afforded
    coverage = meter.measure((*existing, *kept), lost=lost, reasons=dropped, validated=not existing)
    counts: list[Notice] = []
    if config.reword or reworder:
        from agent_seer.wording.reword import reword  # Slow to import, and off by default.

        kept, counts = reword(
            kept,
            tools,
            prepared.rules,
            config,
            reworder=reworder,
            progress=lambda done, total: report("Rewording", done, total),
            offline=offline,
        )
    all_notices = tuple(sorted({*prepared.notices, *coverage.notices, *notices, *lapsed}))
    scenarios = tuple(sorted(kept, key=lambda scenario: scenario.id))
    return Suite(
        tools, scenarios, prepared.graph, replace(coverage, notices=all_notices), tuple(counts)
    )


def _write_scenarios(
    config: Config, prepared: Prepared, report: Progress
) -> tuple[tuple[Scenario, ...], dict[str, str], list[Notice]]:
    """The valid scenarios; why each other target has none; and notices of both."""
    tools = prepared.tools
    slots = Slots(prepared.rules, Words(prepared.rules), config.language)
    values = Values(slots, config.now)
    context = Context(
        tools, prepared.spaces, prepared.graph, slots, Filler(values), Materials(values)
    )
    renderer = Renderer(tools, slots, config.templates, config.now)
    plans = plan(context, config.kinds)
    scenarios, dropped, notices = [], {}, []
    for done, planned in enumerate(plans, 1):
        outcome = _first_valid(planned, config.seed, renderer, tools)
        if isinstance(outcome, Scenario):
            scenarios.append(outcome)
        else:
            dropped[planned.target] = outcome.reason
            notices += [outcome] * (outcome.topic == "scenario dropped")
        report("Writing scenarios", done, len(plans))
    return tuple(scenarios), dropped, [*notices, *needing_values(values)]


def _first_valid(
    planned: Plan, seed: int, renderer: Renderer, tools: Mapping[str, Tool]
) -> Scenario | Notice:
    """The scenario, or what was wrong with its last draw."""
    for draw in range(_DRAWS):
        try:
            scenario = renderer.render(planned.build(f"{seed}/{planned.key or planned.id}/{draw}"))
        except (Unbuildable, Unfillable) as error:
            # A request that no one would make is a gap in coverage, but no fault.
            is_gap = isinstance(error, Unbuildable) or planned.id.startswith("invalid/")
            return Notice("not built" if is_gap else "scenario dropped", planned.id, str(error))
        if not (problems := faults(scenario, tools)):
            return scenario
    return Notice("scenario dropped", planned.id, problems[0])
