"""What an assumed result shows beside its keys, under names from the tools' own words."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import islice

from agent_seer.jsondata import JsonObject, parent
from agent_seer.model.behaviour import GUESSED, KIND, ROWS, Behaviour
from agent_seer.profile.concepts import Clues
from agent_seer.profile.described import described_fields, is_by_day
from agent_seer.profile.envelopes import object_of
from agent_seer.profile.fields import MOMENT, Fields
from agent_seer.profile.headings import Heading, part_of
from agent_seer.profile.lexicon import Stems, plain
from agent_seer.profile.usage import Field, Usage

_MOST_WRITTEN = 6
_KEPT = ("enum", "format", "pattern", "minimum", "maximum", "examples", "x-date-format")
LABELS = frozenset(("name", "title", "subject"))
_NAME = {"type": "string", GUESSED: True}
_FIGURE = {"type": "integer", KIND: "measure"}
_NORMAL = {"enum": ["normal"]}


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
        duty = "".join(self._fields.matches("duties", field.name)[:1])
        is_idle = duty in ("option", "shown", "old", "new")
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

    def is_series(
        self, usage: Usage, heading: Heading, behaviour: Behaviour, *, is_taken: bool
    ) -> bool:
        """Does a list hold readings, one after another, and no records with names?

        `is_taken` says that some tool takes a record of its entity.
        """
        entity, described = behaviour.entity or "", self._described(usage, behaviour)
        if is_taken:  # The history of one order is no list of orders.
            return self._is_timed(heading) and any(
                it.entity == entity for it in behaviour.identifiers.values()
            )
        sorts = filter(None, map(self._fields.sort_of, heading.noun))
        is_kept = self._written[entity] or entity.rpartition(" ")[2] in self._typical
        is_nameless = described and not any(it.endswith((*LABELS, "status")) for it in described)
        return any(not it.generic for it in sorts) or bool(
            not is_kept and (self._is_timed(heading) or is_nameless)
        )

    def of(
        self,
        usage: Usage,
        heading: Heading,
        behaviour: Behaviour,
        keys: Collection[str],
        *,
        is_series: bool,
    ) -> tuple[JsonObject, JsonObject]:
        """The fields that it always shows, and those that it does if they can be filled.

        `keys` are the attributes by which it names its own record.
        """
        entity, action = behaviour.entity or "", behaviour.action
        if behaviour.effect != "read":
            # A new record has only what it was given.
            made = {"status": self._status(entity), "created_at": MOMENT} if keys else {}
            return {name: it for name, it in made.items() if it}, {}
        described = self._described(usage, behaviour)
        if is_series:
            return self._reading(usage, heading, entity, described), {}
        if action == "get" and (
            self._is_timed(heading) or (self._is_many(usage, heading) and not keys)
        ):
            return self._series(usage, heading, entity, described), {}
        is_whole = (
            action == "get"
            and behaviour.key in behaviour.identifiers
            and not part_of(heading, entity)
        )
        if not (keys or is_whole or action == "list"):
            return self._of_fact(usage, heading, entity, described), {}
        shown, optional = self._of_record(entity, described, has_label=not LABELS.isdisjoint(keys))
        return {name: it for name, it in shown.items() if name not in keys}, optional

    def _described(self, usage: Usage, behaviour: Behaviour) -> JsonObject:
        found = described_fields(usage, behaviour.entity or "", self._fields)
        # Where a list's description names the list itself, that and its count are not in its rows.
        outer = [name for name, it in found.items() if it.get("type") == "array"]
        outer += [name for name in found if outer and name.endswith(("count", "total"))]
        dropped = {*self._tools.intersection(found), *(outer if behaviour.action == "list" else ())}
        return {name: it for name, it in found.items() if name not in dropped}

    def _is_timed(self, heading: Heading) -> bool:
        return bool(self._lexicon.says("over_time", " ".join(heading.words)))

    def _is_many(self, usage: Usage, heading: Heading) -> bool:
        limits = (
            it
            for it in usage.parameters
            if it == "limit" or "limit" in self._fields.matches("duties", it)
        )
        sort = self._fields.sort_of("".join(heading.noun[-1:]))
        return (self._lexicon.is_many(heading.words) or any(limits)) and not (sort and sort.generic)

    def _series(
        self, usage: Usage, heading: Heading, entity: str, described: JsonObject
    ) -> JsonObject:
        """Where the description names the list, the other fields that it names stand beside it."""
        lists = [name for name, it in described.items() if it.get("type") == "array"]
        beside = {name: it for name, it in described.items() if lists and name not in lists}
        name = [*lists, "_".join(heading.words[-1:]) or "items"][0]
        row = self._reading(usage, heading, entity, {} if lists else described)
        # The rows tell the times.
        beside = {key: it for key, it in beside.items() if "format" not in it}
        return {name: {"type": "array", "items": object_of(row), ROWS: True}, **beside}

    def _reading(
        self, usage: Usage, heading: Heading, entity: str, described: JsonObject
    ) -> JsonObject:
        """One row of a series."""
        fields = self._of_fact(usage, heading, entity, described, is_row=True)
        moments = {name: it for name, it in fields.items() if "format" in it}
        if all(name in moments or name.endswith("_id") for name in fields):
            return {"date": MOMENT, **self._of_fact(usage, heading, entity, {}, is_row=True)}
        return fields if moments else {"date": MOMENT, **fields}

    def _status(self, entity: str) -> JsonObject | None:
        typical = self._typical.get(entity.rpartition(" ")[2], ())
        return self._written[entity].get("status") or (
            {"type": "string"} if "status" in typical else None
        )

    def _of_record(
        self, entity: str, described: JsonObject, *, has_label: bool
    ) -> tuple[JsonObject, JsonObject]:
        written = self._written[entity]
        usual = ["content"] if "content" in written else ["name", "status"]
        names = [*self._typical.get(entity.rpartition(" ")[2], usual), *written.keys() & {"status"}]
        if has_label or not LABELS.isdisjoint(described):
            names = [it for it in names if it not in LABELS]
        shown = {
            it: _NAME if it in LABELS else written.get(it) or self._fields.schema_for(it)
            for it in names
        }
        # One of unknown meaning would only be filler.
        said = {
            name: written.get(name) or it
            for name, it in described.items()
            if not (has_label and name in LABELS)
        }
        shown |= {name: it for name, it in said.items() if it and GUESSED not in it}
        optional = [
            it for it in written.items() if not (it[0] in shown or it[0].endswith(tuple(LABELS)))
        ]
        return {**shown, "created_at": MOMENT}, dict(optional[:_MOST_WRITTEN])

    def _of_fact(
        self,
        usage: Usage,
        heading: Heading,
        entity: str,
        described: JsonObject,
        *,
        is_row: bool = False,
    ) -> JsonObject:
        """The thing that a read asks for, where that is no record of its own."""
        part = part_of(heading, entity) or heading.noun or heading.words or ("result",)
        thing, written = self._fields.name("_".join(part), ""), self._written[entity]
        own = written.get(thing) or self._fields.schema_for(thing) or self._measure(part)
        # A text about the figures could only contradict them.
        is_text = self._fields.concepts[own.get(KIND, "")].generic
        if usual := {
            it: self._fields.schema_for(it)
            for it in self._typical.get(part[-1]) or self._typical.get(part[0] * bool(own), ())
        }:
            return usual | {name: it for name, it in described.items() if GUESSED not in it}
        if own and not (is_text and described):
            return {thing: own, **described}
        if described or (written and part == heading.noun and not is_row):
            return described or dict([*written.items()][:_MOST_WRITTEN])
        if heading.verb == "check" or "check" in heading.family:
            return {thing: {"const": True}}
        if spoken := self._spoken_of(usage):
            return spoken
        if is_row:
            return {"value": _FIGURE, "status": _NORMAL}
        if heading.action.value == "compute":
            return {thing: _FIGURE}
        neutral: JsonObject = {"name": _NAME, "status": {"type": "string"}, "value": _FIGURE}
        if is_by_day(usage, self._fields):
            neutral = {
                **dict.fromkeys(("average", "minimum", "maximum"), _FIGURE),
                "status": _NORMAL,
            }
        return {thing: {**object_of(neutral), "additionalProperties": False, GUESSED: True}}

    def _spoken_of(self, usage: Usage) -> JsonObject:
        """Where the name tells nothing, the last telling noun of the first sentence."""
        lexicon = self._lexicon
        words = lexicon.before_preposition(lexicon.nouns(lexicon.first_sentence(usage.description)))
        known = (
            (it, self._fields.sort_of(it) and self._fields.schema_for(it))
            for it in reversed(words[1:])
            if it.isascii()
        )
        return dict(islice(((name, it) for name, it in known if it), 1))

    def _measure(self, words: Stems) -> JsonObject:
        """The schema for the last of the words that only results have a concept for."""
        return next(
            (self._fields.schema_for(it) for it in reversed(words) if self._fields.sort_of(it)), {}
        )
