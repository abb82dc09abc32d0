"""Faults that show only once a user's rules are laid over the others, or that no schema states."""

import re
from collections.abc import Iterator

from agent_seer.config.checking import Keys
from agent_seer.config.layers import Layer
from agent_seer.jsondata import JsonObject

_ALL_NEEDED = ("fields", "faults", "spec_phrases", "examples", "value_words")
_NEEDED_IN_ENGLISH = ("verbs", "prepositions", "relations", "attributes", "abbreviations")
#: Their patterns have named groups, which can't stand twice in one expression.
_ONE_PATTERN = (
    *(
        "mention",
        "noun_phrase",
        "naming",
        "name_of",
        "named_units",
        "stated_units",
        "countable_opening",
    ),
    *("flag_limits", "flag_statements"),
)
_REWRITES = ("rewrites", "tidying", "not_all", "label_rewrites", "flag_names", "flag_descriptions")


def faults(layer: Layer, earlier: Layer, merged: Layer) -> Iterator[tuple[Keys, str]]:
    """Each fault that the layer brought, with the keys that lead to it."""
    for section in _ALL_NEEDED:
        for key in earlier.get(section, ()):
            if key not in merged[section]:
                yield [section, key], f"{section}.{key} is needed, so it can't be left empty"
    for key in _NEEDED_IN_ENGLISH:
        if key in _english(earlier) and key not in _english(merged):
            yield ["grammar", "en", key], f"grammar.en.{key} is needed, so it can't be left empty"
    for language in layer.get("grammar", ()):
        yield from _in_grammar(language, merged["grammar"].get(language, {}))
    for name, concept in layer.get("values", {}).items():
        if (like := (concept or {}).get("like")) and like not in merged["values"]:
            yield ["values", name, "like"], f"values.{name}.like names no concept: {like!r}"
        for key in ("days", "days_in_lists"):
            if (days := (concept or {}).get(key)) and days[0] > days[1]:
                yield ["values", name, key], f"values.{name}.{key} must give the first day first"


def _english(rules: Layer) -> JsonObject:
    return dict(rules.get("grammar", {}).get("en", {}))


def _in_grammar(language: str, grammar: JsonObject) -> Iterator[tuple[Keys, str]]:
    for key in _ONE_PATTERN:
        if len(grammar.get(key, ())) > 1:
            problem = f"grammar.{language}.{key} holds one pattern: remove the earlier with null"
            yield ["grammar", language, key], f"{problem}, in a rule file before this one"
    for key in _REWRITES:
        for old, new in grammar.get(key, {}).items():
            try:
                re.sub(old, new, "")
            except (re.error, IndexError) as error:
                yield ["grammar", language, key, old], f"{new!r} can't replace {old!r}: {error}"
