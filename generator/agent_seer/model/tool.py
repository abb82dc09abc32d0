"""A tool, whatever format it was published in."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Self

from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.model.behaviour import Behaviour, Fake
from agent_seer.model.forms import without_empty
from agent_seer.model.policy import Policy
from agent_seer.model.routes import plain_name
from agent_seer.schema import Node
from agent_seer.schema.shared import shared_node
from agent_seer.schema.unused import NULL_IF_UNUSED

#: In `parameters`: marks one that a security scheme names, which the agent holds.
CREDENTIAL = "x-credential"
#: At the top of `parameters`: the fields of a required body that requires none of them.
REQUIRED_BODY = "x-required-body"


@dataclass(frozen=True)
class Inferred:
    """A constraint in `parameters` that the published schema doesn't hold as a keyword."""

    at: str
    keyword: str
    evidence: str
    #: Only a rule states it, so the agent can't read it and no scenario may break it.
    by_rule: bool = False


@dataclass(frozen=True)
class Mode:
    """One value of a parameter that switches what the tool does."""

    value: str
    #: What the specification says of this mode alone, if anything.
    description: str = ""
    #: The parameters that may be given in this mode, and those of them that must.
    allowed: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    behaviour: Behaviour = field(default_factory=Behaviour)

    def to_json(self) -> JsonObject:
        return {
            "value": self.value,
            **without_empty(
                description=self.description,
                allowed=list(self.allowed),
                required=list(self.required),
            ),
            **self.behaviour.to_json(),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            value=data["value"],
            description=data.get("description", ""),
            allowed=tuple(data.get("allowed", ())),
            required=tuple(data.get("required", ())),
            behaviour=Behaviour.from_json(data),
        )


@dataclass(frozen=True)
class Tool:
    """Schemas are self-contained: every `$ref` is `#` or points into the schema's own `$defs`."""

    name: str
    description: str
    #: The input schema as the agent is offered it.
    published: JsonObject
    #: The same as JSON Schema 2020-12, plus what prose and rules add.
    parameters: JsonObject
    returns: JsonObject | None = None
    #: A short label: OpenAPI's summary, or MCP's title.
    title: str = ""
    #: From OpenAPI, as in "GET /pets/{id}".
    operation: str = ""
    tags: tuple[str, ...] = ()
    #: OpenAI's group of tools that it stands in. It opens the name where another has that too.
    namespace: str = ""
    #: MCP's hints (`readOnlyHint`, `destructiveHint`), and `deprecated`.
    annotations: Mapping[str, Json] = field(default_factory=dict)
    #: OpenAPI's `links`: the result `field`, and the tool (`to`) and `param` that take it.
    declared_links: tuple[Mapping[str, str], ...] = ()
    #: Parameters that no scenario uses, each with its reason.
    left_out: Mapping[str, str] = field(default_factory=dict)
    inferred: tuple[Inferred, ...] = ()
    #: The parameter that picks one of `modes`.
    switch: str = ""
    modes: tuple[Mode, ...] = ()
    #: For a tool with modes, `effect` is the strongest of theirs.
    behaviour: Behaviour = field(default_factory=Behaviour)
    #: For people: each fact of its profile, with the rule that gave it.
    facts: Mapping[str, Json] = field(default_factory=dict)
    policies: tuple[Policy, ...] = ()
    #: How the agent is shown a result, if not as JSON; and the error for a record that isn't there.
    shown_as: str = ""
    missing: str = ""
    #: A rule names a function for it. Only the rules load that, never a stored set.
    is_faked: bool = False
    fake: Fake | None = field(default=None, compare=False)

    @cached_property
    def chosen_name(self) -> str:
        """Without what a generator adds: `read_pet_pets__id__get` is `read_pet`."""
        method, _, path = self.operation.partition(" ")
        route = re.sub(r"\W", "_", f"{path}_{method.lower()}")
        name = self.name.removesuffix(route if path else "") or self.name
        if self.namespace:
            return name.removeprefix(f"{self.namespace}_") or name
        return plain_name(name, self.operation) if path else name

    @cached_property
    def inputs(self) -> Node:
        return Node(self.parameters)

    @cached_property
    def is_strict(self) -> bool:
        """Must a call send null for some options when it doesn't use them?"""
        return canonical(NULL_IF_UNUSED) in canonical(self.parameters)

    @cached_property
    def outputs(self) -> Node | None:
        return None if self.returns is None else shared_node(self.returns)

    @property
    def behaviours(self) -> tuple[Behaviour, ...]:
        """One for each mode, or the only one."""
        return tuple(mode.behaviour for mode in self.modes) or (self.behaviour,)

    def mode_named(self, value: Json) -> Mode | None:
        for mode in self.modes:
            if mode.value == value:
                return mode
        return None

    def behaviour_in(self, mode: Json) -> Behaviour:
        """What the tool does in a mode; what it does in general if that is no mode of its own."""
        return (self.mode_named(mode) or self).behaviour

    def behaviour_of(self, arguments: Mapping[str, Json]) -> Behaviour:
        """What a call with these arguments does."""
        return self.behaviour_in(arguments.get(self.switch)) if self.modes else self.behaviour

    def result_shape(self, behaviour: Behaviour) -> Node | None:
        """The schema that results are built from. An assumed one fits the declared one too."""
        return behaviour.assumed_outputs or self.outputs

    def to_json(self) -> JsonObject:
        return {
            "name": self.name,
            "description": self.description,
            **without_empty(title=self.title, operation=self.operation, tags=list(self.tags)),
            "published": self.published,
            "parameters": self.parameters,
            "returns": self.returns,
            **self.behaviour.to_json(),
            **without_empty(
                inferred=[asdict(inferred) for inferred in self.inferred],
                left_out=dict(self.left_out),
                annotations=dict(self.annotations),
                declared_links=[dict(link) for link in self.declared_links],
                namespace=self.namespace,
                switch=self.switch,
                modes=[mode.to_json() for mode in self.modes],
                facts=dict(self.facts),
                policies=[policy.to_json() for policy in self.policies],
                shown_as=self.shown_as,
                missing=self.missing,
                faked=self.is_faked or None,
            ),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            name=data["name"],
            description=data["description"],
            published=data["published"],
            parameters=data["parameters"],
            returns=data.get("returns"),
            title=data.get("title", ""),
            operation=data.get("operation", ""),
            tags=tuple(data.get("tags", ())),
            namespace=data.get("namespace", ""),
            annotations=data.get("annotations", {}),
            declared_links=tuple(data.get("declared_links", ())),
            left_out=data.get("left_out", {}),
            inferred=tuple(Inferred(**inferred) for inferred in data.get("inferred", ())),
            switch=data.get("switch", ""),
            modes=tuple(Mode.from_json(mode) for mode in data.get("modes", ())),
            facts=data.get("facts", {}),
            policies=tuple(map(Policy.from_json, data.get("policies", ()))),
            shown_as=data.get("shown_as", ""),
            missing=data.get("missing", ""),
            is_faked=data.get("faked", False),
            behaviour=Behaviour.from_json(data),
        )
