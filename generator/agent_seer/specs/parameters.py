"""Makes a tool's `parameters` from what its reader gives: only what a scenario can use."""

from collections.abc import Iterator
from dataclasses import replace

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.tool import REQUIRED_BODY, Tool
from agent_seer.schema import Node
from agent_seer.schema.shared import shared_node
from agent_seer.schema.walk import IN_PLACE, subschemas, target_of, with_subschemas
from agent_seer.specs.feasibility import Expansion, obstacle
from agent_seer.specs.folding import with_branch_properties
from agent_seer.specs.references import Unusable
from agent_seer.specs.schemas import UNREAD

MAX_PARAMETERS = 1_000


class Preparer:
    """It remembers the definitions that tools share, so that each is checked and changed once."""

    def __init__(self) -> None:
        self._expansion = Expansion()
        self._cleaned: dict[int, tuple[Json, Json]] = {}

    def prepared(self, tool: Tool, problems: list[str]) -> Tool:
        """Raises Unusable for a tool that can't be called."""
        published = _without_stale_required(tool.published, problems)
        if UNREAD in published:
            raise Unusable(published[UNREAD])
        read = _without_stale_required(tool.parameters, [])
        self._expansion.check(read)
        top = with_branch_properties(read, lambda reference: target_of(reference, read))
        top.pop("$schema", None)
        if len(top["properties"]) > MAX_PARAMETERS:
            raise Unusable(f"it has more than {MAX_PARAMETERS:,} parameters, the limit")
        top = _with_required_declared(top, problems)
        left_out = _with_a_body(dict(_left_out(Node(top))), Node(top))
        parameters = self._without_bad_defaults(top)
        properties = {k: it for k, it in parameters["properties"].items() if k not in left_out}
        return replace(
            tool,
            published=published,
            parameters={**parameters, "properties": properties},
            returns=self._checked_result(tool.returns, problems),
            left_out=left_out,
        )

    def _checked_result(self, returns: JsonObject | None, problems: list[str]) -> JsonObject | None:
        if returns is None:
            return None
        try:
            self._expansion.check(returns)
            node = shared_node(returns)
            if UNREAD not in returns and (why := obstacle(node, unread_is_free=True)):
                raise Unusable(why)
        except Unusable as error:
            problems.append(f"its output schema is ignored: {error}")
            return None
        return None if UNREAD in returns else returns

    def _without_bad_defaults(self, top: JsonObject) -> JsonObject:
        root = Node(top)
        cleaned: JsonObject = _cleaned(top, root)
        if definitions := top.get("$defs"):
            for schema in definitions.values():
                if id(schema) not in self._cleaned:
                    self._cleaned[id(schema)] = (schema, _cleaned(schema, root))
            cleaned["$defs"] = {name: self._cleaned[id(it)][1] for name, it in definitions.items()}
        return cleaned


def _cleaned(schema: Json, root: Node) -> Json:
    if not isinstance(schema, dict):
        return schema
    if UNREAD in schema:
        # Nothing is known to be valid here, so no scenario may fill it.
        return {"enum": [], UNREAD: schema[UNREAD]}
    cleaned = with_subschemas(schema, lambda inner: _cleaned(inner, root))
    if "default" in schema:
        node, default = Node(schema, root), schema["default"]
        is_pythons_none = default == "None" and default not in node.choices
        if is_pythons_none or not node.accepts(default):
            del cleaned["default"]
    return cleaned


def _without_stale_required(top: JsonObject, problems: list[str]) -> JsonObject:
    """A name that is required, though the schema forbids it, was left behind by an edit."""
    if top.get("additionalProperties") is not False or "patternProperties" in top:
        return top
    stale = [name for name in top.get("required", ()) if name not in top["properties"]]
    problems += [f"{name!r} is required but neither declared nor allowed" for name in stale]
    return {**top, "required": [it for it in top["required"] if it not in stale]} if stale else top


def _with_required_declared(top: JsonObject, problems: list[str]) -> JsonObject:
    """A required name that isn't declared must still be sent."""
    undeclared = [name for name in top.get("required", ()) if name not in top["properties"]]
    others = {} if "patternProperties" in top else top.get("additionalProperties", True)
    problems += [f"{name!r} is required but not declared" for name in undeclared]
    added = dict.fromkeys(undeclared, {"type": "string"} if others is True else others)
    return {**top, "properties": {**top["properties"], **added}}


def _left_out(inputs: Node) -> Iterator[tuple[str, str]]:
    needed = set(_ever_required(inputs.schema))
    for name, schema in inputs.schema["properties"].items():
        node = Node(schema, inputs)
        if why := obstacle(node):
            if name in inputs.schema.get("required", ()):
                raise Unusable(f"no value can be made for {name!r}, which it requires: {why}")
            yield name, why
        elif name not in needed and node.keywords.get("deprecated"):
            yield name, "it is deprecated"
        elif name not in needed and node.keywords.get("readOnly"):
            yield name, "it is read-only"


def _with_a_body(left_out: dict[str, str], inputs: Node) -> dict[str, str]:
    """A required body keeps its deprecated fields, if it has no others."""
    body = inputs.schema.get(REQUIRED_BODY)
    if not body or any(name not in left_out for name in body):
        return left_out
    usable = [name for name in body if not obstacle(inputs.properties[name])]
    if not usable:
        raise Unusable(f"no value can be made for the body that it requires: {left_out[body[0]]}")
    return {name: why for name, why in left_out.items() if name not in usable}


def _ever_required(schema: Json) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("required", ())
        for names in schema.get("dependentRequired", {}).values():
            yield from names
        for inner in subschemas(schema, IN_PLACE - {"not", "if"}):
            yield from _ever_required(inner)
