"""The fields that a description says a result has: "..., including name, price and stock"."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.behaviour import GUESSED
from agent_seer.profile.concepts import Clues
from agent_seer.profile.envelopes import object_of
from agent_seer.profile.fields import MOMENT, Fields
from agent_seer.profile.lexicon import Lexicon, plain, sentences
from agent_seer.profile.usage import Usage
from agent_seer.words import split_name

_MOST_FIELDS, _MOST_WORDS, _MOST_CHARACTERS = 10, 3, 6
_RETURNS = re.compile(r"^[ \t#*]*(?:returns?|返回值?)[*:： \t]*\n((?:[ \t*•-].*\n?)+)", re.I | re.M)
_ARGUMENTS = re.compile(
    r"^\s*(?:args|arguments|parameters|examples?|参数)\s*(?:[:：]|$)", re.I | re.M
)
#: A name in capitals is that of a type.
_ENTRY = re.compile(r"""^\W*([^\WA-Z]\w*)["'`*]*( ?[(（][^()\n]*[)）])? ?[:：](.*)""", re.M)
_SAMPLE = re.compile(r"""["'](\w+)["'] ?: ?("[^"\n]*"|'[^'\n]*'|-?\d+(?:\.\d+)?)""")
_BETWEEN = re.compile(r",? (?:and/or|and|or) |, ?|[、，/]|以?及|和|与")
_AFTER = re.compile(
    r"\s(?:of|for|from|in|to|by|that|which|if|when|as|about|with)\s|[(（)）:：]|等|\betc\b"
)
_OUTCOME = re.compile(r">>>.*|^\W*(?:returns?|返回值?)\b", re.I | re.M)
_CALL = re.compile(r">>>|\w\(|=")
_COUNTS = ("total", "count")
_FILLERS = frozenset(("its", "their", "every", "each", "more", "other"))


def described_fields(usage: Usage, entity: str, fields: Fields) -> JsonObject:
    """Their schemas, without those that only speak of the whole, or of how the call went."""
    lexicon, found = fields.lexicon, dict[str, JsonObject]()
    entries = dict(_entries(usage.description, lexicon, fields.schema_for))
    samples = dict(_samples(usage.description))
    for written in dict.fromkeys([*entries, *samples]):
        name, nouns = fields.name(written, entity), lexicon.nouns(written)
        is_kept = name in ("status", "content") or (entries.get(written) and {*nouns} & {*_COUNTS})
        is_about = lexicon.wraps(name) or not lexicon["outcomes"].isdisjoint(nouns[:1])
        if (is_kept or not is_about) and name != "id" and " ".join(nouns) != entity:
            found.setdefault(
                name, _typed(name, entries.get(written, ""), samples.get(written), fields)
            )
    # Among figures, what nothing is known of is a figure too.
    numbers = (it for it in found.values() if it.get("type") in ("integer", "number"))
    are_figures = is_by_day(usage, fields) or any(numbers)
    for name, schema in found.items():
        words = entries.get(name)
        is_figure = are_figures or name.startswith(_COUNTS) or (name.isascii() and not words)
        told = {"description": words} if words else {GUESSED: True}
        found[name] = schema or {"type": "integer" if is_figure else "string", **told}
    return dict(islice(found.items(), _MOST_FIELDS))


def is_by_day(usage: Usage, fields: Fields) -> bool:
    """What is asked for by the day is something measured."""
    clues = (Clues.of(it.name, it.node) for it in usage.parameters.values())
    return any(it and it.value.days for it in map(fields.concepts.of, clues))


def _typed(name: str, words: str, sample: Json, fields: Fields) -> JsonObject:
    """Empty if nothing tells."""
    lexicon = fields.lexicon
    if lexicon.says("holds_many", words):
        row = {"name": {"type": "string"}, "count": {"type": "integer"}}
        return {"type": "array", "items": {**object_of(row), "additionalProperties": False}}
    if known := fields.schema_for(name):
        return known
    if sample is not None:
        return {"type": "string" if isinstance(sample, str) else "number", "examples": [sample]}
    if lexicon.says("holds_a_moment", words):
        return MOMENT
    is_word = not lexicon["plain"].isdisjoint(lexicon.nouns(name)[-1:])
    return {"type": "string", "description": words} if is_word else {}


def _samples(description: str) -> Iterator[tuple[str, Json]]:
    """The keys and values of a result that it shows. A line with a call in it shows arguments."""
    for line in "".join(_OUTCOME.split(plain(description), maxsplit=1)[1:]).splitlines():
        if not _CALL.search(line):
            yield from (
                (name, it[1:-1] if it[0] in "\"'" else float(it))
                for name, it in _SAMPLE.findall(line)
            )


def _entries(
    description: str, lexicon: Lexicon, is_known: Callable[[str], object]
) -> Iterator[tuple[str, str]]:
    """Each with its own words: from the entries under "Returns:", or else from lists of nouns."""
    text = plain(description)
    section = found[1] if (found := _RETURNS.search(text)) else ""
    if (entries := _ENTRY.findall(section))[1:]:
        yield from ((name, f"{type} {words}".strip()) for name, type, words in entries)
        return
    for sentence in sentences(f"{_ARGUMENTS.split(text)[0]}\n{section}"):
        sure, unsure = (
            [
                [*_names(sentence[it.end() :], lexicon)]
                for it in lexicon.cues[cue].finditer(sentence)
            ]
            for cue in ("gives", "may_give")
        )
        lists = (it for it in (*sure, *(it for it in unsure if any(map(is_known, it)))) if it[1:])
        yield from ((name, "") for name in next(lists, ()))


def _names(text: str, lexicon: Lexicon) -> Iterator[str]:
    text = lexicon.cues["gives"].split(_AFTER.split(text.strip())[0])[-1]
    for item in _BETWEEN.split(text.strip()):
        words = lexicon.bare(tuple(it for it in split_name(item) if it not in _FILLERS))
        is_short = item.isascii() or len("".join(words)) <= _MOST_CHARACTERS
        if 0 < len(words) <= _MOST_WORDS and is_short and words[0] not in lexicon.verbs:
            yield "_".join(words)
