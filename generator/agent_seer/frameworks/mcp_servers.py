"""FastMCP's servers, and those of the MCP SDK. They are listed without being started."""

from typing import Any, NoReturn

from agent_seer.frameworks.protocol import Described, Given, no_agent


def is_tool(value: object) -> bool:
    return hasattr(value, "to_mcp_tool")


async def tools(value: Any, context: object) -> list[Described]:
    if hasattr(value, "get_tools"):  # FastMCP 2
        listed = list((await value.get_tools()).values())
    else:
        listed = [value] if is_tool(value) else await value.list_tools()
    dumped = (
        (it.to_mcp_tool() if is_tool(it) else it).model_dump(
            mode="json", by_alias=True, exclude_none=True
        )
        for it in listed
    )
    return [Described(fields["name"], fields) for fields in dumped]


def swapped(agent: Any, given: Given) -> NoReturn:
    raise no_agent(agent, "the agent that uses this server")


def fence() -> None:
    """A server starts no agent."""
