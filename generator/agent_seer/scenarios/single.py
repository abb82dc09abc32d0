"""`single` and `boundary`: one call, for each covering row and each limit."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import Json, child, leaves, stable_hash
from agent_seer.model.recipe import Recipe
from agent_seer.model.scenario import Kind
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.picking import label_field, query_facts
from agent_seer.scenarios.skeleton import Plan, Skeleton, Step


def rows(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        yield from (_plan(context, "single", space.tool, recipe) for recipe in space.rows)


def boundaries(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        yield from (_plan(context, "boundary", space.tool, recipe) for recipe in space.boundaries)


def _plan(context: Context, kind: Kind, tool: Tool, recipe: Recipe) -> Plan:
    id = f"{kind}/{recipe.name}"
    return Plan(id, partial(_build, context, id, kind, tool, recipe), recipe.name)


def _build(context: Context, id: str, kind: Kind, tool: Tool, recipe: Recipe, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    arguments = draft.fill(tool, recipe)
    step = draft.steps[draft.call(tool, arguments, query_facts(context, tool, arguments))]
    field, answer = definite_answer(context, step, key)
    return draft.skeleton(id, kind, answer=answer, answer_field=field)


def definite_answer(context: Context, step: Step, key: str) -> tuple[str, Json]:
    """What a reply to this read must hold, after the field that the user must ask for, if any."""
    behaviour = step.tool.behaviour_of(step.arguments)
    shape = step.tool.result_shape(behaviour)
    if behaviour.action != "get" or shape is None or not isinstance(step.result, dict):
        return "", None
    given = [value for _, value in leaves(step.arguments)]
    news = {name: value for name, value in step.result.items() if value not in given}
    if len(step.result) == 1 and news:
        [(name, value)] = news.items()
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        is_name = child("", name) in context.materials.layout(behaviour).provided
        if is_number or (is_name and isinstance(value, str)):
            return "", value
    label = label_field(context, shape, "")
    is_about_one = any(it.entity == behaviour.entity for it in behaviour.identifiers.values())
    plain_request = step.arguments.keys() <= {*step.tool.inputs.required}
    if (
        label in news
        and label.lower().endswith(("name", "title", "subject"))
        and is_about_one
        and (not behaviour.assumed_returns or (behaviour.entity, label) in context.written)
        and plain_request
        and stable_hash(key) % 2
    ):
        return label, news[label]
    return "", None
