"""All that is known about a tool, as facts. Stages after `profile` read nothing else of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

from agent_seer.jsondata import Json, child, digest, starred
from agent_seer.model.behaviour import Behaviour, Fake, Identity
from agent_seer.model.policy import Policy
from agent_seer.schema import Node

_T = TypeVar("_T", covariant=True)

#: Stated by a schema keyword or a user's rule; inferred by a reliable rule; or anything weaker.
Basis: TypeAlias = Literal["stated", "inferred", "guessed"]
#: Where a parameter's values come from.
Origin: TypeAlias = Literal[
    "rule", "form", "schema", "clock", "examples", "pattern", "default", "kind", "range"
]


class Fact(NamedTuple, Generic[_T]):
    value: _T
    basis: Basis
    #: The rule that gave it. For a guess, this tells the user what isn't known.
    rule: str
    #: The words of the spec that it rests on.
    words: str = ""

    @property
    def is_guess(self) -> bool:
        return self.basis == "guessed"


@dataclass(frozen=True, eq=False)
class Concept:
    """A sort of value: one entry of the `values` rules, which docs/reference/rules.md describes."""

    name: str = ""
    types: tuple[str, ...] = ("string",)
    #: Values by language, or under `any`.
    pools: Mapping[str, list[Json]] = field(default_factory=dict)
    days: tuple[int, ...] = ()
    days_in_lists: tuple[int, ...] = ()
    role: str = ""
    match: str = ""
    unit: str = ""
    env: bool = False
    bare: bool = False
    synthetic: bool = False
    aligned: bool = False
    generic: bool = False
    #: A tool may look such a value up for another.
    found: bool = False

    def pool(self, language: str) -> list[Json]:
        return self.pools.get(language) or self.pools.get("any") or self.pools.get("en") or []


class Template(NamedTuple):
    """A phrase from a user's rule, and the keys that lead to it there."""

    source: str
    keys: tuple[str | int, ...]
    #: The dotted names of the values that it says in other words.
    implies: tuple[str, ...] = ()


class Example(NamedTuple):
    """A call that is known to be right."""

    arguments: Mapping[str, Json]
    #: The parameters that it gives too, with any of their values.
    others: tuple[str, ...] = ()
    phrase: Template | None = None

    @property
    def name(self) -> str:
        return f"example-{digest([self.arguments, self.others])}"


@dataclass(frozen=True, eq=False)
class Parameter:
    """One place in the arguments, or one field of a result."""

    language: str
    kind: Concept
    origin: Fact[Origin]
    #: Those of the rule, the shapes of its `form`, or the spec's examples.
    values: tuple[Json, ...] = ()
    #: For a moment: `date`, `date-time`, `time`, `seconds`, `milliseconds` or a strftime format.
    form: str = ""
    is_past: bool = False
    #: It is an argument of a read.
    is_filter: bool = False
    identity: Identity | None = None
    label: Fact[str] = field(default=Fact("", "stated", ""))
    #: What a request calls the record that it names.
    noun: str = ""
    role: Fact[str] = field(default=Fact("", "stated", ""))
    phrase: Template | None = None
    #: How a choice is said, by its JSON text, where that is not as it is written.
    choices: Fact[Mapping[str, str]] = field(default=Fact({}, "inferred", ""))
    #: Choices of the same sort that aren't offered.
    unlisted: tuple[Json, ...] = ()
    #: Whether it goes with the other arguments.
    fits: Fact[bool] = field(default=Fact(True, "stated", ""))
    #: The property beside it whose value this one's must exceed.
    after: str = ""
    #: The agent holds the value already, so no user types it.
    is_held: bool = False
    match: str = ""
    is_ordered: bool = False
    #: The spec says what null means here.
    explains_null: bool = False
    #: The same for parameters that are called and described alike.
    likeness: str = ""

    @property
    def is_opaque(self) -> bool:
        """Is the value an id, which tells a person nothing and must not be guessable?"""
        return self.kind.role == "id"

    @property
    def called(self) -> str:
        """The noun before its value; none where the value shows what it is."""
        is_evident = self.kind.bare or self.form
        return self.noun or ("" if is_evident else self.label.value)

    @property
    def guesses(self) -> list[Fact[object]]:
        facts: list[Fact[object]] = [self.origin, self.fits, self.label]
        return [it for it in facts if it.is_guess]


