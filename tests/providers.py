"""The three APIs on one loopback server, as their makers' SDKs describe them.

    with ChatServer(provider(following(suite.scenarios))) as server: ...

A model takes the conversation in the Chat form and the names of the tools, and gives a text or a
list of (tool, arguments). It thinks before each answer, and must be given its thoughts back.
"""

import json
import re
from functools import cache
from itertools import count, pairwise

import jsonschema_rs
from pydantic import ConfigDict, TypeAdapter

import planted
from agent_seer.evaluation.messages import text_of
from agent_seer.evaluation.offering import Names
from chat_server import Raw, calling, completion, failure

# About where a byte-pair tokenizer cuts. benchmarks/cost.py uses real ones.
_PIECE = re.compile(
    r"[ _]?[A-Z]?[a-z]{1,10}| ?[A-Z]{1,4}|\d{1,3}| ?[!-/:-@\[-`{-~]{1,3}|[^\0-~]{1,2}"
)
_IDS = count()


def pieces(text):
    return len(_PIECE.findall(text))


def provider(model, *, tokens=pieces, strict=True):
    """A script for ChatServer. If `strict`, it refuses what the SDK's types or the API would."""

    def script(request):
        api = request.path.partition("?")[0].rpartition("/")[2]
        read, write = _APIS[api]
        body = request.body
        if strict and (problem := _objection(api, request)):
            return failure(400, problem)
        tools = [it.get("function", it).get("name") for it in body.get("tools", ())]
        said = model(read(body), tools)
        used = [tokens(json.dumps(it, ensure_ascii=False, separators=",:")) for it in (body, said)]
        calls = [] if isinstance(said, str) else [(f"call_{next(_IDS)}", *it) for it in said]
        return Raw(200, write("" if calls else said, calls, *used))

    return script


def following(scenarios):
    """A model that takes the reference route of whichever scenario fits what it has seen."""

    def model(messages, tools):
        said = [it["content"] for it in messages if it["role"] == "user"]
        failed = [it["content"].startswith('{"error"') for it in messages if it["role"] == "tool"]
        fitting = [
            it
            for it in scenarios
            if list(it.messages[: len(said)]) == said
            and [bool(call.error) for call in it.expected_tool_calls[: len(failed)]] == failed
            and {*map(_alias, it.hidden_tools)}.isdisjoint(tools)
        ]
        scenario = max(fitting, key=lambda it: len(it.hidden_tools))
        for call in scenario.expected_tool_calls[len(failed) :][:1]:
            if call.turn < len(said):
                return [(_alias(call.tool), call.arguments)]
        return planted.reference(scenario).replies[len(said) - 1]

    return model


def _alias(name):
    return Names([name]).alias(name)


def _text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _from_chat(body):
    return [{"role": it["role"], "content": text_of(it.get("content"))} for it in body["messages"]]


def _to_chat(text, calls, read, written):
    from openai.types.chat import ChatCompletion

    message = (
        calling(*(it[1:] for it in calls)) if calls else {"role": "assistant", "content": text}
    )
    for sent, (name, *_) in zip(message.get("tool_calls", ()), calls, strict=True):
        sent["id"] = name
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    answer = completion({**message, "reasoning_content": "Hm."}).body
    return _checked(
        ChatCompletion, {**answer, "id": "c", "created": 1, "model": "m", "usage": usage}
    )


def _from_responses(body):
    found = [{"role": "system", "content": it} for it in [body.get("instructions")] if it]
    for item in body["input"]:
        if "role" in item or item["type"] == "function_call_output":
            content = text_of(item.get("content", item.get("output")))
            found.append({"role": item.get("role", "tool"), "content": content})
    return found


def _to_responses(text, calls, read, written):
    from openai.types.responses import Response

    thought = {
        "type": "reasoning",
        "id": f"rs_{next(_IDS)}",
        "summary": [],
        "encrypted_content": "x",
    }
    content = [{"type": "output_text", "text": text, "annotations": []}]
    reply = {"type": "message", "id": f"msg_{next(_IDS)}", "role": "assistant", "content": content}
    items = [
        {"type": "function_call", "call_id": call, "name": name, "arguments": _text(arguments)}
        for call, name, arguments in calls
    ]
    usage = {
        "input_tokens": read,
        "output_tokens": written,
        "total_tokens": read + written,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    }
    answer = {"id": f"resp_{next(_IDS)}", "object": "response", "created_at": 1, "model": "m"}
    answer |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "usage": usage}
    output = [thought, *({**it, "status": "completed"} for it in items or [reply])]
    return _checked(Response, {**answer, "status": "completed", "output": output})


