"""Random calls against one world, with its laws checked on the results after each.

The calls are those of a generated set, with their ids swapped for ones that earlier calls used or
showed. None is on a reference route, so no result is staged.
"""

import json
from collections import Counter, defaultdict
from datetime import datetime
from itertools import product

from agent_seer.evaluation.simulator import built_in_materials
from agent_seer.jsondata import find, leaves, name_at, parent, scalars, values_at
from agent_seer.model.behaviour import Identity
from agent_seer.schema.formats import conforms
from agent_seer.world.invocation import Refused
from agent_seer.world.staging import Staging
from agent_seer.world.world import World
from looking import ENDED, lists_the_same, named, reads_of

LAWS = (
    "a result fits its schema",
    "a result repeats its arguments",
    "a read is repeatable",
    "a write shows in later reads",
    "what was deleted is gone",
    "filters are honoured",
    "search words are honoured",
    "order is honoured",
    "limits are honoured",
    "paging ends",
    "times follow the clock",
    "a child belongs to its parent",
    "a new record is in its first state",
)
MATERIALS = built_in_materials("")
NOW = MATERIALS.values.now
MOST_PAGES = 40
CREATED = ("created_at", "created", "create_date", "createdAt")


def calls_of(suite):
    """By tool, so that one with many options isn't called more often."""
    by_tool = defaultdict(list)
    for scenario in suite.scenarios:
        for call in scenario.expected_tool_calls if scenario.kind == "single" else ():
            by_tool[call.tool].append(call.arguments)
    return sorted(by_tool.items())


def alike(first, second):
    texts = [str(it).casefold().removesuffix(".0").replace("_", " ") for it in (first, second)]
    return texts[0] == texts[1] or (_moment(first) is not None and texts[0][:10] == texts[1][:10])


def _moment(value):
    try:
        moment = datetime.fromisoformat(value) if str(value)[4:5] == "-" else None
    except (TypeError, ValueError):
        return None
    return moment and (moment if moment.tzinfo else moment.replace(tzinfo=NOW.tzinfo))


def own_key(behaviour):
    """Where a result names the records that it is about."""
    own = [it for it in behaviour.provides if it.own and it.entity == behaviour.entity]
    return None if behaviour.text_at else min(own, key=lambda it: it.at.count("/"), default=None)


