"""`invalid`: the request breaks one constraint, so the agent must not call."""

from collections.abc import Iterator
from functools import partial

from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Recipe
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton


def plans(context: Context) -> Iterator[Plan]:
    for space in context.spaces.values():
        for recipe in space.violations:
            id = f"invalid/{recipe.name}"
            yield Plan(id, partial(_build, context, id, space.tool, recipe), recipe.name)


def _build(context: Context, id: str, tool: Profile, recipe: Recipe, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, recipe), forbidden="violation", violates=recipe.violates)
    return draft.skeleton(id, "invalid")
