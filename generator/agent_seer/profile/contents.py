"""What an assumed result shows beside its keys, under names from the tools' own words."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import islice

from agent_seer.jsondata import JsonObject, parent
from agent_seer.model.behaviour import Behaviour
from agent_seer.profile.concepts import Clues
from agent_seer.profile.described import described_fields
from agent_seer.profile.envelopes import object_of
from agent_seer.profile.fields import KIND, Fields
from agent_seer.profile.headings import Heading, part_of
from agent_seer.profile.lexicon import Stems, plain
from agent_seer.profile.usage import Field, Usage
from agent_seer.words import split_name

#: In an assumed result: nothing says that the field is there, so no request speaks of it.
GUESSED = "x-guessed"
_MOST_DESCRIBED, _MOST_WRITTEN = 8, 6
_KEPT = ("enum", "format", "pattern", "minimum", "maximum", "examples", "x-date-format")
_LABELS = frozenset(("name", "title", "subject"))
_MOMENT = {"type": "string", "format": "date-time"}
_DAY = {"type": "string", "format": "date"}
_NAME = {"type": "string", GUESSED: True}
_NEUTRAL: JsonObject = {
    "value": {"type": "integer"},
    "status": {"enum": ["normal"]},
    "updated_at": _MOMENT,
}


class Contents:
    def __init__(self, behaviours: Mapping[Usage, Behaviour], fields: Fields) -> None:
        self._fields, self._lexicon = fields, fields.lexicon
        self._typical = {
            it: sort["has"] for sort in fields.rules["typical"].values() for it in sort["of"]
        }
        #: The fields that tools write to each entity's records, or filter them by.
        self._written: dict[str | None, dict[str, JsonObject]] = defaultdict(dict)
        self._tools = {usage.tool.name for usage in behaviours}
        for usage, it in sorted(behaviours.items(), key=lambda it: it[1].action != "create"):
            for field in usage.fields if it.action in ("create", "update", "list") else ():
                name = fields.name(field.name, it.entity or "", usage.parameters)
                if self._is_field(field, it) and (it.action != "list" or name == "status"):
                    self._written[it.entity].setdefault(name, self._copied(field))

    def _is_field(self, field: Field, behaviour: Behaviour) -> bool:
        is_outer = not parent(field.at) or (
            field.at.count("/") == 2 and self._lexicon.wraps(field.top)
        )
        kind = self._fields.concepts.of(Clues.of(field.name, field.node))
        is_secret = kind and (kind.value.env or kind.value.name == "password")
        is_plain = field.node.type in ("string", "integer", "number") and not field.is_item
        is_idle = self._fields.matches("duties", field.name)[:1] in (
            ["option"],
            ["shown"],
            ["old"],
            ["new"],
        )
        is_switch = self._lexicon.says("governing", field.name) and field.name != "type"
        return (
            is_outer
            and is_plain
            and not (is_secret or is_idle or is_switch or field.at in behaviour.identifiers)
        )

    def _copied(self, field: Field) -> JsonObject:
        keywords = field.node.keywords
        schema = {
            "type": field.node.type,
            **{key: keywords[key] for key in _KEPT if key in keywords},
        }
        if schema.pop("enum", None):  # Another tool may know of more.
            everything = self._fields.rules["everything"]
            schema["examples"] = [it for it in field.node.choices if it not in everything]
        elif field.description:
            schema["description"] = plain(field.description)[:160]
        return schema

    def of(
        self,
        usage: Usage,
        heading: Heading,
        behaviour: Behaviour,
        keys: Collection[str],
        *,
        is_taken: bool,
    ) -> tuple[JsonObject, JsonObject]:
        """The fields that it always shows, and those that it does if they can be filled.

        `keys` are the attributes by which it names its own record, and `is_taken` says that some
        tool takes such a record.
        """
        entity, action = behaviour.entity or "", behaviour.action
        if behaviour.effect != "read":
            # A new record has only what it was given.
            made = {"status": self._status(entity), "created_at": _MOMENT} if keys else {}
            return {name: it for name, it in made.items() if it}, {}
        described, part = self._described(usage, entity), part_of(heading, entity)
        is_whole = action == "get" and behaviour.key in behaviour.identifiers and not part
        is_kept = (
            is_taken or bool(self._written[entity]) or entity.rpartition(" ")[2] in self._typical
        )
        # Such a list holds readings, day by day, and no records with names.
        is_measured = any(
            not it.generic for it in filter(None, map(self._fields.sort_of, heading.noun))
        )
        is_named = any(
            split_name(it)[-1].endswith((*_LABELS, "status")) for it in described if split_name(it)
        )
        is_series = action == "list" and not is_taken
        is_series &= is_measured or bool(described and not (is_kept or is_named))
        if is_series:
            return {"date": _DAY, **self._of_fact(usage, heading, entity, described)}, {}
        if not (keys or is_whole or action == "list"):
            return self._of_fact(usage, heading, entity, described), {}
        shown, optional = self._of_record(entity, described, has_label=not _LABELS.isdisjoint(keys))
        return {name: it for name, it in shown.items() if name not in keys}, optional

    def _status(self, entity: str) -> JsonObject | None:
        typical = self._typical.get(entity.rpartition(" ")[2], ())
        return self._written[entity].get("status") or (
            {"type": "string"} if "status" in typical else None
        )

    def _of_record(
        self, entity: str, described: list[str], *, has_label: bool
    ) -> tuple[JsonObject, JsonObject]:
        written = self._written[entity]
        usual = ["content"] if "content" in written else ["name", "status"]
        names = [*self._typical.get(entity.rpartition(" ")[2], usual), *written.keys() & {"status"}]
        if has_label or not _LABELS.isdisjoint(described):
            names = [it for it in names if it not in _LABELS]
        shown = {
            it: _NAME if it in _LABELS else written.get(it) or self._schema(it) for it in names
        }
        # One of unknown meaning would only be filler.
        said = {it: written.get(it) or self._schema(it) for it in described}
        shown |= {
            name: it for name, it in said.items() if it and not (has_label and name in _LABELS)
        }
        optional = [it for it in written.items() if it[0] not in shown and it[0] not in _LABELS]
        return {**shown, "created_at": _MOMENT}, dict(optional[:_MOST_WRITTEN])

    def _of_fact(
        self, usage: Usage, heading: Heading, entity: str, described: list[str]
    ) -> JsonObject:
        """The thing that a read asks for, where that is no record of its own."""
        part = part_of(heading, entity) or heading.noun or heading.words or ("result",)
        thing, written = self._fields.name("_".join(part), ""), self._written[entity]
        fields = {it: self._schema(it) or {"type": "integer", GUESSED: True} for it in described}
        usual = {it: self._schema(it) for it in self._typical.get(part[-1], ())}
        own = written.get(thing) or self._schema(thing) or self._measure(part)
        is_many = self._lexicon.is_many(heading.words) and heading.action.value == "get"
        is_many |= heading.action.value == "get" and any(
            "limit" in self._fields.matches("duties", it) or it == "limit"
            for it in usage.parameters
        )
        if own and not usual:
            fields = {thing: own, **fields}
            is_many &= not self._fields.concepts[own.get(KIND, "")].generic
        elif usual or fields or (written and part == heading.noun):
            return usual | fields or dict([*written.items()][:_MOST_WRITTEN])
        elif heading.verb == "check" or "check" in heading.family:
            return {thing: {"const": True}}
        elif spoken := self._spoken_of(usage):
            fields = spoken
        elif is_many:
            fields = {"name": _NAME, "value": _NEUTRAL["value"], "status": _NEUTRAL["status"]}
        else:
            return {thing: {**object_of(_NEUTRAL), "additionalProperties": False, GUESSED: True}}
        rows = {
            "type": "array",
            "items": {**object_of({"date": _DAY, **fields}), "additionalProperties": False},
        }
        return {"history" if own else thing: rows} if is_many else fields

    def _spoken_of(self, usage: Usage) -> JsonObject:
        """Where the name tells nothing, the last telling noun of the first sentence."""
        lexicon = self._lexicon
        words = lexicon.before_preposition(lexicon.nouns(lexicon.first_sentence(usage.description)))
        known = (
            (it, self._fields.sort_of(it) and self._schema(it))
            for it in reversed(words[1:])
            if it.isascii()
        )
        return dict(islice(((name, it) for name, it in known if it), 1))

    def _measure(self, words: Stems) -> JsonObject:
        """The schema for the last of the words that only results have a concept for."""
        return next((self._schema(it) for it in reversed(words) if self._fields.sort_of(it)), {})

    def _schema(self, name: str) -> JsonObject:
        """Empty if nothing is known of such a field."""
        if sort := self._fields.sort_of(name):
            return {"type": sort.types[0], KIND: sort.name}
        concepts = self._fields.concepts
        found = concepts.of(Clues(name, None, domains=concepts.domains("file")))
        kind = found.value if found else None
        if kind and kind.days:
            return _MOMENT if kind.generic else _DAY
        if kind and kind.name == "file":
            return {"type": "string", KIND: "file"}
        if kind and not (kind.generic or kind.role):
            return {"type": kind.types[0]}
        return {"type": "string"} if split_name(name)[-1:] in (("status",), ("state",)) else {}

    def _described(self, usage: Usage, entity: str) -> list[str]:
        """Without those that only speak of the record as a whole, or of how the call went."""
        lexicon, fields = self._lexicon, self._fields
        names = (fields.name(it, entity) for it in described_fields(usage.description, lexicon))
        kept = (
            it
            if self._schema(it) == {} or fields.sort_of(it)
            else "_".join(lexicon.inflection.stems(it))
            for it in names
            if it not in self._tools and " ".join(lexicon.nouns(it)) not in ("id", entity)
            if it in ("status", "content")
            or not (lexicon.wraps(it) or lexicon["outcomes"].intersection(lexicon.nouns(it)[:1]))
        )
        return [*dict.fromkeys(kept)][:_MOST_DESCRIBED]
