"""What the `verbs` and `entities` rules know, ready to look up."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeAlias, TypeVar

from agent_seer.config.rules import Rules
from agent_seer.model.behaviour import Action
from agent_seer.model.tool import Tool
from agent_seer.words import Words, split_name

Phrase: TypeAlias = tuple[str, ...]
_T = TypeVar("_T")

_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?](?:\s|$)|[。；\n]")
_MARKDOWN_TARGET = re.compile(r"\]\([^)]*\)")
_LONGEST_SENTENCE = 240
_LONGEST_ENTITY = 4


class Lexicon:
    def __init__(self, rules: Rules, parameters: Iterable[str] = ()) -> None:
        verbs, known = rules.section("verbs"), rules.section("entities")
        self.inflection = Words(rules)
        self.verbs: dict[str, Action] = _by_word(verbs["actions"])
        self.noun_verbs: dict[str, Action] = _by_word(verbs["also_nouns"])
        self.description_verbs: Mapping[str, Action] = verbs["in_descriptions"]
        self.makes: Mapping[str, str] = verbs["makes"]
        self.read_nouns = frozenset(verbs["read_nouns"])
        self.attributes: dict[str, str] = _by_word(known["attributes"])
        self.key_order: list[str] = list(known["attributes"])
        self.fields: Mapping[str, str] = known["fields"]
        self.keys: Mapping[str, str] = known["keys"]
        self.labels: Mapping[str, str] = known["labels"]
        self.names: list[str] = known["names"]
        self.holds: Mapping[str, list[str]] = known["holds"]
        self.journeys: Mapping[str, str] = known["journeys"]
        self.lookups = known["lookups"]
        self.opaque = frozenset(known["opaque"])
        self.scopes = frozenset(known["scopes"])
        self.people = frozenset(known["people"])
        self.prepositions = frozenset(known["prepositions"])
        self.wholes = frozenset(known["wholes"])
        self.collections = frozenset(known["collections"])
        self._closing = self.wholes | self.collections
        self._wrappers = frozenset(known["wrappers"])
        self.outcomes = frozenset(known["outcomes"])
        self.vague = frozenset(known["vague"])
        self.plain = frozenset(known["plain"])
        self.foreign = frozenset(known["foreign"])
        self.masses = frozenset(known["masses"])
        self.neighbours = frozenset(known["neighbours"])
        self.deriving = frozenset(rules.section("habits")["deriving"])
        self.inner = frozenset(known["inner"])
        self.may_create = frozenset(verbs["may_create"])
        self.undoing = frozenset(verbs["undoing"])
        self.reviving = frozenset(verbs["reviving"])
        self.ended = frozenset(verbs["ended"])
        self.gathered = frozenset(verbs["gathered"])
        self.done_to_others = frozenset(verbs["done_to_others"])
        self.may_change = frozenset(verbs["may_change"])
        self.emptying = frozenset(verbs["emptying"])
        self.may_compute = frozenset(verbs["may_compute"])
        self.deeds = frozenset(verbs["never_reads"])
        self.summing = frozenset(verbs["summing"])
        self.also_objects = frozenset(verbs["also_objects"])
        self.positions = frozenset(known["positions"])
        self.paging = frozenset(known["paging"])
        self.sorts = frozenset(known["sorts"])
        self._contrasts = [frozenset(it) for it in known["contrasts"]]
        self.commonplace = frozenset(known["commonplace"])
        self.nameless = frozenset(known["nameless"])
        self.files = frozenset(known["files"])
        self.ends = frozenset(known["ends"])
        self.compounds = frozenset(
            it for it in known["synonyms"].values() if it.split()[-1] not in self.attributes
        )
        self.path_noise = re.compile(known["path_noise"])
        self.patterns = {name: re.compile(it, re.I) for name, it in known["patterns"].items()}
        self._qualifiers = frozenset(known["qualifiers"])
        self._participle = re.compile(known["participle"])
        self._glued = re.compile(known["glued_id"])
        self._name_noise = re.compile(known["name_noise"])
        self._gathering = frozenset(known["gathering"])
        #: Such as a task list, which is no list of tasks, where a parameter takes its id.
        self._records = {
            words[-3:-1]
            for name in parameters
            if (words := split_name(name))[2:]
            and words[-1] == "id"
            and words[-2] in self._gathering
        }
        self._nominal = frozenset(known["nominal"])
        self._translate = _replacer({k: f" {v} " for k, v in known["terms"].items()}, "{}")
        self._join_verbs = _replacer(verbs["phrases"], r"\b(?:{})\b")
        self._standardise = _replacer(known["synonyms"], r"\b(?:{})\b")
        retired = re.compile(rules.section("habits")["patterns"]["retired"], re.I)
        self._says_retired = cache(lambda text: bool(retired.search(text[:_LONGEST_SENTENCE])))
        self.written = cache(self._written)
        self.nouns = cache(self._nouns)
        self.sentence = cache(self._sentence)
        self.is_qualifier = cache(self._is_qualifier)
        self.unqualified = cache(self._unqualified)
        self.bare = cache(self._bare)

    def _written(self, text: str) -> Phrase:
        """The words of a name or sentence, in English, as they are inflected there."""
        text = text if text.isascii() else self._translate(text)
        return tuple(self._join_verbs(" ".join(split_name(text))).split())

    def named(self, tool: str) -> Phrase:
        """The words of a tool's name, without those that only tell how it was built."""
        return tuple(self._name_noise.sub("", " ".join(self.written(tool))).split())

    def _nouns(self, text: str) -> Phrase:
        """The words in the singular, each under its usual name."""
        singular = " ".join(map(self.inflection.singular, self.written(text)))
        return tuple(self._standardise(self._glued.sub(r"\1 id", singular)).split())

    def _sentence(self, text: str) -> str:
        """The first sentence of a description that says something of its own subject."""
        text = self.patterns["preamble"].sub("", text.strip(), count=1)
        text = _MARKDOWN_TARGET.sub("", text[: _LONGEST_SENTENCE * 2])
        return _SENTENCE_END.split(text, maxsplit=1)[0][:_LONGEST_SENTENCE]

    def is_many(self, written: Phrase) -> bool:
        """Do the words end in a plural of records?"""
        last = self.inflection.singular(written[-1]) if written else ""
        if not last or last in self.wholes or last in self.masses:
            return False
        is_list = last in self.collections and written[-2:] not in self._records
        return last != written[-1] or is_list

    def is_vague_collection(self, step: str) -> bool:
        """Is a step of a URL, such as `resources`, the plural of a word for any record?"""
        written = self.written(step)
        return (
            len(written) == 1
            and self.nouns(step) != written
            and self.nouns(step)[0] in self._gathering
        )

    def is_verb(self, word: str) -> bool:
        return word in self.verbs or word in self.noun_verbs

    def contrast(self, one: str, other: str) -> tuple[str, str] | None:
        """The words by which two names speak of records of different sorts, if they do."""
        for words in self._contrasts:
            ours, theirs = (words.intersection(self.nouns(name)) for name in (one, other))
            if ours and theirs and ours.isdisjoint(theirs):
                return min(ours), min(theirs)
        return None

    def is_retired(self, tool: Tool) -> bool:
        return bool(tool.annotations.get("deprecated")) or self._says_retired(tool.description)

    def wraps(self, name: str) -> bool:
        """Is a field of this name only a wrapper, such as `items`?"""
        return self._wrappers.issuperset(self.nouns(name))

    def _is_qualifier(self, word: str) -> bool:
        return word in self._qualifiers or bool(self._participle.fullmatch(word))

    def _unqualified(self, words: Phrase) -> Phrase:
        """A phrase from its first word that tells what kind of record is meant."""
        start = next((i for i, word in enumerate(words) if not self.is_qualifier(word)), len(words))
        return words[start:]

    def _bare(self, words: Phrase) -> Phrase:
        """A phrase without qualifiers, or closing words such as "details" and "list"."""
        while words and (words[-1] in self._closing or self._participle.fullmatch(words[-1])):
            if words[-2:] in self._records:
                break
            words = words[:-1]
        is_noun = len(words) == 1 and words[0] in self._nominal
        return words if is_noun else self.unqualified(words)

    def before_preposition(self, words: Phrase) -> Phrase:
        end = next((i for i, word in enumerate(words) if word in self.prepositions), len(words))
        return words[:end]


def parameter_names(tools: Mapping[str, Tool]) -> set[str]:
    return {name for tool in tools.values() for name in tool.inputs.properties}


def mentions(words: Sequence[str], entities: Container[str]) -> Iterator[tuple[str, int]]:
    """Each entity that the words name, longest first at each place, and the index after it."""
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + _LONGEST_ENTITY), start, -1):
            if (entity := " ".join(words[start:end])) in entities:
                yield entity, end
                start = end - 1
                break
        start += 1


def _by_word(groups: Mapping[_T, Sequence[str]]) -> dict[str, _T]:
    return {word: group for group, words in groups.items() for word in words}


def _replacer(table: Mapping[str, str], frame: str) -> Callable[[str], str]:
    longest_first = sorted(table, key=lambda old: (-len(old), old))
    pattern = re.compile(frame.format("|".join(map(re.escape, longest_first)) or "(?!)"))
    return lambda text: pattern.sub(lambda found: table[found[0]], text)
