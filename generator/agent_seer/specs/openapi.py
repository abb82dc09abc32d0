"""Reads OpenAPI 3 and Swagger 2: each operation is a tool."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, child, digest, listed, parts
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.specs.entries import NOT_READ, Document, Entry, Found
from agent_seer.specs.keywords import as_text, is_true
from agent_seer.specs.openapi_arguments import Operation, arguments_of, mapping, media_schema
from agent_seer.specs.references import Scope, Unusable
from agent_seer.specs.schemas import Converter

_METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace", "query")
_FROM_BODY = "$response.body#"
_LOCATED = re.compile(r"^(path|query|header|cookie)\.")


def recognises(data: Json) -> bool:
    return isinstance(data, dict) and ("openapi" in data or "swagger" in data)


def read(document: Document) -> Iterator[Found]:
    version = str(document.data.get("openapi", document.data.get("swagger")))
    if not version.startswith(("2", "3")):
        problem = f"OpenAPI {version[:20]} isn't read"
        raise SeerError(problem, place=document.place(()), mend="Use version 2 or 3.")
    scope = document.scope(document.data)
    found = list(_operations(document, scope))
    yield from (notice for notice in found if isinstance(notice, Notice))
    operations = [operation for operation in found if isinstance(operation, Operation)]
    reader = _Reader(operations)
    for operation in operations:
        yield Entry(
            name=reader.names[operation.label],
            place=partial(document.place, ("paths", operation.path, operation.method)),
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
            for method in _METHODS:
                if isinstance(item.get(method), dict):
                    fields, there = inside.follow(item[method])
                    yield Operation(method, path, fields, there, item, inside)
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


class _Reader:
    def __init__(self, operations: list[Operation]) -> None:
        self.names = _names(operations)
        self.inputs = Converter(hidden="readOnly", lenient=True)
        self.outputs = Converter(hidden="writeOnly", lenient=True)

    def tool(self, operation: Operation, problems: list[str]) -> Tool:
        published = self.inputs.bundle(arguments_of(operation, self.inputs, problems), problems)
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
            parameters=published,
            returns=returns,
            title=summary,
            operation=operation.label,
            tags=_tags(operation),
            annotations={"deprecated": True} if is_true(operation.fields.get("deprecated")) else {},
            declared_links=tuple(links),
        )

    def _returns(
        self, response: JsonObject, scope: Scope, problems: list[str]
    ) -> JsonObject | None:
        raw = response.get("schema") or media_schema(response)
        if not isinstance(raw, dict):
            return None
        converted = self.outputs.convert(raw, scope.entering(raw), problems)
        return self.outputs.bundle(converted, problems) or None

    def _links(self, response: JsonObject, scope: Scope) -> Iterator[dict[str, str]]:
        for written in mapping(response.get("links")).values():
            link, _ = scope.follow(written)
            target = as_text(link.get("operationId"))
            keys = parts(unquote(str(link.get("operationRef"))).partition("#")[2])
            if target is None and len(keys) == 3:
                target = self.names.get(f"{keys[2].upper()} {keys[1]}")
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
