"""The formats that conversations are recorded in. A new one is a module and a line in a table.

Each reader gives None for what isn't its own. What no reader takes is never passed over.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from agent_seer.evaluation.formats import (
    anthropic,
    bedrock,
    chat,
    gemini,
    genai,
    langchain,
    openinference,
    pydantic_ai,
    responses,
    vercel,
)
from agent_seer.evaluation.formats.leftovers import unread_key
from agent_seer.evaluation.formats.pieces import (
    Activity,
    Call,
    Message,
    NotUnderstood,
    Part,
    Result,
    Said,
    Span,
    Text,
)
from agent_seer.jsondata import Json

_T = TypeVar("_T")
_R = TypeVar("_R")

_MESSAGES = (
    responses.messages,
    vercel.messages,
    chat.messages,
    langchain.messages,
    pydantic_ai.messages,
)
_PARTS = (
    chat.parts,
    responses.parts,
    anthropic.parts,
    langchain.parts,
    pydantic_ai.parts,
    vercel.parts,
    genai.parts,
    bedrock.parts,
    gemini.parts,
)
_SPANS = (vercel.activity, openinference.activity, genai.activity)


def is_message(item: Json) -> bool:
    try:
        return isinstance(item, dict) and ("role" in item or _first(_MESSAGES, item) is not None)
    except NotUnderstood:
        return False


def read_message(item: Json) -> list[Said]:
    """Raises NotUnderstood."""
    if isinstance(item, list) and len(item) == 2 and isinstance(item[0], str):
        item = {"role": item[0], "content": item[1]}
    found = _first(_MESSAGES, item) if isinstance(item, dict) else None
    if found is None:
        raise NotUnderstood(f"a message {_described(item)}")
    return list(map(_said, found))


def read_parts(blocks: Sequence[Json]) -> list[Part]:
    """Raises NotUnderstood."""
    parts: list[Part] = []
    for block in blocks:
        if isinstance(block, str):
            parts.append(Text(block))
        elif isinstance(block, Text | Call | Result):
            parts.append(block)
        elif isinstance(block, dict) and (found := _first(_PARTS, block)) is not None:
            parts += found
        else:
            raise NotUnderstood(f"a part {_described(block)}")
    return parts


def read_span(span: Span) -> Activity | None:
    """None for a kind that isn't known. Raises NotUnderstood."""
    return _first(_SPANS, span)


def _said(message: Message) -> Said:
    parts = read_parts(message.content)
    if message.calls:
        ids = [call.id for call in message.calls if call.id]
        parts = [it for it in parts if not (isinstance(it, Call) and it.id in ids)]
        parts += message.calls
    calls = [part for part in parts if isinstance(part, Call)]
    if not all(isinstance(call.name, str) for call in calls):
        raise NotUnderstood("a call without a name")
    if message.rest and message.role == "assistant" and (key := unread_key(message.rest, calls)):
        raise NotUnderstood(f"`{key}` in a message")
    return Said(message.role, parts, message.ending)


def _first(readers: Sequence[Callable[[_T], _R | None]], item: _T) -> _R | None:
    try:
        for reader in readers:
            if (found := reader(item)) is not None:
                return found
    except (AttributeError, LookupError, TypeError, ValueError):
        raise NotUnderstood(f"the content of something {_described(item)}") from None
    return None


def _described(item: Json) -> str:
    if isinstance(item, Span):
        return f"named {item.name!r}"
    if not isinstance(item, dict):
        return f"that is a {type(item).__name__}"
    key = next((key for key in ("type", "part_kind", "kind", "role") if key in item), None)
    if key:
        return f"whose `{key}` is {str(item[key])[:60]!r}"
    return f"with the keys {', '.join(item)[:120]}"
