"""What a result says beside its records: how the call went, where the page stands, and its echo."""

from collections.abc import Iterator
from math import ceil

from agent_seer.jsondata import Json, JsonObject
from agent_seer.world.invocation import Invocation
from agent_seer.world.paging import Page
from agent_seer.world.records import STATUS, Record, plain
from agent_seer.world.spots import Spot

_DONE = "OK"
#: The field is none of those that this module knows.
UNKNOWN = object()


def margin(spot: Spot, call: Invocation, page: Page | None) -> Json:
    """The value of a field that lies in no record."""
    meaning, behaviour = spot.meaning(), call.behaviour
    role = meaning.role or meaning.parameter.kind.role
    if spot.pattern in call.layout.cursors:
        return (page and page.cursor) or _blank(spot)
    # The `status` of a write that makes no record and sets no state is that of the call.
    is_deed = not (call.is_read or behaviour.provides) and behaviour.leaves == ""
    is_deed &= not any(it.is_choice for it in call.of("field"))
    is_the_answer = call.is_read and not page and len(spot.beside) < 2
    if (role == "outcome" and not is_the_answer) or (spot.field == STATUS and (page or is_deed)):
        return _DONE if spot.node.accepts(_DONE) else UNKNOWN
    if page is None:
        return UNKNOWN
    if role == "other page":
        return _blank(spot)
    value = {
        "total": page.total if "total" in plain(spot.name) else len(page.rows),
        "pages": ceil(page.total / page.size),
        "more": page.has_more,
        "page": page.number,
        "offset": page.start,
        "limit": page.size,
        "page size": page.size,
    }.get(role)
    return value if value is not None and spot.node.accepts(value) else UNKNOWN


def _blank(spot: Spot) -> Json:
    if spot.node.nullable or not spot.is_required:
        return None
    return "" if spot.node.accepts("") else UNKNOWN


def counts(value: JsonObject) -> JsonObject:
    """The figures of an assumed object that count the list beside them, or some of it."""
    lengths = [len(it) for it in value.values() if isinstance(it, list)]
    names = (name for name, it in value.items() if lengths and type(it) is int and name != "total")
    return {
        name: lengths[0] if name == "count" or name.startswith("total_") else min(lengths[0], 1)
        for name in names
        if name == "count" or name.endswith("_count")
    }


def extras(spot: Spot, record: Record, call: Invocation, shown: list[Spot]) -> JsonObject:
    """An open object shows the call's arguments, and whatever else is known of its record."""
    outputs = None if spot.pattern or call.behaviour.text_at else call.tool.outputs
    declared = outputs.properties if outputs else {}
    is_top = "*" not in spot.pattern or not call.is_read
    is_around_a_list = is_top and call.is_read and call.layout.rows is not None
    said = {plain(name) for it in shown for name in (it.field, it.name)}
    found: JsonObject = {"ok": True} if is_top and not (call.is_read or declared) else {}
    found |= _echo(call, said, is_around_a_list=is_around_a_list) if is_top else ()
    is_whole = call.behaviour.action in ("create", "update") or (
        call.is_read and not is_around_a_list
    )
    for name, value in record.items():
        if plain(name) not in said and (
            is_whole or (name == STATUS and call.behaviour.leaves != "")
        ):
            found[f"{name}s" if isinstance(value, list) and name.endswith("_id") else name] = value
    accepts = spot.node.additional.accepts
    return {name: it for name, it in found.items() if name not in declared and accepts(it)}


def _echo(
    call: Invocation, said: set[str], *, is_around_a_list: bool
) -> Iterator[tuple[str, Json]]:
    """Adds to `said`. A list's filters show in its records."""
    shown = {*said}
    for it in call.all:
        is_filter = is_around_a_list and it.duty.kind == "field"
        is_shown = plain(it.name) in shown or (plain(it.field) in shown and not it.values[1:])
        if not (it.duty.kind == "held" or is_filter or is_shown):
            said |= {plain(it.field), plain(it.name)}
            yield it.name, it.value
