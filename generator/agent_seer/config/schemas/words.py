"""The words of languages, of Markdown pages, of `lint` and of rewording."""

from typing import Annotated, Literal

from pydantic import Field

from agent_seer.config.schemas.common import Closed, Regex, Replacements

Column = Literal[
    "name",
    "type",
    "required",
    "optional",
    "description",
    "default",
    "enum",
    "minimum",
    "maximum",
    "format",
    "example",
]
Heading = Literal["description", "parameters", "required", "optional", "returns", "other"]


class Nouns(Closed, total=False):
    uncountable: list[str]
    """Nouns with one form."""
    singular: Replacements
    """A pattern for a plural's ending, and its replacement. The last match is used."""
    plural: Replacements
    """A pattern for a singular's ending, and its replacement. The last match is used."""


class Language(Closed, total=False):
    """A language, named as its folder of templates is."""

    script: Regex
    """With `language: auto`, a tool whose description matches is asked for in this language."""


class Markdown(Closed, total=False):
    tool_labels: list[str]
    """What may stand before a tool's name in its heading."""
    sections: dict[Heading, list[str]]
    """Headings and labels inside a tool's section, by what follows them."""
    columns: dict[Column, list[str]]
    """The heads of a table's columns, by what the column holds."""
    marks: dict[Literal["required", "optional", "yes", "no", "nothing"], list[str]]
    """What a cell, or a word in brackets after a name, may say."""
    types: dict[Literal["string", "integer", "number", "boolean", "array", "object"], list[str]]
    """Words for each JSON type."""
    formats: dict[str, list[str]]
    """Words for types that are strings of a format, by format."""


class Provider(Closed, total=False):
    tool_name: Regex
    """What a tool's name must match."""
    parameter_name: Regex
    """What the name of a top-level parameter must match."""
    not_at_top: list[str]
    """Keywords refused at the top of an input schema."""
    arrays_need_items: bool
    """Is an array without `items` refused?"""


class Lint(Closed, total=False):
    ignore: list[str]
    """Findings to leave out: a check, or check:glob for some tools or parameters."""
    weights: dict[str, Annotated[float, Field(ge=0)]]
    """For each check, how much of a scenario's worth its flaw takes."""
    filler: list[str]
    """Words, in the singular, that say nothing in a description."""
    synonyms: dict[str, str]
    """Words of tool names, each with the word that it stands for."""
    opaque: list[str]
    """Attributes that a user is unlikely to know, so that a tool must supply them."""
    providers: dict[str, Provider]
    """What each model provider refuses, by its name."""


class Rewording(Closed, total=False):
    prompt: str
    """The system prompt. A language without one isn't reworded."""
    styles: dict[str, str]
    """By name, instructions of which each task gets one, after the prompt."""
    tools: str
    """The line that introduces the tools, and the parameters that the request sets."""
    unset: str
    """The line that introduces the parameters that the request leaves alone."""
    earlier: str
    """The line that introduces the user's earlier messages."""
    keep: str
    """The line that introduces what the rewrite must keep."""
    lead: str
    """The line before each message."""
    examples: dict[str, str]
    """Messages and their rewrites, shown to the model."""
    checking: str
    """What the checker is told when it tries a scenario."""
    obeying: str
    """What it is told when it is to make a call that the scenario forbids."""


class Learning(Closed, total=False):
    errors: dict[
        Literal["opening", "arguments", "transient", "permanent", "missing", "state"], list[Regex]
    ]
    """How an error opens, and the cues for each reason that a call is refused."""
    vocabularies: list[str]
    """Endings of the names of fields whose few, short values may be copied."""
    translations: dict[str, str]
    """For the endings of fields' names in other scripts, the English names."""
    endings: list[str]
    """Endings of files' names that may be copied."""
    places: list[str]
    """Words that stay in an address."""
    personal: list[str]
    """Words in the names of fields whose values are never copied."""
    words: list[str]
    """Words that may be copied from a message or a key, beside those of the spec."""
