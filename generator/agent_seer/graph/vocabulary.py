"""The entities that a set of tools speaks of, each under one name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from agent_seer.graph.heading import Heading
from agent_seer.graph.lexicon import Lexicon, Phrase, mentions
from agent_seer.graph.usage import Field, Usage


class Vocabulary:
    """Built from the nouns that parameters name records of, and those that tools are about."""

    def __init__(self, headings: Mapping[Usage, Heading], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        #: Every run of words in the object of a tool's name.
        self.spoken = {run for heading in headings.values() for run in _runs(heading.words)}
        self.spoken |= {run for heading in headings.values() for run in _runs(heading.rest)}
        #: Names that stay whole, such as the URL segment `branch_protections`.
        self._whole = lexicon.compounds | {
            " ".join(lexicon.bare(lexicon.nouns(step)))
            for usage in headings
            for step in usage.segments
            if "{" not in step
        }
        self._listed = {" ".join(it.words) for it in headings.values() if it.action == "list"}
        named = {usage: list(self._keyed_nouns(usage, it)) for usage, it in headings.items()}
        self._parents = {" ".join(noun) for nouns in named.values() for noun in nouns}
        #: The entities that some tool lists or creates.
        self.supplied = {
            self._own_name(heading.words)
            for heading in headings.values()
            if heading.action in ("list", "create", "add")
            or (heading.action == "get" and heading.plural)
        } - {""}
        #: The nouns that only mean a user.
        self.roles = self._roles(headings)
        #: The entities whose records some parameter names.
        self.keyed = {
            self._variant(noun, headings[usage].words)
            for usage, nouns in named.items()
            for noun in nouns
        } - self.roles
        self._short_for = self._short_names()
        self.entity = cache(self._entity)
        self.known = cache(self._known)

    def _entity(self, words: Phrase) -> str:
        """The entity that a noun phrase stands for, known or not."""
        return self.known(words) or self._own_name(words)

    def _known(self, words: Phrase) -> str | None:
        """The longest end of a phrase that is an entity with records."""
        words = self._without_id(self.lexicon.bare(words) or words)
        for start in range(len(words)):
            end = " ".join(words[start:])
            if end in self.keyed:
                return self._short_for.get(end, end)
            if end in self.lexicon.compounds or (end in self.lexicon.keys and end in self.spoken):
                return end
        if words and words[-1] in self.lexicon.people and "user" in self.keyed:
            return "user"
        return None

    def named_in(self, noun: Phrase, heading: Heading) -> str:
        """The entity that a parameter's noun stands for: "alert" in `get_fire_alert`."""
        return self.entity(tuple(self._variant(noun, heading.words).split()))

    def is_own_word(self, noun: Phrase, attribute: str, usage: Usage, position: int) -> bool:
        """Is a path parameter only what its collection's records go by: `/sites/{domain}`?"""
        lexicon, name = self.lexicon, " ".join(noun)
        whole = " ".join(collection_before(usage, position, lexicon)[-1:])
        if whole != name and whole.startswith(name) and name[2:] and name not in self.spoken:
            return True  # It is only that word cut short: `/integrations/{integ_id}`.
        if noun[1:] or attribute in lexicon.opaque or lexicon.keys.get(name) == attribute:
            return False
        is_entity = name in self.spoken or name in lexicon.scopes or name in lexicon.people
        before = usage.segments[position - 1]
        is_collection = "{" not in before and lexicon.is_many(lexicon.written(before))
        is_value = name in lexicon.plain and not attribute
        return is_collection and not is_entity and not is_value and name != "user"

    def _own_name(self, words: Phrase) -> str:
        """A phrase without its parents: an "issue comment" is a comment."""
        words = self._without_id(self.lexicon.bare(words))
        if " ".join(words) not in self._whole:
            for end in range(len(words) - 1, 0, -1):
                rest = self.lexicon.unqualified(words[end:])
                is_parent = " ".join(words[:end]) in self._parents
                if is_parent and rest and rest[0] not in self.lexicon.vague:
                    return self._own_name(rest)
        return " ".join(words)

    def _without_id(self, words: Phrase) -> Phrase:
        is_id = words[1:] and self.lexicon.attributes.get(words[-1]) == "id"
        return words[:-1] if is_id else words

    def _variant(self, noun: Phrase, words: Phrase) -> str:
        """The kind of that noun which the tool's name speaks of, if such records are supplied."""
        ends = (i for i in range(len(words), 0, -1) if words[:i][-len(noun) :] == noun)
        variant = self._own_name(words[: next(ends, 0)])
        if variant in self.supplied:
            return variant
        # `backup_channel_id` is a channel's id, unless some tool is about backup channels.
        heads = (" ".join(noun[start:]) for start in range(len(noun)))
        known = (it for it in heads if it in self.supplied or (" " in it and it in self.spoken))
        return self._own_name(tuple(next(known, " ".join(noun)).split())) or " ".join(noun)

    def _roles(self, headings: Iterable[Usage]) -> set[str]:
        """All nouns for people but those with lists and ids of their own."""
        if "user" not in self._parents:
            return set()
        names = {self.lexicon.nouns(field.name) for usage in headings for field in usage.fields}
        people = self.lexicon.people - self.lexicon.scopes
        return {it for it in people if it not in self.supplied or (it, "id") not in names}

    def _short_names(self) -> dict[str, str]:
        """A "card" is a "credit card" where those are the only cards that tools supply."""
        kinds = defaultdict(list)
        for entity in self.keyed & self.supplied:
            kinds[entity.rpartition(" ")[2]].append(entity)
        return {noun: full[0] for noun, full in kinds.items() if len(full) == 1}

    def _keyed_nouns(self, usage: Usage, heading: Heading) -> Iterator[Phrase]:
        lexicon = self.lexicon
        for field in usage.fields:
            if field.is_header:
                continue
            noun, attribute = split_attribute(field.name, lexicon)
            position = usage.position(field)
            if position and (not noun or self.is_own_word(noun, attribute, usage, position)):
                noun = collection_before(usage, position, lexicon)
            elif not noun and attribute in lexicon.opaque and not field.holder:
                noun = described_noun(field.description, lexicon) or self._picked(field, heading)
            sure = position is not None or attribute in lexicon.opaque
            name = " ".join(noun)
            if noun and name not in lexicon.foreign and (sure or self._is_named(name, attribute)):
                yield noun

    def _picked(self, field: Field, heading: Heading) -> Phrase:
        """What a bare id is of: the tool's object, or the listed record that this speaks of."""
        words = self.lexicon.bare(heading.words)
        said = self.lexicon.nouns(self.lexicon.sentence(field.description))
        listed = [
            it for it, _ in mentions(words, self._listed) if f" {it} " in f" {' '.join(said)} "
        ]
        is_whole = (
            f" {' '.join(words)} " in f" {' '.join(said)} " or " ".join(words) in self._listed
        )
        return tuple(listed[-1].split()) if listed and not is_whole else words

    def _is_named(self, noun: str, attribute: str) -> bool:
        return noun in self.lexicon.scopes or (bool(attribute) and noun in self.spoken)


