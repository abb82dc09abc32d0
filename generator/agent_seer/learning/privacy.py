"""What may be copied from traffic. Nothing may, unless it is plainly no one's data."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from agent_seer.config.rules import Rules
from agent_seer.files.definitions import pooled
from agent_seer.jsondata import Json, JsonObject, digest
from agent_seer.learning.traffic import ENOUGH, Seen
from agent_seer.model.tool import Tool
from agent_seer.secrecy import is_secret_name
from agent_seer.words import Words, split_name

_UNSPACED = "\u3400-\u9fff"
#: A word, a part of one in camel case, or a run of a script without spaces.
WORD = re.compile(
    rf"[A-Z]?[a-z]+(?![^\W\dA-Z_{_UNSPACED}])|[A-Z]+(?![^\W\dA-Z_{_UNSPACED}])|[{_UNSPACED}]+|[^\W\d_]+"
)
_SHORT = re.compile(r"[\w /+-]{1,30}")
_MAILBOX = re.compile(r"([\w.+-]{1,64})@([\w-]{1,64})")
_MADE_UP_HOST = re.compile(r"^https://example\.com/|@example\.com$")
_KEY = re.compile(r"[$@]?[^\W\d][\w -]{0,48}")
_SPECIFIED = ("name", "description", "published", "returns")
_MOST_CHOICES = 12
_MOST_WORDS = 3


class Privacy:
    def __init__(self, calls: Sequence[Seen], tools: Mapping[str, Tool], rules: Rules) -> None:
        own, self._words = rules.section("learning"), Words(rules)
        self._personal, self._vocabularies = own["personal"], tuple(own["vocabularies"])
        self.translations: Mapping[str, str] = own["translations"]
        self._endings, self._places = own["endings"], own["places"]
        whole = [{key: getattr(it, key) for key in _SPECIFIED} for it in tools.values()]
        lean, shared = pooled(whole)
        specs = [[*it.values()] for it in lean]
        self._spec = json.dumps([specs, shared], ensure_ascii=False).replace("\\n", " ")
        names = (name for it in rules.section("values").values() for name in it.get("names", ()))
        fields = rules.section("fields")
        usual = [
            *own["words"],
            *self._places,
            *self._vocabularies,
            *self._personal,
            *names,
            *fields["labels"],
        ]
        usual += [*fields["open_states"], *fields["later_states"], *fields["outcomes"].values()]
        named = " ".join(f"{it.name} {' '.join(it.inputs.properties)}" for it in tools.values())
        self._common = {self._stem(it) for it in WORD.findall(f"{named} {' '.join(usual)}")}
        self._known = self._common | {self._stem(it) for it in WORD.findall(self._spec)}
        unspaced = (it for it in (*usual, *self.translations) if not it.isascii())
        self._unspaced = re.compile("|".join(sorted(unspaced, key=len, reverse=True)) or "(?!)")
        self.is_personal = cache(self._is_personal)
        self.is_known = cache(self._is_known)
        #: By field, the conversations that hold each of its texts.
        self._texts: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        #: By field and text, the different calls that hold it.
        self._calls: dict[tuple[str, str], set[str]] = defaultdict(set)
        #: Every value, and the words of those that are people's.
        self._values: set[str] = set()
        self._private: set[str] = set()
        for call in calls:
            whole = [call.arguments, call.result]
            key = digest(whole)
            for name, value in named_values(whole):
                self._note(name, str(value), call.conversation)
                self._calls[name, str(value)].add(key)
        self._unspaced_names = [it for it in self._private if it[1:] and not it.isascii()]

    def _note(self, name: str, text: str, conversation: int) -> None:
        self._values.add(text.casefold())
        self._texts[name][text].add(conversation)
        parts = [" ".join(it) for it in _MAILBOX.findall(text)] if "@" in text else []
        if self.is_personal(name) and not self._is_a_sort(name) and len(text) < 200:
            parts.append(text)
        self._private.update(it.casefold() for part in parts for it in WORD.findall(part))

    def _stem(self, word: str) -> str:
        return self._words.singular(word.casefold())

    def _is_known(self, word: str) -> bool:
        """Does the spec or the built-in list have it, and is it no one's name here?"""
        if re.match(f"[{_UNSPACED}]", word):
            pieces = self._unspaced.split(word)
            is_own = all(len(it) != 1 and it in self._spec for it in pieces)
            return is_own and not self.is_part_of_a_name(word)
        stems = (
            self._stem(word),
            *(self._stem(word).removesuffix(it) for it in ("d", "ed", "ing")),
        )
        return not (self.is_part_of_a_name(word) or self._known.isdisjoint(stems))

    def is_all_known(self, text: str) -> bool:
        return all(map(self.is_known, WORD.findall(text)))

    def is_private(self, text: str) -> bool:
        """Does it hold a word from someone's name, email or address?"""
        return any(self.is_part_of_a_name(it) for it in WORD.findall(text) if len(it.encode()) > 2)

    def is_part_of_a_name(self, word: str) -> bool:
        """Even where the spec has it too, as `john` in an example."""
        is_held = word.casefold() in self._private or (
            not word.isascii() and any(it in word for it in self._unspaced_names)
        )
        return is_held and self._stem(word) not in self._common

    def is_real(self, value: Json) -> bool:
        """A made-up value may be a real one by chance, or share a name with one."""
        text = str(value)
        return text.casefold() in self._values or self.is_private(_MADE_UP_HOST.sub("", text))

    def _is_personal(self, name: str) -> bool:
        words = f" {' '.join(map(self._stem, split_name(name)))} "
        return is_secret_name(name) or any(
            f" {' '.join(map(self._stem, split_name(it)))} " in words
            if it.isascii()
            else it in name
            for it in self._personal
        )

    def _is_a_sort(self, name: str) -> bool:
        """An `account_type` holds no account."""
        words = split_name(name)
        return len(words) > 1 and words[-1] in ("type", "status", "role")

    def _is_named_a_vocabulary(self, name: str) -> bool:
        last = "".join(map(self._stem, split_name(name)[-1:]))
        return last in self._vocabularies or (
            not name.isascii() and name.endswith(self._vocabularies)
        )

    def is_vocabulary(self, name: str, value: Json) -> bool:
        """Is it one of a few short values that recur in a field which is no one's own?"""
        if not (isinstance(value, str) and _SHORT.fullmatch(value) and WORD.search(value)):
            return False
        if _digits(value) > 2 or self.is_private(value) or len(WORD.findall(value)) > _MOST_WORDS:
            return False
        texts, is_known = self._texts[name], self.is_all_known(value)
        if self.is_personal(name):
            return is_known and self._is_a_sort(name)
        is_common = len(texts[value]) >= ENOUGH
        is_cased_as_a_name = value != value.lower() and value != value.upper()
        if not self._is_named_a_vocabulary(name):
            return is_known and is_common and len(texts) <= _MOST_CHOICES and not is_cased_as_a_name
        is_shared = is_common and len(self._calls[name, value]) >= ENOUGH
        return is_known or (is_shared and not (is_cased_as_a_name and " " in value))

    def usual_word(self, name: str) -> str:
        """The commonest known word of a field, to stand for a value that may not be copied."""
        texts = self._texts[name] if self._is_named_a_vocabulary(name) else {}
        words = (it for it in texts if self.is_vocabulary(name, it) and self.is_all_known(it))
        return max(words, key=lambda it: len(texts[it]), default="")

    def some_of(self, name: str) -> list[str]:
        """Some of the values that a field held."""
        return [*islice(self._texts[name], _MOST_CHOICES)]

    def is_in_a_vocabulary(self, word: str) -> bool:
        return any(
            word in it and self.is_vocabulary(name, word) for name, it in self._texts.items()
        )

    def is_a_sort_of_place(self, word: str) -> bool:
        return word.casefold() in self._places

    def is_ending(self, ending: str) -> bool:
        """Is it that of a sort of file, and not the second half of a name?"""
        return ending in self._endings or self.is_known(ending)

    def field_names(self, record: JsonObject) -> list[str]:
        """The keys that aren't data. An unknown word is one only among mostly known ones."""
        keys = [it for it in record if _KEY.fullmatch(it) and _digits(it) < 2]
        keys = [it for it in keys if not self.is_private(it)]
        known = [it for it in keys if self._is_a_known_key(it)]
        sorts = {type(it) for it in record.values()}
        is_record = len(known) > 1 and 2 * len(known) > len(record) and len(sorts) > 1
        cases = {it[0].isupper() for it in known}
        return [
            it
            for it in keys
            if it in known
            or (is_record and it.isascii() and " " not in it and it[0].isupper() in cases)
        ]

    def _is_a_known_key(self, key: str) -> bool:
        """A compound is known by its last word."""
        if not key.isascii():
            return self.is_all_known(key) or key.endswith((*self.translations, *self._vocabularies))
        return (
            self.is_all_known(key.strip("_").rpartition("_")[2]) and " " not in key
        ) or self.is_all_known(key)


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def named_values(value: Json, name: str = "") -> Iterator[tuple[str, Json]]:
    """Each text and number, with the name of its field. A key may be data too."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield "", key
            yield from named_values(item, field_name(key, value))
    elif isinstance(value, list):
        yield from (pair for item in value for pair in named_values(item, name))
    elif value is not None and not isinstance(value, bool):
        yield name, value


def field_name(key: str, beside: Mapping[str, Json]) -> str:
    """A `state` beside a city is part of an address."""
    return "address state" if key.lower() == "state" and "city" in map(str.lower, beside) else key
