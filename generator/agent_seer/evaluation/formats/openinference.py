"""OpenInference's spans, whose lists and objects are spread over dotted keys."""

from collections import defaultdict

from agent_seer.evaluation.formats import langchain
from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Activity,
    Bookkeeping,
    Call,
    ModelRun,
    Span,
    ToolRun,
    ending_of,
)
from agent_seer.evaluation.values import parse_printed, unpacked
from agent_seer.jsondata import Json, JsonObject, first_of, listed

_BOOKKEEPING = (
    *("CHAIN", "AGENT", "RETRIEVER", "RERANKER", "EMBEDDING", "GUARDRAIL", "EVALUATOR", "PROMPT"),
)
_HIDDEN = "__REDACTED__"


def activity(span: Span) -> Activity | None:
    kind = span.attributes.get("openinference.span.kind")
    if kind is None:
        return None
    known = {key: value for key, value in span.attributes.items() if value != _HIDDEN}
    if kind == "LLM":
        shown, said = (_messages(span.attributes, it) for it in ("input", "output"))
        response = _response(known.get("output.value"))
        ending = str(known.get("llm.finish_reason") or ending_of(response))
        return ModelRun(shown, said or response.get("output"), ending)
    # A tool with "agent" in its name is given that kind.
    if kind in ("TOOL", "AGENT") and "tool.name" in known:
        call_id = first_of(known, "tool.id", "tool_call.id")
        call = Call(call_id, known["tool.name"], _arguments(known.get("input.value", UNRECORDED)))
        return _with_result(call, known.get("output.value", UNRECORDED))
    is_handoff = kind == "TOOL" and span.name.startswith("handoff")
    return Bookkeeping() if kind in _BOOKKEEPING or is_handoff else None


def _response(value: Json) -> JsonObject:
    """That of the Responses API, which is all that some spans hold of a streamed answer."""
    found = listed(unpacked(value))
    return next((it for it in found if isinstance(it, dict) and it.get("object") == "response"), {})


def _arguments(value: Json) -> Json:
    """Some instrumentations record the Python call."""
    parsed = parse_printed(value) if isinstance(value, str) and value[:1] == "{" else value
    is_wrapped = isinstance(parsed, dict) and "kwargs" in parsed and not parsed.get("args")
    return parsed["kwargs"] if is_wrapped else parsed


def _with_result(call: Call, value: Json) -> ToolRun:
    """LangChain's tools return a whole message."""
    parsed = unpacked(value)
    fields = langchain.fields_of(parsed) if isinstance(parsed, dict) else {}
    if "tool_call_id" not in fields or "content" not in fields:
        return ToolRun(call, value)
    content = fields["content"]
    result = {"error": content} if fields.get("status") == "error" else content
    return ToolRun(call._replace(id=fields["tool_call_id"]), result)


def _messages(known: JsonObject, side: str) -> list[Json] | None:
    found = _items(known, f"llm.{side}_messages.", "message.")
    if not found or any(_HIDDEN in message.values() for message in found):
        return None
    return [_message(it, "assistant" if side == "output" else "user") for it in found]


def _message(fields: JsonObject, role: str) -> JsonObject:
    calls = [
        {
            "id": it.get("id"),
            "name": it.get("function.name"),
            "arguments": it.get("function.arguments", UNRECORDED),
        }
        for it in _items(fields, "tool_calls.", "tool_call.")
    ]
    if name := fields.get("function_call_name"):
        calls.append({"name": name, "arguments": fields.get("function_call_arguments_json")})
    blocks = _items(fields, "contents.", "message_content.")
    texts = [it["text"] for it in blocks if it.get("type", "text") == "text" and "text" in it]
    message = {"role": fields.get("role", role), "content": fields.get("content", "\n".join(texts))}
    if "tool_call_id" in fields:
        return {**message, "role": "tool", "tool_call_id": fields["tool_call_id"]}
    return {**message, "tool_calls": calls}


def _items(known: JsonObject, before: str, after: str) -> list[JsonObject]:
    """The objects whose keys are `before`, a number, a dot, `after` and a key of their own."""
    items: dict[int, JsonObject] = defaultdict(dict)
    for key, value in known.items():
        if key.startswith(before):
            number, _, own = key.removeprefix(before).partition(".")
            items[int(number)][own.removeprefix(after)] = value
    return [items[number] for number in sorted(items)]
