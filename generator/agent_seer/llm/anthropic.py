"""Anthropic's Messages API. It caches a prefix only where the request marks one."""

from collections.abc import Sequence

from agent_seer.jsondata import JsonObject
from agent_seer.llm.api import AS_SENT, Api, Reply, token_count

_CACHED = {"cache_control": {"type": "ephemeral"}}
_READ = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def _headers(key: str) -> dict[str, str]:
    return {"anthropic-version": "2023-06-01", **({"x-api-key": key} if key else {})}


def _tool(tool: JsonObject, is_last: bool) -> JsonObject:
    # Without `strict`, which refuses limits here that a schema written for OpenAI may have.
    function = {key: tool["function"][key] for key in ("name", "description")}
    function["input_schema"] = tool["function"]["parameters"]
    return function | _CACHED if is_last else function


def _conversation(messages: Sequence[JsonObject], shared: str) -> JsonObject:
    system: list[JsonObject] = []
    turns: list[JsonObject] = []
    for message in messages:
        role = "assistant" if message["role"] == "assistant" else "user"
        if message["role"] == "system":
            system += [block | _CACHED for block in _text(shared)]
            system += _text(message["content"].removeprefix(shared).strip())
        elif turns and turns[-1]["role"] == role:
            turns[-1]["content"] += _blocks(message)
        elif blocks := _blocks(message):
            turns.append({"role": role, "content": [*blocks]})
    return {**({"system": system} if system else {}), "messages": turns}


def _blocks(message: JsonObject) -> list[JsonObject]:
    if message["role"] == "tool":
        call, result = message["tool_call_id"], message["content"]
        return [{"type": "tool_result", "tool_use_id": call, "content": result}]
    blocks = message[AS_SENT] if AS_SENT in message else _text(message["content"])
    # A model may write an empty text, which the API then refuses to read.
    return [it for it in blocks if it["type"] != "text" or it["text"].strip()]


def _text(text: str) -> list[JsonObject]:
    return [{"type": "text", "text": text}] if text.strip() else []


def _reply(answer: JsonObject) -> Reply:
    blocks = list(answer["content"])
    return Reply(
        {"role": "assistant", "content": blocks, AS_SENT: blocks},
        token_count(answer, *_READ),
        token_count(answer, "output_tokens"),
        str(answer.get("stop_reason") or ""),
    )


API = Api(
    answer="message",
    path="/v1/messages",
    headers=_headers,
    defaults={"max_tokens": 8192},
    tool=_tool,
    conversation=_conversation,
    reply=_reply,
    has_plain_keys=True,
)
