"""LangChain's messages, from `model_dump`, `messages_to_dict` or `dumpd`."""

from agent_seer.evaluation.formats import chat
from agent_seer.evaluation.formats.pieces import Call, Message, Part, Result, ending_of
from agent_seer.jsondata import Json, JsonObject, first_of, listed

_CALL_LISTS = ("tool_calls", "invalid_tool_calls")


def messages(item: JsonObject) -> list[Message] | None:
    fields = fields_of(item)
    role = chat.ROLES.get(str(fields.get("type")).lower().removesuffix("messagechunk"))
    if role is None or "content" not in fields:
        return None
    if role == "tool":
        failed = fields.get("status") == "error" or None
        return [Message(role, [Result(fields.get("tool_call_id"), fields["content"], failed)])]
    calls = tuple(chat.call_from(it) for key in _CALL_LISTS for it in fields.get(key) or ())
    provided = fields.get("additional_kwargs") or {}
    return [
        Message(
            role,
            listed(fields["content"] or provided.get("refusal") or []),
            calls or chat.calls_in(provided),
            ending_of(fields.get("response_metadata")),
            {key: value for key, value in fields.items() if key not in ("content", *_CALL_LISTS)},
        )
    ]


def fields_of(item: JsonObject) -> JsonObject:
    """A message's own fields, out of whatever wraps them."""
    inner: Json = first_of(item, "data", "kwargs")
    if not isinstance(inner, dict):
        return item
    is_constructor = item.get("type") == "constructor"
    kind = str(item["id"][-1]).removesuffix("Message") if is_constructor else item.get("type")
    return {"type": kind, **inner}


def parts(block: JsonObject) -> list[Part] | None:
    if block.get("type") in ("tool_call", "invalid_tool_call") and "args" in block:
        return [Call(block.get("id"), block.get("name"), block["args"])]
    return None
