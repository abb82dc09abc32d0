"""`invalid`: the request breaks one constraint, so the agent must not call."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import parts
from agent_seer.model.recipe import Recipe
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft, mode_of
from agent_seer.scenarios.skeleton import Plan, Skeleton, Unbuildable


def plans(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        for recipe in space.violations:
            id = f"invalid/{recipe.name}"
            yield Plan(id, partial(_build, context, id, space.tool, recipe), recipe.name)


def _build(context: Context, id: str, tool: Tool, recipe: Recipe, key: str) -> Skeleton:
    broken = recipe.violates
    if broken and broken.keyword == "enum" and tool.behaviour.effect == "read":
        at = broken.at.removesuffix("/0")
        is_option = parts(at)[0] not in tool.inputs.required
        if is_option and context.slot(tool, mode_of(tool, recipe), at).role in ("sort", "fields"):
            raise Unbuildable("an agent may rightly read the records, and sort or trim them itself")
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, recipe), forbidden="violation", violates=recipe.violates)
    return draft.skeleton(id, "invalid")
