"""An operation's path, query, header and body fields, as one flat object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, mapping
from agent_seer.specs.folding import folded, is_object
from agent_seer.specs.keywords import ANNOTATIONS, as_text, is_true
from agent_seer.specs.openapi_media import content_of
from agent_seer.specs.references import Scope, Unusable
from agent_seer.specs.schemas import Converter, free_name

#: Where names collide, the one that is first here keeps its own.
_LOCATIONS = ("path", "query", "querystring", "formData", "header", "cookie")
_TRANSPORT_HEADERS = ("authorization", "content-type", "accept", "content-length")
_PLAIN_OBJECT = ANNOTATIONS | {
    *("type", "format", "properties", "required"),
    *("additionalProperties", "unevaluatedProperties", "minProperties", "maxProperties"),
}

#: Where an argument is sent, and its name there.
Place = tuple[str, str]


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    fields: JsonObject
    scope: Scope
    path_item: JsonObject
    path_scope: Scope
    #: The keys that lead to it from its path item.
    keys: tuple[str, ...]

    @property
    def label(self) -> str:
        return f"{self.method.upper()} {self.path}"


@dataclass
class _Arguments:
    converter: Converter
    problems: list[str]
    properties: JsonObject = field(default_factory=dict)
    required: list[str] = field(default_factory=list)
    #: Between the fields of a body, or of a whole query string.
    constraints: JsonObject = field(default_factory=dict)
    #: Where each is sent, and under what name.
    places: dict[str, Place] = field(default_factory=dict)

    def add(self, location: str, written: str, schema: Json, *, required: bool) -> str:
        is_taken = written in self.properties
        name = free_name(f"{location}_{written}", self.properties) if is_taken else written
        self.properties[name], self.places[name] = schema, place(location, written)
        self.required += [name] if required else []
        return name

    def add_fields(self, location: str, schema: Json, samples: list[Json]) -> list[str] | None:
        """Adds an object's fields. Gives None for a value that can only be sent whole."""
        top = folded(schema, self.converter.definition)
        fields, required = top.get("properties", {}), top.get("required", ())
        constraints = {key: value for key, value in top.items() if key not in _PLAIN_OBJECT}
        is_renamed = bool(fields.keys() & self.properties.keys())
        is_closed = "properties" in top and not top.get("additionalProperties")
        if (
            not is_object(top)
            or not (fields or is_closed)
            or _is_union(top)
            or (constraints and (is_renamed or self.constraints))
        ):
            return None
        fields = fields | {name: {} for name in required if name not in fields}
        samples = [*top.get("examples", ()), *samples]
        fields = {name: _with_examples(it, name, samples) for name, it in fields.items()}
        added = [self.add(location, n, it, required=n in required) for n, it in fields.items()]
        if top.get("minProperties") and added and not required:
            constraints.setdefault("anyOf", [{"required": [name]} for name in added])
        self.constraints |= constraints
        return added


class Inputs(NamedTuple):
    schema: JsonObject
    places: dict[str, Place]
    #: The fields of a required body that requires none of them.
    body: list[str]


def place(location: str, name: str) -> Place:
    """A header's name has no case."""
    return location, name.lower() if location == "header" else name


def arguments_of(operation: Operation, converter: Converter, problems: list[str]) -> Inputs:
    declared = dict(_parameters(operation, problems))
    for name in re.findall(r"\{([^{}]+)\}", operation.path):
        # In `/search?q={q}` the placeholder is the query's own parameter.
        if f"={{{name}}}" in operation.path and (held := declared.get(("query", name))):
            declared["query", name] = ({**held[0], "required": True}, held[1])
        else:
            declared.setdefault(("path", name), ({"type": "string"}, operation.scope))
    arguments = _Arguments(converter, problems)
    for location in _LOCATIONS:
        for (where, name), (parameter, scope) in declared.items():
            if where == location and not (where == "header" and name.lower() in _TRANSPORT_HEADERS):
                _add_parameter(arguments, where, name, parameter, scope)
    bodies = (held for (where, _), held in declared.items() if where == "body")
    body, scope = next(bodies, None) or operation.scope.follow(operation.fields.get("requestBody"))
    loose = _add_body(arguments, body, scope)
    listed = {"required": arguments.required} if arguments.required else {}
    schema = {"type": "object", "properties": arguments.properties, **listed}
    return Inputs(schema | arguments.constraints, arguments.places, loose)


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
            if (name and where in _LOCATIONS) or where == "body":
                yield (str(where), name or "body"), (parameter, inside)
            else:
                problems.append(f"a parameter without a name or a known `in` is ignored: {name}")


def _add_parameter(
    arguments: _Arguments, where: str, name: str, parameter: JsonObject, scope: Scope
) -> None:
    raw, inside, examples = content_of(parameter, scope)
    notes = {key: parameter[key] for key in ("description", "deprecated") if parameter.get(key)}
    notes |= {"examples": examples} if examples else {}
    # Swagger writes the keywords on the parameter itself.
    written = {**mapping(raw), **notes} if raw else {**parameter, **notes}
    schema = arguments.converter.convert(written, inside, arguments.problems)
    if where != "querystring" or arguments.add_fields("query", schema, []) is None:
        required = where == "path" or is_true(parameter.get("required"))
        arguments.add(where.replace("formData", "body"), name, schema, required=required)


def _add_body(arguments: _Arguments, body: JsonObject, scope: Scope) -> list[str]:
    """Adds the body's fields, or the body whole. Gives the fields of which a call needs any."""
    raw, inside, examples = content_of(body, scope)
    is_required = is_true(body.get("required"))
    if raw is None:
        if is_required:
            raise Unusable("it requires a body, and nothing says what that holds")
        return []
    # Without a type, `body` would be taken for the text of a message.
    raw = {"type": "object"} if raw == {} else raw
    schema = arguments.converter.convert(raw, inside, arguments.problems)
    added = arguments.add_fields("body", schema, examples)
    if added or (added is not None and not is_required):
        return added if is_required and {*added}.isdisjoint(arguments.required) else []
    if added is not None:  # It has no field that a call may give, and is sent all the same.
        schema = {"type": "object", "const": {}}
    if isinstance(schema, dict) and (description := as_text(body.get("description"))):
        schema = {"description": description, **schema}
    # Swagger's authors rarely mark a body as required, though the call needs it.
    arguments.add("request", "body", schema, required=is_true(body.get("required", "in" in body)))
    return []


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
