"""One place in a schema, seen with references followed and wrappers removed."""

from __future__ import annotations

from functools import cached_property

from agent_seer.jsondata import Json, JsonObject, parts
from agent_seer.schema.breaches import Breach
from agent_seer.schema.flatten import BRANCHES, ENUM_TITLES, NULLABLE, REFERENCE, flatten
from agent_seer.schema.validator import Validator

TYPE_OF_VALUE = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}
_TYPE_HINTS = {
    "object": ("properties", "required", "additionalProperties", "minProperties"),
    "array": ("items", "prefixItems", "minItems", "maxItems", "contains"),
    "string": ("pattern", "format", "minLength", "maxLength"),
    "number": ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
}


class Node:
    """A view for choosing values. It may be looser than the schema; `accepts` never is.

    Children are made when they are first asked for, so recursive schemas cost nothing until
    they are walked. A walk must limit its own depth.
    """

    def __init__(self, schema: Json, root: Node | None = None) -> None:
        self.schema = schema
        self.root = root or self

    @cached_property
    def keywords(self) -> JsonObject:
        """The keywords that apply here, with `$ref`, `allOf` and one-branch unions merged in."""
        return flatten(self.schema, self.root.schema)

    @cached_property
    def type(self) -> str | None:
        """The first declared type other than null, or the one that the keywords imply."""
        declared = self.keywords.get("type", [])
        if named := [name for name in declared if name != "null"]:
            return str(named[0])
        if self.choices:
            return TYPE_OF_VALUE[type(self.choices[0])]
        if declared:
            return "null"
        hinted = (name for name, hints in _TYPE_HINTS.items() if self.keywords.keys() & hints)
        return next(hinted, None)

    @property
    def is_untyped(self) -> bool:
        """Does nothing say what sort of value it takes?"""
        return self.type is None and not self.branches

    @cached_property
    def any_properties(self) -> dict[str, Node]:
        """Those that it or any of its branches declares. Its own win."""
        return {name: it for node in (*self.branches, self) for name, it in node.properties.items()}

    @cached_property
    def nullable(self) -> bool:
        """Does the schema say that null is allowed?"""
        return bool(self.keywords.get(NULLABLE)) and self.accepts(None)

    @cached_property
    def choices(self) -> tuple[Json, ...]:
        """The values of `enum` or `const`, or of a union of constants, apart from null."""
        return tuple(value for value in self.keywords.get("enum", ()) if value is not None)

    @cached_property
    def tags(self) -> dict[str, tuple[Json, ...]]:
        """The required properties with one value, by which a branch says what it is."""
        required = (it for it in self.properties.items() if it[0] in self.required)
        return {name: node.choices for name, node in required if len(node.choices) == 1}

    def title_of(self, choice: Json) -> str:
        """The name that a union of constants gives one of them, if any."""
        return next((t for value, t in self.keywords.get(ENUM_TITLES, ()) if value == choice), "")

    @property
    def description(self) -> str:
        return str(self.keywords.get("description") or "")

    @property
    def reference(self) -> str:
        """The name of the shared definition that this place refers to, if any."""
        return str(self.keywords.get(REFERENCE, ""))

    @cached_property
    def required(self) -> tuple[str, ...]:
        return tuple(self.keywords.get("required", ()))

    @cached_property
    def properties(self) -> dict[str, Node]:
        declared = self.keywords.get("properties", {})
        return {name: self._part(schema) for name, schema in declared.items()}

    @cached_property
    def items(self) -> Node:
        return self._part(self.keywords.get("items", True))

    @cached_property
    def additional(self) -> Node:
        """The schema of properties that aren't declared."""
        return self._part(self.keywords.get("additionalProperties", True))

    @cached_property
    def branches(self) -> tuple[Node, ...]:
        """The shapes of a union, apart from null, each with the keywords that they share."""
        return tuple(map(self._part, self.keywords.get(BRANCHES, ())))

    def _part(self, schema: Json) -> Node:
        return Node(schema, self.root)

    def below(self, key: str) -> Node | None:
        """The schema of one property or item, from the first branch that has it."""
        if key in self.properties:
            return self.properties[key]
        if self.type == "array" and (key == "*" or key.isdigit()):
            return self.items
        for branch in self.branches:
            if found := branch.below(key):
                return found
        return None

    def at(self, pointer: str) -> Node | None:
        """The schema of the place that a pointer into a value names."""
        node: Node | None = self
        for key in parts(pointer):
            node = node.below(key) if node else None
        return node

    def branch_for(self, value: Json) -> Node:
        """The branch that a value belongs to, or this node if it is no union.

        A value that breaks a constraint belongs to the branch that knows its type and its keys.
        """
        if not self.branches:
            return self
        kind = TYPE_OF_VALUE.get(type(value))
        keys = value.keys() if isinstance(value, dict) else set()
        alike = [b for b in self.branches if b.type == kind and keys <= b.properties.keys()]
        accepting = (b for b in (*alike, *self.branches) if len(alike) == 1 or b.accepts(value))
        branch = next(accepting, next(iter(alike), None))
        return branch.branch_for(value) if branch else self

    @cached_property
    def _validator(self) -> Validator:
        return Validator(self.schema, self.root.schema)

    def accepts(self, value: Json) -> bool:
        """Is the value valid here?"""
        return self._validator.accepts(value)

    def errors(self, value: Json) -> list[Breach]:
        """Each constraint that the value breaks."""
        return self._validator.errors(value)
