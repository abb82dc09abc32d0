"""The sections by which names and descriptions are read. The built-in files explain each key."""

from collections.abc import Iterator
from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from agent_seer.config.schemas.common import Closed, Regex, Replacements, Words, about, check
from agent_seer.files.slips import BadValue, Keys
from agent_seer.files.stored import Match
from agent_seer.jsondata import JsonObject
from agent_seer.model.behaviour import Action, DutyKind

#: The built-in keys that a rule file can't remove.
NEEDED = (
    *(f"{it}.*" for it in ("fields", "spec_phrases", "verbs", "entities", "related", "grammar.en")),
    *("entities.patterns.*", "grammar.en"),
)
Patterns = list[Regex]
Days = Annotated[
    list[Annotated[int, Field(ge=-100_000, le=100_000)]], Field(min_length=2, max_length=2)
]
_SORTS = ("text", "number", "flag", "list", "object", "choice", "moment")


def _are_sorts(holds: list[str]) -> None:
    if not {*holds} <= {*_SORTS}:
        raise BadValue("no longer names roles", f"Give sorts of value: {', '.join(_SORTS)}.")


class Verbs(Closed, total=False):
    actions: dict[Action, Words]
    """Words that are verbs wherever they stand in a name."""
    also_nouns: dict[Action, Words]
    """Words that are nouns too."""
    phrases: dict[str, str]
    """Verbs of two words, as one."""
    in_descriptions: dict[str, Action]
    """What a verb means when it opens a description."""
    may_create: Words
    """Verbs of adding that create a record."""
    makes: dict[str, str]
    """What a verb creates, where that is not its object."""
    ending: Words
    """Verbs that end a record's life."""
    reviving: Words
    """Verbs that bring a record back."""
    alike: list[Annotated[Words, Field(min_length=1)]]
    """Groups of verbs that a request doesn't tell apart."""


class Entities(Closed, total=False):
    terms: dict[str, str]
    """Words of other languages, in English."""
    synonyms: dict[str, str]
    """Other ways to write a word."""
    attributes: dict[str, Words]
    """What names a record, and its other spellings."""
    forms: Words
    """Last words that say in which form a thing is given."""
    opaque: Words
    """Attributes that always name a record."""
    scopes: Words
    """Entities that say where work happens."""
    people: Words
    """Nouns for a user in some role."""
    qualifiers: Words
    """Words that don't change what kind of record a noun is."""
    prepositions: Words
    """Words that end a noun phrase."""
    wholes: Words
    """Words for a record as a whole."""
    collections: Words
    """Words for many records."""
    masses: Words
    """Plurals that are one thing."""
    wrappers: Words
    """Fields that only wrap others."""
    outcomes: Words
    """Words of the fields that say how a call went."""
    plain: Words
    """Parameters that hold text or a choice."""
    foreign: Words
    """Nouns whose ids the caller makes up."""
    variants: Words
    """Words by which two tools for one job differ."""
    patterns: dict[Literal["path_noise", "token", "cursor", "backwards", "next_page"], Regex]
    """Patterns for URL steps, tokens and cursors."""


class Related(Closed, total=False):
    occasions: Words
    """What a read may be about that is worth a reminder."""
    follow_ups: Words
    """What is then created or sent."""


class Grammar(Closed, total=False):
    verbs: Words
    """Further verbs that may open a phrase."""
    particles: Words
    """Words that, like prepositions, are no part of the noun before a phrase's variable."""
    said_as: dict[str, str]
    """Verbs that a request says otherwise."""
    before_objects: dict[str, str]
    """Verbs that need a preposition."""
    clause_ends: Patterns
    """Where a description's first clause ends."""
    means: Patterns
    """Openings that say how a tool is told."""
    fronted: Patterns
    """Openings of a command whose verb comes later."""
    pointing: Words
    """Words that only point to an argument."""
    talk: Patterns
    """Words that speak of the program."""
    rewrites: Replacements
    """What a request says for some words of a clause."""
    tool_noise: Patterns
    """Words to drop from tools' names."""
    label_noise: Patterns
    """Words of a description that are no part of a label."""
    glossary: dict[str, str]
    """How the words of a name are written."""
    abbreviations: dict[str, str]
    """How they are written out."""
    short_words: Words
    """Short words that need no explaining."""
    bounds: dict[str, str]
    """Last words for one end of a range."""


Role = TypedDict(
    "Role",
    {
        "names": Annotated[Regex, about("A pattern for the whole name, as words.")],
        "holds": Annotated[Words, check(_are_sorts), about("The sorts of value that it takes.")],
        "in": Annotated[list[Action], about("The actions of the tools that it is for.")],
    },
    total=False,
)
with_config(ConfigDict(extra="forbid"))(Role)


