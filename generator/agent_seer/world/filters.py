"""What a list's arguments ask of each record."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple
from urllib.parse import unquote

from agent_seer.jsondata import Json
from agent_seer.values import moments
from agent_seer.world.invocation import Argument, Invocation, pieces
from agent_seer.world.layout import FieldRules
from agent_seer.world.records import CREATED, STATUS, UPDATED, Record, plain, same
from agent_seer.world.spots import Spot

_TERM = re.compile(r"(\w+):(\S+)")
_LARGEST = 10**15
_DAY = timedelta(days=1)


class Equal(NamedTuple):
    field: str
    values: list[Json]
    #: It is one of a few, so many records share it.
    is_choice: bool

    def holds(self, value: Json) -> bool:
        return any(same(it, wanted) for it in pieces(value) for wanted in self.values)

    def example(self, index: int) -> Json:
        return self.values if self.values[1:] and self.field != STATUS else self.values[0]


class Between(NamedTuple):
    """Of two numbers or two moments. Either may be missing."""

    field: str
    low: Json
    high: Json
    now: datetime
    is_choice: bool = True

    @property
    def is_time(self) -> bool:
        return isinstance(self.low or self.high, datetime)

    def holds(self, value: Json) -> bool:
        if self.is_time:
            value = moments.instant(value, "", self.now)
        if not isinstance(value, datetime if self.is_time else int | float):
            return False
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)

    def example(self, index: int) -> Json:
        """Each index has its own, well inside the range."""
        low, high, share = self.low, self.high, (index % 4 + 2) / 7
        if not self.is_time:
            low = min(0, high) if low is None else low
            high = max(low * 2, low + 20) if high is None else high
            value = low + (high - low) * share
            return int(value) if high - low > 7 else round(value, 2) if high > low else low
        if high is None or self.field in (CREATED, UPDATED):
            latest = self.now if low is None or low < self.now else low + 7 * _DAY
            high = min(high or latest, latest)
        low = high - 7 * _DAY if low is None else low
        if low < self.now <= high:  # What a wide window holds is still of these days.
            low, high = max(low, self.now - 30 * _DAY), min(high, self.now + 30 * _DAY)
        moment = low + (high - low) * share
        minute = moment.minute if high - low < _DAY / 2 else 0
        return max(low, moment.replace(minute=minute, second=0, microsecond=0)).isoformat()


Filter = Equal | Between


def filters_of(call: Invocation, field_rules: FieldRules, now: datetime) -> list[Filter]:
    found: dict[str, Filter] = {}
    if call.behaviour.presumes != "":
        found[STATUS] = Equal(STATUS, [call.behaviour.presumes], True)
    for name, value in _TERM.findall(_query(call)):
        found[plain(name)] = Equal(name, [value], False)
    for it in call.of("field", "min", "max"):
        if not it.identity and (one := _filter(it, found.get(plain(it.field)), field_rules, now)):
            found[plain(it.field)] = one
    return [*found.values()]


def _filter(
    it: Argument, other: Filter | None, field_rules: FieldRules, now: datetime
) -> Filter | None:
    """`other` is what another argument says of the same field."""
    kind = it.duty.kind
    if kind == "field" and not it.moment:
        is_open = not it.values or any(
            str(value).lower() in field_rules.everything for value in it.values
        )
        return None if is_open else Equal(it.field, it.values, it.is_choice or it.field == STATUS)
    low = high = it.moment or it.value
    if type(low) not in (int, float, datetime) or (it.duty.form and not it.moment):
        return None
    if not it.moment:
        low = high = min(max(low, -_LARGEST), _LARGEST)
    elif it.is_day:
        high += _DAY - timedelta(seconds=1)
    known = Between(it.field, None, None, now)
    if isinstance(other, Between) and other.is_time == bool(it.moment):
        known = other
    return known._replace(
        low=known.low if kind == "max" else low, high=known.high if kind == "min" else high
    )


def value_for(one: Filter, record: Record) -> Json:
    """A range of days that names no field goes by the record's own moment."""
    if one.field in record or not (isinstance(one, Between) and one.is_time):
        return record.get(one.field)
    own = [
        (name in (CREATED, UPDATED), value)
        for name, value in record.items()
        if record.is_new and moments.instant(value, "", one.now)
    ]
    return min(own, key=lambda it: it[0], default=(False, None))[1]


def _query(call: Invocation) -> str:
    return unquote(" ".join(str(value) for it in call.of("query") for value in it.values))


def search_words(call: Invocation) -> str:
    return " ".join(_TERM.sub("", _query(call)).replace('"', "").replace("*", "").split())


def found_by(words: str, records: list[Record], row: Spot) -> list[Record]:
    """Those that hold the most of the words, if any holds one."""
    wanted = words.casefold().split()
    texts = [" ".join(_texts(record, row)).casefold() for record in records]
    counts = [sum(word in text for word in wanted) for text in texts]
    return [it for it, count in zip(records, counts, strict=True) if count == max(1, *counts)]


def _texts(record: Record, row: Spot) -> Iterator[str]:
    """Of the fields that the list could show."""
    is_any = row.is_open or not row.label or not row.fields
    shown = (value for name, value in record.items() if is_any or plain(name) in row.fields)
    return (str(it) for value in shown for it in pieces(value))
