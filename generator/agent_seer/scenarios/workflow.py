"""The calls of a user's workflow, which share their values and their records."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from agent_seer.config.rules import in_language
from agent_seer.jsondata import Json, JsonObject, child, find, indexed, parent, parts, starred
from agent_seer.model.profile import Profile, Template
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft, pinned
from agent_seer.scenarios.following import is_subject
from agent_seer.scenarios.picking import ROWS_TO_PICK_FROM, pick_item
from agent_seer.scenarios.skeleton import Pick, Plan, Skeleton, Taken, Unbuildable
from agent_seer.values.filling import Filled
from agent_seer.world.drawing import fit
from agent_seer.world.staging import Staging


def plans(context: Context) -> Iterator[Plan]:
    for path in (it for it in context.graph.paths if it.shape == "workflow"):
        id = f"chain/{path.id}"
        yield Plan(id, partial(_build, context, id, path.id), path.id)


def _build(context: Context, id: str, name: str, key: str) -> Skeleton:
    workflow = context.rules.section("workflows")[name]
    steps = workflow["steps"]
    draft = Draft(context, key, context.tools[steps[-1]["call"]])
    draft.is_ruled = True
    made: list[int] = []
    for index, step in enumerate(steps):
        tool = tool_of(context, step)
        filled, taken = arguments_of(draft, step, steps[index + 1 :])
        staging = staging_for(context, tool, step.get("shows", {}), steps[index + 1 :])
        is_write = tool.behaviour.effect != "read"
        after = [n for n in made if is_write or draft.steps[n].tool.behaviour.effect != "read"]
        # A read that only finds a value may be replaced by another that does.
        goal = is_write or not staging.takers
        made.append(draft.call(tool, filled, staging, taken=taken, after=after, goal=goal))
    words = in_language(workflow.get("phrase"), draft.language)
    phrase = context.phrase_for(Template(words, ("workflows", name, "phrase")), draft.steps)
    return draft.skeleton(id, "chain", phrase=phrase if words else None)


def tool_of(context: Context, step: JsonObject) -> Profile:
    tool = context.tools[step["call"]]
    return tool.of(step["arguments"]) if tool.switch in step.get("arguments", {}) else tool.ways[0]


def staging_for(
    context: Context, tool: Profile, facts: JsonObject, later: Sequence[JsonObject]
) -> Staging:
    """The result shows what later steps take from it, in a form that suits them."""
    takers, shown = {}, []
    takes = ((it, name, source) for it in later for name, source in it.get("takes", {}).items())
    for step, name, source in takes:
        then = tool_of(context, step)
        at, node = starred(source), then.inputs.properties[name]
        if source.startswith("/") and tool.result and tool.result.at(at):
            node = node.items if node.type == "array" else node
            takers[at] = (then.parameter(child("", name), node), node)
            label = tool.labels.get(parent(at))
            shown += [at, *([parent(at) + label.at] if label else [])]
    facts = {indexed(at): it for at, it in facts.items()}
    return Staging(facts, (*shown, *map(starred, facts)), takers, ROWS_TO_PICK_FROM)


def arguments_of(
    draft: Draft, step: JsonObject, later: Sequence[JsonObject] = ()
) -> tuple[Filled, dict[str, Taken]]:
    """Its fixed ones, those that it takes, and those that an earlier call has by the same name."""
    tool, fixed = tool_of(draft.context, step), step.get("arguments", {})
    values, taken = dict(fixed), dict[str, Taken]()
    for name, source in step.get("takes", {}).items():
        node = tool.inputs.properties[name]
        value, origin = (
            _from_result(draft, source) if source.startswith("/") else _given(draft, source)
        )
        if isinstance(value, str) and "\n" in value and tool.parameter(child("", name)).is_opaque:
            mend = "give a `response` with fields, and `shown_as: yaml`"
            raise Unbuildable(f"{source} holds a whole text, and not one id; {mend}")
        is_item = node.type == "array" and not isinstance(value, list)
        values[name] = [fit(value, node.items)] if is_item else fit(value, node)
        if values[name] in (None, [None]):
            raise Unbuildable(f"{tool.name}.{name} doesn't accept what {source} holds")
        taken |= {child("", name) + "/0" * is_item: origin} if origin else {}
    wanted = [it for then in later for it in then.get("takes", {}).values()]
    names = [*values, *(it for it in wanted if it in tool.inputs.properties)]
    recipe = draft.context.recipe(tool, [child("", it) for it in names])
    for name in [it for it in recipe.names(tool.inputs.required) if it not in values]:
        value, origin = _given(draft, name)
        ours = tool.parameter(child("", name)).identity
        is_same = all(
            it.tool.parameter(child("", name)).identity == ours
            for it in draft.steps
            if name in it.arguments
        )
        if (
            value is not None
            and is_same
            and name != tool.switch
            and tool.inputs.properties[name].accepts(value)
        ):
            values[name] = value
            taken |= {child("", name): origin} if origin else {}
    recipe = pinned(recipe, {child("", name): it for name, it in values.items()})
    recipe = replace(recipe, may_grow=not fixed)
    filled = draft.fill(tool, recipe, avoid_results=False)
    own = filled.vouched
    vouched = own._replace(
        values=own.values | {*fixed}, options=own.options | {*names}, fixed=frozenset(fixed)
    )
    return filled._replace(vouched=vouched), taken


def _given(draft: Draft, name: str) -> tuple[Json, Taken | None]:
    """The latest argument of that name, and the result that it came from, if any."""
    for step in (it for it in reversed(draft.steps) if name in it.arguments):
        origin = step.taken.get(child("", name))
        return step.arguments[name], origin and replace(origin, is_repeated=True)
    return None, None


def _from_result(draft: Draft, source: str) -> tuple[Json, Taken]:
    for call, step in reversed([*enumerate(draft.steps)]):
        for at, value in find(step.result, indexed(source)):
            field, pick = starred(at), None
            if "*" in field and step.tool.behaviour.action != "create":
                item = field[: field.index("*") + 1]
                label, index = step.tool.labels.get(item), int(parts(at)[len(parts(item)) - 1])
                named = item + label.at if label else ""
                picked, pick = pick_item(step.result, item, named, label, index)
                pick = pick if picked == index else Pick()
            return value, Taken(call, at, is_subject(step.tool, field), pick)
    raise Unbuildable(f"no earlier result holds {source}")
