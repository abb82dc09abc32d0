"""Declared results that name no field of any record, so that one may be assumed within them."""

from collections.abc import Collection
from typing import NamedTuple

from agent_seer.jsondata import JsonObject, child
from agent_seer.model.tool import Tool
from agent_seer.profile.lexicon import Lexicon
from agent_seer.schema import Node

_DONE = "OK"
_ANY_TEXT = {"type", "title", "description"}
_SCALARS = ("string", "integer", "number")


class Envelope(NamedTuple):
    """Where an assumed result goes in the declared one."""

    #: The field that takes it; empty if the result itself does.
    holder: str = ""
    #: That place is a list of records, and no object.
    is_list: bool = False
    #: The schemas of the other fields that the declared result requires.
    others: JsonObject | None = None
    definitions: JsonObject | None = None
    #: The names of all the declared fields, which mean what they are declared to.
    declared: tuple[str, ...] = ()
    #: The field that must take it as text, since there is room for nothing else.
    text: str = ""

    @property
    def at(self) -> str:
        return child("", self.holder) if self.holder else ""

    def around(self, inner: JsonObject) -> JsonObject:
        others = self.others or {}
        if self.holder:
            whole = {**object_of({**others, self.holder: inner}), "additionalProperties": False}
        elif "properties" in inner:
            own = {k: v for k, v in inner["properties"].items() if k not in self.declared}
            whole = object_of(others | {k: own[k] for k in inner["required"] if k in own}, own)
        else:
            whole = inner
        return {**whole, "$defs": self.definitions} if self.definitions else whole


def omits_results(tools: Collection[Tool]) -> bool:
    """Do most of the operations that must give something fail to say what?"""
    reads = [tool for tool in tools if tool.operation.startswith("GET ")]
    return 2 * sum(tool.returns is None for tool in reads) > len(reads)


def envelope_of(tool: Tool, lexicon: Lexicon, *, may_be_unsaid: bool) -> Envelope | None:
    """None where the spec says what the result is, or that there is none."""
    outputs = tool.outputs
    if outputs is None:
        return Envelope() if may_be_unsaid or not tool.operation else None
    if _is_open(outputs) or _is_open_list(outputs):
        return Envelope(is_list=outputs.type == "array")
    fields = outputs.properties
    holders = {name: _openings(node) for name, node in fields.items() if lexicon.wraps(name)}
    if not (holders and all(_is_empty(name, it, holders, lexicon) for name, it in fields.items())):
        return None
    holder = next((name for name, openings in holders.items() if openings), "")
    if outputs.branches or {*outputs.required} - {*fields}:
        return None
    if not (holder or _takes_more(outputs)):
        texts = [name for name in holders if fields[name].keywords.keys() <= _ANY_TEXT]
        is_text = texts and fields[texts[0]].type == "string" and {*outputs.required} <= {texts[0]}
        return Envelope(text=texts[0]) if is_text else None
    others = {name: _plain(fields[name]) for name in outputs.required if name != holder}
    is_list = bool(holder) and holders[holder][0].type == "array"
    definitions = (tool.returns or {}).get("$defs") if others else None
    return Envelope(holder, is_list, others, definitions, tuple(fields))


def object_of(fields: JsonObject, optional: JsonObject | None = None) -> JsonObject:
    """It is open, so a result shows whatever else is known of its record."""
    properties = fields | {name: it for name, it in (optional or {}).items() if name not in fields}
    return {
        "type": "object",
        "properties": properties,
        "required": list(fields),
        "additionalProperties": True,
    }


def _is_empty(name: str, node: Node, holders: dict[str, list[Node]], lexicon: Lexicon) -> bool:
    """Does a field only hold what is not described, or say how the call went?"""
    if name in holders:
        return bool(holders[name]) or any(it.type in _SCALARS for it in node.branches or [node])
    return len(node.choices) == 1 or lexicon["outcomes"].issuperset(lexicon.nouns(name))


def _openings(node: Node) -> list[Node]:
    return [it for it in node.branches or [node] if _is_open(it) or _is_open_list(it)]


def _is_open(node: Node) -> bool:
    is_blank = not (node.properties or node.branches or node.required)
    return node.type in ("object", None) and is_blank and _takes_more(node)


def _is_open_list(node: Node) -> bool:
    return node.type == "array" and _is_open(node.items)


def _takes_more(node: Node) -> bool:
    return node.keywords.get("additionalProperties", True) in (True, {})


def _plain(node: Node) -> JsonObject:
    """A text beside the records says nothing that could be taken for one of them."""
    return {"const": _DONE} if node.accepts(_DONE) else {"allOf": [node.schema]}
