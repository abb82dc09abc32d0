"""What the tools answer, in one scenario. The generator and the simulator share it."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Protocol

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, JsonObject, child, find, parent, parts, values_at
from agent_seer.model.behaviour import Behaviour, Identity
from agent_seer.model.profile import Parameter
from agent_seer.schema import Node
from agent_seer.values.drawing import Values
from agent_seer.world.layout import Layout, Vocabulary, plain
from agent_seer.world.records import Record, Records, same
from agent_seer.world.results import Composer, Staging
from agent_seer.world.spots import Spot


class UnknownRecord(Exception):
    """A call names a record that doesn't exist. The message is meant for the agent."""


class Tool(Protocol):
    """What a world knows of a tool. A profile has it, and so has a stored tool."""

    @property
    def name(self) -> str: ...
    @property
    def switch(self) -> str: ...
    @property
    def inputs(self) -> Node: ...
    def behaviour_of(self, arguments: Mapping[str, Json]) -> Behaviour: ...
    def result_shape(self, behaviour: Behaviour) -> Node | None: ...


class Reader(Protocol):
    """The profile stage's facts about results, which are too many to read ahead."""

    def field(
        self, name: str, node: Node, entity: str, identity: Identity | None, language: str
    ) -> Parameter: ...
    def words(self, name: str, language: str) -> str: ...
    def outcome(self, deed: str) -> str: ...


class Materials:
    """What all the worlds of a run are built from."""

    def __init__(self, values: Values, reader: Reader, rules: Rules) -> None:
        self.values, self.reader = values, reader
        known = rules.section("fields")
        fields = {it: known[it] for it in Vocabulary.__annotations__}
        self.vocabulary = Vocabulary(**{k: tuple(map(plain, names)) for k, names in fields.items()})
        self._layouts: dict[int, tuple[Behaviour, Layout]] = {}
        self._tops: dict[tuple[Layout, Node], Spot] = {}

    def layout(self, behaviour: Behaviour) -> Layout:
        # The behaviour is kept beside its layout, so that its id can't pass to another.
        if id(behaviour) not in self._layouts:
            self._layouts[id(behaviour)] = (behaviour, Layout(behaviour, self.vocabulary))
        return self._layouts[id(behaviour)][1]

    def top(self, layout: Layout, shape: Node) -> Spot:
        if (layout, shape) not in self._tops:
            self._tops[layout, shape] = Spot(layout, shape, "")
        return self._tops[layout, shape]


