"""Reads a plain JSON Schema for each tool: one alone, a list of them, or a mapping by name."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.entries import TOOL_LEFT_OUT, Document, Entry, Found, Keys
from agent_seer.specs.keywords import as_text
from agent_seer.specs.tool_lists import input_schema


def recognises(data: Json) -> bool:
    return any(_is_schema(schema) for _, schema in _schemas(data))


def read(document: Document) -> Iterator[Found]:
    for keys, schema in _schemas(document.data):
        if not _is_schema(schema):
            yield Notice(TOOL_LEFT_OUT, f"{document.name} {keys[-1]}", "it is no object's schema")
        elif name := _name(keys, schema, document):
            yield Entry(name, partial(document.place, keys), partial(_tool, name, schema, document))
        else:
            yield Notice(TOOL_LEFT_OUT, document.name, "a schema has no title to name its tool")


def _is_schema(data: Json) -> bool:
    if not isinstance(data, dict):
        return False
    return (
        isinstance(data.get("properties"), dict)
        or data.get("type") == "object"
        or {"$schema", "$ref"} <= data.keys()
    )


def _schemas(data: Json, keys: Keys = ()) -> list[tuple[Keys, Json]]:
    if _is_schema(data):
        return [(keys, data)]
    if isinstance(data, dict) and "tools" in data and not keys:
        return _schemas(data["tools"], ("tools",))
    if isinstance(data, dict):
        return [((*keys, name), schema) for name, schema in data.items()]
    return [((*keys, i), it) for i, it in enumerate(data)] if isinstance(data, list) else []


def _name(keys: Keys, schema: JsonObject, document: Document) -> str:
    if keys and isinstance(keys[-1], str):
        return keys[-1].strip()
    alone = "" if keys else Path(document.name).stem.removesuffix(".schema")
    return (as_text(schema.get("name")) or as_text(schema.get("title")) or alone).strip()


def _tool(name: str, schema: JsonObject, document: Document, problems: list[str]) -> Tool:
    published = input_schema(schema, document, problems)
    return Tool(name, as_text(schema.get("description")) or "", published, published)
