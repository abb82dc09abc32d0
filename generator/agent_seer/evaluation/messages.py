"""Turns the messages of OpenAI's Responses API and of Anthropic's into those of the Chat API."""

import json
from collections.abc import Iterator

from agent_seer.jsondata import Json, JsonObject, listed

_ROLES = {"function": "tool", "developer": "system"}
_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


def as_chat(item: Json) -> Iterator[JsonObject]:
    """The Chat messages that say the same. Raises TypeError for what is no message."""
    if not isinstance(item, dict):
        raise TypeError("a message is no object")
    kind = item.get("type")
    if kind in ("function_call", "mcp_call"):
        call_id = item.get("call_id") or item.get("id")
        yield assistant_message("", [tool_call(call_id, item.get("name"), item.get("arguments"))])
        if kind == "mcp_call":
            failure = item.get("error")
            yield tool_message(call_id, failure or item.get("output"), bool(failure) or None)
    elif kind == "function_call_output":
        yield tool_message(item.get("call_id"), item.get("output"))
    elif isinstance(role := item.get("role"), str):
        yield from _spoken(_ROLES.get(role, role), item)
    elif kind in (None, "message"):
        raise TypeError("a message has no `role`")


def _spoken(role: str, item: JsonObject) -> Iterator[JsonObject]:
    content = item.get("content")
    if role == "tool":
        yield tool_message(item.get("tool_call_id"), content, item.get("is_error"))
    elif role == "assistant":
        yield assistant_message(text_of(content or item.get("refusal")), _calls(item))
    elif results := _blocks(content, "tool_result"):
        # Text beside the results comes from the agent's harness, and opens no turn.
        for block in results:
            yield tool_message(
                block.get("tool_use_id"), block.get("content"), block.get("is_error")
            )
    elif role in ("user", "system"):
        yield {"role": role, "content": text_of(content)}
    else:
        raise TypeError(f"{role!r} is no role that is known")


def _calls(item: JsonObject) -> list[JsonObject]:
    entries = item.get("tool_calls") or item.get("function_call") or []
    calls = []
    for entry in listed(entries):
        call = entry if isinstance(entry, dict) else {"arguments": entry}
        function = call["function"] if isinstance(call.get("function"), dict) else call
        calls.append(tool_call(call.get("id"), function.get("name"), function.get("arguments")))
    used = _blocks(item.get("content"), "tool_use")
    return calls + [tool_call(b.get("id"), b.get("name"), b.get("input")) for b in used]


def _blocks(content: Json, kind: str) -> list[JsonObject]:
    if not isinstance(content, list):
        return []
    return [block for block in content if isinstance(block, dict) and block.get("type") == kind]


def text_of(content: Json) -> str:
    """The text of a message's content. Reasoning and images are no part of it."""
    if isinstance(content, str):
        return content
    if not isinstance(content, list):
        return "" if content is None else as_text(content)
    parts = (part for part in content if _is_text_part(part))
    return "\n".join(str(part.get("text") or part.get("refusal") or "") for part in parts)


def _is_text_part(part: Json) -> bool:
    return isinstance(part, dict) and part.get("type") in _TEXT_PARTS


def as_text(value: Json) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def tool_call(call_id: Json, name: Json, arguments: Json) -> JsonObject:
    function = {
        "name": str(name or ""),
        "arguments": as_text({} if arguments is None else arguments),
    }
    return {"id": str(call_id or ""), "type": "function", "function": function}


def assistant_message(text: str, calls: list[JsonObject]) -> JsonObject:
    if calls:
        return {"role": "assistant", "content": text or None, "tool_calls": calls}
    return {"role": "assistant", "content": text}


def tool_message(call_id: Json, result: Json, is_error: Json = None) -> JsonObject:
    is_parts = isinstance(result, list) and any(_is_text_part(p) and "text" in p for p in result)
    content = text_of(result) if is_parts or result is None else as_text(result)
    message = {"role": "tool", "tool_call_id": str(call_id or ""), "content": content}
    return message if is_error is None else {**message, "is_error": bool(is_error)}