class Walk:
    def __init__(self, suite, seed):
        self.tools, self._calls = suite.tools, calls_of(suite)
        self.world = World(suite.tools, {}, key=str(seed), materials=MATERIALS)
        self.held = Counter()
        self._known = defaultdict(list)
        self._log, self._sent = [], ""

    def step(self, which, how):
        name, options = self._calls[which % len(self._calls)]
        tool, arguments = self.tools[name], dict(options[how % len(options)])
        for at, identity in tool.behaviour_of(arguments).identifiers.items():
            known = self._known[identity]
            if known and at[1:] in arguments and how % 5:
                swapped = {**arguments, at[1:]: known[how % len(known)]}
                arguments = swapped if tool.inputs.accepts(swapped) else arguments
        try:
            self.world.mention(name, arguments)
            result = self.call(tool, arguments)
        except Refused:
            return
        behaviour = tool.behaviour_of(arguments)
        if behaviour.effect == "read":
            again = self.call(tool, arguments)
            changed = [*{*map(str, leaves(again))} ^ {*map(str, leaves(result))}]
            self.holds("a read is repeatable", again == result, changed)
        checks = {
            "list": self._listed,
            "get": self._repeats,
            "create": self._created,
            "update": self._updated,
            "delete": self._deleted,
            "add": self._moved,
            "remove": self._moved,
        }
        if behaviour.action in checks:
            checks[behaviour.action](tool, arguments, result)

    def call(self, tool, arguments):
        self._log.append(f"{tool.name} {json.dumps(arguments, ensure_ascii=False)}")
        self._sent += str(arguments)
        result = self.world.call(tool.name, arguments)
        self._log[-1] += f" -> {json.dumps(result, ensure_ascii=False)[:600]}"
        behaviour = tool.behaviour_of(arguments)
        if tool.outputs:
            places = ((tool.outputs.at(at), it) for at, it in leaves(result) if isinstance(it, str))
            in_form = all(conforms(it, node) for node, it in places if node and node.accepts(it))
            self.holds("a result fits its schema", tool.outputs.accepts(result) and in_form)
        for at, value in leaves(result):
            if name_at(at) in CREATED and _moment(value) and str(value)[:10] not in self._sent:
                self.holds("times follow the clock", _moment(value) <= NOW)
        shown = {(it.entity, it.attribute): values_at(result, it.at) for it in behaviour.provides}
        for identity, values in (*shown.items(), *named(tool, arguments).items()):
            self._known[identity] += (it for it in values if it and it not in self._known[identity])
        return result

    def attempt(self, tool, arguments):
        try:
            return self.call(tool, arguments)
        except Refused:
            return None

    def holds(self, law, is_so, about=""):
        assert law in LAWS
        assert is_so, "\n".join([f"not so: {law} {about}", *reversed(self._log[-3:])])
        self.held[law] += 1

    def _records(self, tool, arguments, result):
        key = own_key(tool.behaviour_of(arguments))
        at = parent(key.at) if key else ""
        self._shape = tool.outputs and tool.outputs.at(at)
        return [it for it in values_at(result, at) if isinstance(it, dict)]

    def _given(self, tool, arguments, *kinds):
        """The plain values of the parameters with these duties."""
        behaviour = tool.behaviour_of(arguments)
        return {
            name_at(at): value
            for at, duty in behaviour.duties.items()
            if duty.kind in kinds and "*" not in at
            for _, value in find(arguments, at)
            if isinstance(value, str | int | float) and (name_at(at) != "id" or at == behaviour.key)
        }

    def _agrees(self, law, given, records):
        for record in records:
            for name, value in given.items():
                # An output schema may rule out what the input schema allows.
                node = self._shape and self._shape.below(name)
                is_allowed = not node or node.accepts(value)
                if (
                    is_allowed
                    and isinstance(record.get(name), type(value))
                    and "," not in str(value)
                ):
                    self.holds(law, alike(record[name], value), (name, value, record[name]))

    def _repeats(self, tool, arguments, result):
        given = self._given(tool, arguments, "key", "field")
        key = own_key(tool.behaviour_of(arguments))
        records = [] if key and "*" in key.at else self._records(tool, arguments, result)
        self._agrees("a result repeats its arguments", given, records)

    def _shows(self, tool, arguments, known):
        """Each read of the record has what was written."""
        behaviour, given = tool.behaviour_of(arguments), self._given(tool, arguments, "field")
        key = behaviour.identifiers.get(behaviour.key)
        for read, asked in self._gets(
            behaviour.entity,
            {k: v for k, v in known.items() if not key or k == key or k.entity != key.entity},
        ):
            result = self.attempt(read, asked)
            self.holds("a write shows in later reads", result is not None)
            self._agrees(
                "a write shows in later reads", given, self._records(read, asked, result)[:1]
            )

    def _gets(self, entity, known):
        for read, asked in reads_of(self.tools, "get", entity, known):
            own = read.behaviour_of(asked)
            if own.key in own.identifiers and own.key[1:] in asked and own_key(own):
                yield read, asked

    def _lists(self, write, entity, identity, known):
        """Each plain list under all of the known records but the one itself, and its ids' place."""
        holders = {it for it in known if it.entity != entity}
        for read, asked in reads_of(self.tools, "list", entity, known):
            own = read.behaviour_of(asked)
            key = own_key(own)
            if (
                key
                and "*" in key.at
                and (key.entity, key.attribute) == identity
                and named(read, asked).keys() == holders
                and own.presumes == ""
                and lists_the_same(read, asked, write)
            ):
                yield read, asked, key.at

    def _ids(self, read, asked, at):
        return [str(it) for page in self._pages(read, asked) for it in values_at(page, at)]

    def _created(self, tool, arguments, result):
        behaviour, key = tool.behaviour_of(arguments), own_key(tool.behaviour_of(arguments))
        self._repeats(tool, arguments, result)
        for record in self._records(tool, arguments, result):
            state = record.get("status", record.get("state"))
            if isinstance(state, str) and state not in scalars(arguments):
                self.holds("a new record is in its first state", not ENDED.match(state))
            for name in CREATED if key else ():
                if _moment(record.get(name)) and name not in str(arguments):
                    self.holds("times follow the clock", _moment(record[name]).date() == NOW.date())
        made = values_at(result, key.at)[:1] if key and "*" not in key.at else []
        if not made:
            return
        identity = Identity(key.entity, key.attribute)
        places = self._given(tool, arguments, "holder")
        holders = named(
            tool, {**places, **({tool.switch: arguments[tool.switch]} if tool.switch else {})}
        )
        holders = {k: v for k, v in holders.items() if k.entity != key.entity}
        self._shows(tool, arguments, {**holders, identity: made})
        for read, asked, at in self._lists(tool, behaviour.entity, identity, holders):
            self.holds("a write shows in later reads", str(made[0]) in self._ids(read, asked, at))
            for name in (it for it in asked if it != read.switch and it in places and holders):
                other = {
                    **asked,
                    name: asked[name] * 2 if isinstance(asked[name], str) else asked[name] + 1,
                }
                if read.inputs.accepts(other):
                    self.world.mention(read.name, other)
                    self.holds(
                        "a child belongs to its parent",
                        str(made[0]) not in self._ids(read, other, at),
                    )

    def _updated(self, tool, arguments, result):
        behaviour = tool.behaviour_of(arguments)
        self._repeats(tool, arguments, result)
        is_another = any(
            it.own and not parent(it.at) and it.entity != behaviour.entity
            for it in behaviour.provides
        )
        is_keyed = behaviour.key in behaviour.identifiers
        if is_keyed and not (is_another or self._is_renamed(tool, arguments)):
            places = self._given(tool, arguments, "key", "holder")
            self._shows(
                tool, arguments, named(tool, {**places, tool.switch: arguments.get(tool.switch)})
            )

    def _is_renamed(self, tool, arguments):
        duties = tool.behaviour_of(arguments).duties
        entity = tool.behaviour_of(arguments).entity
        keys = {it[1] for it in self._known if it[0] == entity}
        return any(
            it.kind == "field" and it.field in keys and find(arguments, at)
            for at, it in duties.items()
        )

    def _deleted(self, tool, arguments, result):
        behaviour, known = tool.behaviour_of(arguments), named(tool, arguments)
        identity = behaviour.identifiers.get(behaviour.key)
        for read, asked in self._gets(behaviour.entity, known) if identity in known else ():
            self.holds("what was deleted is gone", self.attempt(read, asked) is None)
        for read, asked, at in (
            self._lists(tool, behaviour.entity, identity, known) if identity in known else ()
        ):
            self.holds(
                "what was deleted is gone",
                str(known[identity][0]) not in self._ids(read, asked, at),
            )

    def _moved(self, tool, arguments, result):
        behaviour, known = tool.behaviour_of(arguments), named(tool, arguments)
        identity = behaviour.identifiers.get(behaviour.key)
        for read, asked, at in (
            self._lists(tool, behaviour.entity, identity, known) if identity in known else ()
        ):
            if (
                asked
                and behaviour.key not in behaviour.scope
                and [it.entity for it in known].count(identity.entity) == 1
            ):
                is_there = str(known[identity][0]) in self._ids(read, asked, at)
                self.holds("a write shows in later reads", is_there == (behaviour.action == "add"))

    def _listed(self, tool, arguments, result):
        behaviour = tool.behaviour_of(arguments)
        key = own_key(behaviour)
        if not key or key.at.count("*") != 1 or self._given(tool, arguments, "key"):
            return
        rows = self._records(tool, arguments, result)
        filters = self._given(tool, arguments, "field")
        self._agrees(
            "filters are honoured",
            {k: v for k, v in filters.items() if str(v).lower() not in ("all", "any", "")},
            rows,
        )
        for name, limit in self._given(tool, arguments, "limit", "page size").items():
            self.holds("limits are honoured", len(rows) <= int(limit) or not int(limit))
            if (
                tool.inputs.accepts(less := {**arguments, name: 1})
                and len(self._given(tool, arguments, "limit", "page size")) == 1
            ):
                self.holds(
                    "limits are honoured", len(values_at(self.call(tool, less), key.at)) <= 1
                )
        for at, duty in behaviour.duties.items():
            for bound in (
                filter(None, map(_moment, values_at(arguments, at)))
                if duty.kind in ("min", "max")
                else ()
            ):
                for moment in filter(None, (_moment(it.get(duty.field)) for it in rows)):
                    days = (moment.date() - bound.date()).days
                    self.holds(
                        "filters are honoured", days >= 0 if duty.kind == "min" else days <= 0
                    )
        self._searches(tool, arguments)
        self._orders(tool, arguments)
        ids = self._ids(
            tool,
            {
                k: v
                for k, v in arguments.items()
                if k not in self._given(tool, arguments, "page", "offset")
            },
            key.at,
        )
        self.holds("paging ends", len(ids) == len({*ids}) or key.attribute != "id")

    def _searches(self, tool, arguments):
        """Words that no record holds find none, and those of a record's name find it."""
        for name, words in self._given(tool, arguments, "query").items():
            if name in arguments and tool.inputs.accepts(other := {**arguments, name: "zyzzyva"}):
                self.holds(
                    "search words are honoured",
                    not self._records(tool, other, self.call(tool, other)),
                )
                staged = self.world.call(tool.name, arguments, Staging())
                for row in self._records(tool, arguments, staged) if ":" not in words else ():
                    text = json.dumps(row, ensure_ascii=False).casefold()
                    self.holds(
                        "search words are honoured",
                        any(it in text for it in words.casefold().replace('"', "").split()),
                    )

    def _orders(self, tool, arguments):
        duty = {it.kind: at[1:] for at, it in tool.behaviour_of(arguments).duties.items()}
        nodes = [tool.inputs.properties.get(duty.get(it)) for it in ("sort", "direction")]
        for key, way in product(*(it.choices[:3] if it else () for it in nodes)):
            ordered = {**arguments, duty["sort"]: key, duty["direction"]: way}
            rows = self._records(tool, ordered, self.call(tool, ordered))
            for name in (str(key).lower(), f"{key}_at"):
                values = [
                    it[name].casefold() if isinstance(it.get(name), str) else it.get(name)
                    for it in rows
                ]
                if values[1:] and None not in values:
                    is_falling = way.lower().startswith("desc")
                    self.holds("order is honoured", values == sorted(values, reverse=is_falling))

    def _pages(self, tool, arguments):
        """Every page, in the smallest size that the tool allows."""
        behaviour = tool.behaviour_of(arguments)
        duty = {it.kind: at[1:] for at, it in behaviour.duties.items() if at.count("/") == 1}
        cursors = [(at[1:], field) for at, field in behaviour.cursors.items() if field]
        size, key = duty.get("page size") or duty.get("limit"), own_key(behaviour).at
        is_paged = cursors or "page" in duty or "offset" in duty
        small = (
            {**arguments, size: 2}
            if size and is_paged
            else {**arguments, size: 100}
            if size
            else arguments
        )
        arguments = small if tool.inputs.accepts(small) else arguments
        first = (
            tool.inputs.properties[duty["page"]].keywords.get("minimum", 1) if "page" in duty else 0
        )
        seen = 0
        for number in range(1, MOST_PAGES):
            page = self.attempt(tool, arguments)
            yield page
            seen += (count := len(values_at(page, key)))
            following = [
                (name, it) for name, field in cursors for it in values_at(page, field) if it
            ]
            if not count or not is_paged or (cursors and not following):
                return
            turn = following or [
                (duty["page"], first + number) if "page" in duty else (duty["offset"], seen)
            ]
            arguments = {**arguments, turn[0][0]: turn[0][1]}
        self.holds("paging ends", False)
