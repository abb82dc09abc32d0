"""What an assumed result shows beside its keys, under names from the tools' own words."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import islice

from agent_seer.jsondata import JsonObject, parent
from agent_seer.model.behaviour import GUESSED, KIND, ROWS, Behaviour
from agent_seer.profile.concepts import Clues
from agent_seer.profile.described import described_fields
from agent_seer.profile.envelopes import object_of
from agent_seer.profile.fields import Fields
from agent_seer.profile.headings import Heading, part_of
from agent_seer.profile.lexicon import Stems, plain
from agent_seer.profile.usage import Field, Usage
from agent_seer.words import split_name

_MOST_DESCRIBED, _MOST_WRITTEN = 8, 6
_KEPT = ("enum", "format", "pattern", "minimum", "maximum", "examples", "x-date-format")
_LABELS = frozenset(("name", "title", "subject"))
_MOMENT = {"type": "string", "format": "date-time"}
_DAY = {"type": "string", "format": "date"}
_NAME = {"type": "string", GUESSED: True}
_FIGURE = {"type": "integer", KIND: "measure"}
_NUMBERS = ("integer", "number")
_NORMAL = {"enum": ["normal"]}


class Contents:
    def __init__(self, behaviours: Mapping[Usage, Behaviour], fields: Fields) -> None:
        self._fields, self._lexicon = fields, fields.lexicon
        self._typical = {
            it: sort["has"] for sort in fields.rules["typical"].values() for it in sort["of"]
        }
        #: The fields that tools write to each entity's records, or filter them by.
        self._written: dict[str | None, dict[str, JsonObject]] = defaultdict(dict)
        grammars = fields.lexicon.rules.section("grammar").values()
        self._glossary = [
            it for one in grammars for it in one.get("glossary", {}).items() if not it[1].isascii()
        ]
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
        is_keyed = action == "get" and behaviour.key in behaviour.identifiers
        is_timed = bool(self._lexicon.says("over_time", " ".join(heading.words)))
        noun = entity.rpartition(" ")[2]
        is_kept = is_taken or bool(self._written[entity]) or noun in self._typical
        # Such a list holds readings, day by day, and no records with names.
        is_measured = any(
            not it.generic for it in filter(None, map(self._fields.sort_of, heading.noun))
        )
        is_named = any(it.endswith((*_LABELS, "status")) for it in described)
        is_series = is_measured or (not is_kept and (is_timed or bool(described and not is_named)))
        if action == "list" and not is_taken and is_series:
            return self._reading(usage, heading, entity, described), {}
        if (
            action == "get"
            and (is_timed or self._is_many(usage, heading))
            and not (keys and not is_timed)
        ):
            return self._series(usage, heading, entity, described), {}
        if not (keys or (is_keyed and not part) or action == "list"):
            return self._of_fact(usage, heading, entity, described), {}
        shown, optional = self._of_record(entity, described, has_label=not _LABELS.isdisjoint(keys))
        return {name: it for name, it in shown.items() if name not in keys}, optional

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
        return {name: {"type": "array", "items": object_of(row), ROWS: True}, **beside}

    def _reading(
        self, usage: Usage, heading: Heading, entity: str, described: JsonObject
    ) -> JsonObject:
        """One row of a series."""
        fields = self._of_fact(usage, heading, entity, described, is_row=True)
        is_dated = any(it.get("format") for it in fields.values())
        return fields if is_dated else {"date": _MOMENT, **fields}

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
        if has_label or not _LABELS.isdisjoint(described):
            names = [it for it in names if it not in _LABELS]
        shown = {
            it: _NAME if it in _LABELS else written.get(it) or self._schema(it) for it in names
        }
        # One of unknown meaning would only be filler.
        said = {
            name: written.get(name) or it
            for name, it in described.items()
            if not (has_label and name in _LABELS)
        }
        shown |= {name: it for name, it in said.items() if it and GUESSED not in it}
        optional = [
            it for it in written.items() if not (it[0] in shown or it[0].endswith(tuple(_LABELS)))
        ]
        return {**shown, "created_at": _MOMENT}, dict(optional[:_MOST_WRITTEN])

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
        own = written.get(thing) or self._schema(thing) or self._measure(part)
        # A text about the figures could only contradict them.
        is_text = self._fields.concepts[own.get(KIND, "")].generic
        if usual := {it: self._schema(it) for it in self._typical.get(part[-1], ())}:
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
        if self._is_by_day(usage):
            neutral = {
                **dict.fromkeys(("average", "minimum", "maximum"), _FIGURE),
                "status": _NORMAL,
            }
        return {thing: {**object_of(neutral), "additionalProperties": False, GUESSED: True}}

    def _is_by_day(self, usage: Usage) -> bool:
        """What is asked for by the day is something measured."""
        clues = (Clues.of(it.name, it.node) for it in usage.parameters.values())
        return any(it and it.value.days for it in map(self._fields.concepts.of, clues))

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
            return _MOMENT if sort.days else {"type": sort.types[0], KIND: sort.name}
        if not name.isascii():
            own = (word for word, said in self._glossary if name.endswith(said))
            return self._schema(english) if (english := next(own, "")) else {}
        concepts = self._fields.concepts
        found = concepts.of(Clues(name, None, domains=concepts.domains("file")))
        kind = found.value if found else None
        if kind and kind.days:
            return _MOMENT if kind.generic else _DAY
        if kind and not (kind.generic or kind.role):
            # What a name is depends on whose it is.
            return {"type": kind.types[0]} | ({} if kind.name == "name" else {KIND: kind.name})
        return {"type": "string"} if split_name(name)[-1:] in (("status",), ("state",)) else {}

    def _described(self, usage: Usage, entity: str) -> JsonObject:
        """Without those that only speak of the record as a whole, or of how the call went."""
        lexicon, found = self._lexicon, dict[str, JsonObject]()
        for written, words in described_fields(usage.description, lexicon, self._schema):
            name, nouns = self._fields.name(written, entity), lexicon.nouns(written)
            is_about = lexicon.wraps(name) or not lexicon["outcomes"].isdisjoint(nouns[:1])
            is_about &= name not in ("status", "content") and not (
                words and nouns[0] in ("total", "count")
            )
            if not (is_about or name in self._tools or name == "id" or " ".join(nouns) == entity):
                found.setdefault(name, self._typed(name, words))
        # Among figures, what nothing is known of is a figure too.
        are_figures = self._is_by_day(usage) or any(
            it.get("type") in _NUMBERS for it in found.values()
        )
        unknown = {"type": "integer" if are_figures else "string", GUESSED: True}
        return {name: it or unknown for name, it in islice(found.items(), _MOST_DESCRIBED)}

    def _typed(self, name: str, words: str) -> JsonObject:
        """The schema of a described field; empty if nothing tells."""
        if self._lexicon.says("holds_many", words):
            row = {"name": _NAME, "count": {"type": "integer"}}
            return {
                "type": "array",
                "items": {**object_of(row), "additionalProperties": False},
                GUESSED: True,
            }
        if known := self._schema(name):
            return known
        if self._lexicon.says("holds_a_moment", words):
            return _MOMENT
        is_word = not self._lexicon["plain"].isdisjoint(self._lexicon.nouns(name)[-1:])
        return {"type": "string", GUESSED: True} if is_word else {}
