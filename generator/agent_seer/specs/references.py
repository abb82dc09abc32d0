"""Follows `$ref`: within a document, and to files in its folder tree, but never to the network."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from referencing import Anchor, Registry, Resource, Specification
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from agent_seer.errors import SeerError
from agent_seer.files.reading import read_data
from agent_seer.jsondata import Json, JsonObject, find

MAX_REFERENCE_CHAIN = 32
_OLD_DRAFT = re.compile(r"draft-0[3467]")
_VALUES = frozenset(("enum", "const", "default", "example", "examples"))
_NAMED = frozenset(("properties", "$defs", "definitions", "schemas"))
_OPENERS = frozenset(("$id", "$schema", "$defs", "definitions"))


class Unusable(Exception):
    """A tool, or a part of one, that can't be read. It costs a notice, and the rest go on."""


def _identifier(contents: Json) -> str:
    if not isinstance(contents, dict):
        return ""
    found = contents.get("$id")
    if found is None and "draft-04" in str(contents.get("$schema")):
        found = contents.get("id")
    # Only what `urljoin` can take.
    return found if isinstance(found, str) and re.fullmatch(r"[!-Z^-~]+", found) else ""


def _id_of(contents: Json) -> str | None:
    return _identifier(contents).partition("#")[0] or None


def _anchors_in(specification: Specification[Json], contents: Json) -> Iterator[Anchor[Json]]:
    """The anchors of a resource, which ends where another begins."""
    for inner in _inner(contents):
        if not _id_of(inner):
            yield from _anchors_in(specification, inner)
    if isinstance(contents, dict):
        legacy = _identifier(contents).partition("#")[2]
        for name in (contents.get("$anchor"), contents.get("$dynamicAnchor"), legacy):
            if name and isinstance(name, str):
                yield Anchor(name, specification.create_resource(contents))  # type: ignore[call-arg]


def _inner(contents: Json) -> Iterator[Json]:
    for key, held in contents.items() if isinstance(contents, dict) else ():
        if key not in _VALUES and isinstance(held, dict | list):
            named = held.values() if isinstance(held, dict) and key in _NAMED else None
            inner = held if isinstance(held, list) else [held] if named is None else named
            yield from (it for it in inner if isinstance(it, dict))


#: Every dialect at once, and tolerant of keywords that hold the wrong thing. Inner resources
#: are registered by `_resources`, as a crawl would change to a strict dialect at each `$schema`.
_RESOURCE: Specification[Json] = Specification(  # type: ignore[call-arg]
    name="any",
    id_of=lambda contents: None,
    subresources_of=lambda contents: (),
    anchors_in=_anchors_in,
    maybe_in_subresource=lambda segments, resolver, subresource: _enter(
        resolver, subresource.contents
    ),
)


def _enter(resolver: Any, schema: Json) -> Any:
    identifier = _id_of(schema)
    return (
        resolver.in_subresource(DRAFT202012.create_resource({"$id": identifier}))
        if identifier
        else resolver
    )


def _resources(contents: Json, base: str) -> Iterator[tuple[str, Resource[Json]]]:
    """Each schema that has an identifier of its own."""
    if identifier := _id_of(contents):
        base = urljoin(base, identifier)
        yield base, _RESOURCE.create_resource(contents)
    for inner in _inner(contents):
        yield from _resources(inner, base)


def _dynamic_anchors(contents: JsonObject, name: str) -> int:
    inside = sum(_dynamic_anchors(inner, name) for inner in _inner(contents))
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
        root = _RESOURCE.create_resource(document)
        registry: Registry[Json] = Registry(retrieve=self._retrieve)  # type: ignore[call-arg]
        registry = registry.with_resources([*_resources(document, uri), (uri, root)])
        return Scope(registry.resolver(uri), document, (around,)).entering(document)

    def _retrieve(self, uri: str) -> Resource[Json]:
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
        return _RESOURCE.create_resource(self.read[path])


@dataclass(frozen=True)
class Scope:
    """What the references in one place are relative to."""

    resolver: Any
    document: Json
    #: Schemas around here that look pasted in whole, so that `#/...` may mean their own top.
    pasted: tuple[JsonObject, ...] = ()
    #: In draft 7 and before, what stands beside `$ref` doesn't constrain.
    is_old: bool = False

    def entering(self, schema: Json) -> Scope:
        """The scope inside a schema that stands here."""
        if not isinstance(schema, dict) or not schema.keys() & _OPENERS:
            return self
        if self.is_old and "$ref" in schema:
            return self._within(schema)
        return replace(self, resolver=_enter(self.resolver, schema))._within(schema)

    def _within(self, schema: Json) -> Scope:
        if not isinstance(schema, dict) or not schema.keys() & _OPENERS:
            return self
        is_old = _OLD_DRAFT.search(str(schema["$schema"])) if "$schema" in schema else self.is_old
        return replace(self, pasted=(schema, *self.pasted[:3]), is_old=bool(is_old))

    def lookup(self, reference: str) -> tuple[Json, Scope]:
        """What a reference names, and the scope inside it."""
        try:
            resolved = self.resolver.lookup(reference)
        except (Unresolvable, ValueError, TypeError, LookupError) as error:
            return self._lookup_nearby(reference, error), self
        scope = replace(self, resolver=resolved.resolver)
        return resolved.contents, scope._within(resolved.contents)

    def _lookup_nearby(self, reference: str, error: BaseException) -> Json:
        if reference.startswith("#/"):
            for schema in self.pasted:
                for _, target in find(schema, unquote(reference[1:])):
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
                return value if isinstance(value, dict) else {}, scope
            beside = {key: held for key, held in value.items() if key != "$ref"}
            value, scope = scope.lookup(value["$ref"])
            if beside and isinstance(value, dict):
                value = {**value, **beside}
        raise Unusable(f"references lead on more than {MAX_REFERENCE_CHAIN} times, or in a circle")
