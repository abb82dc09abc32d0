"""`fault`: the tool fails. The agent retries a transient error, and stops at a permanent one."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import choose
from agent_seer.model.profile import Profile
from agent_seer.model.scenario import Failure
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton


def plans(context: Context) -> Iterator[Plan]:
    """One for each tool: reads are retried, and writes are either retried or refused.

    A tool gets each sort for which a rule gives its own message too.
    """
    for tool in context.tools.values():
        is_read = tool.behaviour.effect == "read"
        usual = "transient" if is_read else choose(("transient", "permanent"), tool.name)
        for sort in {usual, *tool.faults}:
            id = f"fault/{tool.name}.{sort}"
            yield Plan(id, partial(_build, context, id, tool, sort), id)


def _build(context: Context, id: str, tool: Profile, sort: str, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    way = tool.ways[0]
    arguments = draft.fill(way, context.recipe(way))
    message = choose(tool.faults.get(sort) or context.rules.section("faults")[sort], key)
    failed = draft.call(tool, arguments, error=Failure(message, sort == "transient"))
    if sort == "transient":
        draft.call(tool, arguments, after=(failed,), voice="retry")
    return draft.skeleton(id, "fault")
