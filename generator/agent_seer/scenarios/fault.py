"""`fault`: the tool fails. The agent retries a transient error, and stops at a permanent one."""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import choose
from agent_seer.model.scenario import Failure
from agent_seer.model.tool import Tool
from agent_seer.scenarios.draft import Context, Draft
from agent_seer.scenarios.single import definite_answer
from agent_seer.scenarios.skeleton import Plan, Skeleton


def plans(context: Context) -> Iterator[Plan]:
    """One for each tool: reads are retried, and writes are either retried or refused."""
    for tool in context.tools.values():
        is_read = tool.behaviour.effect == "read"
        sort = "transient" if is_read else choose(("transient", "permanent"), tool.name)
        id = f"fault/{tool.name}.{sort}"
        yield Plan(id, partial(_build, context, id, tool, sort), id)


def _build(context: Context, id: str, tool: Tool, sort: str, key: str) -> Skeleton:
    context.check_plain(tool)
    draft = Draft(context, key, tool)
    # The mode that needs the least says too little to be a request.
    mode = next((it.value for it in tool.modes if it.required[1:]), None)
    arguments = draft.fill(tool, context.recipe(tool, mode))
    message = choose(context.slots.rules.section("faults")[sort], key)
    failed = draft.call(tool, arguments, error=Failure(message, sort == "transient"))
    if sort == "permanent":
        return draft.skeleton(id, "fault")
    retry = draft.steps[draft.call(tool, arguments, after=(failed,), voice="retry")]
    field, answer = definite_answer(context, retry, key)
    return draft.skeleton(id, "fault", answer=answer, answer_field=field)
