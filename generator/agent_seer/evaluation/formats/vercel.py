"""The Vercel AI SDK: the parts of its model messages and UI messages, and its spans."""

from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Activity,
    Bookkeeping,
    Call,
    Message,
    ModelRun,
    Part,
    Result,
    Span,
    ToolRun,
    ending_of,
)
from agent_seer.evaluation.values import parse_json
from agent_seer.jsondata import Json, JsonObject, first_of

_NO_CALLS = ("redacted-reasoning", "step-start", "source", "tool-approval-", "data-")
_STEP = {"type": "step-start"}
_UNFINISHED = (
    *("streaming", "input-streaming", "input-available", "approval-requested"),
    *("approval-responded",),
)
_FAILURES = ("error-text", "error-json", "execution-denied", "output-error", "output-denied")


def messages(item: JsonObject) -> list[Message] | None:
    """A UI message holds a whole turn. The calls of one of its steps were sent together."""
    blocks = item.get("parts")
    if item.get("role") != "assistant" or not isinstance(blocks, list):
        return None
    states = [block["state"] for block in blocks if isinstance(block, dict) and "state" in block]
    if not states:
        return None
    content: list[Json] = []
    results: list[Part] = []
    for block in blocks:
        if block == _STEP or _STEP not in blocks:
            content, results = [*content, *results], []
        found: list[Json] = parts(block) or [block]
        content += found[:1]
        results += found[1:]
    unfinished = (state for state in states if state in _UNFINISHED)
    ending = next(unfinished, ending_of(item.get("metadata")))
    return [Message("assistant", [*content, *results], ending=ending)]


def parts(block: JsonObject) -> list[Part] | None:
    kind, call_id = str(block.get("type")), block.get("toolCallId")
    if kind == "tool-call":
        return [Call(call_id, block.get("toolName"), first_of(block, "input", "args"))]
    if kind == "tool-result":
        return [_result(block)]
    if kind == "tool-error":
        return [Result(call_id, block.get("error"), True)]
    if kind == "tool-invocation":
        return _invocation(block["toolInvocation"], "")
    if kind == "dynamic-tool" or (kind.startswith("tool-") and "state" in block):
        return _invocation(block, kind.removeprefix("tool-"))
    return [] if kind.startswith(_NO_CALLS) else None


def _result(block: JsonObject) -> Result:
    value, failed = first_of(block, "output", "result"), block.get("isError")
    if isinstance(value, dict) and "type" in value and value.keys() <= {"type", "value", "reason"}:
        value, failed = first_of(value, "value", "reason"), value["type"] in _FAILURES or None
    return Result(block.get("toolCallId"), value, failed)


def _invocation(block: JsonObject, name: str) -> list[Part]:
    """A UI message has the call and its result in one part."""
    arguments = first_of(block, "input", "args", "rawInput")
    call = Call(block.get("toolCallId"), block.get("toolName", name), arguments)
    if block.get("state") in _FAILURES:
        return [call, Result(call.id, block.get("errorText", "denied"), True)]
    result = first_of(block, "output", "result")
    return [call] if result is None else [call, Result(call.id, result)]


def activity(span: Span) -> Activity | None:
    known = span.attributes
    operation = known.get("ai.operationId")
    if operation == "ai.toolCall":
        arguments = first_of(known, "ai.toolCall.args", "ai.toolCall.input", otherwise=UNRECORDED)
        result = first_of(known, "ai.toolCall.result", "ai.toolCall.output", otherwise=UNRECORDED)
        return ToolRun(
            Call(known.get("ai.toolCall.id"), known.get("ai.toolCall.name"), arguments), result
        )
    if not str(operation).endswith((".doGenerate", ".doStream")):
        return Bookkeeping() if operation else None
    shown = parse_json(known.get("ai.prompt.messages", ""))
    return ModelRun(
        shown if isinstance(shown, list) else None,
        _said(known),
        str(known.get("ai.response.finishReason", "")),
    )


def _said(known: JsonObject) -> list[Json] | None:
    text = first_of(known, "ai.response.text", "ai.response.object")
    calls = parse_json(known.get("ai.response.toolCalls", "[]"))
    if not isinstance(calls, list) or (text is None and not calls):
        return None
    content = [text or "", *({**call, "type": "tool-call"} for call in calls)]
    return [{"role": "assistant", "content": content}]
