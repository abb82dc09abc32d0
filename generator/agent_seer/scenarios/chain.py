"""`chain`: values go from results into later calls, along a path or from page to page."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import find, parts
from agent_seer.model.graph import Path
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.follow_up import is_afterthought
from agent_seer.scenarios.following import follow
from agent_seer.scenarios.skeleton import Plan, Skeleton, Taken, Unbuildable
from agent_seer.world.results import Staging


def plans(context: Context) -> Iterator[Plan]:
    for path in context.graph.paths:
        if path.links and not path.left_out and not is_afterthought(context, path):
            id = f"chain/{path.id}"
            yield Plan(id, partial(_along, context, id, path), path.id)
    for tool in context.tools.values():
        modes: list[str | None] = [mode.value for mode in tool.modes]
        cursors = {
            cursor: (mode, field)
            for mode in reversed(modes or [None])
            for cursor, field in tool.behaviour_in(mode).cursors.items()
            if field
        }
        for cursor, (mode, field) in cursors.items():
            id = f"chain/{tool.name}>{tool.name}.{parts(cursor)[0]}"
            yield Plan(id, partial(_two_pages, context, id, tool, mode, cursor, field), id)


def _along(context: Context, id: str, path: Path, key: str) -> Skeleton:
    draft = Draft(context, key, context.tools[path.tools[-1]])
    follow(draft, path)
    return draft.skeleton(id, "chain")


def _two_pages(
    context: Context, id: str, tool: Tool, mode: str | None, cursor: str, field: str, key: str
) -> Skeleton:
    draft = Draft(context, key, tool)
    arguments = draft.fill(tool, context.recipe(tool, mode))
    staging = Staging(shown=(field,), takers={field: context.slot(tool, mode, cursor)})
    first = draft.call(tool, arguments, staging)
    found = find(draft.steps[first].result, field)
    if not found or len(parts(cursor)) > 1:
        raise Unbuildable(f"the first page holds no cursor for {cursor}")
    at, value = found[-1]
    taken = {cursor: Taken(first, at, "page")}
    draft.call(tool, {**arguments, parts(cursor)[0]: value}, taken=taken, voice="next_page")
    return draft.skeleton(id, "chain")