def _from_anthropic(body):
    found = [{"role": "system", "content": text_of(body.get("system"))}]
    for message in body["messages"]:
        results = [it["content"] for it in _blocks(message, "tool_result")]
        found += [{"role": "tool", "content": text_of(it)} for it in results]
        if text := text_of(message["content"]):
            found.append({"role": message["role"], "content": text})
    return found


def _blocks(message, kind):
    return [it for it in message["content"] if isinstance(it, dict) and it["type"] == kind]


def _to_anthropic(text, calls, read, written):
    from anthropic.types import Message

    uses = [{"type": "tool_use", "id": call, "name": name, "input": it} for call, name, it in calls]
    thought = {"type": "thinking", "thinking": "Hm.", "signature": "x"}
    # Tokens that the cache held are counted apart.
    usage = {"input_tokens": read - read // 2, "cache_read_input_tokens": read // 2}
    answer = {"id": f"msg_{next(_IDS)}", "type": "message", "role": "assistant", "model": "m"}
    answer["content"] = [thought, *(uses or [{"type": "text", "text": text}])]
    answer["stop_reason"] = "tool_use" if calls else "end_turn"
    return _checked(Message, {**answer, "usage": {**usage, "output_tokens": written}})


def _checked(kind, answer):
    kind.model_validate(answer)
    return answer


_APIS = {
    "completions": (_from_chat, _to_chat),
    "responses": (_from_responses, _to_responses),
    "messages": (_from_anthropic, _to_anthropic),
}


@cache
def _validator(api):
    from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
    from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
    from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

    kind = {
        "completions": CompletionCreateParamsNonStreaming,
        "responses": ResponseCreateParamsNonStreaming,
        "messages": MessageCreateParamsNonStreaming,
    }[api]
    # Only a list can be given the configuration, and JSON Schema checks an Iterable at once.
    adapter = TypeAdapter(list[kind], config=ConfigDict(extra="forbid"))
    return jsonschema_rs.validator_for(adapter.json_schema())


def _objection(api, request):
    body = json.loads(json.dumps(request.body))
    if api == "completions":
        own = [it for it in body["messages"] if it["role"] == "assistant"]
        if not all(it.pop("reasoning_content", None) for it in own):
            return "The reasoning_content must be passed back."
    if error := next(_validator(api).iter_errors([body]), None):
        return f"{error.instance_path}: {error.message}"
    if api != "messages" and len(body.get("tools", ())) > 128:
        return "Invalid 'tools': array too long."
    return {"responses": _responses_objection, "messages": _anthropic_objection}.get(
        api, lambda _: ""
    )(request)


def _responses_objection(request):
    items = request.body["input"]
    for before, item in pairwise(items):
        is_own = item.get("role") == "assistant" or item.get("type") == "function_call"
        if is_own and before.get("type") not in ("reasoning", "function_call"):
            return "An item was provided without its reasoning item."
    calls, outputs = (
        [it["call_id"] for it in items if it.get("type") == kind]
        for kind in ("function_call", "function_call_output")
    )
    return "" if calls == outputs else "No tool output found for a function call."


def _anthropic_objection(request):
    messages = request.body["messages"]
    if "anthropic-version" not in request.headers:
        return "anthropic-version: header is required"
    keys = (key for it in request.body.get("tools", ()) for key in it["input_schema"]["properties"])
    if not all(re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key) for key in keys):
        return "Property keys should match pattern"
    if json.dumps(request.body).count('"cache_control"') > 4:
        return "A maximum of 4 blocks with cache_control may be provided."
    if any(not it["text"].strip() for message in messages for it in _blocks(message, "text")):
        return "text content blocks must be non-empty"
    for message, after in pairwise(messages):
        uses = [it["id"] for it in _blocks(message, "tool_use")]
        if uses != [it["tool_use_id"] for it in _blocks(after, "tool_result")]:
            return "tool_use ids were found without tool_result blocks immediately after"
        if message["role"] == "assistant" and message["content"][0]["type"] != "thinking":
            return "Expected `thinking`, which must be passed back unmodified."
    return ""
