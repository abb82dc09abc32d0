"""Follows `$ref`: within a document, and to files in its folder tree, but never to the network."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from agent_seer.errors import SeerError
from agent_seer.files.reading import read_data
from agent_seer.jsondata import Json, JsonObject, mapping, values_at
from agent_seer.specs.identifiers import id_of, inner_schemas

MAX_REFERENCE_CHAIN = 32
_OLD_DRAFT = re.compile(r"draft-0[3467]")
_OPENERS = frozenset(("$id", "$schema", "$defs", "definitions"))


class Unusable(Exception):
    """A tool, or a part of one, that can't be read. It costs a notice, and the rest go on."""


def _dynamic_anchors(contents: JsonObject, name: str) -> int:
    inside = sum(_dynamic_anchors(inner, name) for inner in inner_schemas(contents))
    return inside + (contents.get("$dynamicAnchor") == name)


@lru_cache(maxsize=64)
def _uri(path: Path) -> str:
    return path.resolve().as_uri()


class Files:
    """The files that one specification may refer to."""

    def __init__(self, within: Path | None) -> None:
        self.within = within and within.resolve()
        self.read: dict[Path, Json] = {}

    def scope(self, document: Json, path: Path | None, *, around: Json = None) -> Scope:
        """`around` is the whole file, where the document is a schema inside it."""
        uri = _uri(path.absolute()) if path else "urn:tools"

        def resolver() -> Any:
            from agent_seer.specs.resolving import resolver_for

            return resolver_for(document, uri, self._retrieve)

        return Scope(cache(resolver), document, (around,)).entering(document)

    def _retrieve(self, uri: str) -> Json:
        address = urlsplit(uri)
        if address.scheme != "file" or address.netloc:
            raise Unusable("is remote, and is never fetched: save it beside the specification")
        from urllib.request import url2pathname

        path = Path(url2pathname(address.path)).resolve()
        if not self.within or not path.is_relative_to(self.within):
            raise Unusable("is outside the specification's folder: allow it with `refs_within`")
        if path not in self.read:
            if not path.is_file():
                raise Unusable("names no file")
            self.read[path] = read_data(path)
        return self.read[path]


@dataclass(frozen=True)
class Scope:
    """What the references in one place are relative to."""

    #: Gives the resolver, which is made when a reference first needs it.
    resolver: Callable[[], Any]
    document: Json
    #: Schemas around here that look pasted in whole, so that `#/...` may mean their own top.
    pasted: tuple[JsonObject, ...] = ()
    #: In draft 7 and before, and before OpenAPI 3.1, what stands beside `$ref` doesn't constrain.
    is_old: bool = False

    def entering(self, schema: Json) -> Scope:
        """The scope inside a schema that stands here."""
        if not isinstance(schema, dict) or not schema.keys() & _OPENERS:
            return self
        if not id_of(schema) or (self.is_old and "$ref" in schema):
            return self._within(schema)
        from agent_seer.specs.resolving import enter

        inner = enter(self.resolver(), schema)
        return replace(self, resolver=lambda: inner)._within(schema)

    def _within(self, schema: Json) -> Scope:
        if not isinstance(schema, dict) or not schema.keys() & _OPENERS:
            return self
        is_old = _OLD_DRAFT.search(str(schema["$schema"])) if "$schema" in schema else self.is_old
        return replace(self, pasted=(schema, *self.pasted[:3]), is_old=bool(is_old))

    def lookup(self, reference: str) -> tuple[Json, Scope]:
        """What a reference names, and the scope inside it."""
        from referencing.exceptions import Unresolvable

        resolver = self.resolver()
        try:
            resolved = resolver.lookup(reference)
        except (Unresolvable, ValueError, TypeError, LookupError) as error:
            return self._lookup_nearby(reference, error), self
        scope = replace(self, resolver=lambda: resolved.resolver)
        return resolved.contents, scope._within(resolved.contents)

    def _lookup_nearby(self, reference: str, error: BaseException) -> Json:
        if reference.startswith("#/"):
            for schema in self.pasted:
                for target in values_at(schema, unquote(reference[1:])):
                    return target
        while error.__cause__:
            error = error.__cause__
        if isinstance(error, SeerError):
            raise error
        why = error if isinstance(error, Unusable) else "names nothing"
        raise Unusable(f"the reference {reference[:200]} {why}")

    def check_static(self, schema: JsonObject) -> None:
        """A `$dynamicRef` is read as a `$ref`, which is right while it has one possible target."""
        if "$dynamicRef" in schema:
            name = str(schema["$dynamicRef"]).partition("#")[2]
            if "$ref" in schema or _dynamic_anchors(self.document, name) > 1:
                raise Unusable("a $dynamicRef with more than one possible target isn't read")

    def follow(self, value: Json) -> tuple[JsonObject, Scope]:
        """An OpenAPI object that may be a reference. Keys beside `$ref` win."""
        scope = self
        for _ in range(MAX_REFERENCE_CHAIN):
            if not isinstance(value, dict) or not isinstance(value.get("$ref"), str):
                return mapping(value), scope
            beside = {key: held for key, held in value.items() if key != "$ref"}
            value, scope = scope.lookup(value["$ref"])
            if beside and isinstance(value, dict):
                value = {**value, **beside}
        raise Unusable(f"references lead on more than {MAX_REFERENCE_CHAIN} times, or in a circle")
