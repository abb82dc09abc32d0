"""`single` and `boundary`: one call, for each covering row and each limit."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import Json, child, leaves, stable_hash
from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Recipe
from agent_seer.model.scenario import Kind
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.picking import matching_the_query
from agent_seer.scenarios.skeleton import Plan, Skeleton, Step


def rows(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        yield from (_plan(context, "single", space.tool, recipe) for recipe in space.rows)


def boundaries(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        yield from (_plan(context, "boundary", space.tool, recipe) for recipe in space.boundaries)


def _plan(context: Context, kind: Kind, tool: Profile, recipe: Recipe) -> Plan:
    id = f"{kind}/{recipe.name}"
    return Plan(id, partial(_build, context, id, kind, tool, recipe), recipe.name)


def _build(
    context: Context, id: str, kind: Kind, tool: Profile, recipe: Recipe, key: str
) -> Skeleton:
    draft = Draft(context, key, tool)
    filled = draft.fill(tool, recipe)
    staging = matching_the_query(tool.of(filled.arguments), filled.arguments)
    field, answer = definite_answer(draft.steps[draft.call(tool, filled, staging)], key)
    return draft.skeleton(id, kind, answer=answer, answer_field=field)


def definite_answer(step: Step, key: str) -> tuple[str, Json]:
    """What a reply to this read must hold, after the words for what the user must ask, if any."""
    tool = step.tool
    if tool.behaviour.action != "get" or not isinstance(step.result, dict):
        return "", None
    given = [value for _, value in leaves(step.arguments)]
    news = {name: value for name, value in step.result.items() if value not in given}
    if len(step.result) == 1 and news:
        [(name, value)] = news.items()
        is_named = child("", name) in tool.provided and isinstance(value, str)
        if type(value) in (int, float) or (
            is_named and not tool.provided[child("", name)].is_guess
        ):
            return "", value
    label = tool.labels.get("")
    is_plain = step.arguments.keys() <= {*tool.inputs.required}
    is_named = tool.behaviour.key in tool.behaviour.identifiers
    if (
        label
        and label.role
        and label.name in news
        and is_named
        and is_plain
        and stable_hash(key) % 2
    ):
        return label.words, news[label.name]
    return "", None
