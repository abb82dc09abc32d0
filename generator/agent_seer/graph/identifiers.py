"""Which parameters name records that must exist already."""

import re
from collections.abc import Container, Mapping
from functools import lru_cache

from agent_seer.graph.heading import READS, Heading
from agent_seer.graph.lexicon import Lexicon, mentions
from agent_seer.graph.usage import Field, Usage
from agent_seer.graph.vocabulary import Vocabulary, collection_before, split_attribute
from agent_seer.model.behaviour import Identity

TOKEN = Identity("access token", "token")

_DATES = ("date", "date-time", "time", "duration", "binary", "email")
#: How far into a description the words that say what a value is can start.
_OPENING = 8


class Identifiers:
    """Tries each rule on a parameter, surest first."""

    def __init__(self, headings: Mapping[Usage, Heading], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._lexicon = lexicon = vocabulary.lexicon
        self._entities = vocabulary.keyed | vocabulary.supplied
        self._has_login = any(heading.action == "login" for heading in headings.values())
        self._lookups = {
            Identity(entity, lookup["attribute"]): re.compile(lookup["taken"], re.I)
            for entity, lookup in lexicon.lookups.items()
            if any(finds(usage, lookup["found"]) for usage in headings)
        }

    def of(self, usage: Usage, heading: Heading) -> dict[str, Identity]:
        if heading.action == "login":
            return {}
        found = ((field, self._identity(field, usage, heading)) for field in usage.fields)
        return {
            field.at: identity
            for field, identity in found
            if identity and not self._is_new(field, identity, usage, heading)
        }

    def _identity(self, field: Field, usage: Usage, heading: Heading) -> Identity | None:
        lexicon = self._lexicon
        text = f"{field.name} {field.description}"
        if lexicon.patterns["token"].search(text):
            return TOKEN if self._has_login else None
        if lexicon.patterns["cursor"].search(text) or field.node.keywords.get("format") in _DATES:
            return None
        if field.is_header:
            return None
        noun, attribute = split_attribute(field.name, lexicon)
        name = " ".join(noun)
        position = usage.position(field)
        if position and noun and self._vocabulary.is_own_word(noun, attribute, usage, position):
            attribute = attribute or ("id" if name.endswith("id") else name)
            return self._by_context(field, attribute, usage, heading)
        if name in lexicon.foreign and position is None:
            return None
        if (
            name in lexicon.scopes
            and name in lexicon.people
            and not _is_account(field, usage, lexicon)
        ):
            return Identity("user", attribute or self._attribute(field, "user"))
        if name in lexicon.scopes and (name not in lexicon.people or not attribute):
            return Identity(name, attribute or self._attribute(field, name))
        if noun and attribute:
            return self._by_name(field, usage, heading)
        if attribute:
            return self._by_context(field, attribute, usage, heading)
        return (
            self._by_lookup(text, heading)
            or self._by_journey(field, heading)
            or self._by_noun(field, usage, heading)
            or self._by_description(field)
        )

    def _by_name(self, field: Field, usage: Usage, heading: Heading) -> Identity | None:
        """`issue_id`, and `issue_number` where tools are about issues."""
        vocabulary, lexicon = self._vocabulary, self._lexicon
        noun, attribute = split_attribute(field.name, lexicon)
        entity = vocabulary.named_in(noun, heading)
        is_spoken = " ".join(noun) in vocabulary.spoken or entity in vocabulary.supplied
        if attribute in lexicon.opaque or usage.position(field) is not None:
            is_implied = noun[-1] not in lexicon.nouns(f"{field.name} {field.description[:200]}")
            if is_spoken and not is_implied and noun[-1] not in lexicon.wholes:
                return Identity(entity, attribute)
            return Identity(self._meant(field, attribute, usage, heading) or entity, attribute)
        if " ".join(noun) not in vocabulary.spoken and entity not in lexicon.keys:
            return None
        # Files are known by their paths, so a write's `filename` is what to call one.
        if heading.action not in (*READS, "delete") and lexicon.keys.get(entity) == "path":
            is_made = not heading.rest and not lexicon.files.isdisjoint(heading.words[-1:])
            is_opened = field is usage.fields[0] and usage.requires(field.at)
            is_opened &= not (is_made and heading.action == "create") and not usage.segments
            return Identity(entity, attribute) if attribute == "path" or is_opened else None
        is_sure = usage.requires(field.at) or is_position(field, usage, lexicon)
        # `update_build(build_number?)` has no other way to say which.
        is_own = entity == vocabulary.entity(heading.words) and attribute == "number"
        is_own = is_own and heading.action == "update" and not self._has_id(usage, noun)
        if is_sure or is_own or entity in vocabulary.supplied:
            return Identity(entity, attribute)
        return None

    def _has_id(self, usage: Usage, noun: tuple[str, ...]) -> bool:
        names = (split_attribute(it.name, self._lexicon) for it in usage.fields)
        return bool(usage.segments) or any(it in ((noun, "id"), ((), "id")) for it in names)

    def _meant(self, field: Field, attribute: str, usage: Usage, heading: Heading) -> str | None:
        """The entity behind a noun that no tool is about, as with `resource_id`."""
        vocabulary, lexicon = self._vocabulary, self._lexicon
        name = lexicon.nouns(field.name)
        if usage.mode and name[0] in lexicon.wholes:
            words = heading.words[:-1] if heading.action == "list" else heading.words
            ends = (vocabulary.entity(words[:end]) for end in range(len(words), 0, -1))
            return next((entity for entity in ends if entity in vocabulary.supplied), None)
        # "The version ID of the policy" is no policy's id.
        if name[1:] and " ".join(name) in " ".join(lexicon.nouns(field.description[:200])):
            return None
        said = described(field.description, vocabulary.supplied, vocabulary)
        if not said or said.attribute != attribute:
            return None
        subject = vocabulary.entity(heading.words)
        return subject if subject.endswith(f" {said.entity}") else said.entity

    def _by_context(
        self, field: Field, attribute: str, usage: Usage, heading: Heading
    ) -> Identity | None:
        """A bare `id` or `name` belongs to its URL segment, its description, or the tool."""
        vocabulary, lexicon = self._vocabulary, self._lexicon
        if position := usage.position(field):
            noun = collection_before(usage, position, lexicon)
            # The step before it may be a deed or a view: `/monitoring/register/{id}`.
            is_collection = lexicon.is_many(lexicon.written(usage.segments[position - 1]))
            said = described(field.description, self._entities, vocabulary, opening=3)
            if said and not is_collection and said.entity not in " ".join(noun):
                return Identity(said.entity, attribute)
            return Identity(vocabulary.entity(noun), attribute) if noun else None
        if field.name == "uid" and heading.action == "list":
            return None  # As a filter, it is as often a user's id.
        sure = attribute in ("id", "arn", "uri")
        if not sure and not self._picks_by(field, attribute, usage, heading):
            return None
        title = str(field.node.keywords.get("title", ""))
        said = described(field.description, self._entities, vocabulary) or described(
            title, self._entities, vocabulary
        )
        holder = vocabulary.known(lexicon.nouns(field.holder))
        subject = vocabulary.entity(heading.words)
        first = lexicon.nouns(field.name)[0]
        if said:
            entity = subject if subject.endswith(said.entity) else said.entity
        elif lexicon.is_qualifier(first) and first not in lexicon.neighbours:
            entity = "file" if attribute == "path" else ""
        elif attribute == "uri" and not holder:
            entity = self._first_mentioned(field.description)
        elif not lexicon.wraps(field.holder):
            entity = holder or ""
        elif attribute == "path":
            kinds = (word for word in heading.words if lexicon.keys.get(word) == "path")
            entity = "directory" if heading.action == "list" else next(kinds, "file")
        else:
            named = (name for name, _ in mentions(heading.words, vocabulary.keyed))
            entity = vocabulary.known(heading.words) or next(named, subject)
        if entity == subject and heading.plural and self._is_holder(field, usage, heading):
            words = (*heading.words, *lexicon.nouns(lexicon.sentence(usage.description)))
            others = (it for it, _ in mentions(words, vocabulary.keyed) if it != subject)
            entity = next(others, entity)
        return Identity(entity, attribute) if entity else None

    @staticmethod
    def _is_holder(field: Field, usage: Usage, heading: Heading) -> bool:
        """The one id that a list needs is of the record that holds the list."""
        is_one = field.at.count("/") == 1 and not field.name.endswith("s")
        return heading.action in ("list", "get") and is_one and usage.requires(field.at)

    def _picks_by(self, field: Field, attribute: str, usage: Usage, heading: Heading) -> bool:
        """Is a bare `name` or `key` how the call picks its record, and not a value or a filter?"""
        if field.holder or not usage.requires(field.at) or "by" in heading.rest:
            return False
        if attribute == "path":
            return not usage.segments
        if self._lexicon.patterns["makes_new"].match(usage.tool.description):
            return False
        if attribute in ("code", "token") or heading.action in ("list", "compute", "create"):
            return False
        subject = self._vocabulary.entity(heading.words)
        others = (split_attribute(it.name, self._lexicon) for it in usage.fields if it != field)
        has_key = any(
            kind and " ".join(noun) in ("", subject) for noun, kind in others if kind != attribute
        )
        named = any(mentions(heading.words, self._entities)) or subject in self._lexicon.keys
        return not has_key and not usage.segments and (named or heading.action == "delete")

    def _by_lookup(self, text: str, heading: Heading) -> Identity | None:
        if heading.action not in READS:
            return None
        return next((it for it, taken in self._lookups.items() if taken.search(text)), None)

    def _by_journey(self, field: Field, heading: Heading) -> Identity | None:
        """Where a flight is from is an airport, if some tool supplies airports."""
        lexicon = self._lexicon
        if lexicon.nouns(field.name)[-1:] and lexicon.nouns(field.name)[-1] in lexicon.ends:
            for word in heading.words:
                if (stop := lexicon.journeys.get(word, "")) in self._vocabulary.spoken:
                    return Identity(stop, self._attribute(field, stop))
        return None

    def _by_noun(self, field: Field, usage: Usage, heading: Heading) -> Identity | None:
        """A parameter that is called after an entity: `branch`, `labels`, `customer`."""
        vocabulary, lexicon = self._vocabulary, self._lexicon
        noun, _ = split_attribute(field.name, lexicon)
        if not noun:
            return None
        entity = vocabulary.named_in(noun, heading)
        if position := usage.position(field):
            picked = collection_before(usage, position, lexicon)
            if entity not in vocabulary.supplied and vocabulary.entity(picked) != entity:
                return None
        elif (
            noun[-1] in lexicon.plain
            or len(noun) > len(entity.split())
            or (entity not in vocabulary.supplied and " ".join(noun) not in vocabulary.keyed)
            or (field.node.type != "string" and not field.is_item and _is_count(field, lexicon))
        ):
            return None
        elif entity not in vocabulary.keyed and entity not in lexicon.keys:
            said = described(field.description, {entity}, vocabulary)
            if not said and not usage.requires(field.at):
                return None
        return Identity(entity, self._attribute(field, entity))

    def _by_description(self, field: Field) -> Identity | None:
        """As in "the name of the entity where it starts", or "branch to merge into"."""
        lexicon, supplied = self._lexicon, self._vocabulary.supplied
        noun = "".join(lexicon.nouns(field.name)[-1:])
        words = lexicon.unqualified(lexicon.nouns(lexicon.sentence(field.description)))
        if said := described(" ".join(words), supplied, self._vocabulary, opening=1):
            is_count = words[0] == "number"
            is_part = f"{said.entity} {noun}" in " ".join(words) and noun not in lexicon.attributes
            is_text = noun in lexicon.plain and said.attribute != "id"
            return None if is_count or is_part or is_text else said
        if words[1:] and words[0] in lexicon.keys and words[0] in supplied:
            is_head = words[1] in lexicon.prepositions or words[1].endswith("ing")
            if is_head and noun not in lexicon.plain:
                return Identity(words[0], lexicon.keys[words[0]])
        return None

    def _attribute(self, field: Field, entity: str) -> str:
        lexicon = self._lexicon
        words = lexicon.nouns(lexicon.sentence(field.description))[:_OPENING]
        said = next((lexicon.attributes[word] for word in words if word in lexicon.attributes), "")
        if field.node.type in ("integer", "number"):
            return said if said == "number" else "id"
        if not said and field.node.keywords.get("format"):
            return "id"
        if entity in lexicon.keys and said != "id":
            return lexicon.keys[entity]
        return said or "name"

    def _first_mentioned(self, description: str) -> str:
        words = self._lexicon.nouns(description[:200])
        return next((entity for entity, _ in mentions(words, self._vocabulary.keyed)), "")

    def _is_new(self, field: Field, identity: Identity, usage: Usage, heading: Heading) -> bool:
        """Does the caller choose this value, for a record that the call makes or renames?"""
        lexicon = self._lexicon
        words = lexicon.nouns(field.name)
        is_own = identity.entity == self._vocabulary.entity(heading.words)
        is_name = identity.attribute not in lexicon.opaque
        is_chosen = lexicon.patterns["chosen"].search(lexicon.sentence(field.description))
        if is_name and (words[0] == "new" or (is_chosen and (is_own or identity.entity == "file"))):
            return True
        refers = lexicon.is_qualifier(words[0]) or words[-1] in lexicon.people
        if not is_own or refers or heading.verb in lexicon.makes:
            return False
        position = usage.position(field)
        if position is not None and (not is_name or position < len(usage.segments) - 1):
            return False
        if heading.action == "update" and usage.segments and position is None:
            # The URL picks the record, and the body holds its new values.
            return not field.is_item and (is_name or "{" in usage.segments[-1])
        if heading.action == "create":
            said = lexicon.nouns(lexicon.sentence(field.description))
            is_named = heading.verb == "create" and heading.words == words[:-1] and not heading.rest
            is_named &= not field.holder and lexicon.neighbours.isdisjoint(said)
            return is_name or is_named or len(words) == 1 or not usage.requires(field.at)
        # `add_user` makes one, while `add_user_to_group` and `add_team_user` take one.
        alone = not heading.rest and len(heading.words) == len(identity.entity.split())
        makes = (
            heading.verb in lexicon.may_create
            and alone
            and usage.method != "PUT"
            and not field.is_item
        )
        return makes and (identity.attribute in ("name", "key") or not usage.requires(field.at))


def described(
    text: str, entities: Container[str], vocabulary: Vocabulary, opening: int = _OPENING
) -> Identity | None:
    """What a description's opening says a value is: "issue number", "the ID of the issue"."""
    lexicon = vocabulary.lexicon
    words = lexicon.nouns(lexicon.sentence(text))
    spans = {end - len(name.split()): end for name, end in mentions(words, entities)}
    for start, end in spans.items():
        # "An issue comment" is a comment, and of "a track or episode URI" we take the first.
        while end in spans:
            end = spans[end]
        entity = vocabulary.entity(words[start:end])
        after = words[end : end + (_OPENING if words[end : end + 1] == ("or",) else 1)]
        before = [word for word in words[:start] if not lexicon.is_qualifier(word)]
        if 1 < len(before) <= opening + 1 and before[-1] in ("of", "for"):
            after = (before[-2], *after)
        elif start >= opening:
            break
        if attribute := next(filter(None, map(lexicon.attributes.get, after)), None):
            return Identity(entity, attribute)
    return None


def finds(usage: Usage, pattern: str) -> bool:
    return _says(pattern, f"{usage.tool.name} {usage.description}")


@lru_cache(maxsize=1024)
def _says(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.I))


def is_position(field: Field, usage: Usage, lexicon: Lexicon) -> bool:
    """A paragraph's index is counted by the user, and is no id for a result to give."""
    is_counted = not lexicon.positions.isdisjoint(lexicon.written(field.name)[-1:])
    return is_counted and not usage.segments


def _is_account(field: Field, usage: Usage, lexicon: Lexicon) -> bool:
    """Is an `owner` whose repository or URL this is, and no person in charge of the record?"""
    others = {word for it in usage.parameters if it != field.name for word in lexicon.nouns(it)}
    is_bare = usage.requires(field.at) and len(lexicon.nouns(field.name)) == 1
    said = lexicon.nouns(field.description[:200])
    return is_bare or not (lexicon.scopes - lexicon.people).isdisjoint({*others, *said})


def _is_count(field: Field, lexicon: Lexicon) -> bool:
    return lexicon.inflection.is_plural(lexicon.written(field.name)[-1])
