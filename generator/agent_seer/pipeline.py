"""From a configuration to a suite. docs/reference/architecture.md draws the flow."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from agent_seer.config.settings import Config
from agent_seer.coverage.budget import lacking, within_budget
from agent_seer.files.folder import suite_files
from agent_seer.files.sets import read_scenarios
from agent_seer.model.coverage import Gap
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import KINDS
from agent_seer.model.suite import Suite
from agent_seer.preparation import prepare
from agent_seer.production import produce
from agent_seer.reports.generation import pieces
from agent_seer.upkeep.origin import origin_of
from agent_seer.upkeep.review import apply_reviews
from agent_seer.upkeep.unheeded import Outcome, unheeded
from agent_seer.validation.rewrites import Rewrites

Progress = Callable[[str, int, int], None]

_CUT = Gap("cut by the budget", "Raise `budget` in seer.yaml.")
_NO_KIND = Gap("no scenario of the chosen kinds covers it", "Add to `kinds` in seer.yaml.")
_NO_PLAN = Gap("no scenario in the set covers it", "Give the tool `examples` that hold it.")


class Built(NamedTuple):
    suite: Suite
    #: The output folder's files, in pieces that are made as they are read.
    files: dict[str, Iterable[str]]


def build(
    config: Config,
    *,
    reworder: Callable[[str], str] | None = None,
    progress: Progress | None = None,
    announce: Callable[[str], None] | None = None,
    offline: bool = False,
) -> Built:
    report = progress or (lambda stage, done, total: None)
    prepared = prepare(config)
    tools, meter = prepared.tools, prepared.meter
    built, hits, unbuilt, notices, phrases = produce(
        config, prepared, partial(report, "Writing scenarios")
    )
    rewrites = Rewrites(tools, prepared.rules, is_run=bool(config.reword))
    kept, rejected, lapsed, settled = apply_reviews(built, rewrites, config.review)
    lost = [(scenario, Gap(why)) for scenario, why in rejected]
    existing = read_scenarios(config.top_up) if config.top_up else ()
    if existing:
        kept = lacking(kept, existing, meter)
    if config.budget is not None:
        afforded = within_budget(kept, meter, config.budget, config.mix)
        ids = {scenario.id for scenario in afforded}
        lost += [(scenario, _CUT) for scenario in kept if scenario.id not in ids]
        kept = afforded
    counts: list[Notice] = []
    if config.reword or reworder:
        from agent_seer.rewording.rewording import Rewording  # Slow to import, and off by default.

        kept, counts = Rewording(
            config,
            prepared.rules,
            tools,
            reworder=reworder,
            progress=progress,
            announce=announce,
            offline=offline,
        ).of(kept, settled)
    known = {} if existing else hits  # An existing scenario may have the id of a new one.
    otherwise = _NO_PLAN if config.kinds == KINDS else _NO_KIND
    coverage = meter.measure(
        (*existing, *kept), lost=lost, unbuilt=unbuilt, otherwise=otherwise, known_hits=known
    )
    if config.rules and config.kinds == KINDS:
        notices += unheeded(
            Outcome(prepared.rules, prepared.profiles, prepared.graph, built, coverage, phrases)
        )
    all_notices = tuple(sorted({*prepared.notices, *coverage.notices, *notices, *lapsed}))
    scenarios = tuple(sorted(kept, key=lambda scenario: scenario.id))
    coverage, origin = replace(coverage, notices=all_notices), origin_of(config, prepared.rules)
    suite = Suite(tools, scenarios, prepared.graph, coverage, origin, tuple(counts))
    return Built(suite, {**suite_files(suite), "report.html": pieces(suite)})
