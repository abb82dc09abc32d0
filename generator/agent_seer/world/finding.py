"""Finds the record of a call that gives no id for it."""

from collections.abc import Mapping

from agent_seer.jsondata import Json, JsonObject
from agent_seer.world import writing
from agent_seer.world.invocation import Invocation, Refused
from agent_seer.world.naming import Named
from agent_seer.world.records import Record, Records, plain, same


class Finder:
    def __init__(self, records: Records, reserved: Mapping[str, list[Json]]) -> None:
        self._records, self._reserved = records, reserved

    def with_subjects(self, call: Invocation, named: Named, *, is_presumed: bool) -> Named:
        """Where no id names the call's record, its other arguments pick one."""
        layout, action = call.layout, call.behaviour.action
        own = [
            it for at, it in layout.entities.items() if "*" not in at and layout.top.at(at).is_main
        ]
        entity = own[0] if own and action in ("get", "list", "update") else call.entity
        is_other = layout.entities.get("") == entity != call.entity
        if named.subjects and is_other and not call.is_about(entity, named.subjects[0].entity):
            named = named.as_holders(call, entity, call.layout.reader)
        if named.subjects or (
            action in ("add", "remove", "login", "logout") and not call.of("key")
        ):
            return named
        held = [it.record for it in named.holders if it.record.entity == entity]
        if held and action == "list":  # It gives one record after all.
            others = [it for it in named.holders if it.record is not held[-1]]
            return Named(held[-1:], others, named.every)
        subjects = [
            self._found(call, named, entity, it, bool(own), is_presumed) for it in _sought(call)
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
            it
            for it in _having(fields, entity, self._records)
            if not writing.elsewhere(it, holders)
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
            for it in self._records.of(entity)
            if is_record and not (is_presumed or it.is_new or it.deleted)
            if not any(name in it for name in fields) and it not in named.every
            if not writing.elsewhere(it, holders)
        )
        record = next(unclaimed, None) or self._records.add(entity, {})
        record.is_fact = not is_record
        for name, value in fields.items():
            record.note(name, value)
        return record


def _sought(call: Invocation) -> list[dict[str, Json]]:
    """Where no id names the call's records: the fields by which each of them is found."""
    keys = [it for it in call.of("key") if not it.identity]
    texts = (it for it in call.of("field") if isinstance(it.value, str) and not it.is_choice)
    keys += texts if call.is_read and not keys else ()
    fixed = {it.field: it.stored for it in keys}
    lists = [it for it in keys if isinstance(it.value, list) and it.values and not call.is_read]
    return [fixed | {lists[0].field: it} for it in lists[0].values] if lists else [fixed]


def _having(fields: dict[str, Json], entity: str, records: Records) -> list[Record]:
    """Latest first. A path names one file, whatever a tool calls it."""
    among = [*records] if "path" in fields else records.of(entity)
    return [
        it
        for it in reversed(among)
        if all(k in it and same(it.get(k), v) for k, v in fields.items())
    ]
