"""Reads OpenAPI 3 and Swagger 2: each operation is a tool."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, child, digest, listed, mapping, parts
from agent_seer.model.notice import Notice
from agent_seer.model.tool import CREDENTIAL, REQUIRED_BODY, Tool
from agent_seer.specs.entries import NOT_READ, Document, Entry, Found
from agent_seer.specs.keywords import as_text, is_true
from agent_seer.specs.openapi_arguments import Inputs, Operation, Place, arguments_of, place
from agent_seer.specs.openapi_media import content_of
from agent_seer.specs.references import Scope, Unusable
from agent_seer.specs.schemas import Converter

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
_OTHER_METHODS = "additionalOperations"
_FROM_BODY = "$response.body#"
_LOCATED = re.compile(r"^(path|query|header|cookie)\.")


def recognises(data: Json) -> bool:
    return isinstance(data, dict) and ("openapi" in data or "swagger" in data)


def read(document: Document) -> Iterator[Found]:
    version = str(document.data.get("openapi", document.data.get("swagger")))
    if not version.startswith(("2", "3")):
        problem = f"OpenAPI {version[:20]} isn't read"
        raise SeerError(problem, place=document.place(()), mend="Use version 2 or 3.")
    scope = replace(
        document.scope(document.data), is_old=version.startswith(("2", "3.0")) or version == "3"
    )
    found = list(_operations(document, scope))
    yield from (notice for notice in found if isinstance(notice, Notice))
    operations = [operation for operation in found if isinstance(operation, Operation)]
    reader = _Reader(operations, scope)
    for operation in operations:
        yield Entry(
            name=reader.names[operation.label],
            place=partial(document.place, ("paths", operation.path, *operation.keys)),
            read=partial(reader.tool, operation),
            tags=_tags(operation),
            method=operation.method,
        )


def _operations(document: Document, scope: Scope) -> Iterator[Operation | Notice]:
    try:
        paths, scope = scope.follow(document.data.get("paths"))
    except Unusable as error:
        raise SeerError(str(error), place=document.place(("paths",))) from None
    for path, written in paths.items():
        try:
            item, inside = scope.follow(None if path.startswith("x-") else written)
            listed_apart = mapping(item.get(_OTHER_METHODS)).items()
            for keys, held in (
                *(((it,), item.get(it)) for it in _METHODS),
                *(((_OTHER_METHODS, it), held) for it, held in listed_apart),
            ):
                if isinstance(held, dict):
                    fields, there = inside.follow(held)
                    yield Operation(keys[-1].lower(), path, fields, there, item, inside, keys)
            for key in (it for it in item if it not in _METHODS):
                if mapping(item[key]).keys() & {"operationId", "responses"}:
                    reason = f"{key!r} is no method that OpenAPI knows"
                    yield Notice(NOT_READ, path, reason, f"Put it under `{_OTHER_METHODS}`.")
        except Unusable as error:
            yield Notice(NOT_READ, path, str(error))


def _tags(operation: Operation) -> tuple[str, ...]:
    tags = operation.fields.get("tags")
    return tuple(filter(None, map(as_text, listed(tags))))


def _names(operations: list[Operation]) -> dict[str, str]:
    given = {it.label: (as_text(it.fields.get("operationId")) or "").strip() for it in operations}
    names = {label: name or _name_from(label) for label, name in given.items()}
    counts = Counter(names.values())
    return {
        label: name if given[label] or counts[name] == 1 else f"{name}_{digest(label, 4)}"
        for label, name in names.items()
    }


def _name_from(label: str) -> str:
    """`GET /pets/{id}` gives `get_pets_by_id`."""
    method, _, path = label.partition(" ")
    path = re.sub(r"\{([^{}]*)\}/?$", r"by \1", path)
    return "_".join([method.lower(), *re.findall(r"[^\W_]+", path)])


def _api_keys(scope: Scope) -> Iterator[Place]:
    """Where the security schemes put their keys, whether or not an operation names the scheme."""
    components = mapping(scope.document.get("components"))
    schemes = components.get("securitySchemes", scope.document.get("securityDefinitions"))
    for written in mapping(schemes).values():
        with suppress(Unusable):  # Its parameter is then read like any other.
            scheme, _ = scope.follow(written)
            if str(scheme.get("type")).lower() == "apikey":
                yield place(str(scheme.get("in")), str(scheme.get("name")))


class _Reader:
    def __init__(self, operations: list[Operation], scope: Scope) -> None:
        self.api_keys = set(_api_keys(scope))
        self.names = _names(operations)
        self.inputs = Converter(scope, hidden="readOnly", lenient=True)
        self.outputs = Converter(scope, hidden="writeOnly", lenient=True)

    def tool(self, operation: Operation, problems: list[str]) -> Tool:
        inputs = arguments_of(operation, self.inputs, problems)
        published = self.inputs.bundle(inputs.schema, problems)
        returns, links = None, []
        try:
            response, scope = _success(operation)
            returns = self._returns(response, scope, problems)
            links = list(self._links(response, scope))
        except Unusable as error:
            problems.append(f"its response isn't read: {error}")
        summary, description = (
            (as_text(operation.fields.get(key)) or "").strip() for key in ("summary", "description")
        )
        if not description.lower().startswith(summary.lower().rstrip(".")):
            description = f"{summary}\n\n{description}".strip()
        return Tool(
            name=self.names[operation.label],
            description=description,
            published=published,
            parameters=self._marked(published, inputs),
            returns=returns,
            title=summary,
            operation=operation.label,
            tags=_tags(operation),
            annotations={"deprecated": True} if is_true(operation.fields.get("deprecated")) else {},
            declared_links=tuple(links),
        )

    def _marked(self, published: JsonObject, inputs: Inputs) -> JsonObject:
        """With what the operation says of its arguments, and their schema can't."""
        held = {
            name: {**it, CREDENTIAL: True}
            for name, it in published["properties"].items()
            if inputs.places[name] in self.api_keys and isinstance(it, dict)
        }
        body = {REQUIRED_BODY: inputs.body} if inputs.body else {}
        return {**published, "properties": published["properties"] | held, **body}

    def _returns(
        self, response: JsonObject, scope: Scope, problems: list[str]
    ) -> JsonObject | None:
        raw, inside, _ = content_of(response, scope)
        if not isinstance(raw, dict):
            return None
        converted = self.outputs.convert(raw, inside, problems)
        return self.outputs.bundle(converted, problems) or None

    def _links(self, response: JsonObject, scope: Scope) -> Iterator[dict[str, str]]:
        for written in mapping(response.get("links")).values():
            link, _ = scope.follow(written)
            target = as_text(link.get("operationId"))
            keys = parts(unquote(str(link.get("operationRef"))).partition("#")[2])
            if target is None and keys[2:]:
                target = self.names.get(f"{keys[-1].upper()} {keys[1]}")
            given = {**mapping(link.get("requestBody")), **mapping(link.get("parameters"))}
            for name, value in given.items():
                if target and isinstance(value, str) and value.startswith(_FROM_BODY):
                    param = child("", _LOCATED.sub("", name))
                    yield {"field": value.removeprefix(_FROM_BODY), "to": target, "param": param}


def _success(operation: Operation) -> tuple[JsonObject, Scope]:
    """The first successful response that has content. `default` counts only where it is alone."""
    responses, scope = operation.scope.follow(operation.fields.get("responses"))
    codes = [code for code in sorted(responses) if code[:1] == "2" or [*responses] == ["default"]]
    followed = [scope.follow(responses[code]) for code in codes]
    with_content = (it for it in followed if it[0].get("schema") or it[0].get("content"))
    return next(with_content, ({}, scope))
