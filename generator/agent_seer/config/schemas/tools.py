"""Rules about one tool and its parameters."""

from typing import Annotated, Any, Literal, Required

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from agent_seer.config.schemas.common import (
    HAS_ITEMS,
    HAS_KEYS,
    Closed,
    Text,
    Words,
    about,
    check,
    matching,
)
from agent_seer.files.slips import BadValue
from agent_seer.files.stored import Match
from agent_seer.jsondata import JsonObject
from agent_seer.model.behaviour import Action, DutyKind, Effect

#: One text, or one for each language.
Phrase = str | dict[str, str]
Pointer = Annotated[str, matching("^/", "is no pointer", "Write it as /items/0/id.")]
_REFERENCES = ("$ref", "$dynamicRef", "$id", "$schema")


def _stands_alone(schema: JsonObject) -> None:
    for keyword in _REFERENCES:
        if keyword in schema:
            mend = "A rule can't refer to a schema: write its keywords out."
            raise BadValue(f"has {keyword!r}", mend, key=keyword)


def _distinct(names: list[str]) -> None:
    if len(set(names)) < len(names):
        raise BadValue("names a parameter twice")


def _some(values: object) -> None:
    if values == []:
        raise BadValue("can't be empty")


_ALONE = check(_stands_alone, propertyNames={"not": {"enum": [*_REFERENCES]}})
Subschema = Annotated["Keywords", _ALONE] | bool
#: Those that hold a number, a boolean or a schema. Any others are allowed.
Keywords = TypedDict(
    "Keywords",
    {
        "minimum": float,
        "maximum": float,
        "exclusiveMinimum": float,
        "exclusiveMaximum": float,
        "multipleOf": float,
        "minLength": int,
        "maxLength": int,
        "minItems": int,
        "maxItems": int,
        "minProperties": int,
        "maxProperties": int,
        "minContains": int,
        "maxContains": int,
        "uniqueItems": bool,
        "items": Subschema | list[Subschema],
        "contains": Subschema,
        "additionalProperties": Subschema,
        "propertyNames": Subschema,
        "unevaluatedItems": Subschema,
        "unevaluatedProperties": Subschema,
        "not": Subschema,
        "if": Subschema,
        "then": Subschema,
        "else": Subschema,
        "allOf": list[Subschema],
        "anyOf": list[Subschema],
        "oneOf": list[Subschema],
        "prefixItems": list[Subschema],
        "properties": dict[str, Subschema],
        "patternProperties": dict[str, Subschema],
        "dependentSchemas": dict[str, Subschema],
    },
    total=False,
)
with_config(ConfigDict(extra="allow"))(Keywords)
Schema = Annotated[Keywords, _ALONE]

Names = Annotated[list[str], Field(min_length=2), check(_distinct, uniqueItems=True)]
#: For a parameter, others and a value or the values of each.
Conditions = dict[str, Annotated[dict[str, Annotated[Any, check(_some, minItems=1)]], HAS_KEYS]]
Identity = Annotated[str, matching(r"^\w[^.]*(\.\w+)?$", "is neither entity nor entity.attribute")]


class Constraint(Closed, total=False):
    exactly_one_of: Names
    """A call gives one of these, and no more."""
    at_least_one_of: Names
    """A call gives one or more of these."""
    excludes: Names
    """A call gives no two of these."""
    ordered: Names
    """Their values rise in this order."""
    requires: dict[str, str | list[str]]
    """For a parameter, those that must be given with it."""
    only_when: Conditions
    """For a parameter, the values that others must have if it is given."""
    required_when: Conditions
    """For a parameter, the values of another that make it required."""


class ValueRule(Closed, total=False):
    bare: Annotated[bool, about("Its values are said without quotes.")]
    implies: Annotated[Words, about("The keys within it that its phrase says in other words.")]
    choices: Annotated[
        dict[str, Phrase], HAS_KEYS, about("For each value, the words that a request says it in.")
    ]
    form: Annotated[
        Text | Annotated[Words, HAS_ITEMS],
        about("What its values look like: `INV-{digits:6}`, `date` or a strftime format."),
    ]
    kind: Annotated[
        str, about("The concept under `values` that its values are of, such as `city`.")
    ]
    label: Annotated[Phrase, about("What a request calls it; or one for each language.")]
    phrase: Annotated[
        Phrase,
        about(
            "How the argument is said, as a Jinja template over `value`; or one for each language."
        ),
    ]
    values: Annotated[list[Any], HAS_ITEMS, about("The only values that requests give.")]


