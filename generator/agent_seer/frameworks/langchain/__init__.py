"""LangChain's tools, and LangGraph's graphs, which LangChain's agents are."""

import re
from contextlib import AbstractAsyncContextManager
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from agent_seer.errors import SeerError
from agent_seer.frameworks.langchain.fencing import fence
from agent_seer.frameworks.protocol import Described, Given, Turn, no_agent

__all__ = ["fence", "is_tool", "swapped", "tools"]

_COMMAND = re.compile(r"\bCommand\b")


def is_tool(value: object) -> bool:
    return isinstance(value, BaseTool)


async def tools(value: Any, context: object) -> list[Described]:
    if is_tool(value):
        return [_described(value)]
    if hasattr(value, "get_tools"):
        return list(map(_described, value.get_tools()))
    from agent_seer.frameworks.langchain.parts import Parts

    if not (tables := Parts(_compiled(value)).tables):
        mend = "Run its tools in a ToolNode, or from a dict by name that is made beforehand."
        raise SeerError(f"no tools can be found in this {type(value).__name__}", mend=mend)
    return [_described(tool) for table in tables for tool in table.values()]


def _described(tool: Any) -> Described:
    shown = convert_to_openai_tool(tool)["function"]
    fields = {"description": shown.get("description"), "inputSchema": shown["parameters"]}
    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None)
    steers = _COMMAND.search(str(getattr(function, "__annotations__", {}).get("return")))
    if steers and not shown["parameters"].get("properties"):
        return Described(tool.name)  # A handoff: the Command is all that it does.
    is_plain = tool.response_format == "content"
    return Described(tool.name, fields, function if is_plain else None, bool(steers))


def swapped(agent: Any, given: Given) -> AbstractAsyncContextManager[Turn]:
    graph = _compiled(agent)
    if "messages" not in getattr(graph, "channels", ()):
        raise no_agent(agent, "what create_agent gives, or a graph with `messages` in its state")
    if unknown := sorted(given.state.keys() - graph.channels.keys()):
        raise SeerError(f"the graph's state has no {unknown[0]!r}", place="agent.state")
    from agent_seer.frameworks.langchain.running import opened

    return opened(graph, given)


def _compiled(value: Any) -> Any:
    return value.compile() if hasattr(value, "compile") else value
