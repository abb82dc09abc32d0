"""The least that a tool must return, for those that don't say."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.profile import Fact
from agent_seer.profile.envelopes import Envelope, object_of
from agent_seer.profile.headings import Heading
from agent_seer.profile.identities import TOKEN, Entities
from agent_seer.profile.results import Given, Wanted, cursors
from agent_seer.profile.usage import Usage

_COPIED = ("pattern", "format", "minimum", "maximum", "minLength", "maxLength", "examples")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}
_LABELS = ("name", "title", "subject")
_STRING = {"type": "string"}


def words_in(description: str) -> list[str]:
    """Those that could be the names of tools."""
    return re.findall(r"[A-Za-z]\w*(?:[_.-]\w+|[a-z][A-Z]\w*)+", description[:1000], re.ASCII)


class Assumptions:
    def __init__(
        self, behaviours: Mapping[Usage, Behaviour], wanted: Wanted, entities: Entities
    ) -> None:
        self._wanted, self._entities, self._lexicon = wanted, entities, entities.lexicon
        #: What parameters say that a tool gives.
        self._named: dict[str, dict[Identity, str]] = defaultdict(dict)
        #: The other records that each entity's are written with, and so may point to.
        self._foreign: dict[str | None, dict[Identity, None]] = defaultdict(dict)
        self._labels: dict[str | None, str] = {}
        for usage, behaviour in behaviours.items():
            for field in usage.fields:
                identity = behaviour.identifiers.get(field.at)
                for name in words_in(field.description) if identity else ():
                    self._named[name][identity or TOKEN] = field.description
                last = "".join(self._lexicon.nouns(field.name)[-1:])
                is_own = self._lexicon.keyed(field.name)[0] in ((), (last,), (behaviour.entity,))
                if identity and behaviour.effect != "read" and field.at not in behaviour.scope:
                    self._foreign[behaviour.entity][identity] = None
                elif behaviour.action in ("create", "update") and last in _LABELS and is_own:
                    self._labels.setdefault(behaviour.entity, last)

    def result(
        self, usage: Usage, heading: Heading, behaviour: Behaviour, envelope: Envelope
    ) -> tuple[JsonObject | None, list[Given]]:
        """The assumed schema, and its fields that name records."""
        listed = behaviour.action == "list"
        if envelope.is_list and not listed:
            return None, []
        at = envelope.at + ("/*" if envelope.is_list else "/items/*" * listed)
        fields: JsonObject = {}
        given: dict[Identity, Given] = {}
        own = list(self._own(heading, behaviour))
        for fact in (*own, *self._held(usage, behaviour, is_record=bool(own))):
            if fact.value not in given:
                name = _name(fact.value, own=fact in own)
                fields[name] = self._schema(fact.value)
                given[fact.value] = Given.of(f"{at}/{name}", fact, own=fact in own)
        if own and (label := self._labels.get(behaviour.entity)):
            fields.setdefault(label, _STRING)
        if own and listed:
            fields["created_at"] = {"type": "string", "format": "date-time"}
        if listed and fields:
            fields = {"items": {"type": "array", "items": object_of(fields)}}
        if envelope.is_list:
            return (envelope.around(fields["items"]) if fields else None), [*given.values()]
        if cursors(usage, None, self._lexicon):
            fields["next_cursor"] = _STRING
        return (envelope.around(object_of(fields)) if fields else None), [*given.values()]

    def _own(self, heading: Heading, behaviour: Behaviour) -> Iterator[Fact[Identity]]:
        """A tool that lists, makes or gets a record shows its keys."""
        entity = behaviour.entity or ""
        is_record = self._entities.of(heading.noun) == entity and entity in self._wanted
        if entity and (
            behaviour.action in ("list", "create") or (behaviour.action == "get" and is_record)
        ):
            for attribute in self._wanted.get(entity) or ("id",):
                yield Fact(Identity(entity, attribute), "inferred", "a record shows its keys")

    def _held(
        self, usage: Usage, behaviour: Behaviour, *, is_record: bool
    ) -> Iterator[Fact[Identity]]:
        """What else a result may name."""
        lexicon, entity = self._lexicon, behaviour.entity
        if behaviour.action == "login" and TOKEN.entity in self._wanted:
            yield Fact(TOKEN, "inferred", "logging in gives a token")
        if behaviour.action == "delete":
            return
        for identity, words in () if usage.tool.modes else self._named[usage.tool.name].items():
            yield Fact(identity, "inferred", "a parameter's description names the tool", words)
        if behaviour.effect != "read":
            return
        taken = {it.entity for it in behaviour.identifiers.values()} | {entity, TOKEN.entity}
        said = f" {' '.join(lexicon.nouns(lexicon.first_sentence(usage.description)))} "
        mentioned = [
            Identity(it, next(iter(self._wanted[it])))
            for it in dict.fromkeys(said.split())
            if it in self._wanted and it not in lexicon["scopes"]
        ]
        foreign = [it for it in self._foreign[entity] if is_record and it.attribute == "id"]
        for identity in (it for it in (*mentioned, *foreign) if it.entity not in taken):
            why = f"nothing says that {usage.tool.name} gives the {' '.join(identity)}"
            yield Fact(identity, "guessed", why)

    def _schema(self, identity: Identity) -> JsonObject:
        """That of a parameter which takes the value, so that the value will fit it."""
        taker = self._wanted.get(identity.entity, {}).get(identity.attribute)
        if taker is None:
            return dict(_STRING)
        keywords = taker.node.keywords
        copied = () if "x-separator" in keywords else _COPIED
        kind = "string" if taker.node.type == "string" else "integer"
        return {"type": kind, **{key: keywords[key] for key in copied if key in keywords}}


def _name(identity: Identity, *, own: bool) -> str:
    entity, attribute = identity
    if entity.endswith(attribute) or attribute == "value":
        return entity.replace(" ", "_")
    if own and attribute not in ("id", "number", "key", "code"):
        return attribute
    return f"{entity} {attribute}".replace(" ", "_")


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
