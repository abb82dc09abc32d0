"""Rules for scenarios that span tools, or that need no tool."""

import re
from typing import Annotated, Any, Required

from pydantic import BeforeValidator, Field

from agent_seer.config.schemas.common import Closed, Open, Text, matching
from agent_seer.config.schemas.tools import Phrase
from agent_seer.files.slips import Refusal
from agent_seer.jsondata import Json

Pointer = Annotated[str, matching("^/", "is no pointer", "Write it as /items/0/id.")]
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


class Workflow(Closed, total=False):
    check: Required[str]
    """The tool that is called first."""
    field: Required[Pointer]
    """A pointer into its result."""
    met: Required[str | float | bool]
    """The field's value when the agent must act."""
    unmet: Required[str | float | bool]
    """Its value when the agent must not."""
    when: Phrase
    """The condition in words, or words by language."""
    then: Required[str]
    """The tool that acts."""
    arguments: dict[str, Any]
    """Fixed arguments for it."""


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
            raise Refusal(f"has the unknown key {key!r}", mend, key=key)
        if key != "unless" and not isinstance(text, str):
            raise Refusal(f"must have text under {key!r}", key=key)
    return request


OffTopic = Annotated[
    _Request,
    BeforeValidator(_by_language),
    Field(json_schema_extra={"patternProperties": {_LANGUAGE: {"type": "string"}}}),
]
