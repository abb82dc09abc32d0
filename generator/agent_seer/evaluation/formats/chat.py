"""OpenAI's Chat messages, whose `role` and `content` most other formats share."""

from agent_seer.evaluation.formats.pieces import (
    Call,
    Message,
    Part,
    Result,
    Text,
    ending_of,
    free_text,
)
from agent_seer.jsondata import Json, JsonObject, first_of, listed

ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_READ = frozenset(("role", "content", "parts", "tool_calls", "function_call", "refusal"))
_MEDIA = ("image_url", "image", "input_audio", "audio", "video", "file")
_RESULT_KEYS = ("toolResult", "functionResponse", "function_response")


def messages(item: JsonObject) -> list[Message] | None:
    role = ROLES.get(str(item.get("role")).lower())
    if role is None:
        return None
    content = item.get("parts") or item.get("content")
    if role == "tool" and ("tool_call_id" in item or not _holds_results(content)):
        result = Result(item.get("tool_call_id"), item.get("content"), item.get("is_error"))
        return [Message(role, [result])]
    rest = {key: value for key, value in item.items() if key not in _READ}
    blocks = listed(content or item.get("refusal") or [])
    return [Message(role, blocks, calls_in(item), ending_of(rest) if rest else "", rest)]


def _holds_results(content: Json) -> bool:
    return isinstance(content, list) and any(
        isinstance(block, dict)
        and (str(block.get("type")).startswith("tool") or block.keys() & _RESULT_KEYS)
        for block in content
    )


def calls_in(item: JsonObject) -> tuple[Call, ...]:
    return tuple(map(call_from, listed(item.get("tool_calls") or item.get("function_call") or [])))


def call_from(entry: Json) -> Call:
    """One that is malformed has no name."""
    call = entry if isinstance(entry, dict) else {"arguments": entry}
    inner = first_of(call, "function", "custom")
    function = inner if isinstance(inner, dict) else call
    name = inner if isinstance(inner, str) else function.get("name")
    given = first_of(function, "arguments", "args", "input", "parameters")
    return Call(call.get("id"), name, free_text(given) if function is call.get("custom") else given)


def parts(block: JsonObject) -> list[Part] | None:
    kind = block.get("type")
    if kind in ("text", "refusal") and isinstance(block.get(kind), str):
        return [Text(block[kind])]
    return [] if kind in _MEDIA else None
