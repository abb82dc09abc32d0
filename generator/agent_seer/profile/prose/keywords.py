"""What a parameter's description says about its own value."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from agent_seer.jsondata import Json, mapping
from agent_seer.profile.prose.choices import Choices, stated_choices, titles_in
from agent_seer.profile.prose.patterns import QUOTES, Patterns, unquoted
from agent_seer.schema import Node
from agent_seer.schema.unused import NULL_IF_UNUSED
from agent_seer.words import split_name

_NUMERIC = ("integer", "number")
_RANGE = {
    "min": "minimum",
    "max": "maximum",
    "above": "exclusiveMinimum",
    "below": "exclusiveMaximum",
}
_BOUNDS = {
    "integer": ("range", _RANGE),
    "number": ("range", _RANGE),
    "string": ("length", {"min": "minLength", "max": "maxLength"}),
    "array": ("count", {"min": "minItems", "max": "maxItems"}),
}


class Stated(NamedTuple):
    keyword: str
    value: Json
    evidence: str


def stated_keywords(patterns: Patterns, name: str, node: Node) -> Iterator[Stated]:
    """Keywords that the schema lacks. What the schema does say always stands."""
    if node.branches or not node.description:
        return
    found = list(_titled(patterns, node) if node.choices else _restrictions(patterns, name, node))
    added = Node({"allOf": [node.schema, {it.keyword: it.value for it in found}]}, node.root)
    known = [node.keywords.get("default"), *node.keywords.get("examples", ())]
    # A default or an example that the words would rule out shows that they were misread.
    # A confirmation is the exception: it is off until it is given.
    known = [] if node.type == "boolean" else known
    if any(
        value not in (None, "") and node.accepts(value) and not added.accepts(value)
        for value in known
        if found
    ):
        return
    yield from found
    is_placeholder = NULL_IF_UNUSED in node.keywords and node.keywords.get("default") is None
    if "default" not in node.keywords or is_placeholder:
        yield from _default(patterns, added)


def _titled(patterns: Patterns, node: Node) -> Iterator[Stated]:
    """The names of declared choices that are codes, or words of another language."""
    is_coded = all(str(it).lstrip("-").isdigit() for it in node.choices)
    is_own = isinstance(node.schema, dict) and "enum" in node.schema and "oneOf" not in node.schema
    if is_own and node.choices[1:] and (is_coded or not node.description.isascii()):
        text, codes = node.description, [str(it) for it in node.choices]
        for titles in titles_in(patterns, text):
            if titles.keys() >= {*codes} and len({titles[it] for it in codes}) == len(codes):
                yield _with_titles(node, node.choices, map(titles.__getitem__, codes), text)
                return


def _restrictions(patterns: Patterns, name: str, node: Node) -> Iterator[Stated]:
    text = node.description
    separated = patterns.matches("separated", text) if node.type == "string" else ()
    if separated:
        yield Stated("x-separator", ",", separated[0].string)
    yield from _bounds(patterns, node)
    if any(word in patterns.rules["free_text"] for word in split_name(name)[-1:]):
        return
    # A `date_format` holds the pattern itself.
    is_pattern = "".join(split_name(name)[-1:]) in patterns.rules["pattern_nouns"]
    is_text = node.type == "string" or node.is_untyped
    format = _format(patterns, node) if is_text or node.type == "integer" else None
    if format and not is_pattern and (is_text or _is_digits(format.value)):
        yield format
    elif node.type == "boolean":
        confirmations = patterns.matches("confirmation", text)
        yield from (Stated("const", True, found.string) for found in confirmations[:1])
    elif (choices := stated_choices(patterns, name, text)) is not None:
        if separated or not choices.complete:
            if node.type == "string" and "examples" not in node.keywords:
                yield Stated("examples", list(choices.titles), choices.evidence)
        elif node.type == "array":
            if not node.items.choices and (listed := _listed(node.items, choices)):
                own = mapping(node.items.schema)
                yield Stated("items", {**own, listed.keyword: listed.value}, choices.evidence)
        elif listed := _listed(node, choices):
            yield listed


def _is_digits(format: str) -> bool:
    """A date such as 20260302 may be sent as a number."""
    return format.startswith("%Y") and format.replace("%", "").isalpha() and "T" not in format


def _bounds(patterns: Patterns, node: Node) -> Iterator[Stated]:
    if node.type not in _BOUNDS:
        return
    kind, keywords = _BOUNDS[node.type]
    found: dict[str, list[Stated]] = {}
    for match in patterns.matches(kind, node.description):
        if not patterns.named("open_ended").search(match.string[: match.start()]):
            for group, text in match.groupdict().items():
                if text and group in keywords and (number := _number(text)) is not None:
                    stated = Stated(keywords[group], number, match[0].lstrip("(,: "))
                    found.setdefault(keywords[group], []).append(stated)
    # Two different figures for one bound mean that each holds only sometimes.
    agreed = {key: its[0] for key, its in found.items() if len({it.value for it in its}) == 1}
    low, high = (agreed.get(keywords[end]) for end in ("min", "max"))
    if not (low and high and low.value > high.value):
        declared = {key.removeprefix("exclusive").lower() for key in node.keywords}
        yield from (
            it
            for key, it in agreed.items()
            if key.removeprefix("exclusive").lower() not in declared
        )


def _format(patterns: Patterns, node: Node) -> Stated | None:
    return None if "format" in node.keywords else _format_in(patterns, node.description)


@lru_cache(maxsize=4096)
def _format_in(patterns: Patterns, text: str) -> Stated | None:
    if patterns.named("no_format").search(text):
        return None
    for pattern, format in patterns.formats.items():
        if found := pattern.search(text):
            return Stated("x-date-format" if "%" in format else "format", format, found[0])
    return None


def _listed(node: Node, choices: Choices) -> Stated | None:
    """An enum or, where the text says what each value means, constants with titles."""
    if node.type not in (*_NUMERIC, "string", None) or "pattern" in node.keywords:
        return None
    values = [_number(text) if node.type in _NUMERIC else text for text in choices.titles]
    if None in values or not all(map(node.accepts, values)):
        return None
    if all(choices.titles.values()):
        return _with_titles(node, values, choices.titles.values(), choices.evidence)
    return Stated("enum", values + [None] * node.nullable, choices.evidence)


def _with_titles(
    node: Node, values: Iterable[Json], titles: Iterable[str], evidence: str
) -> Stated:
    options = [{"const": it, "title": title} for it, title in zip(values, titles, strict=True)]
    return Stated("oneOf", options + [{"type": "null"}] * node.nullable, evidence)


def _default(patterns: Patterns, node: Node) -> Iterator[Stated]:
    for found in patterns.matches("default", node.description)[:1]:
        text = unquoted(found["value"])
        value: Json = None
        if node.type in _NUMERIC:
            value = _number(text)
        elif node.type == "boolean":
            value = {"true": True, "false": False}.get(text.lower())
        elif node.type == "string" and (node.choices or found["value"][0] in QUOTES):
            value = text
        if value is not None and node.accepts(value):
            yield Stated("default", value, found[0])


def _number(text: str) -> int | float | None:
    try:
        number = json.loads(text.replace(",", ""))
    except ValueError:
        return None
    return number if type(number) in (int, float) else None
