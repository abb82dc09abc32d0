"""What a write presumes of the records, and what it does to them."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from agent_seer.jsondata import listed, parent
from agent_seer.values import moments
from agent_seer.world.invocation import Argument, Invocation, Refused
from agent_seer.world.naming import Holder, Named
from agent_seer.world.records import (
    CREATED,
    MINE,
    STATUS,
    UPDATED,
    Record,
    Records,
    belongs,
    same,
)


class _Membership(NamedTuple):
    #: The records that the call acts on.
    members: list[Record]
    #: What they go into or out of.
    collections: list[Holder]
    #: What holds them either way.
    holders: list[Holder]


def presume(call: Invocation, named: Named, text: str) -> None:
    """Settle what isn't known yet so that the call makes sense. `text` is what any file holds."""
    members, collections, holders = _membership(call, named)
    places = [it for it in holders if it.argument.name in call.tool.inputs.required]
    places = [it for it in places if not isinstance(it.argument.value, list)]
    for index, place in enumerate(places):
        hold(place.record, places[:index])
    is_in = call.behaviour.action == "remove"
    for record in members:
        hold(record, holders)
        for argument, collection, _ in collections:
            if belongs(record, argument.stem, collection) is None:
                record.note(argument.field, argument.values * is_in)
        if not collections and call.behaviour.action in ("add", "remove"):
            record.note(MINE, is_in)
        if call.behaviour.presumes != "":
            record.note(STATUS, call.behaviour.presumes)
        for field, olds in groupby(call.of("old"), key=lambda it: it.field):
            record.note(field, "\n".join([text, *(str(it.value) for it in olds)]))


def contradiction(call: Invocation, named: Named) -> str:
    """What an agent that looks first would find against the call, if anything."""
    members, collections, holders = _membership(call, named)
    state = call.behaviour.presumes
    for record in members:
        if state != "" and not same(record.get(STATUS), state):
            return f"the {record.entity} is not {state}"
        for argument, collection, _ in collections:
            is_in = bool(belongs(record, argument.stem, collection))
            if is_in == (call.behaviour.action == "add"):
                where = f"{'already' if is_in else 'not'} in the {collection.entity}"
                return f"the {record.entity} is {where}"
        changes = call.of("field") if call.behaviour.action == "update" else ()
        if changes and all(
            it.field in record and record.get(it.field) == it.stored for it in changes
        ):
            return f"the {record.entity} has these values already"
        if holder := elsewhere(record, holders):
            return f"the {record.entity} belongs to another {holder.record.entity}"
    return ""


def parents(call: Invocation, named: Named) -> list[Holder]:
    """The holders that the call's record must belong to. A deed may name others."""
    is_own = call.behaviour.action in ("get", "update", "delete")
    holders = _membership(call, named).holders
    return [it for it in holders if is_own or it.argument.at in call.behaviour.scope]


def elsewhere(record: Record, holders: list[Holder]) -> Holder | None:
    """A holder that the record is known not to belong to."""
    others = (it for it in holders if it.record is not record)
    return next(
        (it for it in others if belongs(record, it.argument.stem, it.record) is False), None
    )


def hold(record: Record, holders: list[Holder]) -> None:
    """Let the record belong to the holders, where nothing says yet that it does or doesn't."""
    for argument, holder, _ in holders:
        if holder is not record and belongs(record, argument.stem, holder) is None:
            record.note(argument.field, argument.stored)


def _membership(call: Invocation, named: Named) -> _Membership:
    subjects, holders, behaviour = named.subjects, named.holders, call.behaviour
    if behaviour.action not in ("add", "remove"):
        return _Membership(subjects, [], holders)
    is_place = behaviour.key in behaviour.scope
    if not subjects and holders:
        last, holders = _without_the_last(holders)
        subjects, is_place = [it.record for it in last], last[0].argument.at in behaviour.scope
    # A repository that is starred doesn't go into its owner.
    if not holders or (is_place and holders[-1].argument.at in behaviour.scope):
        return _Membership(subjects, [], holders)
    return _Membership(subjects, *_without_the_last(holders))


def _without_the_last(holders: list[Holder]) -> tuple[list[Holder], list[Holder]]:
    """Those that the last of the arguments names, and the others."""
    last = [it for it in holders if it.argument is holders[-1].argument]
    return last, holders[: -len(last)]


def create(call: Invocation, named: Named, records: Records, now: datetime) -> list[Record]:
    """One record, or one for each item of a batch."""
    given = call.of("field", "key", "holder")
    items = dict.fromkeys(parent(it.at) for it in given if parent(it.at)[-1:].isdigit())
    made = []
    for item in items or [""]:
        record = records.add(call.entity, {}, new=True)
        for it in given:
            if parent(it.at) == item or parent(it.at) not in items:
                record.write(it.field, it.stored)
        record.note(CREATED, now.isoformat())
        made.append(record)
        # No two records of one place have one key, so it replaces another of that key.
        keys = [
            it.attribute for it in call.behaviour.provides if it.own and it.entity == call.entity
        ]
        for key in (it for it in (*keys, "path") if it in record):
            for other in records.of(call.entity)[:-1]:
                other.deleted |= same(other.get(key), record.get(key)) and not elsewhere(
                    other, named.holders
                )
    return made


def change(call: Invocation, named: Named, now: datetime) -> None:
    members, collections, _ = _membership(call, named)
    action = call.behaviour.action
    for record in members:
        if action == "delete":
            record.deleted = True
        elif action in ("add", "remove"):
            _move(record, collections, is_in=action == "add")
        else:
            for field, text in [*_replaced(call, record)]:
                record.write(field, text)
            for it in call.of("field"):
                _keep_length(record, it, now)
            for it in call.of("field"):
                record.write(it.field, it.stored)
            record.write(UPDATED, now.isoformat())
        if call.behaviour.leaves != "":
            record.write(STATUS, call.behaviour.leaves)


def _keep_length(record: Record, changed: Argument, now: datetime) -> None:
    """What is moved to start later doesn't end before it starts."""
    end = changed.field.replace("start", "end")
    began, ended = (moments.instant(record.get(it), "", now) for it in (changed.field, end))
    if changed.moment and ended and end != changed.field:
        moved = changed.moment + (ended - (began or ended))
        record.write(end, moved.date().isoformat() if changed.is_day else moved.isoformat())


def _move(record: Record, collections: list[Holder], *, is_in: bool) -> None:
    if not collections:
        record.write(MINE, is_in)
    for argument, holder, value in collections:
        field = record.link(argument.stem, holder) or argument.field
        kept = [it for it in listed(record.get(field) or []) if not holder.is_named(it)]
        record.write(field, [*kept, *[value] * is_in])


def _replaced(call: Invocation, record: Record) -> Iterator[tuple[str, str]]:
    texts: dict[str, str] = {}
    for old in call.of("old"):
        text = texts.setdefault(old.field, str(record.get(old.field) or ""))
        if str(old.value) not in text:
            raise Refused(f"the {record.entity} doesn't hold the text {old.value!r}")
        texts[old.field] = text.replace(str(old.value), _replacement(call, old), 1)
    yield from texts.items()


def _replacement(call: Invocation, old: Argument) -> str:
    return next((str(it.value) for it in call.of("new") if parent(it.at) == parent(old.at)), "")
