"""pydantic-ai's messages, as `all_messages_json` gives them."""

import re

from agent_seer.evaluation.formats.pieces import Call, Message, Part, Result, Text, ending_of
from agent_seer.jsondata import Json, JsonObject, listed

_ROLES = {"system-prompt": "system", "user-prompt": "user"}
_NO_CALLS = ("thinking", "file", "compaction")
#: Searches that the provider runs, which can't reach a tool.
_SEARCHES = ("web_search", "web_fetch", "file_search", "tool_search")
#: The framework's own request for another try, which has the user's role in a span.
_RETRY = re.compile(r"\AYour previous response failed|Fix the errors and try again\.\Z")
#: Parts of a request that only steer the model.
_STEERING = re.compile(r"retry-feedback|instruction.*|.*-delta")


def messages(item: JsonObject) -> list[Message] | None:
    if item.get("kind") == "response":
        state = item.get("state") or "complete"
        ending = ending_of(item) if state == "complete" else state
        return [Message("assistant", listed(item["parts"]), ending=ending)]
    if item.get("kind") == "request":
        return [Message(_ROLES.get(it.get("part_kind"), "tool"), [it]) for it in item["parts"]]
    return None


def parts(block: JsonObject) -> list[Part] | None:
    kind, call_id = str(block.get("part_kind")), block.get("tool_call_id")
    content: Json = block.get("content")
    if kind == "text" or kind in _ROLES:
        return [Text(it) for it in listed(content) if isinstance(it, str)]
    if kind == "tool-call":
        return [Call(call_id, block.get("tool_name"), block.get("args"))]
    if kind == "tool-return":
        return [Result(call_id, content, block.get("outcome", "success") != "success" or None)]
    if kind == "retry-prompt":
        return [Result(call_id, content, True)] if block.get("tool_name") else []
    is_search = kind.startswith(("builtin-", "native-")) and block.get("tool_name") in _SEARCHES
    is_retry = block.get("type") == "text" and _RETRY.search(str(content))
    return [] if kind in _NO_CALLS or _STEERING.fullmatch(kind) or is_search or is_retry else None
