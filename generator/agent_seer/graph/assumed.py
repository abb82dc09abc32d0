"""The least that a tool must return, for those that don't say."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from agent_seer.graph.envelopes import Envelope, object_of
from agent_seer.graph.heading import Heading
from agent_seer.graph.identifiers import TOKEN, finds
from agent_seer.graph.lexicon import mentions
from agent_seer.graph.results import cursor_parameters
from agent_seer.graph.usage import Field, Usage
from agent_seer.graph.vocabulary import Vocabulary
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.behaviour import Behaviour, Identity, Provided
from agent_seer.words import split_name

_TOOL_NAME = re.compile(r"[A-Za-z]\w*(?:[_.-]\w+|[a-z][A-Z]\w*)")
_COPIED = ("pattern", "format", "minimum", "maximum", "minLength", "maxLength", "examples")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_STRING = {"type": "string"}


class Assumptions:
    def __init__(
        self,
        behaviours: Mapping[Usage, Behaviour],
        wanted: Mapping[str, Mapping[str, Field]],
        vocabulary: Vocabulary,
    ) -> None:
        self._wanted = wanted
        self._vocabulary = vocabulary
        self._lexicon = vocabulary.lexicon
        #: What parameters say that the result of a tool, or a record of an entity, holds.
        self._from_tool: dict[str, dict[Identity, None]] = defaultdict(dict)
        self._from_entity: dict[str, dict[Identity, bool]] = defaultdict(dict)
        #: For each type that an identity is taken as, one such parameter and its tools' words.
        self._takers: dict[Identity, dict[str, tuple[Field, set[str]]]] = defaultdict(dict)
        #: The last words of the parameters with which each entity's records are made or changed.
        self._written: dict[str, set[str]] = defaultdict(set)
        for usage, behaviour in behaviours.items():
            if behaviour.action in ("create", "update") and behaviour.entity:
                names = (it.name for it in usage.fields if it.at not in behaviour.identifiers)
                self._written[behaviour.entity].update(
                    split_name(it)[-1] for it in names if split_name(it)
                )
            for field in usage.fields:
                if identity := behaviour.identifiers.get(field.at):
                    kind = "integer" if field.node.type in ("integer", "number") else "string"
                    _, words = self._takers[identity].setdefault(kind, (field, set()))
                    words.update(self._lexicon.nouns(usage.full_name))
                    self._note_sources(field, identity, behaviour)

    def _note_sources(self, field: Field, identity: Identity, behaviour: Behaviour) -> None:
        for name in tools_named(field.description):
            self._from_tool[name][identity] = None
        if said := self._lexicon.patterns["source"].search(field.description):
            for entity, _ in mentions(self._lexicon.nouns(said[1]), self._wanted):
                self._from_entity[entity].setdefault(identity, False)
        # Items that a call picks out of an order, and that no tool lists, are in the order.
        unlisted = identity.entity not in self._vocabulary.supplied
        if field.is_item and unlisted and behaviour.entity and behaviour.key:
            self._from_entity[behaviour.entity][identity] = True

    def result(
        self, usage: Usage, heading: Heading, behaviour: Behaviour, envelope: Envelope
    ) -> tuple[JsonObject | None, tuple[Provided, ...]]:
        """The assumed schema, and its fields that name records."""
        entity = behaviour.entity or ""
        fields: JsonObject = {}
        provides: list[Provided] = []
        listed = behaviour.action == "list"
        if envelope.is_list and not listed:
            return None, ()
        at = envelope.at + ("/*" if envelope.is_list else "/items/*" * listed)
        if self._gives_records(heading, behaviour):
            for attribute in self._wanted.get(entity) or ("id",):
                name = self._name(Identity(entity, attribute), own=True)
                fields[name] = self._schema(Identity(entity, attribute), usage)
                provides.append(Provided(f"{at}/{name}", entity, attribute, own=True))
            fields |= self._label(entity, provides, listed=listed)
        given = {Identity(it.entity, it.attribute) for it in provides}
        for identity, many in self._held(usage, behaviour, is_whole=bool(provides)):
            if identity not in given:
                given.add(identity)
                name, schema = self._name(identity, own=False), self._schema(identity, usage)
                many = many and not listed
                name = self._lexicon.inflection.plural(name) if many else name
                fields[name] = {"type": "array", "items": schema} if many else schema
                provides.append(Provided(f"{at}/{name}{'/*' * many}", *identity, own=False))
        if listed and fields:
            fields = {"items": {"type": "array", "items": object_of(fields)}}
        if envelope.is_list:
            return (envelope.around(fields["items"]) if fields else None), tuple(provides)
        if cursor_parameters(usage, self._lexicon):
            fields["next_cursor"] = _STRING
        return (envelope.around(object_of(fields)) if fields else None), tuple(provides)

    def _gives_records(self, heading: Heading, behaviour: Behaviour) -> bool:
        entity = behaviour.entity
        if not entity or entity in self._lexicon.lookups or heading.verb in self._lexicon.summing:
            return False
        if behaviour.action == "list":
            # `list_directory` lists what one holds, and we don't know what that is.
            is_given = any(it.entity == entity for it in behaviour.identifiers.values())
            if is_given and heading.words[-1:] and heading.words[-1] in self._lexicon.read_nouns:
                return False
            is_record = entity in self._wanted or entity not in self._lexicon.read_nouns
            return is_record and (heading.plural or not heading.words or not is_given)
        if behaviour.action == "create":
            return True
        # `get_issue_diff` gives a fact about the record, which we know nothing of.
        is_record = bool(heading.words) and self._vocabulary.entity(heading.words) in ("", entity)
        return behaviour.action == "get" and entity in self._wanted and is_record

    def _label(self, entity: str, keys: list[Provided], *, listed: bool) -> JsonObject:
        """What lets a person pick the record out, apart from its key."""
        labels = self._lexicon.labels
        label = (
            labels.get(entity)
            or labels.get(entity.rpartition(" ")[2])
            or self._written_label(entity)
        )
        is_named = any(key.attribute in ("name", "path") for key in keys)
        fields: JsonObject = {} if is_named or not label else {label: _STRING}
        if listed or is_named:
            fields["created_at"] = {"type": "string", "format": "date-time"}
        return fields

    def _written_label(self, entity: str) -> str:
        """A record that is made with no name has none."""
        if written := self._written.get(entity):
            return next((it for it in self._lexicon.names if it in written), "")
        return "" if entity.rpartition(" ")[2] in self._lexicon.nameless else "name"

    def _held(
        self, usage: Usage, behaviour: Behaviour, *, is_whole: bool
    ) -> Iterator[tuple[Identity, bool]]:
        """The other records that a result names, and whether it names several of each."""
        lexicon, entity = self._lexicon, behaviour.entity or ""
        if behaviour.action == "login" and TOKEN.entity in self._wanted:
            yield TOKEN, False
        if behaviour.action == "delete":
            return
        if not usage.tool.modes:
            yield from ((identity, False) for identity in self._from_tool.get(usage.tool.name, ()))
        if behaviour.effect != "read":
            return
        is_detail = behaviour.action == "get" and behaviour.key is not None
        for name, lookup in lexicon.lookups.items():
            held = is_detail and entity in lookup.get("held_by", ())
            if name in self._wanted and (held or finds(usage, lookup["found"])):
                yield Identity(name, lookup["attribute"]), False
        yield from self._described(usage, behaviour)
        if is_detail:
            yield from self._from_entity.get(entity, {}).items()
            others = (name for name in lexicon.holds.get(entity, ()) if name in self._wanted)
            keys = (self._key(name) for name in others if is_whole)
            yield from ((it, False) for it in keys if it.attribute == "id")

    def _described(self, usage: Usage, behaviour: Behaviour) -> Iterator[tuple[Identity, bool]]:
        """ "Gets a user, including their orders", "Lists the name and product id of ..."."""
        lexicon = self._lexicon
        sentence = lexicon.sentence(usage.description)
        taken = {it.entity for it in behaviour.identifiers.values()} | lexicon.scopes
        words = lexicon.nouns(sentence)
        for entity, end in mentions(words, self._wanted):
            if entity not in taken and words[end : end + 1] == ("id",):
                yield self._key(entity), False
        if behaviour.action == "get" and (held := lexicon.patterns["holding"].search(sentence)):
            for entity, _ in mentions(lexicon.nouns(held[1]), self._wanted):
                if entity not in taken and entity != behaviour.entity:
                    yield self._key(entity), lexicon.inflection.plural(entity) in held[1].lower()

    def _key(self, entity: str) -> Identity:
        return Identity(entity, next(iter(self._wanted[entity])))

    def _name(self, identity: Identity, *, own: bool) -> str:
        entity, attribute = identity
        if entity.endswith(attribute):
            return entity.replace(" ", "_")
        if own and attribute not in ("id", "number", "key", "code"):
            return attribute
        return f"{entity} {attribute}".replace(" ", "_")

    def _schema(self, identity: Identity, usage: Usage) -> JsonObject:
        """That of the nearest parameter which takes the value, so that the value will fit it."""
        takers, ours = self._takers.get(identity), self._lexicon.nouns(usage.full_name)
        if not takers:
            return dict(_STRING)
        kind = max(sorted(takers), key=lambda kind: len(takers[kind][1].intersection(ours)))
        keywords = takers[kind][0].node.keywords
        copied = () if "x-separator" in keywords else _COPIED
        return {"type": kind, **{key: keywords[key] for key in copied if key in keywords}}


@lru_cache(maxsize=1024)
def tools_named(description: str) -> Sequence[str]:
    """The words of a description that look like the names of tools."""
    return _TOOL_NAME.findall(description)


def schema_of(response: Json) -> JsonObject:
    """The schema of a pasted response, with its values as examples."""
    return _schema_of_all([response])


def _schema_of_all(values: list[Json]) -> JsonObject:
    values = [value for value in values if value is not None]
    if not values:
        return {"type": "null"}
    kind = float if {type(value) for value in values} == {int, float} else type(values[0])
    alike = [
        value for value in values if type(value) is kind or (kind, type(value)) == (float, int)
    ]
    if kind is dict:
        names = dict.fromkeys(name for value in alike for name in value)
        fields = {name: _schema_of_all([it[name] for it in alike if name in it]) for name in names}
        return {**object_of(fields), "required": [n for n in names if all(n in it for it in alike)]}
    if kind is list:
        items = [item for value in alike for item in value]
        return {"type": "array", **({"items": _schema_of_all(items)} if items else {"maxItems": 0})}
    return {"type": _TYPES[kind], "examples": list(dict.fromkeys(alike))}
