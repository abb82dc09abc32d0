"""Puts what a recorded result shows into the store, so that other views agree with it."""

from agent_seer.jsondata import Json, find, parent
from agent_seer.world.invocation import Invocation
from agent_seer.world.naming import Named
from agent_seer.world.records import Record, Records
from agent_seer.world.spots import Spot
from agent_seer.world.writing import hold


def keep(result: Json, call: Invocation, named: Named, records: Records) -> None:
    layout = call.layout
    for provided in layout.provided.values():
        identity, holder = provided.identity, parent(provided.at)
        found = [it for it in find(result, provided.at) if type(it[1]) in (str, int)]
        spot = layout.top.at(holder) if found and provided.own else None
        is_subject = spot and spot.is_main and "*" not in holder
        subjects = [it for it in named.subjects if is_subject and it.entity == provided.entity]
        is_listed = call.is_read and layout.row and layout.row.pattern in (holder, provided.at)
        for at, value in found:
            for subject in subjects[:1]:
                subject.note(provided.attribute, value)
            record = records.ensure(identity, value)
            if spot:
                _keep_fields(find(result, parent(at))[0][1], spot, record)
            if is_listed and (provided.own or at[-1].isdigit()):
                hold(record, named.holders)


def _keep_fields(shown: Json, spot: Spot, record: Record) -> None:
    for name, value in shown.items():
        if name in spot.node.properties and not isinstance(value, dict | list):
            record.note(spot.below(name).field, value)