def split_attribute(name: str, lexicon: Lexicon) -> tuple[Phrase, str]:
    """A field's noun and attribute, either of which may be empty: `parent_issue_ids` has both."""
    words = lexicon.unqualified(lexicon.nouns(name.rstrip("0123456789")))
    while words[2:] and words[-2] == "or" and words[-3] in lexicon.attributes:
        words = words[:-2]  # `project_id_or_key` takes an id.
    words = lexicon.nouns(lexicon.fields.get(" ".join(words), "")) or words
    if words[1:] and words[-1] in lexicon.collections and words[-2] in lexicon.attributes:
        words = words[:-1]
    if words and words[-1] in lexicon.attributes:
        return words[:-1], lexicon.attributes[words[-1]]
    if words[1:] and words[0] == "id":
        return lexicon.unqualified(words[1:]), "id"
    return words, ""


def collection_before(usage: Usage, position: int, lexicon: Lexicon) -> Phrase:
    """The noun of the URL segment that a path parameter picks from: `/hooks/git/` has git hooks."""
    steps = [step for step in usage.segments[:position] if "{" not in step]
    steps = [step for step in steps if not lexicon.path_noise.fullmatch(step)]
    if steps and lexicon.is_vague_collection(steps[-1]):
        return lexicon.nouns(steps[-1])
    steps = [step for step in steps if lexicon.bare(lexicon.nouns(step))]
    nouns = [lexicon.bare(lexicon.nouns(step)) for step in steps[-2:]]
    many = [lexicon.is_many(lexicon.written(step)) for step in steps[-2:]]
    if many == [True, False] and usage.segments[position - 2 : position] == tuple(steps[-2:]):
        return nouns[1] + nouns[0]
    return nouns[-1] if nouns else ()


def described_noun(description: str, lexicon: Lexicon) -> Phrase:
    """The noun before "id" in a description, if the rules know it by name: "a POI ID"."""
    words = lexicon.nouns(lexicon.sentence(description))
    before = words[: words.index("id")] if "id" in words else ()
    return before[-1:] if before and before[-1] in lexicon.compounds else ()


def _runs(words: Phrase) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            yield " ".join(words[start:end])
