"""The values that a record's other fields, or the clock, call for."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from agent_seer.jsondata import Json, choose
from agent_seer.model.profile import Meaning, Parameter
from agent_seer.schema import Node
from agent_seer.values import moments
from agent_seer.world.layout import FieldRules
from agent_seer.world.materials import Materials
from agent_seer.world.records import CREATED, STATUS, UPDATED, Record, plain
from agent_seer.world.spots import Spot

_RANGING = {"price": range(40, 400), "temperature": range(12, 24), "measure": range(30, 70)}
#: In an id, as against hexadecimal digits.
WORDS = re.compile("[a-z]*[g-z][a-z]{2,}(?:_[a-z]+)*")
_PARTS = ("first", "last", "full", "display", "user", "email", "street", "zip", "postal", "address")
_PRESENT = ("time", "date", "datetime", "timestamp", plain(UPDATED))
_ALIGNED = (
    ("person", "first name", "last name", "username", "email"),
    ("address", "city", "postcode", "latitude", "longitude"),
)


def agreeing(spot: Spot, meaning: Meaning, record: Record, materials: Materials) -> Iterator[Json]:
    parameter, node = meaning.parameter, spot.node
    if spot.field == STATUS:
        yield from _first_states(node, parameter, materials.field_rules)
    elif record.is_new and not record.is_fact and spot.field.endswith("_count"):
        yield 0
    elif parameter.form and parameter.form != "time" and parameter.kind.name != "birthday":
        yield from moments.written(
            _moment(spot.field, meaning, record, materials.values.now), parameter.form
        )
    elif parameter.kind.name == "price" or (
        parameter.kind.name in _RANGING and (meaning.end or spot.field == "average")
    ):
        yield from _near_the_others(spot, meaning, record)
    elif parameter.kind.name == "file" and isinstance(path := record.get("path"), str):
        yield path.rpartition("/")[2]
    elif not _role(spot.field) and (told := _told_by_the_id(parameter.kind.name, record)):
        yield told
    elif group := next((it for it in _ALIGNED if parameter.kind.name in it), None):
        pools = [materials.values.concept(it).pool(parameter.language) for it in group]
        # A person's own address is not that of their assignee.
        own_role = _role(spot.field)
        texts = [
            it for name, it in record.items() if isinstance(it, str) and _role(name) == own_role
        ]
        texts += (it.rpartition(" ")[2] for it in [*texts])
        known = (pool.index(it) for it in texts for pool in pools if it in pool)
        own = parameter.kind.pool(parameter.language)
        yield from (own[it] for it in islice(known, 1) if it < len(own))


def _told_by_the_id(kind: str, record: Record) -> str:
    """The record `sara_doe_49` is Sara Doe, and `light.living_room` is the living room."""
    found = WORDS.fullmatch(str(record.get("id")).rpartition(".")[2].rstrip("0123456789_"))
    words = found[0].split("_") if found else []
    if kind == "neutral name" and "." in str(record.get("id")):
        return " ".join(words).capitalize()
    if len(words) != 2 or record.entity.rpartition(" ")[2] in words:
        return ""
    first, last = map(str.capitalize, words)
    told = {"person": f"{first} {last}", "first name": first, "last name": last}
    return (told | {"email": f"{'.'.join(words)}@example.com"}).get(kind, "")


def _first_states(node: Node, parameter: Parameter, field_rules: FieldRules) -> Iterator[Json]:
    known = [*(node.choices or parameter.values)]
    order = {state: index for index, state in enumerate(field_rules.open_states)}

    def rank(state: Json) -> int:
        word = str(state).lower()
        return order.get(
            word,
            len(order) + (word.replace("canceled", "cancelled") in field_rules.later_states),
        )

    yield from sorted(known, key=rank)
    yield from ("active", *field_rules.open_states) if node.type == "string" else (1, 2)


def _moment(name: str, meaning: Meaning, record: Record, now: datetime) -> datetime:
    """What has happened lies before the clock, in order, and what is to come lies after it."""
    known = {k: it for k, v in record.items() if (it := moments.instant(v, "", now))}

    def day(first: int, last: int) -> datetime:
        key = f"{record.key}/{first}"
        moment = now + timedelta(days=choose(range(first, last + 1), key))
        return moment.replace(hour=choose(range(9, 18), f"{key}h"), minute=0, second=0)

    own = [it for k, it in known.items() if k not in (CREATED, UPDATED)]
    length = timedelta(days=2 * (meaning.parameter.form == "date"), hours=1) * (meaning.end > 0)
    if meaning.end > 0 and own:
        return max(own) + length
    if meaning.role == "ahead" or (meaning.end and not record.is_fact):
        return day(3, 20) + length
    is_present = record.is_fact and plain(name).removeprefix("current") in _PRESENT
    if record.is_new or meaning.role == "deed" or is_present:
        return known.get(UPDATED, now)
    if name == CREATED:
        return min(
            [
                day(-30, -11),
                *(it - timedelta(days=1) for it in known.values() if now.year - it.year < 10),
            ]
        )
    return max(day(-9, -3) + length, known.get(CREATED, day(-9, -3)))


def _near_the_others(spot: Spot, meaning: Meaning, record: Record) -> Iterator[Json]:
    """A day's opening price lies between its low and its high."""
    is_price = meaning.parameter.kind.name == "price"
    base = choose(_RANGING[meaning.parameter.kind.name], record.key)
    step = 0.03 if is_price else 0.3
    shift = meaning.end or choose(range(-60, 61), f"{record.key}/{spot.field}") / 100
    value = round(base * (1 + step * shift), 2)
    yield from (value, round(value), str(value)) if is_price else (round(value),)


def _role(field: str) -> list[str]:
    """Whose it is: the `sender`, in `sender_email`."""
    return [it for it in field.split("_")[:-1] if it not in _PARTS]
