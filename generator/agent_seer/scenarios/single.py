"""`single` and `boundary`: one call, for each covering row and each limit."""

from collections.abc import Iterator
from functools import partial

from agent_seer.model.profile import Profile
from agent_seer.model.recipe import Recipe
from agent_seer.model.scenario import Kind
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton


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
    draft.call(tool, draft.fill(tool, recipe), phrase=recipe.example and recipe.example.phrase)
    return draft.skeleton(id, kind)
