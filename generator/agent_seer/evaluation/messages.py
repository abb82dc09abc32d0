"""Messages in the form of OpenAI's Chat API, which is how a trace holds them."""

import json

from agent_seer.jsondata import Json, JsonObject

_TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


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
