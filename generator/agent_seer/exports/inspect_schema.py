"""A tool's input schema, in the few keywords that Inspect passes on to a model.

Inspect drops `$ref`, `oneOf`, `const`, `maxItems` and more, which would leave the model blind to
what it is graded on. So references are written out, and other constraints move into descriptions.
"""

from agent_seer.evaluation.offering import safe_schema
from agent_seer.jsondata import JsonObject
from agent_seer.model.tool import Tool
from agent_seer.schema import Node
from agent_seer.upkeep.text import literal

_KEPT = ("type", "enum", "default", "format", "examples", "required")
#: Inspect keeps these, but some of its providers drop them, so they are described too.
_KEPT_LIMITS = ("pattern", "minimum", "maximum", "minLength", "maxLength")
_DESCRIBED = (
    *("exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minItems", "maxItems", "uniqueItems"),
    *("prefixItems", "contains", "minProperties", "maxProperties", "patternProperties"),
    *("propertyNames", "dependentRequired", "not", "if", "then", "else"),
)
_DEEPEST = 8


def inspect_schema(tool: Tool) -> tuple[str, JsonObject]:
    """The tool's description and its parameters. Inspect refuses either without a description."""
    schema = _written_out(Node(safe_schema(tool)), ())
    description = f"{tool.description or tool.title or tool.name}\n{schema.get('description', '')}"
    properties = {
        name: {"description": name, **below} for name, below in schema.get("properties", {}).items()
    }
    return description.strip(), {
        "properties": properties,
        "required": schema.get("required", []),
        "additionalProperties": schema.get("additionalProperties"),
    }


def unchecked(schema: JsonObject) -> JsonObject:
    """Takes any arguments. A solver that reads it finds each parameter's schema in words."""
    need = dict.fromkeys(schema["required"], "Required")
    properties = {
        name: {"description": f"{need.get(name, 'Optional')}: {literal(it)}"}
        for name, it in schema["properties"].items()
    }
    return {"properties": properties, "additionalProperties": True}


def _written_out(node: Node, inside: tuple[str, ...]) -> JsonObject:
    keywords = node.keywords
    if len(inside) > _DEEPEST or (node.reference and node.reference in inside):
        return {"type": node.type} if node.type else {}
    if node.branches:
        schema: JsonObject = {"anyOf": [_written_out(it, (*inside, "")) for it in node.branches]}
    else:
        schema = {key: keywords[key] for key in (*_KEPT, *_KEPT_LIMITS) if key in keywords}
        schema |= _children(node, (*inside, node.reference))
    if len(schema.get("type", ())) == 1:
        schema["type"] = schema["type"][0]
    if node.nullable and not Node(schema).accepts(None):
        schema = {"anyOf": [schema, {"type": "null"}]}
    described = {key: keywords[key] for key in (*_KEPT_LIMITS, *_DESCRIBED) if key in keywords}
    note = f"Must also satisfy {literal(described)}." if described else ""
    if description := f"{node.description} {note}".strip():
        schema["description"] = description
    return schema


def _children(node: Node, inside: tuple[str, ...]) -> JsonObject:
    found: JsonObject = {}
    if node.properties:
        found["properties"] = {key: _written_out(it, inside) for key, it in node.properties.items()}
    if "items" in node.keywords:
        found["items"] = {} if "prefixItems" in node.keywords else _written_out(node.items, inside)
    if (others := node.keywords.get("additionalProperties")) is not None:
        is_flag = isinstance(others, bool)
        found["additionalProperties"] = others if is_flag else _written_out(node.additional, inside)
    return found