@with_config(ConfigDict(extra="allow", use_attribute_docstrings=True))
class Concept(TypedDict, total=False):
    """Any other key is a language, or `any`, and holds a list of values."""

    names: Words
    """Endings of parameters' names, as words."""
    like: str
    """A concept whose names, types, role and values this one has, unless it gives its own."""
    of: Words
    """One of these must be the noun that the value belongs to."""
    domains: Words
    outside: Words
    described: Regex
    """What the description must match. Without `names`, it is enough by itself."""
    also_described: Regex
    """A description that is enough by itself, whatever the name."""
    explains: Regex
    """Words about form that these values satisfy."""
    formats: Words
    types: list[Literal["string", "integer", "number", "boolean", "object", "array"]]
    days: Days
    days_in_lists: Days
    role: str
    match: Match
    unit: str
    env: bool
    bare: bool
    synthetic: bool
    aligned: bool
    generic: bool
    found: bool


class Unlisted(Closed):
    beside: Words
    """Choices of which a parameter must offer two."""
    offer: Words
    """What to ask for then."""


class SpecPhrases(Closed, total=False):
    preamble: Patterns
    """What comes before a description proper."""
    asks_to_confirm: Patterns
    """The tool wants the user's yes first."""
    examples: Patterns
    """Examples follow."""
    form: Patterns
    """A value has some form."""
    condition: Patterns
    """A parameter depends on something."""
    needed: Patterns
    """An optional parameter is required."""
    sometimes_needed: Patterns
    """It is required only sometimes."""
    deprecated: Patterns
    """It is deprecated."""
    beforehand: Patterns
    """Something is to be done before the call."""
    ahead: Patterns
    """A read's dates lie ahead."""
    gives: Patterns
    """The fields of a result follow."""
    may_give: Patterns
    """They may follow."""
    holds_many: Patterns
    """A field of a result holds many things."""
    holds_a_moment: Patterns
    """It holds a moment."""
    over_time: Patterns
    """A read gives how something went over time."""
    ordered: Patterns
    """A list's order counts."""
    governing: Patterns
    """A choice that says which options apply."""
    tells_the_time: Patterns
    """The name of a tool that gives the time."""
    does_anything: Patterns
    """The name of a tool that can do anything."""


class Typical(Closed):
    of: Words
    """The last words of entities."""
    has: Words
    """The fields that their records have."""
    at_work: NotRequired[bool]
    """The values of the concept `title` suit them."""


class Fields(Closed, total=False):
    labels: Words
    """Fields by which people know a record."""
    texts: Words
    """Names for a record's own text."""
    created: Words
    """Fields that say when it was made."""
    updated: Words
    """Fields that say when it was last changed."""
    states: Words
    """Fields that hold its state."""
    open_states: Words
    """States in which it can still be ended."""
    later_states: Words
    """Other states that no verb leads to."""
    succeeded: Words
    """Flags that say all went well."""
    failed: Words
    """Fields that hold an error."""
    outcomes: dict[str, str]
    """The state in which each verb leaves its record."""
    presumed: dict[str, str]
    """The state in which each verb must find its record."""
    ties: Words
    """How words begin that name a tie of its own between two records."""
    everything: list[str]
    """Values of a filter that leave nothing out."""
    roles: dict[Literal["total", "pages", "more", "other page", "outcome"], Regex]
    """What a field beside the records says."""
    duties: dict[DutyKind, Regex]
    """What a parameter does to the records."""
    sorts: dict[str, Regex]
    """For a concept, the fields of results that have it."""
    typical: dict[str, Typical]
    """What a record has, where the spec doesn't say."""
    formats: dict[str, str]
    """A value for each format."""


class Reading(Closed, total=False):
    verbs: Annotated[Verbs, about("What a verb says that a tool does.")]
    entities: Annotated[Entities, about("How names and descriptions speak of records.")]
    related: Annotated[Related, about("Tools that belong in one task though no value flows.")]
    grammar: Annotated[dict[str, Grammar], about("How names become phrases, by language.")]
    roles: Annotated[dict[str, Role], about("Which phrase a parameter gets.")]
    values: Annotated[dict[str, Concept], about("Concepts, and believable values for them.")]
    domains: Annotated[dict[str, Words], about("The words that show a field of work.")]
    spans: Annotated[dict[str, Words], about("Words for the two ends of a range.")]
    unlisted: Annotated[dict[str, Unlisted], about("Values that one might ask for beside choices.")]
    spec_phrases: Annotated[SpecPhrases, about("What specs say, in any language.")]
    fields: Annotated[Fields, about("Field names that mean something in any result.")]


def faults(layer: JsonObject, merged: JsonObject) -> Iterator[tuple[Keys, str]]:
    """Those that show only once a file is laid over the others, with the keys that lead to each."""
    for name, concept in layer.get("values", {}).items():
        if (like := concept.get("like")) and like not in merged["values"]:
            yield ["values", name, "like"], f"values.{name}.like names no concept: {like!r}"
        for key, held in concept.items():
            at = ["values", name, key]
            if key not in Concept.__annotations__ and not (isinstance(held, list) and held):
                yield at, f"values.{name}.{key} is no key of a concept, nor a list of values"
            if "{thing}" in str(held):
                yield at, "{thing} is no longer filled in: write {entity}, or the word itself"
            if key in ("days", "days_in_lists") and held[0] > held[1]:
                yield at, f"values.{name}.{key} must give the first day first"
