"""The kinds of scenario, and what plans each."""

from collections.abc import Callable, Iterable, Iterator

from agent_seer.model.scenario import Kind
from agent_seer.scenarios import (
    chain,
    conditional,
    fault,
    follow_up,
    invalid,
    missing,
    no_tool,
    parallel,
    policy,
    single,
)
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.skeleton import Plan

_PLANNERS: dict[Kind, Callable[[Context], Iterator[Plan]]] = {
    "single": single.rows,
    "boundary": single.boundaries,
    "invalid": invalid.plans,
    "chain": chain.plans,
    "parallel": parallel.plans,
    "conditional": conditional.plans,
    "follow_up": follow_up.plans,
    "missing": missing.plans,
    "no_tool": no_tool.plans,
    "fault": fault.plans,
    "policy": policy.plans,
}


def plan(context: Context, kinds: Iterable[Kind]) -> list[Plan]:
    """Every scenario of these kinds that should be built, sorted by id."""
    plans = {plan.id: plan for kind in kinds for plan in _PLANNERS[kind](context)}
    return [plans[id] for id in sorted(plans)]
