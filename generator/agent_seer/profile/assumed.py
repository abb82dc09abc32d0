"""What a tool returns, for those that don't say."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from agent_seer.jsondata import JsonObject
from agent_seer.model.behaviour import GUESSED, ROWS, Behaviour, Identity
from agent_seer.model.profile import Fact
from agent_seer.profile.contents import LABELS, Contents
from agent_seer.profile.envelopes import Envelope, object_of
from agent_seer.profile.fields import Fields
from agent_seer.profile.headings import Heading
from agent_seer.profile.identities import TOKEN, Entities
from agent_seer.profile.lexicon import code_names
from agent_seer.profile.parameters import Parameters
from agent_seer.profile.results import Given, Wanted, cursors
from agent_seer.profile.usage import Usage

_COPIED = ("pattern", "format", "minimum", "maximum", "minLength", "maxLength", "examples")
_STRING = {"type": "string"}


class Assumptions:
    def __init__(
        self, behaviours: Mapping[Usage, Behaviour], wanted: Wanted, entities: Entities
    ) -> None:
        self._wanted, self._entities, self._lexicon = wanted, entities, entities.lexicon
        self._contents = Contents(behaviours, Fields(Parameters(self._lexicon)))
        #: What parameters say that a tool gives.
        self._named: dict[str, dict[Identity, str]] = defaultdict(dict)
        #: The other records that each entity's are written with, and so may point to.
        self._foreign: dict[str | None, dict[Identity, None]] = defaultdict(dict)
        self._labels: dict[str | None, str] = {}
        for usage, behaviour in behaviours.items():
            for field in usage.fields:
                identity = behaviour.identifiers.get(field.at)
                if identity:
                    for name in code_names(field.description):
                        self._named[name][identity] = field.description
                last = "".join(self._lexicon.nouns(field.name)[-1:])
                is_own = self._lexicon.keyed(field.name)[0] in ((), (last,), (behaviour.entity,))
                if identity and behaviour.effect != "read" and field.at not in behaviour.scope:
                    self._foreign[behaviour.entity][identity] = None
                elif behaviour.action in ("create", "update") and last in LABELS and is_own:
                    self._labels.setdefault(behaviour.entity, last)

    def result(
        self, usage: Usage, heading: Heading, behaviour: Behaviour, envelope: Envelope
    ) -> tuple[JsonObject, list[Given]]:
        """The assumed schema, and its fields that name records."""
        listed = behaviour.action == "list"
        at = envelope.at + ("/*" if envelope.is_list else "/items/*" * listed)
        fields: JsonObject = {}
        #: Nothing speaks of these, so they are shown only where a task goes by them.
        unsaid: JsonObject = {}
        given: dict[Identity, Given] = {}
        is_series = listed and self._contents.is_series(
            usage, heading, behaviour, is_taken=behaviour.entity in self._wanted
        )
        own = [] if is_series else list(self._own(heading, behaviour))
        for fact in (*own, *self._held(usage, behaviour, is_record=bool(own))):
            if fact.value not in given:
                is_taken = fact.value.entity in self._wanted
                name = _name(fact.value, own=fact in own) if is_taken else fact.value.attribute
                fields[name] = self._schema(fact.value) if is_taken else {**_STRING, GUESSED: True}
                given[fact.value] = Given.of(f"{at}/{name}", fact, own=fact in own)
                if fact.is_guess and not fact.words:
                    unsaid[name] = {**fields.pop(name), GUESSED: True}
        keys = {it.value.attribute for it in own}
        if own and (label := self._labels.get(behaviour.entity)) and label not in keys:
            fields.setdefault(label, _STRING)
            keys.add(label)
        shown, optional = self._contents.of(usage, heading, behaviour, keys, is_series=is_series)
        if behaviour.action == "get" and heading.words[-1:] == ("id",):  # That is all it gives.
            shown, optional = {}, {}
        fields |= {name: it for name, it in shown.items() if name not in fields}
        record = object_of(fields, optional | unsaid)
        rows = {"type": "array", "items": record, **({ROWS: True} if is_series else {})}
        if envelope.is_list:
            return envelope.around(rows), [*given.values()]
        outer = {"items": rows, "total": {"type": "integer"}} if listed else {}
        if cursors(usage, None, self._lexicon):
            outer["next_cursor"] = {"type": ["string", "null"]}
        whole = object_of(outer) if listed else object_of(fields | outer, record["properties"])
        return envelope.around(whole), [*given.values()]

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
            yield Fact(identity, "guessed", why, identity.entity * (identity in mentioned))

    def _schema(self, identity: Identity) -> JsonObject:
        """That of a parameter which takes the value, so that the value will fit it."""
        taker = self._wanted.get(identity.entity, {}).get(identity.attribute)
        if taker is None:
            return dict(_STRING)
        keywords = taker.node.keywords
        copied = () if "x-separator" in keywords else _COPIED
        kind = "integer" if taker.node.type in ("integer", "number") else "string"
        return {"type": kind, **{key: keywords[key] for key in copied if key in keywords}}


def _name(identity: Identity, *, own: bool) -> str:
    entity, attribute = identity
    if entity.endswith(attribute) or attribute == "value":
        return entity.replace(" ", "_")
    if own and attribute not in ("id", "number", "key", "code"):
        return attribute
    return f"{entity} {attribute}".replace(" ", "_")
