"""A tool's parameters while constraints are being added to them."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from agent_seer.jsondata import Json, JsonObject, child, find
from agent_seer.model.tool import Inferred, Tool
from agent_seer.schema import Node

_LONGEST_EVIDENCE = 160


class Owner(NamedTuple):
    """A schema that declares properties, and the first place in the arguments that it is for."""

    at: str
    schema: JsonObject
    #: What is said of the object, or of the list that holds it.
    description: str


class Draft:
    def __init__(self, tool: Tool) -> None:
        # A copy in which no two places share one dictionary.
        self.schema: JsonObject = json.loads(json.dumps(tool.parameters))
        self.root = Node(self.schema)
        self.inferred: list[Inferred] = []
        self.owners = list(self._owners(self.schema, "", tool.description, set()))

    def view(self, schema: Json) -> Node:
        """A fresh view, since a node remembers what it has read."""
        return Node(schema, self.root)

    def note(self, at: str, keyword: str, evidence: str, *, by_rule: bool = False) -> None:
        evidence = " ".join(evidence.split())[:_LONGEST_EVIDENCE]
        self.inferred.append(Inferred(at, keyword, evidence, by_rule))

    def add(
        self,
        owner: Owner,
        name: str,
        constraint: JsonObject,
        evidence: str,
        *,
        under: str = "allOf",
        by_rule: bool = False,
    ) -> None:
        """Add a constraint between an object's properties, unless it is there already."""
        held = owner.schema.get(under, [])
        stated = constraint.items() <= owner.schema.items()
        if (
            not stated
            and constraint not in held
            and constraint not in owner.schema.get("allOf", ())
        ):
            owner.schema[under] = [*held, constraint]
            keyword = next(iter(constraint)) if under == "allOf" else under
            self.note(child(owner.at, name), keyword, evidence, by_rule=by_rule)

    def order(self, owner: Owner, pair: list[str], evidence: str, *, by_rule: bool = False) -> None:
        if pair not in owner.schema.setdefault("x-ordered", []):
            owner.schema["x-ordered"].append(pair)
            self.note(child(owner.at, pair[1]), "x-ordered", evidence, by_rule=by_rule)

    def _owners(self, schema: Json, at: str, said: str, seen: set[int]) -> Iterator[Owner]:
        if not isinstance(schema, dict) or id(schema) in seen:
            return
        seen.add(id(schema))
        said = said or str(schema.get("description") or "")
        if schema.get("properties"):
            yield Owner(at, schema, said)
            for name, inner in schema["properties"].items():
                yield from self._owners(inner, child(at, name), "", seen)
        if "items" in schema:
            yield from self._owners(schema["items"], child(at, "*"), said, seen)
        referred = find(self.schema, schema["$ref"][1:]) if "$ref" in schema else []
        combined = [part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())]
        for part in (*combined, *(target for _, target in referred)):
            yield from self._owners(part, at, said, seen)
