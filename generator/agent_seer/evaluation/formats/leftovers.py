"""Signs of a call in what no format has read."""

import re
from collections.abc import Iterator, Sequence

from agent_seer.evaluation.formats.pieces import Call, Span
from agent_seer.evaluation.values import parse_json
from agent_seer.jsondata import Json, JsonObject, first_of

_NAME_KEYS = ("name", "tool", "tool_name", "toolName", "function", "function_name", "action")
_ARGUMENT_KEYS = frozenset(
    ("arguments", "args", "input", "params", "tool_input", "tool_args", "action_input")
)
_LISTS_CALLS = re.compile(r"tool|call|invo[ck]|(?<![a-z])action", re.IGNORECASE)
#: Beside a conversation, these say what could or should have been called.
_NOT_DONE = re.compile(r"tools$|functions$|tool_?c(hoice|onfig)|expect|forbid|refer", re.IGNORECASE)
_ABOUT_A_CALL = re.compile(
    r"(?<!parallel_)(tool|function)[ ._]?(call|use)|tool[._]?(name|arg|input)"
    r"|tools/call|(execute|run(ning)?|call(ing)?)[ ._]tool",
    re.IGNORECASE,
)
_KIND_KEY = re.compile(r"(kind|type)$", re.IGNORECASE)
_SPREAD_NAME = re.compile(r"tool_?calls?\..*name$")
_PROMPT_KEY = re.compile(r"input|prompt|request|definition")


def unread_key(rest: JsonObject, read: Sequence[Call]) -> str:
    """A key that might hold a call other than those that were read."""
    for key, value in rest.items():
        if value and isinstance(value, dict | list) and not _NOT_DONE.match(key):
            is_suspect = not read and _LISTS_CALLS.search(key)
            if is_suspect or not all(_is_among(call, read) for call in _called(value)):
                return key
    return ""


def _is_among(call: Call, read: Sequence[Call]) -> bool:
    return any(
        it.name == call.name and (it.id == call.id or not (it.id and call.id)) for it in read
    )


def is_about_a_call(span: Span) -> bool:
    return bool(_ABOUT_A_CALL.search(span.name)) or any(
        _ABOUT_A_CALL.search(key)
        or (_KIND_KEY.search(key) and str(value).strip('"').lower() in ("tool", "function"))
        for key, value in span.attributes.items()
        if value
    )


def called_in(span: Span) -> Iterator[str]:
    """The tools that a span shows being called. A prompt may hold examples, and doesn't count."""
    for key, value in span.attributes.items():
        if not _PROMPT_KEY.search(key):
            yield from (
                [str(value)] if _SPREAD_NAME.search(key) else (it.name for it in _called(value))
            )


def _called(value: Json) -> Iterator[Call]:
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str) and value[:1] in ("[", "{"):
            value = parse_json(value)
        if isinstance(value, list):
            waiting += value
        elif isinstance(value, dict):
            names = (value[key] for key in _NAME_KEYS if isinstance(value.get(key), str))
            if (name := next(names, None)) and not _ARGUMENT_KEYS.isdisjoint(value):
                yield Call(first_of(value, "call_id", "id"), name, None)
            else:
                waiting += value.values()
