"""`no_tool`: nothing offered fits, because the request is off topic or its tool is hidden."""

from collections.abc import Iterator
from functools import partial

from agent_seer.model.profile import Profile
from agent_seer.scenarios.context import Context
from agent_seer.scenarios.doubts import about_tool
from agent_seer.scenarios.draft import Draft
from agent_seer.scenarios.skeleton import Plan, Skeleton


def plans(context: Context) -> Iterator[Plan]:
    for tool in context.tools.values():
        if not (tool.modes or tool.stand_ins.value or tool.behaviour.action in ("login", "logout")):
            id = f"no_tool/{tool.name}"
            yield Plan(id, partial(_build, context, id, tool), id)
    languages = sorted({tool.language for tool in context.tools.values()})
    for topic in context.off_topic:
        requests = context.rules.section("off_topic")[topic]
        for language in filter(requests.__contains__, languages):
            id = f"no_tool/off_topic.{topic}.{language}"
            yield Plan(id, partial(_unrelated, id, language, requests[language]), id)


def _build(context: Context, id: str, tool: Profile, key: str) -> Skeleton:
    draft = Draft(context, key, tool)
    draft.call(tool, draft.fill(tool, context.recipe(tool)), forbidden="unavailable")
    if tool.stand_ins.is_guess:
        draft.doubts.append(about_tool(tool.name, tool.stand_ins.rule, "stand_ins: []"))
    return draft.skeleton(id, "no_tool", hidden_tools=(tool.name,))


def _unrelated(id: str, language: str, request: str, key: str) -> Skeleton:
    return Skeleton(id, "no_tool", language, key, off_topic=request)
