"""The items of OpenAI's Responses API, which the OpenAI Agents SDK also keeps."""

from agent_seer.evaluation.formats.pieces import (
    Call,
    Message,
    Part,
    Result,
    Text,
    ending_of,
    free_text,
)
from agent_seer.evaluation.offering import IN_NAMESPACE
from agent_seer.jsondata import JsonObject, first_of

#: Thoughts, listings, and searches that the provider runs, none of which can reach a tool.
_NO_CALLS = (
    *("reasoning", "compaction", "mcp_list_tools", "web_search_call", "file_search_call"),
    *("tool_search_call", "tool_search_output", "input_image", "input_file"),
)


def messages(item: JsonObject) -> list[Message] | None:
    if "role" in item or (found := parts(item)) is None:
        return None
    if found and isinstance(found[-1], Result):  # Its `status` is the tool's, not the model's.
        return [Message("assistant" if len(found) > 1 else "tool", found)]
    return [Message("assistant", found, ending=ending_of(item))] if found else []


def parts(block: JsonObject) -> list[Part] | None:
    kind = block.get("type")
    if kind in ("input_text", "output_text"):
        return [Text(str(block.get("text") or ""))]
    if kind in ("function_call_output", "custom_tool_call_output"):
        return [Result(block.get("call_id"), block.get("output"))]
    if kind not in ("function_call", "custom_tool_call", "mcp_call"):
        return [] if kind in _NO_CALLS else None
    call_id = first_of(block, "call_id", "id")
    given = first_of(block, "arguments", "input")
    name = block.get("name")
    if name and block.get("namespace"):
        name = f"{block['namespace']}{IN_NAMESPACE}{name}"
    call = Call(call_id, name, free_text(given) if kind == "custom_tool_call" else given)
    if kind != "mcp_call":
        return [call]
    failure = block.get("error")
    return [call, Result(call_id, failure or block.get("output"), bool(failure) or None)]