class Meaning(NamedTuple):
    """What one field of a result holds."""

    parameter: Parameter
    #: Unless it is known, it gets a neutral value, or is left out.
    is_known: bool
    #: Beside the records: a key of the `fields.roles` rules. Of a moment: `ahead` or `deed`.
    role: str = ""
    #: -1 where it opens a range, and 1 where it closes one.
    end: int = 0


class Askable(NamedTuple):
    """A field of a result that a request can ask for."""

    #: With `*` for each index.
    at: str
    #: None are needed where the request is for this very value.
    words: str


class Piece(NamedTuple):
    """A run of a phrase. With a `hole`, that argument takes the place of the text."""

    text: str = ""
    hole: str = ""
    #: The preposition before it, which goes too if the call doesn't give the argument.
    lead: str = ""
    #: What it calls the record in the hole, where that says more than the parameter's noun.
    noun: str = ""


class Phrase(NamedTuple):
    """A command, as in "add | a comment | to {ticket_id}"."""

    verb: str
    pieces: tuple[Piece, ...] = ()

    def __str__(self) -> str:
        said = (
            f"{it.lead} {f'{{{it.hole[1:]}}}' if it.hole else it.text}".strip()
            for it in self.pieces
        )
        return " ".join(filter(None, (self.verb, *said)))


class Rival(NamedTuple):
    """Another tool that may serve a request as well, if it gives the right parameters."""

    tool: str
    #: Our parameters that it can take, and those of them that make it fit.
    takes: frozenset[str]
    needs: frozenset[str]
    #: One of the two takes a list of what the other takes one of.
    is_batch: bool = False


class Label(NamedTuple):
    """The field by which people know a record of a result."""

    #: A pointer from the record.
    at: str
    words: str
    role: str


class State(NamedTuple):
    """A field of a result that says whether its record is still open."""

    at: str
    open: Json
    other: Json


