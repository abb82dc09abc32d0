"""Rules for scenarios that span tools, or that need no tool."""

import re
from typing import Annotated, Any, Required

from pydantic import BeforeValidator, Field

from agent_seer.config.schemas.common import (
    HAS_ITEMS,
    HAS_KEYS,
    Closed,
    Open,
    Text,
    Words,
    about,
)
from agent_seer.config.schemas.tools import Phrase, Pointer, Schema
from agent_seer.files.slips import BadValue
from agent_seer.jsondata import Json

_LANGUAGE = "^[a-z]{2}(-[A-Za-z]+)?$"


class Link(Closed, total=False):
    producer: Required[Annotated[Text, Field(alias="from")]]
    """The tool whose result has the value: a name or a glob."""
    field: Pointer
    """A pointer into the result, such as /items/*/id. Default: the field that names the record."""
    to: Required[Text]
    """The tool that takes the value: a name or a glob."""
    param: Required[Text]
    """Its parameter: a dotted name without indexes, or a glob."""
    why: Text
    """The reason that reports show."""


class ForbiddenLink(Closed, total=False):
    producer: Annotated[Text, Field(alias="from")]
    """The producer: a name or a glob."""
    to: Text
    """The consumer: a name or a glob."""
    param: Text
    """The consumer's parameter: a dotted name without indexes, or a glob."""


Takes = Annotated[
    dict[str, Text],
    about("For a parameter, a pointer into an earlier result, or an earlier call's parameter."),
]


class Step(Closed, total=False):
    call: Required[Text]
    """The tool."""
    arguments: dict[str, Any]
    """Fixed arguments."""
    takes: Takes
    shows: dict[Pointer, str | float | bool]
    """Values that its result holds, by pointer."""


class Workflow(Closed, total=False):
    steps: Annotated[list[Step], Field(min_length=2)]
    """Calls in order. Parameters of one name have one value."""
    phrase: Phrase
    """The whole request, as a Jinja template over the steps' parameters."""
    check: str
    """In place of `steps`, a condition: the tool that is called first."""
    field: Pointer
    """A pointer into its result."""
    met: str | float | bool
    """The field's value when the agent must act."""
    unmet: str | float | bool
    """Its value when the agent must not."""
    when: Phrase
    """The condition in words, or words by language."""
    then: str
    """The tool that acts."""
    arguments: dict[str, Any]
    """Fixed arguments for it."""
    takes: Takes


Tools = Text | Annotated[Words, HAS_ITEMS]


class Policy(Closed, total=False):
    confirm: Tools
    """Tools, by name or glob, that need the user's yes first."""
    forbid: Tools
    """Tools that must not be called, where `when` and `state` hold."""
    before: Tools
    """Tools that need a call of `call` first."""
    call: Tools
    """The tool to call first, or several of which any will do."""
    when: Annotated[dict[str, Schema], HAS_KEYS]
    """It applies to calls whose arguments fit these schemas, by parameter."""
    state: Annotated[dict[str, Schema], HAS_KEYS]
    """It applies to records whose fields fit these schemas, by field."""
    shown: bool
    """False where the agent's own prompt states the policy."""
    phrase: Phrase
    """The policy in your own words, for the agent; or one for each language."""


class Faults(Closed, total=False):
    transient: list[str]
    """Errors that say plainly to try again."""
    permanent: list[str]
    """Errors that say plainly not to."""


class _Request(Open):
    unless: list[str]
    """Words that rule the request out if a tool's name or description holds one."""


def _by_language(request: Json) -> Json:
    for key, text in request.items() if isinstance(request, dict) else ():
        if key != "unless" and not re.search(_LANGUAGE, key):
            mend = "Its keys are 'unless' and languages, such as 'en'."
            raise BadValue(f"has the unknown key {key!r}", mend, key=key)
        if key != "unless" and not isinstance(text, str):
            raise BadValue(f"must have text under {key!r}", key=key)
    return request


OffTopic = Annotated[
    _Request,
    BeforeValidator(_by_language),
    Field(json_schema_extra={"patternProperties": {_LANGUAGE: {"type": "string"}}}),
]
