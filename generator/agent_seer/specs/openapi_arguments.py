"""An operation's path, query, header and body fields, as one flat object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from agent_seer.jsondata import Json, JsonObject
from agent_seer.specs.folding import folded, is_object
from agent_seer.specs.keywords import ANNOTATIONS, as_text, is_true
from agent_seer.specs.references import Scope, Unusable
from agent_seer.specs.schemas import Converter, free_name

#: Where names collide, the one that is first here keeps its own.
_LOCATIONS = ("path", "query", "formData", "header", "cookie")
_TRANSPORT_HEADERS = ("authorization", "content-type", "accept", "content-length")
_PLAIN_OBJECT = ANNOTATIONS | {
    *("type", "format", "properties", "required"),
    *("additionalProperties", "unevaluatedProperties", "minProperties", "maxProperties"),
}


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    fields: JsonObject
    scope: Scope
    path_item: JsonObject
    path_scope: Scope

    @property
    def label(self) -> str:
        return f"{self.method.upper()} {self.path}"


@dataclass
class _Arguments:
    properties: JsonObject = field(default_factory=dict)
    required: list[str] = field(default_factory=list)

    def add(self, location: str, name: str, schema: Json, *, required: bool) -> str:
        if name in self.properties:
            name = free_name(f"{location}_{name}", self.properties)
        self.properties[name] = schema
        self.required += [name] if required else []
        return name


def mapping(value: Json) -> JsonObject:
    return value if isinstance(value, dict) else {}


def _media_type(holder: JsonObject) -> str | None:
    """The JSON form of some content, or else its first form."""
    return min(
        mapping(holder.get("content")),
        key=lambda it: (it != "application/json", "json" not in it, "form" not in it),
        default=None,
    )


def _media(holder: JsonObject) -> JsonObject:
    return mapping(mapping(holder.get("content")).get(_media_type(holder) or ""))


def _examples(holder: JsonObject) -> list[Json]:
    named = [mapping(it).get("value") for it in mapping(holder.get("examples")).values()]
    return [it for it in (holder.get("example"), *named) if it is not None]


def media_schema(holder: JsonObject) -> Json:
    if (kind := _media_type(holder)) is None:
        return None
    schema = _media(holder).get("schema")
    if schema or "json" in kind or "form" in kind or kind == "*/*":
        return schema or {}
    return {"type": "string"} if kind.startswith("text/") else {"type": "file"}


def arguments_of(operation: Operation, converter: Converter, problems: list[str]) -> JsonObject:
    declared = dict(_parameters(operation, problems))
    for name in re.findall(r"\{([^{}]+)\}", operation.path):
        # In `/search?q={q}` the placeholder is the query's own parameter.
        if f"={{{name}}}" in operation.path and (held := declared.get(("query", name))):
            declared["query", name] = ({**held[0], "required": True}, held[1])
        else:
            declared.setdefault(("path", name), ({"type": "string"}, operation.scope))
    arguments = _Arguments()
    for location in _LOCATIONS:
        for (where, name), (parameter, scope) in declared.items():
            if where == location and not (where == "header" and name.lower() in _TRANSPORT_HEADERS):
                schema = converter.convert(*_schema_of(parameter, scope), problems)
                required = where == "path" or is_true(parameter.get("required"))
                arguments.add(where.replace("formData", "body"), name, schema, required=required)
    bodies = (held for (where, _), held in declared.items() if where == "body")
    body, scope = next(bodies, None) or operation.scope.follow(operation.fields.get("requestBody"))
    constraints = _add_body(arguments, body, scope, converter, problems)
    listed = {"required": arguments.required} if arguments.required else {}
    return {"type": "object", "properties": arguments.properties, **listed, **constraints}


def _parameters(
    operation: Operation, problems: list[str]
) -> Iterator[tuple[tuple[str, str], tuple[JsonObject, Scope]]]:
    holders = ((operation.path_item, operation.path_scope), (operation.fields, operation.scope))
    for holder, scope in holders:
        listed = holder.get("parameters") or []
        if not isinstance(listed, list):
            raise Unusable("its parameters are not a list")
        for written in listed:
            parameter, inside = scope.follow(written)
            where, name = parameter.get("in"), as_text(parameter.get("name"))
            if name and where in (*_LOCATIONS, "body"):
                yield (str(where), name), (parameter, inside)
            else:
                problems.append(f"a parameter without a name or a known `in` is ignored: {name}")


def _schema_of(parameter: JsonObject, scope: Scope) -> tuple[JsonObject, Scope]:
    """Swagger writes the keywords on the parameter itself."""
    raw = mapping(parameter.get("schema", media_schema(parameter))) or parameter
    notes = {key: parameter[key] for key in ("description", "deprecated") if parameter.get(key)}
    if examples := _examples(parameter):
        notes["examples"] = examples
    return {**raw, **notes}, scope.entering(raw)


def _add_body(
    arguments: _Arguments, body: JsonObject, scope: Scope, converter: Converter, problems: list[str]
) -> JsonObject:
    """Adds the body's fields, or the body whole. Gives the constraints between its fields."""
    raw = body.get("schema", media_schema(body))
    if raw is None:
        return {}
    schema = converter.convert(raw, scope.entering(raw), problems)
    top = folded(schema, converter.definition)
    fields, required = top.get("properties", {}), top.get("required", ())
    constraints = {key: value for key, value in top.items() if key not in _PLAIN_OBJECT}
    is_renamed = bool(fields.keys() & arguments.properties.keys())
    is_closed = "properties" in top and not top.get("additionalProperties")
    if (
        not is_object(top)
        or not (fields or is_closed)
        or _is_union(top)
        or (constraints and is_renamed)
    ):
        if isinstance(schema, dict) and (description := as_text(body.get("description"))):
            schema = {"description": description, **schema}
        # Swagger's authors rarely mark a body as required, though the call needs it.
        needed = is_true(body.get("required", "in" in body))
        arguments.add("request", "body", schema, required=needed)
        return {}
    fields = fields | {name: {} for name in required if name not in fields}
    samples = [*top.get("examples", ()), *_examples(_media(body))]
    fields = {name: _with_examples(it, name, samples) for name, it in fields.items()}
    added = [arguments.add("body", n, it, required=n in required) for n, it in fields.items()]
    if top.get("minProperties") and added and not required:
        constraints.setdefault("anyOf", [{"required": [name]} for name in added])
    return constraints


def _with_examples(schema: Json, name: str, bodies: list[Json]) -> Json:
    """A plain field that has no examples takes its values in those of the whole body."""
    values = [
        it[name] for it in map(mapping, bodies) if isinstance(it.get(name), str | int | float)
    ]
    is_bare = isinstance(schema, dict) and schema.keys().isdisjoint(("examples", "enum", "$ref"))
    return {**schema, "examples": values} if values and is_bare else schema


def _is_union(top: JsonObject) -> bool:
    """A union that only says which declared fields go together is a constraint, not a shape."""
    options = [mapping(it) for it in (*top.get("oneOf", ()), *top.get("anyOf", ()))]
    declared = top.get("properties", {}).keys()
    return any(
        "$ref" in it or "allOf" in it or it.get("properties", {}).keys() - declared
        for it in options
    )
