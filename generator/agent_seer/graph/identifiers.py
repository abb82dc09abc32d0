"""Which parameters name records that must exist already."""

import re
from collections.abc import Container, Mapping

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
        noun, attribute = split_attribute(field.name, lexicon)
        name = " ".join(noun)
        if name in lexicon.foreign:
            return None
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
        if attribute in lexicon.opaque or usage.position(field) is not None:
            if " ".join(noun) in vocabulary.spoken or entity in vocabulary.supplied:
                return Identity(entity, attribute)
            return Identity(self._meant(field, attribute, usage, heading) or entity, attribute)
        if " ".join(noun) not in vocabulary.spoken and entity not in lexicon.keys:
            return None
        if usage.requires(field.at) or entity in vocabulary.supplied:
            return Identity(entity, attribute)
        return None

    def _meant(self, field: Field, attribute: str, usage: Usage, heading: Heading) -> str | None:
        """The entity behind a noun that no tool is about, as with `resource_id`."""
        if usage.mode and self._lexicon.nouns(field.name)[0] in self._lexicon.wholes:
            named = [entity for entity, _ in mentions(heading.words, self._entities)]
            named = named[:-1] if heading.action == "list" else named
            return self._vocabulary.entity(tuple(named[-1].split())) if named else None
        said = described(field.description, self._vocabulary.supplied, self._vocabulary)
        return said.entity if said and said.attribute == attribute else None

    def _by_context(
        self, field: Field, attribute: str, usage: Usage, heading: Heading
    ) -> Identity | None:
        """A bare `id` or `name` belongs to its URL segment, its description, or the tool."""
        vocabulary, lexicon = self._vocabulary, self._lexicon
        if position := usage.position(field):
            noun = collection_before(usage, position, lexicon)
            return Identity(vocabulary.entity(noun), attribute) if noun else None
        sure = attribute in lexicon.opaque or attribute == "uri"
        if not sure and not self._picks_by(field, attribute, usage, heading):
            return None
        title = str(field.node.keywords.get("title", ""))
        said = described(field.description, self._entities, vocabulary) or described(
            title, self._entities, vocabulary
        )
        holder = vocabulary.known(lexicon.nouns(field.holder))
        subject = vocabulary.entity(heading.words)
        if said and not subject.endswith(said.entity):
            entity = said.entity
        elif field.holder and lexicon.nouns(field.holder)[-1] not in lexicon.wrappers:
            entity = holder or ""
        elif attribute == "path":
            entity = subject if lexicon.keys.get(subject) == "path" else "file"
        else:
            named = (name for name, _ in mentions(heading.words, vocabulary.keyed))
            entity = vocabulary.known(heading.words) or next(named, subject)
        if attribute == "uri" and entity not in vocabulary.keyed:
            entity = self._first_mentioned(field.description)
        return Identity(entity, attribute) if entity else None

    def _picks_by(self, field: Field, attribute: str, usage: Usage, heading: Heading) -> bool:
        """Is a bare `name` or `key` how the call picks its record, and not a value or a filter?"""
        if field.holder or not usage.requires(field.at) or "by" in heading.rest:
            return False
        if attribute == "path":
            return not usage.segments
        if attribute in ("code", "token") or heading.action in ("list", "compute", "create"):
            return False
        subject = self._vocabulary.entity(heading.words)
        others = (split_attribute(it.name, self._lexicon) for it in usage.fields if it != field)
        has_key = any(
            kind and " ".join(noun) in ("", subject) for noun, kind in others if kind != attribute
        )
        named = any(mentions(heading.words, self._entities))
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
            or (len(noun) > len(entity.split()) and entity != "user")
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
        """ "The name of the entity where it starts", or "Branch to merge into"."""
        lexicon, supplied = self._lexicon, self._vocabulary.supplied
        if lexicon.plain.intersection(lexicon.nouns(field.name)[-1:]):
            return None
        words = lexicon.bare(lexicon.nouns(lexicon.sentence(field.description)))
        said = described(" ".join(words), supplied, self._vocabulary, opening=1)
        if said and (said.attribute != "number" or words[0] != "number"):
            return said
        if words[1:] and words[0] in lexicon.keys and words[0] in supplied:
            is_head = words[1] in lexicon.prepositions or words[1].endswith("ing")
            return Identity(words[0], lexicon.keys[words[0]]) if is_head else None
        return None

    def _attribute(self, field: Field, entity: str) -> str:
        lexicon = self._lexicon
        words = lexicon.nouns(lexicon.sentence(field.description))[:_OPENING]
        said = next((lexicon.attributes[word] for word in words if word in lexicon.attributes), "")
        if field.node.type in ("integer", "number"):
            return said if said == "number" else "id"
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
        if identity.attribute not in lexicon.opaque and (
            words[0] == "new"
            or lexicon.patterns["chosen"].search(lexicon.sentence(field.description))
            and identity.entity not in lexicon.scopes
            and identity.entity in (self._vocabulary.entity(heading.words), "file")
        ):
            return True
        makes = heading.action == "create" or (
            heading.action == "add"
            and not heading.rest
            and usage.method != "PUT"
            and (identity.attribute not in lexicon.opaque or not usage.requires(field.at))
            and len(heading.words) == len(identity.entity.split())
        )
        if not makes or identity.entity != self._vocabulary.entity(heading.words):
            return False
        in_path = usage.position(field)
        if in_path is not None:
            return in_path == len(usage.segments) - 1 and identity.attribute != "id"
        return not lexicon.is_qualifier(words[0])


def described(
    text: str, entities: Container[str], vocabulary: Vocabulary, opening: int = _OPENING
) -> Identity | None:
    """What a description's opening says a value is: "issue number", "the ID of the issue"."""
    lexicon = vocabulary.lexicon
    words = lexicon.nouns(lexicon.sentence(text))
    for name, end in mentions(words, entities):
        start = end - len(name.split())
        entity = vocabulary.entity(words[start:end])
        if start < opening and (attribute := lexicon.attributes.get("".join(words[end : end + 1]))):
            return Identity(entity, attribute)
        before = [word for word in words[:start] if not lexicon.is_qualifier(word)]
        if 1 < len(before) <= opening + 1 and before[-1] in ("of", "for"):
            attribute = lexicon.attributes.get(before[-2])
            return Identity(entity, attribute) if attribute else None
    return None


def finds(usage: Usage, pattern: str) -> bool:
    return bool(re.search(pattern, f"{usage.tool.name} {usage.description}", re.I))


def _is_count(field: Field, lexicon: Lexicon) -> bool:
    return lexicon.inflection.is_plural(lexicon.written(field.name)[-1])
