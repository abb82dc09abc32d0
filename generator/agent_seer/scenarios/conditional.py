"""`conditional`: act on what a result shows, or hold back. Each branch is a scenario."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from agent_seer.config.rules import in_language
from agent_seer.jsondata import Json, child, find, name_at, parts
from agent_seer.model.behaviour import Identity
from agent_seer.model.profile import Profile
from agent_seer.scenarios.draft import Context, Draft, pinned
from agent_seer.scenarios.skeleton import Condition, Plan, Skeleton, Unbuildable
from agent_seer.world.staging import Staging


@dataclass(frozen=True)
class _Workflow:
    name: str
    check: Profile
    field: str
    met: Json
    unmet: Json
    then: Profile
    when: Json = ""
    arguments: Mapping[str, Json] | None = None


def plans(context: Context) -> Iterator[Plan]:
    for workflow in (*_declared(context), *_inferred(context)):
        for branch in ("met", "unmet"):
            target = f"{workflow.name}.{branch}"
            id = f"conditional/{target}"
            build = partial(_build, context, id, workflow, branch == "met")
            yield Plan(id, build, target, key=f"conditional/{workflow.name}")


def _declared(context: Context) -> Iterator[_Workflow]:
    for name, rule in context.rules.section("workflows").items():
        if rule["check"] in context.tools and rule["then"] in context.tools:
            tools = {"check": context.tools[rule["check"]], "then": context.tools[rule["then"]]}
            yield _Workflow(name, **{**rule, **tools})


def _inferred(context: Context) -> Iterator[_Workflow]:
    """A read of one record's state, then a write that ends the record and needs nothing more."""
    ending = {_needs(it): it for it in reversed([*context.tools.values()]) if "ends" in it.traits}
    for tool in context.tools.values():
        is_own = tool.behaviour.action == "get" and tool.behaviour.key in tool.behaviour.identifiers
        then = ending.get(_needs(tool)) if is_own and None not in _needs(tool) else None
        if tool.state and then and not (tool.modes or then.modes):
            at, met, unmet = tool.state
            yield _Workflow(f"{tool.name}.{at[1:]}>{then.name}", tool, at, met, unmet, then)


def _needs(tool: Profile) -> frozenset[Identity | None]:
    return frozenset(tool.behaviour.identifiers.get(child("", it)) for it in tool.inputs.required)


def _build(context: Context, id: str, workflow: _Workflow, met: bool, key: str) -> Skeleton:
    draft = Draft(context, key, workflow.check)
    draft.is_ruled = True
    arguments = draft.fill(workflow.check, context.recipe(workflow.check))
    given = {child("", name): value for name, value in (workflow.arguments or {}).items()}
    shown = workflow.met if met else workflow.unmet
    check = draft.call(workflow.check, arguments, Staging(facts={workflow.field: shown}))
    if not find(draft.steps[check].result, workflow.field):
        # A workflow may name a field that no schema tells of.
        step, held = draft.steps[check], shown
        for name in reversed(parts(workflow.field)):
            held = {name: held}
        known = step.result if isinstance(step.result, dict) else {}
        draft.steps[check] = replace(step, result={**known, **held})
    recipe = pinned(context.recipe(workflow.then, list(given)), given)
    then = draft.fill(workflow.then, recipe, avoid_results=False)
    draft.call(workflow.then, then, after=(check,), forbidden=None if met else "condition")
    if workflow.met == workflow.unmet:
        raise Unbuildable("`met` and `unmet` are the same value")
    condition = Condition(
        context.materials.reader.words(name_at(workflow.field), draft.language),
        workflow.met,
        in_language(workflow.when, draft.language),
    )
    return draft.skeleton(id, "conditional", condition=condition)
