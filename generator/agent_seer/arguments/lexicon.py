"""The `values` rules: which concept a name stands for, and what is known of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import islice
from typing import NamedTuple

from agent_seer.arguments.catalogue import Catalogue, Stems
from agent_seer.arguments.concepts import PAGING, Concept
from agent_seer.config.rules import Rules
from agent_seer.words import Words, split_name

# A description names its subject in its first few words; later ones speak of other things.
_OPENING_WORDS = 9
_SUBJECT_WITHIN = 200
# A name is that of its owner alone: a customer's status is not named as a customer is.
_OWNED = ("name", "title", "description", "id")
# Their names are also things that text could name: a thread, a room, a line.
_COUNTS_OF_ANYTHING = ("quantity", "line")
_LABELS = ("name", "title", "subject")
_NAMING = ("name", "place")
_NAMELESS = ("id", "upload", "day", "moment", "text", "description", "number", "money")


class Clues(NamedTuple):
    """What shows the concept of a value."""

    name: str
    #: The entity or object that holds the value.
    owner: str = ""
    #: Other words near it, such as the tool's name.
    around: str = ""
    description: str = ""
    json_type: str | None = None
    format: str = ""
    domains: frozenset[str] = frozenset()


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I | re.S)


@lru_cache(maxsize=16384)
def _describes(source: str, description: str) -> bool:
    return bool(_pattern(source).search(description))


class Lexicon:
    def __init__(self, rules: Rules, words: Words) -> None:
        self._words = words
        reading = rules.section("value_words")
        self._terms: dict[str, str] = reading["terms"]
        self._foreign = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True)))
        self._modifiers = frozenset(reading["modifiers"])
        self._suffixes = frozenset(reading["suffixes"])
        self._prefixes = [tuple(it.split()) for it in reading["prefixes"]]
        self._alone = frozenset(tuple(it.split()) for it in reading["alone"])
        self._leading = frozenset(reading["leading"])
        self._joined: list[str] = reading["joined"]
        self._prepositions = frozenset(reading["prepositions"])
        self._wrappers = frozenset(reading["wrappers"])
        self._batches = frozenset(reading["batches"])
        self._endings = frozenset(reading["wrapper_endings"])
        self._quantifiers = frozenset(reading["quantifiers"])
        self._of_several = frozenset(reading["of_several"])
        self._methods = frozenset(reading["methods"])
        self._questions: dict[str, str] = reading["questions"]
        self._reading = cache(lambda key: _pattern("|".join(reading[key])))
        self.stems = cache(self._stems)
        self._comparisons = frozenset(map(self.stems, reading["comparisons"]))
        self._catalogue = Catalogue(rules.section("values"), self.stems)
        self.get = self._catalogue.get
        self._stated = cache(self._stated_forms)
        self._subjects = cache(self._read_subjects)
        self.query_for = cache(self._query_for)
        self._as_name = cache(partial(replace, role="name", bare=False))
        self._by_owner = cache(self._sorted_by_owner)
        self._fitting = lru_cache(maxsize=16384)(self._find_fitting)
        self.concept_of = cache(self._concept_of)
        self._telling = cache(self._without_modifiers)
        self.around = cache(self._around)
        self.is_wrapper = cache(self._is_wrapper)
        self.says_id = cache(self._says_id)

    def _is_wrapper(self, name: str, *, is_list: bool) -> bool:
        """Does the name of an object, such as `items`, leave open what it describes?"""
        wrappers = self._batches if is_list else self._batches | self._wrappers
        return wrappers.issuperset(self._telling(self.stems(name)))

    def alias_of(self, clues: Clues, entity: str) -> Concept | None:
        """The concept of a record's name, where its description takes that in place of an id."""
        if self._reading("id_or_name").search(clues.description[:_SUBJECT_WITHIN]):
            found = self.concept_of(Clues(entity, json_type="string", domains=clues.domains))
            if found and not (found.env or found.days or found.role in _NAMELESS):
                return found
        return None

    def _query_for(self, entity: str, domains: frozenset[str]) -> Concept:
        """Stations are sought by their names; most things by general words."""
        query = self.get("query")
        named = self.concept_of(Clues("name", entity, json_type="string", domains=domains))
        is_apt = named and not named.vague and named.role in _NAMING and named.match == "text"
        return replace(query, pools=named.pools) if named and is_apt else query

    def is_qualified(self, name: str) -> bool:
        return len(self._telling(self.stems(name))) > 1

    def is_label(self, name: str) -> bool:
        """Is it a record's own name or title, which means another thing for each sort of record?"""
        return self._telling(self.stems(name)) in (("name",), ("title",))

    def is_modifier(self, name: str) -> bool:
        """Does it only say which of several is meant, as `destination` does?"""
        return bool(name) and not self._telling(self.stems(name))

    def without_wrapper(self, name: str) -> str:
        """`label` for `label_data`."""
        *words, last = self.stems(name) or ("",)
        return " ".join(words) if words and last in self._endings else name

    def is_comparison(self, name: str) -> bool:
        return self.stems(name) in self._comparisons

    def unwrapped(self, name: str) -> str:
        """`status` for `filter[status]`."""
        outer, _, inner = name.partition("[")
        return inner if inner.strip("]") and self.is_wrapper(outer, is_list=False) else name

    def _around(self, tool: str, entity: str) -> str:
        """The words of a tool that say what it is about: not the `post` of `post_template`."""
        *words, last = split_name(tool) or ("",)
        return " ".join([*(it for it in words if it not in self._methods), last, entity])

    def is_past(self, clues: Clues, about: str, *, is_read: bool) -> bool:
        """Unless its words say otherwise, the date of a read is past and that of a write ahead.

        `about` is the tool's description.
        """
        said = f"{' '.join(split_name(clues.name))}. {clues.description[:_SUBJECT_WITHIN]}"
        if self._reading("past").search(said):
            return True
        is_coming = self._reading("coming").search(about[:_SUBJECT_WITHIN])
        return is_read and not (
            is_coming or self._reading("ahead").search(f"{clues.around} {said}")
        )

    def is_bygone(self, clues: Clues) -> bool:
        """Is a read about history, whatever else its words suggest?"""
        return bool(self._reading("bygone").search(f"{clues.around} {clues.name}"))

    def wants_several(self, name: str, tool: str) -> bool:
        words = self.stems(name)
        if not self._of_several.isdisjoint(self.stems(tool)):
            return True
        return len(words) > 1 and not self._quantifiers.isdisjoint(words)

    def _says_id(self, description: str) -> bool:
        """Does it ask for an id, and offer no name in its place?"""
        return bool(self._reading("id_alone").search(description[:_SUBJECT_WITHIN]))

    def noun_of(self, clues: Clues) -> str:
        """The word for what a value is of: the one before its name's last, or its owner's."""
        words = (*self.stems(clues.owner), *self.stems(clues.name)[:-1])
        return next(
            (it for it in reversed(words) if it not in self._modifiers and it.isascii()), ""
        )

    def thing_of(self, clues: Clues, concept: Concept) -> str:
        """The noun that a value can be called after: `loom` for `loomName`, or a loom's `name`."""
        stems = self.stems(clues.name)
        own = self._telling([stems, *self._rereadings(stems, clues)][-1])
        while own and (own[-1] in self._suffixes or own[-1] in concept.names):
            own = own[:-1]
        words = own or self._telling(self.stems(clues.owner))
        thing = next((it for it in reversed(words) if it not in self._endings), "")
        is_noun = len(thing) > 2 and thing.isascii() and not thing.endswith("ed")
        return thing if is_noun and thing not in self._prepositions else ""

    def _without_modifiers(self, stems: Stems) -> Stems:
        return tuple(stem for stem in stems if stem not in self._modifiers)

    def _stems(self, text: str) -> Stems:
        """The words in English and in the singular. Only numbers with a term are kept."""
        if self._terms and not text.isascii():
            text = _pattern(self._foreign).sub(lambda it: f" {self._terms[it[0]]} ", text)
        stems = self._words.stems(text)
        return tuple(
            self._terms.get(it, it) for it in stems if not it.isdigit() or it in self._terms
        )

    def _concept_of(self, clues: Clues) -> Concept | None:
        """The first concept that fits the type."""
        if clues.json_type:
            return next(self._candidates(clues), None)
        for json_type in ("string", "number", "object"):
            if found := next(self._candidates(clues._replace(json_type=json_type)), None):
                return found
        return None

    def _candidates(self, clues: Clues) -> Iterator[Concept]:
        """By format, by a stated form, by the name, and by the description.

        The description goes before a vague name.
        """
        stems = self.stems(clues.name)
        named = [*self._with_owner(stems, clues), *self._by_head(stems, clues)]
        if not named or named[0].generic:
            named[:0] = (
                c for it in self._rereadings(stems, clues) for c in self._by_head(it, clues)
            )
        spoken = list(islice(self._spoken(clues, is_named=bool(named)), 1))
        formatted = self._catalogue.formatted(clues.format)
        if formatted and formatted.suits(clues.json_type or ""):
            # A version that the client holds may be written as a date.
            yield from (c for c in named if (c.days or c.env) and formatted.days)
            yield from (c for c in named if c is formatted or c.like == formatted.name)
            yield formatted
        for form in self._stated(clues.description) if clues.description else ():
            if self._fits(form, clues) and not (named and named[0].env):
                sorts = (c for c in (*named[:1], *spoken) if form.like in c.lineage)
                yield from sorted(sorts, key=lambda concept: concept.name == form.like)
                yield form
        if self.is_label(clues.name):
            yield from self._of_bare(stems, clues)
        elif len(stems) == 1 and named and (named[0].role != "id" or named[0].vague):
            yield from self._as_described(stems[0], clues)
        if self._is_said_to_be_an_id(clues, named):
            yield from self._ending_in(("id",), clues)
        if named and not (named[0].has_a_form or named[0].role == "id" or named[0].days):
            yield from (
                c for c in spoken if c.has_a_form and len(self._subjects(clues.description)) == 1
            )
        yield from self._of_other_label("title", named, clues)
        yield from (concept for concept in named[:1] if not concept.vague)
        yield from (c for c in self._catalogue.described if self._fits(c, clues))
        yield from (concept for concept in spoken if not concept.vague)
        yield from self._of_other_label("name", named, clues)
        yield from named
        yield from spoken
        for word in reversed(stems):
            yield from self._ending_in((word,), clues) if word in self._leading else ()
        if clues.json_type == "string":  # A number may be sent as text.
            counted = self._by_head(stems, clues._replace(json_type="number"))
            sure = (c for c in counted if not c.vague and c.name not in _COUNTS_OF_ANYTHING)
            yield from (c for c in sure if c.role in ("number", "money"))
        # A `playlist` that nothing else explains is given by its name.
        as_name = self._ending_in((*stems, "name"), clues._replace(owner="", around=""))
        yield from (c for c in as_name if self._telling(stems) and (c.of or "name" not in c.names))
        yield from self._of_a_code(clues)

    def _rereadings(self, stems: Stems, clues: Clues) -> Iterator[Stems]:
        """`tag` for `filter_by_tag`, and `tax code` for `taxcode`."""
        for prefix in self._prefixes:
            if stems[: len(prefix)] == prefix != stems:
                yield stems[len(prefix) :]
        *words, last = stems or ("",)
        for ending in filter(last.endswith, self._joined):
            start = last.removesuffix(ending)
            is_word = start in self.stems(f"{clues.around} {clues.description[:_SUBJECT_WITHIN]}")
            if len(start) > 2 and (
                is_word or len(start) > 3 < len(ending) or self._catalogue.named((start,))
            ):
                yield (*words, start, ending)

    def _spoken(self, clues: Clues, *, is_named: bool) -> Iterator[Concept]:
        """By the subject of the description."""
        return (
            c
            for subject in self._subjects(clues.description)
            for c in self._by_head(subject, clues)
            if not (c.env or c.days or (c.role == "id" and is_named))
            and not (c.role in PAGING and (is_named or len(subject) == 1))
            and not (c.vague and c.role == "number")
            and not (c.role == "id" and subject[-1] == "number")
        )

    def _as_described(self, word: str, clues: Clues) -> Iterator[Concept]:
        """A `url` that is "The URL of the repository" is a repository URL.

        So does any set phrase go before a single word: a `num` that is a "Tracking number".
        """
        for subject in self._subjects(clues.description)[:1]:
            is_set = subject[-1] != "name" and self._catalogue.named(subject)
            if subject[1:] and (subject[-1] == word or is_set):
                for found in islice(self._ending_in(subject, clues), 1):
                    if found.role in PAGING and subject[-1] != word:
                        continue
                    if not found.env and (found.of or found not in self._catalogue.named((word,))):
                        yield found

    def _of_a_code(self, clues: Clues) -> Iterator[Concept]:
        """A name that means nothing known is an id, if it or its description has the look."""
        name = self._words.singular(clues.name)
        opening = clues.description[:_SUBJECT_WITHIN]
        is_acronym = len(name) > 2 and name.isalpha() and name.upper() in opening
        if is_acronym:
            yield from filter(partial(self._fits, clues=clues), [self.get("serial number")])
        is_said = re.search(r"\bIDs?\b", opening) or (name.endswith("id") and name in opening)
        if is_said or self._is_record_as_number(clues):
            yield from self._ending_in(("id",), clues._replace(description=""))

    def _is_record_as_number(self, clues: Clues) -> bool:
        """An unexplained `tag` that is a number is a tag's id."""
        is_count = self._words.singular(clues.name) != clues.name
        if clues.description or clues.json_type == "string" or is_count:
            return False
        as_text = self.concept_of(clues._replace(json_type="string"))
        return bool(as_text and (as_text.names_a_record or as_text.role == "tags"))

    def _stated_forms(self, description: str) -> list[Concept]:
        opening = description[:_SUBJECT_WITHIN]
        lower = opening.lower()
        likely = {it: None for it in self._catalogue.stated for word in it.stated if word in lower}
        return [it for it in likely if _pattern(it.described).search(opening)]

    def _with_owner(self, stems: Stems, clues: Clues) -> Iterator[Concept]:
        """The `size` of a `font` is a font size."""
        whole = (*self.stems(clues.owner)[-1:], *stems)
        if whole != stems and clues.json_type in ("integer", "number") and "id" not in stems:
            yield from (
                c for c in self._catalogue.named(whole) if not c.of and self._fits(c, clues)
            )

    def _is_said_to_be_an_id(self, clues: Clues, named: list[Concept]) -> bool:
        """A `product` that is "The ID of the product" holds no product's name."""
        if not named or named[0].role == "id" or named[0].env or "name" in self.stems(clues.name):
            return False
        subjects = [self._telling(it) for it in self._subjects(clues.description)]
        endings = [it[-2:-1] if it[-1:] == ("list",) else it[-1:] for it in subjects]
        if subjects == [("identifier",)] or endings == [("id",)]:
            return subjects[0] != ("email", "id")
        return named[0].names_a_record and self.says_id(clues.description)

    def _of_bare(self, name: Stems, clues: Clues) -> Iterator[Concept]:
        """A `name` is that of what its description speaks of, or else of its owner."""
        word = self._telling(name)[0]
        said = [it for it in self._subjects(clues.description) if it[-1] == word]
        set_phrase = [it for it in (*said[:1], name) if it[1:] and self._catalogue.named(it)]
        owner = self._telling(self.stems(clues.owner))
        for stems in dict.fromkeys((*said[:1], *set_phrase, (*owner, word))):
            if self._telling(stems)[1:] or stems in set_phrase:
                fitting = [it for it in self._ending_in(stems, clues) if not it.vague]
                # The `name` of a user is no user name.
                is_own = stems not in (*said, *set_phrase)
                yield from sorted(fitting, key=lambda it: is_own and not (it.of or it.domains))[:1]
        # The name of a priority is a priority, and that of a phone number a number.
        found = next(self._ending_in(owner, clues), None) if word == "name" else None
        if found and not (found.vague or found.env):
            is_word = found.role in ("", "place") and found.match == "text"
            if is_word or (found.has_a_form and "url" not in found.lineage):
                yield self._as_name(found)

    def _of_other_label(self, label: str, named: list[Concept], clues: Clues) -> Iterator[Concept]:
        """What is known of a record's title holds for its name, and the reverse."""
        is_bare = named and named[0].name == label and not self.is_qualified(clues.name)
        for word in _LABELS if is_bare else ():
            alike = self._ending_in((word,), clues)
            yield from (it for it in alike if it.of and it.role in _LABELS and it.match == "text")

    def _read_subjects(self, description: str) -> list[Stems]:
        """What a description opens with: "The name of the tag or branch" gives two."""
        text = self._reading("openings").sub("", description[:_SUBJECT_WITHIN].strip(), count=1)
        for opening, noun in self._questions.items():
            if text.lower().startswith(f"{opening} "):
                return [(noun,)]
        attribute = ""
        if found := self._reading("inverted").match(text):
            attribute, text = found[0].split()[0], text[found.end() :]
        options = self._reading("subject_ends").split(text, maxsplit=1)[0].split(" or ")
        subjects = (self.stems(f"{option} {attribute}") for option in options)
        return [stems for stems in subjects if 0 < len(stems) <= _OPENING_WORDS]

    def _by_head(self, stems: Stems, clues: Clues) -> Iterator[Concept]:
        """By the noun that says what a value is: `text` in `text_to_find` and `text_list`."""
        if not self._prepositions.isdisjoint(stems[1:]):
            cut = next(n for n, it in enumerate(stems) if n and it in self._prepositions)
            yield from self._ending_in(stems, clues, longest_cut=cut)
            yield from self._ending_in(stems[: cut + 1], clues, longest_cut=cut - 1)
            yield from self._by_head(stems[:cut], clues)
        own = list(self._ending_in(stems, clues))
        if own and not own[0].vague:
            yield own[0]
        if stems[1:] and stems[-1] in self._suffixes:
            # The name of an image, or of a day, is neither an image nor a day.
            inner = self._by_head(stems[:-1], clues)
            yield from (c for c in inner if stems[-1] != "name" or c.role not in _NAMELESS)
        yield from own

    def _ending_in(self, stems: Stems, clues: Clues, longest_cut: int = 99) -> Iterator[Concept]:
        """Longer endings first; of equal ones, those that ask more of the context."""
        for start in range(min(len(stems), longest_cut + 1)):
            by_owner = self._by_owner(stems[start:])
            if not by_owner or (stems[start:] in self._alone and self._telling(stems[:start])):
                continue
            context: Stems = ()
            if len(by_owner) > 1:
                context = (*self.stems(clues.around), *self.stems(clues.owner), *stems[:start])
            owners = frozenset(by_owner.keys() & context)
            fitting = self._fitting(
                stems[start:], owners, clues.description, clues.json_type, clues.domains
            )
            if owners:
                ranked = [
                    (c, self._nearness(c, context, stems[:start], clues) if c.of else 0)
                    for c in fitting
                ]
                ranked.sort(key=lambda it: (not it[0].described, -it[1]))
                fitting = [concept for concept, nearness in ranked if nearness or not concept.of]
            yield from fitting

    def _find_fitting(
        self,
        name: Stems,
        owners: frozenset[str],
        description: str,
        json_type: str | None,
        domains: frozenset[str],
    ) -> list[Concept]:
        """The concepts of a name, in general or of these owners. Many tools ask the same."""
        by_owner = self._by_owner(name)
        near = {place: it for owner in ("", *owners) for place, it in by_owner[owner].items()}
        clues = Clues("", description=description, json_type=json_type, domains=domains)
        fitting = (it for _, it in sorted(near.items()) if self._fits(it, clues))
        return sorted(fitting, key=lambda it: (not it.described, not it.domains))

    def _sorted_by_owner(self, name: Stems) -> dict[str, dict[int, Concept]]:
        """The concepts of a name, by their places, under the last word of each `of`, or none."""
        named = self._catalogue.named(name)
        found: dict[str, dict[int, Concept]] = {"": {}} if named else {}
        for place, concept in enumerate(named):
            for owner in concept.of or ("",):
                found.setdefault(owner.rpartition(" ")[2], {})[place] = concept
        return found

    def _fits(self, concept: Concept, clues: Clues) -> bool:
        return (
            not (concept.domains and clues.domains.isdisjoint(concept.domains))
            and concept.suits(clues.json_type or "")
            and clues.domains.isdisjoint(concept.outside)
            and (not concept.described or _describes(concept.described, clues.description))
        )

    def _nearness(self, concept: Concept, context: Stems, qualifiers: Stems, clues: Clues) -> int:
        """How near to the value one of the concept's `of` stands; 0 if none does."""
        owner = self.stems(clues.owner)
        text = f" {' '.join(context)} "
        fitting, is_owned = concept.of, concept.role in _OWNED
        if is_owned and (subject := self._telling(qualifiers) or self._telling(owner)):
            ending = " " + " ".join(subject)
            fitting = tuple(it for it in fitting if ending.endswith(f" {it}"))
        # Of two that end at one place, the longer is nearer, and then that of an owner.
        places = ((text.rfind(f" {it} "), len(it)) for it in fitting)
        return max((100 * (at + n) + 2 * n + is_owned for at, n in places if at >= 0), default=0)
