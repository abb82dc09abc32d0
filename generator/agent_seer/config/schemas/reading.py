"""The sections by which names and descriptions are read. Only their outline is checked."""

from collections.abc import Iterator
from typing import Annotated, Any

from agent_seer.config.schemas.common import Closed, Open, about
from agent_seer.files.slips import Keys
from agent_seer.jsondata import JsonObject

Section = dict[str, Any]
#: The built-in keys that a rule file can't remove.
NEEDED = (
    *("fields.*", "spec_phrases.*", "examples.*", "value_words.*"),
    *(f"grammar.en.{key}" for key in ("verbs", "prepositions", "relations", "attributes")),
    "grammar.en.abbreviations",
)


class Concept(Open, total=False):
    like: str
    env: bool
    bare: bool
    synthetic: bool
    vague: bool
    aligned: bool
    generic: bool


class Reading(Closed, total=False):
    verbs: Annotated[Section, about("What a verb says that a tool does.")]
    entities: Annotated[Section, about("How names and descriptions speak of records.")]
    related: Annotated[Section, about("Tools that belong in one task though no value flows.")]
    habits: Annotated[Section, about("What a request holds, and what it leaves out.")]
    grammar: Annotated[dict[str, Section], about("How names become phrases, by language.")]
    roles: Annotated[dict[str, Section], about("Which phrase a parameter gets.")]
    values: Annotated[dict[str, Concept], about("Concepts, and believable values for them.")]
    value_words: Annotated[Section, about("How a value's concept is found.")]
    domains: Annotated[dict[str, list[str]], about("The words that show a field of work.")]
    examples: Annotated[Section, about("How examples are found in descriptions.")]
    spans: Annotated[dict[str, list[str]], about("Words for the two ends of a range.")]
    unlisted: Annotated[dict[str, Section], about("Values that one might ask for beside choices.")]
    spec_phrases: Annotated[Section, about("What specs say, in any language.")]
    fields: Annotated[Section, about("Field names that mean something in any result.")]


def faults(layer: JsonObject, merged: JsonObject) -> Iterator[tuple[Keys, str]]:
    """Those that show only once a file is laid over the others, with the keys that lead to each."""
    for name, concept in layer.get("values", {}).items():
        if (like := concept.get("like")) and like not in merged["values"]:
            yield ["values", name, "like"], f"values.{name}.like names no concept: {like!r}"
