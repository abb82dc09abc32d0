"""`conditional`: act on what a result shows, or hold back. Each branch is a scenario."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from agent_seer.jsondata import Json, child, find, name_at, stable_hash
from agent_seer.model.behaviour import Identity
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft, pinned
from agent_seer.scenarios.skeleton import Condition, Plan, Skeleton, Unbuildable
from agent_seer.words import split_name
from agent_seer.world.layout import plain
from agent_seer.world.results import Staging


@dataclass(frozen=True)
class _Workflow:
    name: str
    check: Tool
    field: str
    met: Json
    unmet: Json
    then: Tool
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
    for name, rule in context.slots.rules.section("workflows").items():
        if rule["check"] in context.tools and rule["then"] in context.tools:
            tools = {"check": context.tools[rule["check"]], "then": context.tools[rule["then"]]}
            yield _Workflow(name, **{**rule, **tools})


def _inferred(context: Context) -> Iterator[_Workflow]:
    """A read of one record's state, then a write to that record that needs nothing more."""
    actions: dict[Identity, list[Tool]] = defaultdict(list)
    for tool in context.tools.values():
        ends_it = tool.behaviour.action == "delete" or {*split_name(tool.chosen_name)} & {
            *_closing(context)
        }
        if ends_it and (identity := _own_identity(tool)):
            actions[identity].append(tool)
    for tool in context.tools.values():
        identity = _own_identity(tool) if tool.behaviour.action == "get" else None
        fitting = [it for it in actions[identity] if _needs(it) == _needs(tool)] if identity else []
        for then in sorted(fitting, key=lambda it: stable_hash(tool.name + it.name)):
            if state := _state_field(context, tool, then):
                name, met, unmet = state
                yield _Workflow(
                    f"{tool.name}.{name}>{then.name}", tool, child("", name), met, unmet, then
                )
                break


def _closing(context: Context) -> list[str]:
    verbs: list[str] = context.slots.rules.section("spec_phrases")["closing_verbs"]
    return verbs


def _needs(tool: Tool) -> set[Identity | None]:
    return {tool.behaviour.identifiers.get(child("", name)) for name in tool.inputs.required}


def _own_identity(tool: Tool) -> Identity | None:
    behaviour = tool.behaviour
    required = (behaviour.identifiers.get(child("", name)) for name in tool.inputs.required)
    own = [identity for identity in required if identity and identity.entity == behaviour.entity]
    return own[0] if len(own) == 1 and not tool.modes else None


def _state_field(context: Context, tool: Tool, then: Tool) -> tuple[str, Json, Json] | None:
    """A field that shows a record's state, with a value that calls for the write and another."""
    phrases = context.slots.rules.section("spec_phrases")
    # What is still open is closed, and what is of no more use is deleted.
    known = phrases["open_states"]
    if {*split_name(then.name)}.isdisjoint(_closing(context)):
        known = phrases["spent_states"]
    fields = tool.outputs.properties if tool.outputs else {}
    for name, node in fields.items():
        is_state = plain(name) in context.materials.vocabulary.states
        if is_state and len(node.choices) > 1 and isinstance(node.choices[0], str):
            states = {str(it).lower(): it for it in node.choices}
            for met in (states[it] for it in known if it in states):
                others = [it for it in reversed(node.choices) if it != met]
                return name, met, min(others, key=lambda it: str(it).lower() in known)
    for name, node in fields.items():
        said = plain(name).removeprefix("is")
        is_done = any(
            said.startswith(it) for it in split_name(then.name) if it in _closing(context)
        )
        is_flag = node.type == "boolean" and not node.choices
        if is_flag and said in phrases["spent_flags"] and not is_done:
            return name, True, False
    return None


def _build(context: Context, id: str, workflow: _Workflow, met: bool, key: str) -> Skeleton:
    draft = Draft(context, key, workflow.check)
    arguments = draft.fill(workflow.check, context.recipe(workflow.check))
    given = {child("", name): value for name, value in (workflow.arguments or {}).items()}
    shown = workflow.met if met else workflow.unmet
    check = draft.call(workflow.check, arguments, Staging(facts={workflow.field: shown}))
    if not find(draft.steps[check].result, workflow.field):
        draft.reveal(check, workflow.field, shown)
    recipe = pinned(context.recipe(workflow.then, None, list(given)), given)
    then = draft.fill(workflow.then, recipe, avoid_results=False)
    draft.call(workflow.then, then, after=(check,), forbidden=None if met else "condition")
    phrase = (
        workflow.when.get(draft.language, "") if isinstance(workflow.when, dict) else workflow.when
    )
    if workflow.met == workflow.unmet:
        raise Unbuildable("`met` and `unmet` are the same value")
    condition = Condition(name_at(workflow.field), workflow.met, phrase)
    return draft.skeleton(id, "conditional", condition=condition)
