"""The content blocks of Anthropic's Messages API, those of its MCP connector included."""

from agent_seer.evaluation.formats.pieces import Call, Part, Result
from agent_seer.jsondata import JsonObject

_NO_CALLS = ("thinking", "redacted_thinking", "document", "search_result", "compaction")
#: Searches that the provider runs, which can't reach a tool. Code that it runs might.
_SEARCHES = ("web_search", "web_fetch", "tool_search")


def parts(block: JsonObject) -> list[Part] | None:
    kind = str(block.get("type"))
    if kind in ("tool_use", "mcp_tool_use"):
        return [Call(block.get("id"), block.get("name"), block.get("input"))]
    if kind in ("tool_result", "mcp_tool_result"):
        return [Result(block.get("tool_use_id"), block.get("content"), block.get("is_error"))]
    hosted = str(block.get("name")) if kind == "server_tool_use" else kind
    return [] if kind in _NO_CALLS or hosted.startswith(_SEARCHES) else None
