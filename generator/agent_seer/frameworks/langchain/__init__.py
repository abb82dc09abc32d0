"""LangChain's tools, and LangGraph's graphs, which LangChain's agents are."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from agent_seer.errors import SeerError
from agent_seer.frameworks.protocol import Described, Turn, no_agent


def is_tool(value: object) -> bool:
    return isinstance(value, BaseTool)


async def tools(value: Any, context: object) -> list[Described]:
    if is_tool(value):
        return [described(value)]
    if hasattr(value, "get_tools"):
        return list(map(described, value.get_tools()))
    from agent_seer.frameworks.langchain.parts import Parts

    if not (tables := Parts(_compiled(value)).tables):
        mend = "Run its tools in a ToolNode, or from a dict by name that is made beforehand."
        raise SeerError(f"no tools can be found in this {type(value).__name__}", mend=mend)
    return [described(tool) for table in tables for tool in table.values()]


def described(tool: Any) -> Described:
    shown = convert_to_openai_tool(tool)["function"]
    fields = {"description": shown.get("description"), "inputSchema": shown["parameters"]}
    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None)
    return Described(tool.name, fields, function if tool.response_format == "content" else None)


def swapped(
    agent: Any, context: object, is_kept: Callable[[str], bool]
) -> AbstractAsyncContextManager[Turn]:
    graph = _compiled(agent)
    if "messages" not in getattr(graph, "channels", ()):
        raise no_agent(agent, "what create_agent gives, or a graph with `messages` in its state")
    from agent_seer.frameworks.langchain.running import opened

    return opened(graph, context, is_kept)


def _compiled(value: Any) -> Any:
    return value.compile() if hasattr(value, "compile") else value
