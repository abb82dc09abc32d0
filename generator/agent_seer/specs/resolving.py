"""Resolvers of the `referencing` library. It is slow to import, and many specs have no `$ref`."""

from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urljoin

from referencing import Anchor, Registry, Resource, Specification
from referencing.jsonschema import DRAFT202012

from agent_seer.jsondata import Json
from agent_seer.specs.identifiers import id_of, identifier_in, inner_schemas


def resolver_for(document: Json, uri: str, retrieve: Callable[[str], Json]) -> Any:
    """`retrieve` gives the document at any other address."""
    registry: Registry[Json] = Registry(retrieve=lambda it: _RESOURCE.create_resource(retrieve(it)))  # type: ignore[call-arg]
    own = [*_resources(document, uri), (uri, _RESOURCE.create_resource(document))]
    return registry.with_resources(own).resolver(uri)


def _anchors_in(specification: Specification[Json], contents: Json) -> Iterator[Anchor[Json]]:
    """The anchors of a resource, which ends where another begins."""
    for inner in inner_schemas(contents):
        if not id_of(inner):
            yield from _anchors_in(specification, inner)
    if isinstance(contents, dict):
        legacy = identifier_in(contents).partition("#")[2]
        for name in (contents.get("$anchor"), contents.get("$dynamicAnchor"), legacy):
            if name and isinstance(name, str):
                yield Anchor(name, specification.create_resource(contents))  # type: ignore[call-arg]


#: Every dialect at once, and tolerant of keywords that hold the wrong thing. Inner resources
#: are registered by `_resources`, as a crawl would change to a strict dialect at each `$schema`.
_RESOURCE: Specification[Json] = Specification(  # type: ignore[call-arg]
    name="any",
    id_of=lambda contents: None,
    subresources_of=lambda contents: (),
    anchors_in=_anchors_in,
    maybe_in_subresource=lambda segments, resolver, subresource: enter(
        resolver, subresource.contents
    ),
)


def enter(resolver: Any, schema: Json) -> Any:
    identifier = id_of(schema)
    return (
        resolver.in_subresource(DRAFT202012.create_resource({"$id": identifier}))
        if identifier
        else resolver
    )


def _resources(contents: Json, base: str) -> Iterator[tuple[str, Resource[Json]]]:
    """Each schema that has an identifier of its own."""
    if identifier := id_of(contents):
        base = urljoin(base, identifier)
        yield base, _RESOURCE.create_resource(contents)
    for inner in inner_schemas(contents):
        yield from _resources(inner, base)
