"""Finds a listed tool's input schema, and what the keys beside it add to that."""

import json

from agent_seer.jsondata import Json, JsonObject, first_of, listed, mapping
from agent_seer.schema import Node
from agent_seer.schema.walk import HOLDERS
from agent_seer.specs.keywords import as_text
from agent_seer.specs.references import Unusable
from agent_seer.words import split_name

INPUTS = (
    *("inputSchema", "input_schema", "parameters"),
    *("parametersJsonSchema", "parameters_json_schema"),
)
OUTPUTS = (
    *("outputSchema", "output_schema", "response", "returns"),
    *("responseJsonSchema", "response_json_schema"),
)
_OF_INPUTS = ("arg", "argument", "kwarg", "param", "parameter", "input", "schema", "field")
_OF_OTHERS = ("output", "response", "return", "result", "example", "meta")


def written_schema(fields: JsonObject) -> JsonObject:
    """Raises Unusable rather than read a tool without parameters that it seems to have."""
    written = first_of(fields, *INPUTS)
    if not written and (stray := stray_key(fields)):
        raise Unusable(f"its schema stands under {stray!r}; call that `parameters`")
    if written is None and fields.get("type") == "custom":
        return _free_text(fields.get("format"))
    schema = _as_schema(written)
    if isinstance(beside := fields.get("required"), list) and beside:
        own = schema.get("required")
        return {**schema, "required": [*(listed(own) if type(own) in (list, str) else ()), *beside]}
    return schema


def stray_key(fields: JsonObject) -> str | None:
    """An unknown key that, by its name or by its value, holds parameters."""
    for key, value in fields.items():
        words = {word.removesuffix("s") for word in split_name(key)}
        is_schema = isinstance(value, dict) and (
            "properties" in (key, *value)
            or any(isinstance(it, dict) and "type" in it for it in value.values())
        )
        is_filled = isinstance(value, dict | list) or str(value).startswith(("{", "["))
        is_named = is_filled and value and not words.isdisjoint(_OF_INPUTS)
        if (is_schema or is_named) and words.isdisjoint(_OF_OTHERS):
            return key
    return None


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


def _free_text(form: Json) -> JsonObject:
    """OpenAI's custom tool takes one text, which a call holds under `input`."""
    grammar = mapping(mapping(form).get("grammar", form))
    text: JsonObject = {"type": "string"}
    if definition := as_text(grammar.get("definition")):
        if grammar.get("syntax") == "regex":
            text["pattern"] = f"^(?:{definition})$"
        else:
            text["description"] = f"It must match this grammar:\n{definition}"
    return {"type": "object", "properties": {"input": text}, "required": ["input"]}


def with_examples(schema: JsonObject, calls: Json, problems: list[str]) -> JsonObject:
    """A copy in which each place has, as its examples, the values that whole calls give it."""
    copy: JsonObject = json.loads(json.dumps(schema))
    root = Node(copy)
    for number, call in enumerate(listed(calls), 1):
        if root.accepts(call):
            _add_example(root, call)
        else:
            problems.append(f"its input example {number} breaks its schema, and is ignored")
    return copy


def _add_example(node: Node, value: Json) -> None:
    shape = node.branch_for(value)
    if isinstance(value, dict) and shape.properties:
        for name in (it for it in value if it in shape.properties):
            _add_example(shape.properties[name], value[name])
    elif isinstance(value, list) and not shape.items.is_untyped:
        for item in value:
            _add_example(shape.items, item)
    elif isinstance(node.schema, dict) and node is not node.root and value is not None:
        node.schema.setdefault("examples", []).append(value)
