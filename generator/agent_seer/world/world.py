"""What the tools answer, in one scenario. The generator and the simulator share it."""

import json
from collections import defaultdict
from collections.abc import Mapping

from agent_seer.jsondata import Json, JsonObject, find, parent, scalars
from agent_seer.model.behaviour import DutyKind, Identity
from agent_seer.world import writing
from agent_seer.world.drawing import Drawer
from agent_seer.world.invocation import Invocation, Refused
from agent_seer.world.listing import Listing, listed_entity
from agent_seer.world.materials import Materials, Tool
from agent_seer.world.naming import Named, ensure, having, named_by, sought
from agent_seer.world.paging import Page
from agent_seer.world.records import STATUS, Record, Records, plain
from agent_seer.world.results import Composer
from agent_seer.world.samples import Unanswered
from agent_seer.world.staging import Staging


class World:
    """One store of records. Writes change it, and every result is a view of it."""

    def __init__(
        self,
        tools: Mapping[str, Tool],
        state: Mapping[str, list[JsonObject]],
        *,
        key: str,
        language: str = "en",
        materials: Materials,
    ) -> None:
        self.records = Records(key)
        self.records.load(state, materials.reader.name)
        self._tools, self._key, self._language, self._materials = tools, key, language, materials
        self._reserved: dict[str, list[Json]] = defaultdict(list)
        #: The collections that have been looked at, so that they are what they were shown to be.
        self._listed: set[tuple[object, ...]] = set()
        self._margins: dict[tuple[object, ...], Record] = {}

    def expect(self, tool_name: str, arguments: JsonObject) -> None:
        """Keep what a write is to bring about from being so already."""
        call = self._parsed(tool_name, arguments)
        kinds: tuple[DutyKind, ...] = ("holder",) if call.behaviour.action == "add" else ("field",)
        for it in () if call.is_read else call.of(*kinds):
            self._reserved[plain(it.field)] += it.values
        if call.behaviour.leaves != "":
            self._reserved[STATUS].append(call.behaviour.leaves)

    def mention(self, tool_name: str, arguments: JsonObject) -> str:
        """Make what a request presumes be so. Gives what is known against it, if anything."""
        call = self._parsed(tool_name, arguments)
        ensure(call, self.records)
        named = named_by(call, self.records)
        if call.behaviour.action != "list" and not self._makes(call, named):
            named = self._with_subjects(call, named, is_presumed=True)
        text = self._materials.values.concept("document").pool(self._language)[0].splitlines()[-1]
        writing.presume(call, named, text)
        return writing.contradiction(call, named)

    def call(self, tool_name: str, arguments: JsonObject, staging: Staging | None = None) -> Json:
        """Apply a valid call. With a staging, records are made up to answer it."""
        call = self._parsed(tool_name, arguments)
        named = self._apply(call, staging)
        if call.tool.fake:
            return _faked(call)
        behaviour = call.behaviour
        drawer = Drawer(
            self._materials,
            self.records,
            self._language,
            self._reserved,
            staging or Staging(),
            scalars([arguments, [*(staging.facts.values() if staging else ())]]),
            behaviour.responses,
        )
        page = self._page(call, named, drawer, staging)
        # What a list says beside its records is kept too, so that it says the same again.
        place = (tool_name, *(it.record for it in named.holders))
        blank = Record(call.entity, f"{self._key}/{tool_name}", not call.is_read, is_fact=True)
        subject = [
            *named.subjects,
            self._margins.setdefault(place, blank) if call.is_read else blank,
        ][0]
        result = Composer(call, drawer, named, subject, page).result()
        return (
            {behaviour.text_at: _as_text(result, behaviour.text_at)}
            if behaviour.text_at
            else result
        )

    def replay(self, tool_name: str, arguments: JsonObject, result: Json) -> None:
        """Apply a call whose result is given, and keep what that shows of the records."""
        call = self._parsed(tool_name, arguments)
        self.mention(tool_name, arguments)
        named, layout = self._apply(call, Staging()), call.layout
        for provided in call.behaviour.provides:
            identity, record = Identity(provided.entity, provided.attribute), parent(provided.at)
            is_subject = provided.own and "*" not in record and layout.top.at(record).is_main
            own = [it for it in named.subjects if is_subject and it.entity == provided.entity]
            for at, value in find(result, provided.at):
                for subject in own[:1]:
                    subject.note(provided.attribute, value)
                found = self.records.ensure(identity, value) if type(value) in (str, int) else None
                fields = find(result, parent(at))[0][1] if provided.own and found else {}
                for name, shown in fields.items():
                    is_own = name in layout.top.at(record).node.properties
                    if found and is_own and not isinstance(shown, dict | list):
                        found.note(layout.top.at(record).below(name).field, shown)
                if (
                    found
                    and layout.row
                    and layout.row.pattern in (record, provided.at)
                    and call.is_read
                ):
                    writing.hold(found, [it for it in named.holders if it.record is not found])
        if layout.row and call.is_read:
            self._listed.add((listed_entity(call), *(it.record for it in named.holders)))

    def _parsed(self, tool_name: str, arguments: JsonObject) -> Invocation:
        return Invocation(self._tools[tool_name], arguments, self._materials)

    def _apply(self, call: Invocation, staging: Staging | None) -> Named:
        named, now = named_by(call, self.records), self._materials.values.now
        if self._makes(call, named):
            return named._replace(subjects=writing.create(call, named, self.records, now))
        if call.behaviour.action == "list" and call.layout.row:
            return named
        named = self._with_subjects(call, named, is_presumed=staging is not None)
        for subject in named.subjects if staging is None else ():
            if holder := writing.elsewhere(subject, writing.parents(call, named)):
                where = f"{holder.record.entity} {holder.value}"
                raise Refused(f"404: {where} has no such {subject.entity}")
        if staging and staging.state != "":
            for subject in named.subjects:
                subject.note(STATUS, staging.state)
        if not call.is_read:
            writing.change(call, named, now)
        return named

    def _makes(self, call: Invocation, named: Named) -> bool:
        """A deed that names no record, such as sending a message, leaves one behind."""
        action = call.behaviour.action
        is_deed = (
            action in ("act", None) and not call.is_read and not (named.subjects or call.of("key"))
        )
        return action == "create" or is_deed

    def _with_subjects(self, call: Invocation, named: Named, *, is_presumed: bool) -> Named:
        """Where no id names the call's record, its other arguments pick one."""
        layout, action = call.layout, call.behaviour.action
        own = [
            it for at, it in layout.entities.items() if "*" not in at and layout.top.at(at).is_main
        ]
        entity = own[0] if own and action in ("get", "list", "update") else call.entity
        is_other = layout.entities.get("") == entity != call.entity
        if named.subjects and is_other and not call.is_about(entity, named.subjects[0].entity):
            named = named.as_holders(call, entity, self._materials.reader)
        if named.subjects or (
            action in ("add", "remove", "login", "logout") and not call.of("key")
        ):
            return named
        held = [it.record for it in named.holders if it.record.entity == entity]
        if held and call.behaviour.action == "list":  # It gives one record after all.
            others = [it for it in named.holders if it.record is not held[-1]]
            return Named(held[-1:], others, named.every)
        subjects = [
            self._found(call, named, entity, it, bool(own), is_presumed) for it in sought(call)
        ]
        for subject in subjects if action != "add" else ():
            writing.hold(subject, named.holders)
        return named._replace(subjects=subjects)

    def _found(
        self,
        call: Invocation,
        named: Named,
        entity: str,
        fields: JsonObject,
        is_record: bool,
        is_presumed: bool,
    ) -> Record:
        """The same question gets the same answer."""
        holders = [] if call.behaviour.action == "add" else named.holders
        known = [
            it for it in having(fields, entity, self.records) if not writing.elsewhere(it, holders)
        ]
        is_one = is_record and not fields and call.behaviour.action != "list"
        if is_one:  # Such as the user's own account, which nobody just made.
            known = [it for it in reversed(known) if not (it.is_new or it.deleted)]
        is_unmade = not known and any(
            value in self._reserved.get(plain(name), ()) for name, value in fields.items()
        )
        if (
            not is_presumed
            and fields
            and ((known and known[0].deleted) or (is_unmade and is_record))
        ):
            raise Refused(f"404: no such {entity} was found")
        if known and not known[0].deleted:
            return known[0]
        # An agent that looks a record up in another way than the reference does meets the same one.
        unclaimed = (
            it
            for it in self.records.of(entity)
            if is_record and not (is_presumed or it.is_new or it.deleted)
            if not any(name in it for name in fields) and it not in named.every
            if not writing.elsewhere(it, holders)
        )
        record = next(unclaimed, None) or self.records.add(entity, {})
        record.is_fact = not is_record
        for name, value in fields.items():
            record.note(name, value)
        return record

    def _page(
        self, call: Invocation, named: Named, drawer: Drawer, staging: Staging | None
    ) -> Page | None:
        if call.layout.row is None:
            return None
        if call.behaviour.action in ("create", "update") and named.subjects:
            return Page(named.subjects, len(named.subjects), 0, len(named.subjects), 1)
        entity = listed_entity(call)
        if call.is_read and named.subjects and named.subjects[0].entity != entity:
            named = named.as_holders(call, entity, self._materials.reader)
        listing = Listing(call, named, drawer, call.layout.row)
        is_first = listing.question not in self._listed
        self._listed |= {listing.question} if call.is_read else set()
        return listing.page(staging, is_first=is_first)


def _faked(call: Invocation) -> Json:
    try:
        return call.tool.fake(call.arguments) if call.tool.fake else None
    except Exception as error:  # It is the user's code, and can fail in any way.
        raise Unanswered(f"{type(error).__name__}: {error}") from None


def _as_text(result: Json, name: str) -> str:
    """A file's text is given as it is."""
    own = result.get(name) if isinstance(result, dict) and "ok" not in result else None
    return own if isinstance(own, str) else json.dumps(result, ensure_ascii=False)
