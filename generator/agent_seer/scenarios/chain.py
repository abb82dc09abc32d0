"""`chain`: values go from results into later calls, along a path or from page to page."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import find, parts
from agent_seer.model.graph import Path
from agent_seer.model.profile import Profile
from agent_seer.scenarios import workflow
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.follow_up import is_afterthought
from agent_seer.scenarios.following import follow
from agent_seer.scenarios.skeleton import Plan, Skeleton, Taken, Unbuildable
from agent_seer.world.staging import Staging


def plans(context: Context) -> Iterator[Plan]:
    yield from workflow.plans(context)
    for path in context.graph.paths:
        if path.links and not path.left_out and not is_afterthought(context, path):
            id = f"chain/{path.id}"
            yield Plan(id, partial(_along, context, id, path), path.id)
    for tool in context.tools.values():
        ways = reversed(tool.ways)
        cursors = {at: (way, it) for way in ways for at, it in way.behaviour.cursors.items() if it}
        for cursor, (way, field) in cursors.items():
            id = f"chain/{tool.name}>{tool.name}.{parts(cursor)[0]}"
            yield Plan(id, partial(_two_pages, context, id, way, cursor, field), id)


def _along(context: Context, id: str, path: Path, key: str) -> Skeleton:
    draft = Draft(context, key, context.tools[path.tools[-1]])
    follow(draft, path)
    return draft.skeleton(id, "chain")


def _two_pages(
    context: Context, id: str, tool: Profile, cursor: str, field: str, key: str
) -> Skeleton:
    draft, [name] = Draft(context, key, tool), parts(cursor)
    filled = draft.fill(tool, context.recipe(tool))
    first = draft.call(tool, filled, Staging(shown=(field,), has_more=True))
    if not (found := [it for it in find(draft.steps[first].result, field) if it[1]]):
        raise Unbuildable(f"the first page holds no cursor for {cursor}")
    at, value = found[-1]
    again = filled._replace(arguments={**filled.arguments, name: value})
    draft.call(tool, again, taken={cursor: Taken(first, at)}, voice="next_page")
    return draft.skeleton(id, "chain")
