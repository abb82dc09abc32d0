"""`conditional`: act on what a result shows, or hold back. Each branch is a scenario."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from agent_seer.config.rules import in_language
from agent_seer.files.yaml_text import yaml_key
from agent_seer.jsondata import Json, child, find, is_within, name_at, parent, parts, starred
from agent_seer.model.behaviour import Identity
from agent_seer.model.profile import Profile
from agent_seer.model.scenario import Doubt
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Condition, Plan, Skeleton, Unbuildable
from agent_seer.scenarios.workflow import arguments_of, staging_for, tool_of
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
    takes: Mapping[str, str] | None = None


def plans(context: Context) -> Iterator[Plan]:
    for workflow in (*_declared(context), *_inferred(context)):
        for branch in ("met", "unmet"):
            target = f"{workflow.name}.{branch}"
            id = f"conditional/{target}"
            build = partial(_build, context, id, workflow, branch == "met")
            yield Plan(id, build, target, key=f"conditional/{workflow.name}")


def _declared(context: Context) -> Iterator[_Workflow]:
    for name, rule in context.rules.section("workflows").items():
        if "check" in rule:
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
    then: dict[str, Json] = {"call": workflow.then.name, "arguments": workflow.arguments or {}}
    then["takes"] = {
        **_same_record(draft, workflow, tool_of(context, then)),
        **(workflow.takes or {}),
    }
    arguments, _ = arguments_of(draft, {"call": workflow.check.name}, [then])
    shown = workflow.met if met else workflow.unmet
    staging = staging_for(context, workflow.check, {workflow.field: shown}, [then])
    check = draft.call(workflow.check, arguments, replace(staging, rows=Staging.rows))
    if not find(draft.steps[check].result, workflow.field):
        # A workflow may name a field that no schema tells of.
        step, held = draft.steps[check], shown
        for name in reversed(parts(workflow.field)):
            held = {name: held}
        known = step.result if isinstance(step.result, dict) else {}
        draft.steps[check] = replace(step, result={**known, **held})
    filled, taken = arguments_of(draft, then)
    forbidden = None if met else "condition"
    draft.call(workflow.then, filled, taken=taken, after=(check,), forbidden=forbidden)
    if workflow.met == workflow.unmet:
        raise Unbuildable("`met` and `unmet` are the same value")
    condition = Condition(
        context.materials.reader.words(name_at(workflow.field), draft.language),
        workflow.met,
        in_language(workflow.when, draft.language),
    )
    return draft.skeleton(id, "conditional", condition=condition)


def _same_record(draft: Draft, workflow: _Workflow, then: Profile) -> dict[str, str]:
    """Where the act gets the key of the record that was checked: an argument, or the result."""
    check, key = workflow.check.ways[0].behaviour, then.behaviour.key or ""
    identity, name = then.behaviour.identifiers.get(key), "".join(parts(key)[:1])
    is_stated = name in {*(workflow.arguments or ()), *(workflow.takes or ())}
    if not identity or is_stated or key.removesuffix("/*") != child("", name):
        return {}
    for at in (at for at, it in check.identifiers.items() if it == identity and not parent(at)):
        return {name: parts(at)[0]}
    around = parent(starred(workflow.field))
    fields = [
        it.at
        for it in check.provides
        if it.identity == identity and is_within(around, parent(it.at))
    ]
    if fields:
        at = max(fields, key=len)
        return {name: child("/".join(workflow.field.split("/")[: at.count("/")]), parts(at)[-1])}
    if identity.entity == check.entity and name not in workflow.check.inputs.required:
        why = f"nothing says how it names the {identity.entity} that {workflow.check.name} checked"
        mend = f"workflows: {{{yaml_key(workflow.name)}: {{takes: {{{yaml_key(name)}: ...}}}}}}"
        draft.doubts.append(Doubt(f"{then.name}.{name}", why, mend))
    return {}
