"""The assertion behind a promptfoo export. Exported files import `grade`: keep it working."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from agent_seer.evaluation.formats.leftovers import unread_key
from agent_seer.evaluation.formats.pieces import Call, ending_of
from agent_seer.evaluation.messages import assistant_message, tool_call
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.values import parse_json
from agent_seer.exports.graded import read_exam
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.endings import unfinished


def grade(folder: Path, output: Json, context: JsonObject) -> JsonObject:
    """promptfoo's verdict on one response, for the scenario that the test names."""
    exam = read_exam(folder)
    name = json.loads(context["test"]["metadata"]["scenario"])
    scenario = exam.scenarios[name]
    pieces = list(_pieces(output))
    said = "\n".join(piece for piece in pieces if isinstance(piece, str))
    calls = [piece for piece in pieces if not isinstance(piece, str)]
    messages = [{"role": "user", "content": scenario.task}, assistant_message(said, calls)]
    trace = Trace(name, messages, error=_error(output, calls, context))
    # The model never sees a result here, so it can't be asked to report one.
    verdict = exam.grader.grade(replace(scenario, answer=()), trace)
    reason = "; ".join(reason.text for reason in verdict.reasons)
    return {"pass": verdict.passed, "score": float(verdict.passed), "reason": reason or "passed"}


def _error(output: Json, calls: list[JsonObject], context: JsonObject) -> str:
    if problem := unfinished(ending_of(context.get("providerResponse"))):
        return problem
    held = {"output": [output, *(output.split("\n") if isinstance(output, str) else ())]}
    if unread_key(held, [Call(None, call["function"]["name"], None) for call in calls]):
        return "the response can't be graded: it holds a call in an unknown form"
    return ""


def _pieces(output: Json) -> Iterator[str | JsonObject]:
    """The text and the calls in a response. Each of promptfoo's providers has its own shape."""
    if isinstance(output, str):
        yield from _text_pieces(output)
    elif isinstance(output, list):
        yield from (piece for item in output for piece in _pieces(item))
    elif isinstance(output, dict):
        call = output.get("function") or output.get("functionCall") or output
        keys = [key for key in ("arguments", "input", "args") if key in call]
        if "name" in call and (keys or call is not output):
            yield tool_call(output.get("id"), call["name"], call[keys[0]] if keys else None)
        else:
            yield from _pieces([output.get(key) for key in ("text", "content", "tool_calls")])


def _text_pieces(text: str) -> Iterator[str | JsonObject]:
    """Some providers put each call into the text, as a line of JSON."""
    whole = parse_json(text)
    for part in text.split("\n") if isinstance(whole, str) else [text]:
        parsed = parse_json(part)
        found = list(_pieces(parsed)) if isinstance(parsed, dict | list) else []
        yield from found or [part]
