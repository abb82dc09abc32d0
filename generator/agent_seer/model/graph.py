"""How tools compose: links between them, and the paths that those make."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self, TypeAlias

from agent_seer.jsondata import JsonObject, parts
from agent_seer.model.forms import FORMAT, without_empty

PathShape: TypeAlias = Literal[
    "tool", "link", "sequence", "fan_in", "related", "branch", "workflow"
]


@dataclass(frozen=True)
class Link:
    """A field of one tool's result that another tool takes. There is one for each id."""

    producer: str
    field: str
    consumer: str
    param: str
    why: str
    chosen: bool = False
    producer_mode: str | None = None
    consumer_mode: str | None = None
    #: What isn't known, if the link is only a guess.
    guess: str = ""

    @cached_property
    def id(self) -> str:
        return f"{self.producer}>{self.consumer}.{self.param_name}"

    @cached_property
    def param_name(self) -> str:
        return ".".join(key for key in parts(self.param) if key != "*")

    def to_json(self) -> JsonObject:
        return {
            "from": self.producer,
            "field": self.field,
            "to": self.consumer,
            "param": self.param,
            "why": self.why,
            "chosen": self.chosen,
            **without_empty(
                from_mode=self.producer_mode, to_mode=self.consumer_mode, guess=self.guess
            ),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            producer=data["from"],
            field=data["field"],
            consumer=data["to"],
            param=data["param"],
            why=data["why"],
            chosen=data.get("chosen", True),
            producer_mode=data.get("from_mode"),
            consumer_mode=data.get("to_mode"),
            guess=data.get("guess", ""),
        )


@dataclass(frozen=True)
class Related:
    """Two tools that belong in one task, though no value flows between them."""

    tools: tuple[str, str]
    why: str
    #: Parameters, one of each tool, that take the same value: what both are about.
    shared: tuple[tuple[str, str], ...] = ()

    @property
    def id(self) -> str:
        return "+".join(self.tools)

    def to_json(self) -> JsonObject:
        shared = [list(pair) for pair in self.shared]
        return without_empty(tools=list(self.tools), why=self.why, shared=shared)

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        shared = tuple((first, second) for first, second in data.get("shared", ()))
        return cls((data["tools"][0], data["tools"][1]), data["why"], shared)


@dataclass(frozen=True)
class Path:
    """One way through the graph that a task can take.

    `tools` are in calling order. A sequence's links join end to end, and a fan-in's all end at
    its last tool. A branch's id is the workflow's name, then `.met` or `.unmet`.
    """

    id: str
    shape: PathShape
    tools: tuple[str, ...]
    links: tuple[Link, ...] = ()
    #: Why no scenario is built for it. It still counts as a target.
    left_out: str = ""

    def to_json(self) -> JsonObject:
        return without_empty(
            id=self.id,
            shape=self.shape,
            tools=list(self.tools),
            links=[link.id for link in self.links],
            left_out=self.left_out,
        )


@dataclass(frozen=True)
class Graph:
    links: tuple[Link, ...] = ()
    related: tuple[Related, ...] = ()
    paths: tuple[Path, ...] = ()
    #: The indexes of the `forbid_links` rules that dropped nothing. They aren't stored.
    idle_bans: tuple[int, ...] = field(default=(), compare=False)

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "links": [link.to_json() for link in self.links],
            "related": [pair.to_json() for pair in self.related],
            "paths": [path.to_json() for path in self.paths],
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        links = {link.id: link for link in map(Link.from_json, data["links"])}
        paths = tuple(
            Path(
                path["id"],
                path["shape"],
                tuple(path["tools"]),
                tuple(links[name] for name in path.get("links", ())),
                path.get("left_out", ""),
            )
            for path in data.get("paths", ())
        )
        related = tuple(map(Related.from_json, data.get("related", ())))
        return cls(tuple(links.values()), related, paths)
