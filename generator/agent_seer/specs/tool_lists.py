"""Reads lists of functions: OpenAI, Anthropic, Gemini, Bedrock, MCP and BFCL.

They differ only in the keys around a tool and around its schemas, and one file may mix them.
"""

from collections.abc import Iterator
from functools import partial

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.schema.scalars import as_boolean
from agent_seer.schema.walk import HOLDERS
from agent_seer.specs.entries import NOT_READ, TOOL_LEFT_OUT, Document, Entry, Found, Keys
from agent_seer.specs.folding import folded, is_object
from agent_seer.specs.keywords import as_text, is_true
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import Converter

_LISTS = ("tools", "functions", "functionDeclarations", "function_declarations", "function")
_ENVELOPES = ("result", "body", "request", "params", "config", "toolConfig", "toolSpec")
_INPUTS = (
    *("inputSchema", "input_schema", "parameters"),
    *("parametersJsonSchema", "parameters_json_schema"),
)
_OUTPUTS = (
    *("outputSchema", "output_schema", "response", "returns"),
    *("responseJsonSchema", "response_json_schema"),
)
_HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")


def recognises(data: Json) -> bool:
    return any(
        "name" in item and "properties" not in item
        for _, item in _items(data, ())
        if type(item) is dict
    )


def read(document: Document) -> Iterator[Found]:
    for keys, item in _items(document.data, ()):
        fields = item if isinstance(item, dict) else {}
        name = (as_text(fields.get("name")) or "").strip()
        kind = fields.get("type")
        if kind not in (None, "function", "custom") and not fields.keys() & _INPUTS:
            reason = "it is built into its provider, and has no schema"
            yield Notice(TOOL_LEFT_OUT, name or str(kind), reason)
        elif name:
            yield Entry(name, partial(document.place, keys), partial(_tool, name, fields, document))
        else:
            shown = as_text(fields.get("description")) or ", ".join(fields) or repr(item)
            yield Notice(TOOL_LEFT_OUT, document.name, f"an entry has no name: {shown[:60]}")
    last = document.data[-1] if isinstance(document.data, list) else document.data
    listing = last.get("result", last) if isinstance(last, dict) else None
    if isinstance(listing, dict) and listing.get("nextCursor"):
        reason = "the listing has a nextCursor, so more pages follow"
        yield Notice(NOT_READ, document.name, reason, "List the server with `mcp` and `save`.")


def _items(data: Json, keys: Keys) -> Iterator[tuple[Keys, Json]]:
    """What stands where a tool should, inside any envelopes."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _items(item, (*keys, index))
    elif isinstance(data, dict) and not data.keys() & _INPUTS and (inner := _wrappers(data)):
        for key in inner:
            yield from _items(data[key], (*keys, key))
    elif not isinstance(data, dict) or _is_tool(data, keys):
        yield keys, data


def _wrappers(data: JsonObject) -> list[str]:
    wrappers = _LISTS if "name" in data else _LISTS + _ENVELOPES
    return [key for key in wrappers if isinstance(data.get(key), dict | list)]


def _is_tool(data: JsonObject, keys: Keys) -> bool:
    """Other messages of a JSON-RPC log are not; nor is any file that merely has a `name`."""
    if "jsonrpc" in data or (keys and keys[-1] in ("result", "params", "config", "body")):
        return False
    return bool(keys) or bool(data.keys() & _INPUTS) or data.keys() <= {"name", "description"}


def _tool(name: str, fields: JsonObject, document: Document, problems: list[str]) -> Tool:
    hints = fields["annotations"] if isinstance(fields.get("annotations"), dict) else {}
    annotations = {key: as_boolean(hints.get(key)) for key in _HINTS}
    annotations["deprecated"] = is_true(fields.get("deprecated")) or None
    written = _first(fields, _INPUTS)
    if written is None and (strays := [key for key in fields if _holds_schema(fields[key], key)]):
        raise Unusable(f"its schema stands under {strays[0]!r}; call that `parameters`")
    published = input_schema(_as_schema(written), document, problems)
    return Tool(
        name=name,
        description=as_text(fields.get("description")) or "",
        published=published,
        parameters=published,
        returns=_output_schema(_first(fields, _OUTPUTS), document, problems),
        title=as_text(fields.get("title")) or as_text(hints.get("title")) or "",
        annotations={key: value for key, value in annotations.items() if value is not None},
    )


def _first(fields: JsonObject, keys: tuple[str, ...]) -> Json:
    return next((fields[key] for key in keys if fields.get(key) is not None), None)


def _holds_schema(value: Json, key: str) -> bool:
    is_schema = isinstance(value, dict) and "properties" in (key, *value)
    return is_schema and key not in _OUTPUTS


def _as_schema(written: Json) -> JsonObject:
    """An object's schema, from that or from a bare mapping or list of its properties."""
    if written in (None, [], True):
        return {}
    if isinstance(written, list) and all(
        type(it) is dict and as_text(it.get("name")) for it in written
    ):
        return {"properties": {str(it["name"]): it for it in written}}
    if not isinstance(written, dict):
        raise Unusable("its parameters are not a JSON Schema")
    if written.keys() == {"json"}:
        return _as_schema(written["json"])
    is_bare = all(isinstance(value, dict) for value in written.values())
    if (
        written
        and is_bare
        and not written.keys() & (HOLDERS - {"items"} | {"$defs", "definitions"})
    ):
        return {"properties": written}
    return written


def input_schema(raw: JsonObject, document: Document, problems: list[str]) -> JsonObject:
    """A tool's own schema, self-contained, with its properties at the top."""
    converter = Converter(root=raw)
    converted = converter.convert(raw, document.scope(raw), problems)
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
    converter = Converter(root=raw)
    converted = converter.convert(raw, document.scope(raw), problems)
    return converter.bundle(converted, problems) or None
