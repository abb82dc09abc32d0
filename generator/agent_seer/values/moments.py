"""Dates and times: drawn from the scenario's clock, and written as a parameter takes them."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from agent_seer.jsondata import Json, choose
from agent_seer.model.profile import Parameter
from agent_seer.schema import Node

_HOURS = (11, 12, 14, 15, 16)
_USUAL = {False: (1, 20), True: (-30, -10)}
_TRIES = 6
_YEARS = (1000, 9000)
_LONGEST_SPAN = 100_000


def draw(
    parameter: Parameter, node: Node, now: datetime, key: str, after: Json = None
) -> Iterator[Json]:
    """Given the start of a range, moments that end it."""
    kind, form, is_past = parameter.kind, parameter.form, parameter.is_past
    first, last = (kind.days_in_lists if is_past else ()) or kind.days or _USUAL[is_past]
    # The start of a range may have a time where its end has none.
    start = _parsed(after, form, now) or _parsed(str(after)[:10], "date", now)
    has_time = form in ("date-time", "time", "seconds", "milliseconds") or "%H" in form
    for attempt in range(_TRIES):
        salt = f"{key}/{attempt}"
        if isinstance(start, datetime) and has_time and not parameter.is_filter:
            moment = start + timedelta(minutes=choose((30, 60, 120), salt))
        else:
            origin, days = (start, range(2, 5)) if start else (now, range(first, last + 1))
            day = origin + timedelta(days=choose(days, salt))
            moment = datetime.combine(day, time(choose(_HOURS, f"{salt}h")), now.tzinfo)
        yield from [*filter(node.accepts, written(moment, form))][:1]


def written(moment: datetime, form: str) -> Iterator[Json]:
    if form in ("seconds", "milliseconds"):
        count = int(moment.timestamp()) * (1000 if form == "milliseconds" else 1)
        yield from (count, str(count))
    elif form == "date-time":
        yield (text := moment.isoformat())
        universal = moment.astimezone(UTC).isoformat()[:19]
        # Some patterns and lengths allow no zone, or only this one.
        yield from (text[:19], f"{universal}Z", f"{universal}.000Z")
    elif form == "date":
        yield moment.date().isoformat()
    else:
        yield (text := moment.strftime("%H:%M:%S" if form == "time" else form))
        yield from [int(text)] if text.isdecimal() else ()


def _parsed(value: Json, form: str, now: datetime) -> date | None:
    try:
        if form in ("seconds", "milliseconds"):
            seconds = int(value) / (1000 if form == "milliseconds" else 1)
            return datetime.fromtimestamp(seconds, now.tzinfo)
        if form == "date-time":
            moment = datetime.fromisoformat(value)
            return moment.astimezone(now.tzinfo) if moment.tzinfo else moment
        if form == "date":
            return date.fromisoformat(value)
        moment = datetime.strptime(str(value), "%H:%M:%S" if form == "time" else form)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
    return moment if "%H" in form or form == "time" else moment.date()


def read(value: Json, form: str, now: datetime) -> date | None:
    """The date or moment that a value stands for; None if it must be quoted as it is."""
    is_whole = "%" not in form or ("%d" in form and "%Y" in form and "%H" not in form)
    moment = _parsed(value, form, now) if form and form != "time" and is_whole else None
    return None if isinstance(moment, datetime) and moment.second else moment


def instant(value: Json, form: str, now: datetime) -> datetime | None:
    """The moment of a value in that form, or in ISO's. A day is taken at its start.

    The form may also be a unit back from the clock, such as `hours ago`.
    """
    if form.endswith(" ago"):
        is_span = type(value) in (int, float) and 0 < value < _LONGEST_SPAN
        return now - timedelta(**{form.removesuffix(" ago"): value}) if is_span else None
    moment = _parsed(value, form, now) if "%Y" in form or form.endswith("seconds") else None
    is_iso = isinstance(value, str) and value[4:5] == "-"
    moment = moment or (_parsed(value, "date-time", now) if is_iso else None)
    if moment is None:
        return None
    whole = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
    # No calendar has room around the very first or last day.
    year = min(max(whole.year, _YEARS[0]), _YEARS[1])
    whole = whole if year == whole.year else datetime(year, 1, 1)
    return whole if whole.tzinfo else whole.replace(tzinfo=now.tzinfo)
