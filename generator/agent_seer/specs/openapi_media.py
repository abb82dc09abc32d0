"""The schema and the examples of what an OpenAPI parameter, body or response holds."""

from contextlib import suppress
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, mapping
from agent_seer.specs.references import Scope, Unusable


class Content(NamedTuple):
    #: None where nothing says what it holds.
    schema: Json
    #: The scope inside the schema.
    scope: Scope
    examples: list[Json]


def content_of(holder: JsonObject, scope: Scope) -> Content:
    """In its JSON form, or else its first."""
    examples, schema = _examples(holder, scope), holder.get("schema")
    if schema is None and (forms := mapping(holder.get("content"))):
        kind = min(
            forms, key=lambda it: (it != "application/json", "json" not in it, "form" not in it)
        )
        media, scope = scope.follow(forms[kind])
        schema = _media_schema(kind, media)
        examples += _examples(media, scope)
    return Content(schema, scope.entering(schema), examples)


def _media_schema(kind: str, media: JsonObject) -> Json:
    schema = media.get("schema")
    if isinstance(item := media.get("itemSchema"), dict):  # A stream is read as a list.
        return {"type": "array", "items": item, **mapping(schema)}
    if schema or "json" in kind or "form" in kind or kind == "*/*":
        return schema or {}
    return {"type": "string"} if kind.startswith("text/") else {"type": "file"}


def _examples(holder: JsonObject, scope: Scope) -> list[Json]:
    found = [holder.get("example")]
    for written in mapping(holder.get("examples")).values():
        with suppress(Unusable):  # The tool works without it.
            example, _ = scope.follow(written)
            found.append(example.get("dataValue", example.get("value")))
    return [it for it in found if it is not None]