@dataclass(frozen=True, eq=False)
class Profile:
    """A tool, or one mode of it. Names are opaque keys here, and `inputs` has no prose."""

    name: str
    language: str
    inputs: Node
    behaviour: Behaviour
    #: What a request calls one of the records that it gives.
    noun: str
    #: Whether it reads or writes.
    effect: Fact[str]
    phrase: Fact[Phrase]
    #: A rule's phrase, for the calls that give all that it prints.
    own_phrase: Template | None
    #: By pointer, with `*` for each index: one for each type that the place can have.
    parameters: Mapping[str, Mapping[str | None, Parameter]]
    unknown: Parameter
    #: Whether a call that keeps to the schema and the relations has all that the tool needs.
    suffices: Fact[bool]
    #: The schema that results are built from, and the declared one.
    result: Node | None = None
    outputs: Node | None = None
    #: Of each field in `behaviour.provides`: how it is known to be there.
    provided: Mapping[str, Fact[Identity]] = field(default_factory=dict)
    #: By the pointer of a record in the result.
    labels: Mapping[str, Label] = field(default_factory=dict)
    #: Best first.
    askable: tuple[Askable, ...] = ()
    #: A rule says what is asked for, if anything.
    has_asks: bool = False
    #: Whether its simulated result can be believed.
    answers: Fact[bool] = field(default=Fact(True, "stated", ""))
    fake: Fake | None = None
    #: For each parameter that a result could feed: what its values name.
    takes: Mapping[str, Fact[Identity]] = field(default_factory=dict)
    #: The tools that each parameter's description names.
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    declared_links: tuple[Mapping[str, str], ...] = ()
    state: State | None = None
    #: Of `ends`, `revives`, `deprecated`, `narrow`, `tells the time`, `occasion`, `follow-up`
    #: and `finds a person`.
    traits: frozenset[str] = frozenset()
    rivals: tuple[Rival, ...] = ()
    #: The tools that could serve its requests in some way if it were hidden.
    stand_ins: Fact[tuple[str, ...]] = field(default=Fact((), "stated", ""))
    preconditions: tuple[str, ...] = ()
    #: The pointer and keyword of each constraint that only a rule states.
    ruled: frozenset[tuple[str, str]] = frozenset()
    left_out: Mapping[str, str] = field(default_factory=dict)
    examples: tuple[Example, ...] = ()
    policies: tuple[Policy, ...] = ()
    max_rows: int | None = None
    #: Its own messages for `fault` scenarios, by their sort.
    faults: Mapping[str, Sequence[str]] = field(default_factory=dict)
    #: Its object in full, of which `behaviour.entity` may be the last words only.
    sort: str = ""
    switch: str = ""
    modes: tuple[Profile, ...] = ()
    #: In a mode: the switch's value, and the parameters that it allows and requires.
    mode: str | None = None
    allowed: tuple[str, ...] = ()
    required: tuple[str, ...] = ()

    @property
    def ways(self) -> tuple[Profile, ...]:
        """One for each mode, or the only one."""
        return self.modes or (self,)

    def in_mode(self, mode: Json) -> Profile:
        return next((it for it in self.modes if it.mode == mode), self)

    def of(self, arguments: Mapping[str, Json]) -> Profile:
        """The mode that a call with these arguments is in."""
        return self.in_mode(arguments.get(self.switch))

    def behaviour_of(self, arguments: Mapping[str, Json]) -> Behaviour:
        return self.of(arguments).behaviour

    def result_shape(self, behaviour: Behaviour) -> Node | None:
        return behaviour.assumed_outputs or self.outputs

    def parameter(self, pointer: str, node: Node | None = None) -> Parameter:
        """With no node, or one of another type, that of the place's first shape."""
        shapes = self.parameters.get(pointer) or self.parameters.get(starred(pointer))
        if not shapes:
            return self.unknown
        return shapes.get(node.type if node else "") or next(iter(shapes.values()))

    def is_whole(self, at: str) -> bool:
        """Does a rule give the values at a place, so that nothing within them is varied?"""
        parameter = self.parameter(at)
        if parameter.origin.value != "rule" or (node := self.inputs.at(at)) is None:
            return False
        return any(isinstance(it, dict | list) and node.accepts(it) for it in parameter.values)

    def needs(self, name: str) -> bool:
        """Is it a parameter that every sensible call gives?"""
        alone = (it.names for it in self.behaviour.relations if it.is_need and not it.at)
        return name in self.inputs.required or name in self.required or (name,) in alone

    def is_guess(self, at: str, node: Node, depth: int = 0) -> bool:
        """Would even the plainest value at a place rest on a guess?"""
        parameter = self.parameter(at, node)
        if parameter.fits.is_guess or parameter.label.is_guess or depth > _DEEPEST:
            return True
        if parameter.origin.value in ("rule", "form") or node.choices:
            return False
        if node.branches:
            return all(self.is_guess(at, it, depth + 1) for it in node.branches)
        if node.type == "array" and not parameter.values:
            return self.is_guess(f"{at}/*", node.items, depth + 1)
        if node.properties and not parameter.origin.is_guess:
            inner = {n: (child(at, n), it, depth + 1) for n, it in node.properties.items()}
            if required := [inner[it] for it in node.required if it in inner]:
                return any(self.is_guess(*it) for it in required)
            return all(self.is_guess(*it) for it in inner.values())
        return parameter.origin.is_guess


_DEEPEST = 8
