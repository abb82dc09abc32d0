"""Dates and times: drawn from the scenario's clock, and written as a parameter takes them."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, choose

END_OF_DAY = time(23, 59, 59)

_HOURS = (9, 10, 11, 14, 15, 16, 18)
_MINUTES = (0, 0, 0, 30)
#: For the bound of a filter, and for a day that has to be given as a count of seconds.
_ROUND_HOURS = (9, 12, 17)
_USUAL = {False: (1, 20), True: (-40, -10)}
_TRIES = 6
_DATE_LENGTH = len("2026-03-02")
_WEEKDAYS = ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")
_WEEKDAY = re.compile(rf"(?:must|should) (?:be|fall on) an? ({'|'.join(_WEEKDAYS)})day", re.I)


def draw(slot: Slot, now: datetime, key: str, after: Json = None) -> Iterator[Json]:
    """Moments for a slot; given the start of a span, ones that end it."""
    concept = slot.concept
    first, last = concept.days or _USUAL[slot.is_past]
    if slot.is_past and (slot.looks_back or last > 0):
        first, last = concept.days_in_lists or (first, last)
    form = slot.moment_form
    # The start of a span may have a time where its end has none.
    start = read(after, form, now) or read(str(after)[:_DATE_LENGTH], "date", now)
    for attempt in range(_TRIES):
        salt = f"{key}/{attempt}"
        if isinstance(start, datetime) and not (slot.looks_back or slot.is_day):
            moment = start + timedelta(minutes=choose((30, 60, 90, 120), salt))
        else:
            origin, days = (start, range(2, 8)) if start else (now, range(first, last + 1))
            day = origin + timedelta(days=choose(days, salt))
            if slot.needs_no_time and form == "date-time":
                clock = END_OF_DAY if slot.ends_with_its_day else time()
            elif slot.looks_back or slot.is_day:
                clock = time(choose(_ROUND_HOURS, salt + "h"))
            else:
                clock = time(choose(_HOURS, salt + "h"), choose(_MINUTES, salt + "m"))
            if weekday := _WEEKDAY.search(slot.description):
                day += timedelta((_WEEKDAYS.index(weekday[1].lower()) - day.weekday()) % 7)
            if concept.role == "month":
                day = day.replace(day=1)
            moment = datetime.combine(day, clock, now.tzinfo)
        for written in _written(moment, form):
            if slot.node.accepts(written):
                yield written
                break


def _written(moment: datetime, form: str) -> Iterator[Json]:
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


def read(value: Json, form: str, now: datetime) -> date | None:
    """The date or moment that a value stands for; None if it must be quoted as it is."""
    try:
        if form in ("seconds", "milliseconds") and str(value).isdecimal():
            seconds = int(value) / (1000 if form == "milliseconds" else 1)
            moment = datetime.fromtimestamp(seconds, now.tzinfo)
        elif form == "date-time" and isinstance(value, str):
            moment = datetime.fromisoformat(value)
            moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment
        elif "%d" in form and "%Y" in form and "%H" not in form:
            return datetime.strptime(str(value), form).date()
        else:
            return date.fromisoformat(value) if form == "date" and isinstance(value, str) else None
    except (ValueError, OverflowError, OSError):
        return None
    if form == "date-time" and moment.time() in (time(), END_OF_DAY):
        return moment.date()  # Graders then take any time on that day.
    speakable = moment.second == 0 and abs(moment.year - now.year) < 50
    return moment if speakable else None
