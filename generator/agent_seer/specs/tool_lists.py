"""Reads lists of functions: OpenAI, Anthropic, Gemini, Bedrock, MCP and BFCL.

They differ only in the keys around a tool and around its schemas, and one file may mix them.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, first_of, mapping
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.schema.scalars import as_boolean
from agent_seer.specs.entries import (
    NOT_READ,
    TOOL_LEFT_OUT,
    TOOL_RENAMED,
    Document,
    Entry,
    Found,
    Keys,
)
from agent_seer.specs.folding import folded, is_object
from agent_seer.specs.keywords import as_text, is_true
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import Converter
from agent_seer.specs.strict_mode import with_null_choices, with_options
from agent_seer.specs.tool_inputs import (
    INPUTS,
    OUTPUTS,
    stray_key,
    with_examples,
    written_schema,
)

_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations", "function")
_ENVELOPES = ("result", "body", "request", "params", "config", "toolConfig", "toolSpec")
_HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")


class _Item(NamedTuple):
    """What stands where a tool should."""

    keys: Keys
    value: Json
    namespace: str

    @property
    def fields(self) -> JsonObject:
        return mapping(self.value)

    @property
    def name(self) -> str:
        return (as_text(self.fields.get("name")) or "").strip()


def recognises(data: Json) -> bool:
    return any("name" in it.fields and "properties" not in it.fields for it in _items(data, ()))


def read(document: Document) -> Iterator[Found]:
    items = list(_items(document.data, ()))
    namespaces = defaultdict(set)
    for item in items:
        namespaces[item.name].add(item.namespace)
    for item in items:
        fields, name, kind = item.fields, item.name, item.fields.get("type")
        if kind not in (None, "function", "custom") and not _has_inputs(fields):
            reason = "it is built into its provider, and has no schema"
            yield Notice(TOOL_LEFT_OUT, name or str(kind), reason)
        elif name:
            if item.namespace and len(namespaces[name]) > 1:
                name = f"{item.namespace}_{name}"
                reason = f"a tool outside its namespace is also named {item.name}"
                yield Notice(TOOL_RENAMED, name, reason)
            place, tags = partial(document.place, item.keys), tuple(filter(None, [item.namespace]))
            yield Entry(name, place, partial(_tool, name, item, document), tags)
        else:
            shown = as_text(fields.get("description")) or ", ".join(fields) or repr(item.value)
            yield Notice(TOOL_LEFT_OUT, document.name, f"an entry has no name: {shown[:60]}")
    last = document.data[-1] if isinstance(document.data, list) else document.data
    listing = mapping(last).get("result", last)
    if mapping(listing).get("nextCursor"):
        reason = "the listing has a nextCursor, so more pages follow"
        yield Notice(NOT_READ, document.name, reason, "List the server with `mcp` and `save`.")


def _items(data: Json, keys: Keys, namespace: str = "") -> Iterator[_Item]:
    """Those inside any envelopes."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _items(item, (*keys, index), namespace)
    elif isinstance(data, dict) and isinstance(data.get("custom"), dict) and "name" not in data:
        yield _Item((*keys, "custom"), {"type": "custom", **data["custom"]}, namespace)
    elif isinstance(data, dict) and not data.keys() & INPUTS and (inner := _wrappers(data)):
        if data.get("type") == "namespace":
            namespace = as_text(data.get("name")) or ""
        for key in inner:
            yield from _items(data[key], (*keys, key), namespace)
    elif not isinstance(data, dict) or _is_tool(data, keys):
        yield _Item(keys, data, namespace)


def _wrappers(data: JsonObject) -> list[str]:
    wrappers = _LISTS if "name" in data else _LISTS + _ENVELOPES
    return [key for key in wrappers if isinstance(data.get(key), dict | list)]


def _is_tool(data: JsonObject, keys: Keys) -> bool:
    """Other messages of a JSON-RPC log are not; nor is any file that merely has a `name`."""
    if "jsonrpc" in data or (keys and keys[-1] in ("result", "params", "config", "body")):
        return False
    if keys or data.keys() & INPUTS or data.keys() <= {"name", "description"}:
        return True
    return "description" in data and (data.get("type") == "custom" or _has_inputs(data))


def _has_inputs(fields: JsonObject) -> bool:
    return bool(fields.keys() & INPUTS or ("description" in fields and stray_key(fields)))


def _tool(name: str, item: _Item, document: Document, problems: list[str]) -> Tool:
    fields = item.fields
    hints = mapping(fields.get("annotations"))
    annotations = {key: as_boolean(hints.get(key)) for key in _HINTS}
    annotations["deprecated"] = is_true(fields.get("deprecated")) or None
    published = parameters = input_schema(written_schema(fields), document, problems)
    if is_true(fields.get("strict")):
        published = with_null_choices(published)
        parameters = with_options(published)
    if examples := first_of(fields, "input_examples", "inputExamples"):
        parameters = with_examples(parameters, examples, problems)
    return Tool(
        name=name,
        description=as_text(fields.get("description")) or "",
        published=published,
        parameters=parameters,
        returns=_output_schema(first_of(fields, *OUTPUTS), document, problems),
        title=as_text(fields.get("title")) or as_text(hints.get("title")) or "",
        namespace=item.namespace,
        annotations={key: value for key, value in annotations.items() if value is not None},
    )


def input_schema(raw: JsonObject, document: Document, problems: list[str]) -> JsonObject:
    """A tool's own schema, self-contained, with its properties at the top."""
    converter = Converter(scope := document.scope(raw), root=raw)
    converted = converter.convert(raw, scope, problems)
    top = folded(converted, converter.definition)
    if not is_object(top):
        raise Unusable("its arguments are not an object")
    top = {"type": "object", "properties": {}, **top} | {"type": "object"}
    schema = converter.bundle(top, problems)
    # A schema that needed no change is offered exactly as it was published.
    return raw if {**schema, "$schema": raw.get("$schema")} == raw else schema


def _output_schema(raw: Json, document: Document, problems: list[str]) -> JsonObject | None:
    if not isinstance(raw, dict):
        return None
    converter = Converter(scope := document.scope(raw), root=raw)
    converted = converter.convert(raw, scope, problems)
    return converter.bundle(converted, problems) or None