class World:
    """Answers by tool and entity: what was created can be read, and what was deleted is gone."""

    def __init__(
        self,
        tools: Mapping[str, Tool],
        state: Mapping[str, list[JsonObject]],
        *,
        key: str,
        language: str = "en",
        materials: Materials,
    ) -> None:
        self.records = Records(state, key)
        self._tools = tools
        self._key = key
        self._language = language
        self._materials = materials
        #: How many calls have written to each entity.
        self.writes: Counter[str | None] = Counter()
        self._answers: dict[str, Record] = {}

    def mention(self, tool_name: str, arguments: JsonObject) -> None:
        """Make the records that a request names exist."""
        for at, identity in self._tools[tool_name].behaviour_of(arguments).identifiers.items():
            for value in _split(values_at(arguments, at)):
                self.records.ensure(identity, value)

    def call(
        self,
        tool_name: str,
        arguments: JsonObject,
        recorded: Json = None,
        staging: Staging | None = None,
    ) -> Json:
        """Apply a valid call. `recorded` is what the same call gave on the reference route."""
        tool = self._tools[tool_name]
        behaviour = tool.behaviour_of(arguments)
        if recorded is not None:
            self.mention(tool_name, arguments)
        named = self._named(behaviour, arguments)
        subject = self._subject(tool, behaviour, arguments, named)
        if behaviour.effect != "read":
            self._write(behaviour, arguments, subject, named)
        if behaviour.action == "act":
            self._act(str(arguments.get(tool.switch, tool.name)), _about(behaviour, named))
        if recorded is not None and behaviour.effect != "read":
            self._adopt(behaviour, recorded, subject)
            return recorded
        if recorded is not None and not self._is_outdated(behaviour):
            self._adopt(behaviour, recorded, None)
            return recorded
        shape = tool.result_shape(behaviour)
        if shape is None or not (shape.type or shape.branches):
            return self._shapeless(behaviour, subject)
        staging = staging or Staging()
        given = _fields(arguments)
        if named.get("/id", subject) is not subject:
            del given["id"]
        for at, record in named.items() if behaviour.action == "create" else ():
            if _is_own_id(at, record, subject):
                given.pop(plain(at[1:]), None)
        layout = self._materials.layout(behaviour)
        composer = Composer(
            values=self._materials.values,
            field=self._materials.reader.field,
            vocabulary=self._materials.vocabulary,
            records=self.records,
            layout=layout,
            language=self._language,
            staging=staging,
            given=given,
            subject=subject,
            named=list(named.values()),
            listed=partial(self._listed, tool, behaviour, arguments, named, staging.rows),
        )
        return composer.compose(self._materials.top(layout, shape), "", subject)

    def _named(self, behaviour: Behaviour, arguments: JsonObject) -> dict[str, Record]:
        """The records that the arguments name, by the pointer that names each."""
        named = {}
        for pattern, identity in behaviour.identifiers.items():
            for at, value in find(arguments, pattern):
                for index, one in enumerate(_split(value)):
                    record = self.records.named(identity, one) or self.records.holder_of(one)
                    if record is None or record.deleted:
                        raise UnknownRecord(f"404: no {identity.entity} {one} was found")
                    named[child(at, index) if index else at] = record
        return named

    def _subject(
        self, tool: Tool, behaviour: Behaviour, arguments: JsonObject, named: dict[str, Record]
    ) -> Record:
        entity = behaviour.entity or tool.name
        if behaviour.action == "create":
            return self.records.add(entity, {}, new=True)
        if about := _about(behaviour, named):
            return about[0]
        # A fact, or the only record of its sort: the same question gets the same answer.
        asked = sorted((k, str(v)) for k, v in arguments.items() if k in tool.inputs.required)
        key = f"{self._key}/{entity}/{asked}"
        if key not in self._answers:
            is_found = self._materials.layout(behaviour).entities.get("") == entity
            unclaimed = (r for r in self.records.of(entity) if r not in self._answers.values())
            self._answers[key] = (
                (next(unclaimed, None) or self.records.add(entity, {}))
                if is_found
                else Record(entity, key)
            )
        return self._answers[key]

    def _write(
        self, behaviour: Behaviour, arguments: JsonObject, subject: Record, named: dict[str, Record]
    ) -> None:
        self.writes[subject.entity] += 1
        if behaviour.action == "delete":
            for record in _about(behaviour, named):
                record.deleted = True
        elif behaviour.action in ("create", "update"):
            # The `id` of the release that an attachment is added to is not the attachment's.
            own = {parts(at)[0] for at, record in named.items() if record is subject or at == "/id"}
            if behaviour.action == "create":  # Nor is a copy's id that of its original.
                own |= {parts(at)[0] for at, it in named.items() if _is_own_id(at, it, subject)}
            subject.fields.update(_fields({k: v for k, v in arguments.items() if k not in own}))
            # `user_name` of a new user is what other tools know as its `name`.
            prefix = plain(subject.entity.rpartition(" ")[2])
            for name, value in list(subject.fields.items()):
                if behaviour.action == "create" and name.startswith(prefix):
                    subject.fields.setdefault(name.removeprefix(prefix) or "name", value)

    def _act(self, deed: str, records: list[Record]) -> None:
        """An agent that looks at what it has closed must not find it open."""
        if outcome := self._materials.reader.outcome(deed):
            for record in records:
                record.fields.update(dict.fromkeys(self._materials.vocabulary.states, outcome))

    def _adopt(self, behaviour: Behaviour, result: Json, subject: Record | None) -> None:
        """Make the records that a recorded result names exist."""
        for provided in behaviour.provides:
            for at, value in find(result, provided.at):
                is_subject = provided.own and parent(at).count("/") < 2 and "*" not in provided.at
                if subject and is_subject and provided.entity == subject.entity:
                    subject.fields[provided.attribute] = value
                else:
                    self.records.ensure(Identity(provided.entity, provided.attribute), value)

    def _is_outdated(self, behaviour: Behaviour) -> bool:
        return behaviour.action == "list" and behaviour.entity in self.writes

    def _listed(
        self,
        tool: Tool,
        behaviour: Behaviour,
        arguments: JsonObject,
        named: dict[str, Record],
        rows: int,
        entity: str,
    ) -> list[Record]:
        """The records that a list shows: those that pass its filters, as many as it allows."""
        if behaviour.effect != "read" and entity == behaviour.entity and self.records.of(entity):
            return self.records.of(entity)[-1:]
        by_role = {
            self._materials.reader.field(name, node, "", None, "en").kind.role: arguments[name]
            for name, node in tool.inputs.properties.items()
            if name in arguments
        }
        filters = {
            plain(name): value
            for name, value in arguments.items()
            if plain(name) in self._materials.vocabulary.states and not same(value, "all")
        }
        later_page = any(find(arguments, at) for at in behaviour.cursors)
        others = [record for record in self.records.of(entity) if record not in named.values()]
        if not others or later_page:
            others = [self.records.add(entity, filters) for _ in range(rows)]
        while len(others) < rows and rows > Staging.rows:
            others.append(self.records.add(entity, filters))
        passing = [
            record
            for record in others
            if not record.deleted
            and all(same(record.fields.get(k, v), v) for k, v in filters.items())
        ]
        limit = by_role.get("limit", by_role.get("page size"))
        return passing[:limit] if isinstance(limit, int) and limit > 0 else passing

    def _shapeless(self, behaviour: Behaviour, subject: Record) -> JsonObject:
        """The answer of a tool whose result nothing describes."""
        known = subject.fields if behaviour.effect == "read" else {}
        return {"ok": True, **known}


def _is_own_id(at: str, record: Record, subject: Record) -> bool:
    """Is the parameter called as the subject's own id would be: `node_id`, not `parent_id`?"""
    noun = subject.entity.rpartition(" ")[2]
    return record.entity == subject.entity and plain(at[1:]) == plain(f"{noun}_id")


def _about(behaviour: Behaviour, named: dict[str, Record]) -> list[Record]:
    """The named records that a call acts on: those of its key, or else of its entity."""
    own = {at: record for at, record in named.items() if record.entity == behaviour.entity}
    keyed = [r for at, r in own.items() if parts(at)[0] == (behaviour.key or "").lstrip("/")]
    return keyed or list(own.values())


def _fields(arguments: JsonObject) -> JsonObject:
    """Arguments by plain name, with those of a wrapping object among them."""
    wrapped = [
        pair for value in arguments.values() if isinstance(value, dict) for pair in value.items()
    ]
    return {plain(name): value for name, value in [*wrapped, *arguments.items()]}


def _split(value: Json) -> list[Json]:
    if isinstance(value, list):
        return [one for item in value for one in _split(item)]
    if value is None or isinstance(value, dict):
        return []
    return value.split(",") if isinstance(value, str) and "." not in value else [value]
