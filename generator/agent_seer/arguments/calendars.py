"""Tells how a date is written from an example of it."""

import re

from agent_seer.jsondata import Json

_DAY = r"(?:19|20)\d\d-[01]\d-[0-3]\d"
_FORMS = {
    _DAY: "date",
    rf"{_DAY}T\d\d:\d\d.*": "date-time",
    rf"{_DAY} \d\d:\d\d:\d\d": "%Y-%m-%d %H:%M:%S",
    rf"{_DAY} \d\d:\d\d": "%Y-%m-%d %H:%M",
    r"20\d\d-[01]\d": "%Y-%m",
    r"20\d\d/[01]\d/[0-3]\d": "%Y/%m/%d",
    r"20\d\d[01]\d[0-3]\d": "%Y%m%d",
    r"(?:0\d|1[0-2])/[0-3]\d/20\d\d": "%m/%d/%Y",
    r"[0-3]\d/[01]\d/20\d\d": "%d/%m/%Y",
}


def form_of(example: Json) -> str:
    """As `Slot.moment_form` names it; nothing if the example is no date, such as "tomorrow"."""
    if not (isinstance(example, str) and example[:2].isdecimal()):
        return ""
    return next((form for shape, form in _FORMS.items() if re.fullmatch(shape, example)), "")


def holds_date(example: Json) -> bool:
    """Does it wrap one, as {"dateTime": "2024-05-01T09:00:00"} does, or spell one out?"""
    dated = rf"\{{.*{_DAY}|[A-Z][a-z]{{2}}\b.* 20\d\d \d\d:"
    return isinstance(example, str) and re.match(dated, example, re.S) is not None
