"""What the tools answer, in one scenario. The generator and the simulator share it."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from agent_seer.jsondata import Json, JsonObject, listed, scalars
from agent_seer.model.behaviour import DutyKind, Fake
from agent_seer.values import shapes
from agent_seer.world import writing
from agent_seer.world.drawing import Drawer
from agent_seer.world.finding import Finder
from agent_seer.world.invocation import Invocation, Refused
from agent_seer.world.keeping import keep
from agent_seer.world.listing import Listing, listed_entity
from agent_seer.world.materials import Materials, Tool
from agent_seer.world.naming import Named, ensure, named_by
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
        self._finder = Finder(self.records, self._reserved)
        #: The collections that have been looked at, so that they are what they were shown to be.
        self._listed: set[tuple[object, ...]] = set()
        #: What each list says beside its records, so that it says the same again.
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
        return self._mention(self._parsed(tool_name, arguments))

    def _mention(self, call: Invocation) -> str:
        ensure(call, self.records)
        named = named_by(call, self.records)
        if call.behaviour.action != "list" and not self._makes(call, named):
            named = self._finder.with_subjects(call, named, is_presumed=True)
        writing.presume(call, named, self._document)
        return writing.contradiction(call, named)

    @cached_property
    def _document(self) -> str:
        pool = self._materials.values.concept("document").pool(self._language)
        return shapes.expand("".join(pool[:1]), self._key)

    def call(self, tool_name: str, arguments: JsonObject, staging: Staging | None = None) -> Json:
        """Apply a valid call. With a staging, records are made up to answer it."""
        call = self._parsed(tool_name, arguments)
        named = self._apply(call, staging)
        if call.tool.fake:
            return _faked(call, call.tool.fake)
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
        subject = Record(call.entity, f"{self._key}/{tool_name}", not call.is_read, is_fact=True)
        if call.is_read:
            place = (tool_name, *(it.record for it in named.holders))
            subject = self._margins.setdefault(place, subject)
        result = Composer(call, drawer, named, [*named.subjects, subject][0], page).result()
        holder = behaviour.text_at
        return {holder: _as_text(result, holder)} if holder else result

    def replay(self, tool_name: str, arguments: JsonObject, result: Json) -> None:
        """Apply a call whose result is given, and keep what that shows of the records."""
        call = self._parsed(tool_name, arguments)
        self._mention(call)
        named = self._apply(call, Staging())
        keep(result, call, named, self.records)
        if call.layout.row and call.is_read:
            self._listed.add((listed_entity(call), *(it.record for it in named.holders)))

    def _parsed(self, tool_name: str, arguments: JsonObject) -> Invocation:
        return Invocation(self._tools[tool_name], arguments, self._materials)

    def _apply(self, call: Invocation, staging: Staging | None) -> Named:
        named, now = named_by(call, self.records), self._materials.values.now
        if self._makes(call, named):
            return named._replace(subjects=writing.create(call, named, self.records, now))
        if call.behaviour.action == "list" and call.layout.row:
            return named
        named = self._finder.with_subjects(call, named, is_presumed=staging is not None)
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

    def _page(
        self, call: Invocation, named: Named, drawer: Drawer, staging: Staging | None
    ) -> Page | None:
        if call.layout.row is None:
            return None
        entity, action = listed_entity(call), call.behaviour.action
        # The user's sample shows that it gives the one record, though in a list.
        is_got = action == "get" and any(it == listed(it)[:1] for it in call.behaviour.responses)
        if (action in ("create", "update") or is_got) and named.subjects:
            return Page(named.subjects, len(named.subjects), 0, len(named.subjects), 1)
        if call.is_read and named.subjects and named.subjects[0].entity != entity:
            named = named.as_holders(call, entity, self._materials.reader)
        listing = Listing(call, named, drawer, call.layout.row)
        is_first = listing.question not in self._listed
        self._listed |= {listing.question} if call.is_read else set()
        return listing.page(staging, is_first=is_first)


def _faked(call: Invocation, fake: Fake) -> Json:
    try:
        result = fake(call.arguments)
    except (Exception, SystemExit) as error:  # It is the user's code, and can fail in any way.
        raise Unanswered(f"{type(error).__name__}: {error}") from None
    if result is None:
        raise Unanswered("it returned nothing")
    if call.tool.outputs and (breaches := call.tool.outputs.errors(result)):
        raise Unanswered(f"its result doesn't fit the output schema: {breaches[0].message}")
    return result


def _as_text(result: Json, name: str) -> str:
    """A file's text is given as it is."""
    own = result.get(name) if isinstance(result, dict) and "ok" not in result else None
    return own if isinstance(own, str) else json.dumps(result, ensure_ascii=False)