class ParameterRule(ValueRule, total=False):
    doubt: Text
    """Why its built-in values can't be trusted. `values`, `form` or `kind` settles it."""
    duty: DutyKind
    """What it does to the simulated records."""
    env: bool
    """The agent holds the value, so it goes in env and not in the request."""
    exclude: bool
    """No request gives it."""
    field: Annotated[str, matching(r"\w", "is no name")]
    """The field of the record that its duty concerns."""
    fits: bool
    """It goes with whatever else the schema and the constraints allow."""
    identifies: Identity | Literal[False]
    """The record that it names, as `entity` or `entity.attribute` (order.number), or false."""
    ignore_prose: bool
    """Infer no constraint from this parameter's description."""
    match: Match
    """How an agent's value is compared with the expected one."""
    required: bool
    """Every call needs it, whatever the schema says; or, if false, whatever was inferred."""
    role: str
    """The phrase under `arguments` in phrases.yaml that says it."""
    schema: Schema
    """JSON Schema keywords that replace, or add to, the parameter's own."""


Example = TypedDict(
    "Example",
    {
        "arguments": Required[Annotated[dict[str, Any], about("Values that go together.")]],
        "with": Annotated[Words, about("Parameters that it gives too, with their usual values.")],
        "phrase": Annotated[Phrase, about("The request for this very call.")],
    },
    total=False,
)
with_config(ConfigDict(extra="forbid"))(Example)


class Errors(Closed, total=False):
    missing: Text
    """What it says of a record that doesn't exist. It may read `arguments`."""
    permanent: Annotated[Words, HAS_ITEMS]
    """Errors of `fault` scenarios after which the agent must stop."""
    transient: Annotated[Words, HAS_ITEMS]
    """Errors of `fault` scenarios after which the agent must try again."""


class UseRule(Closed, total=False):
    asks: Annotated[
        Annotated[dict[Pointer, Phrase], HAS_KEYS] | Literal[False],
        about("The fields of its result that a task may ask for, each with its words; or false."),
    ]
    implies: Annotated[Words, about("The parameters that its phrase says in other words.")]
    known_by: Annotated[Pointer, about("The field by which people know the records that it lists.")]
    action: Annotated[Action, about("What a call does to its entity. The effect follows from it.")]
    effect: Annotated[Effect, about("Whether a call changes anything.")]
    entity: Annotated[
        str, matching(r"\w", "is no noun"), about("What the tool is about, as a singular noun.")
    ]
    leaves: Annotated[str | int, about("The state in which a call leaves its record.")]
    phrase: Annotated[
        Phrase,
        about("The request, as a Jinja template over the parameters; or one for each language."),
    ]
    presumes: Annotated[
        str | int, about("The state that a record must be in for the call, or to be listed by it.")
    ]
    required: Annotated[Words, about("Parameters that every call needs, by dotted name.")]
    response: Annotated[
        dict[str, Any] | list[Any] | str,
        about("A real result, or several records. Its texts may be Jinja templates."),
    ]
    rivals: Annotated[
        Words,
        about("The other tools that would serve its requests as well. Empty says that none would."),
    ]
    suffices: Annotated[
        bool,
        about("A call that keeps to the schema and the constraints has all that the tool needs."),
    ]


class ModeRule(UseRule, total=False):
    parameters: dict[str, ValueRule]
    """Rules for parameters in this mode, by dotted name."""
    takes: Words
    """All the optional parameters that this mode takes."""


class ToolRule(UseRule, total=False):
    constraints: list[Annotated[Constraint, HAS_KEYS]]
    """Constraints between the tool's parameters, or between the keys of one object."""
    doubt: Text
    """Why its calls can't be trusted. `suffices` or `examples` settles it."""
    errors: Errors
    """Its real error messages."""
    examples: list[Example]
    """Whole calls that are known to be right. Each is a scenario, and lends others its values."""
    exclude: bool
    """Leave the tool out of the set."""
    fake: Annotated[str, matching(r".:\w", "names no function", "Write it as fakes.py:add.")]
    """A Python function that takes the arguments and gives the result, as `file.py:name`."""
    max_rows: Annotated[int, Field(ge=1)]
    """The most `single` scenarios that it gets, beside its examples."""
    modes: dict[str, ModeRule]
    """Rules for one value of the parameter that switches what the tool does."""
    parameters: dict[str, ParameterRule]
    """Rules for parameters, by dotted name without indexes (address.city)."""
    preconditions: Words
    """Tools that must be called first, such as one that logs in."""
    sensitive: bool
    """Leave the tool out unless seer.yaml says `sensitive: true`."""
    shown_as: Literal["json", "yaml", "text"]
    """How the agent is shown a result. `text` is the bare value of its only field."""
    stand_ins: Words
    """The tools that could do its job between them, so that it is never hidden."""
    switch: Text | Literal[False]
    """The required choice whose values are its modes, or false if it has none."""
