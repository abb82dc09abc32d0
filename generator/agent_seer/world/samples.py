"""A user's `response`: which of its records a result follows, and what its templates give."""

from collections.abc import Callable, Sequence
from datetime import datetime

from agent_seer.jsondata import Json, JsonObject
from agent_seer.sandbox import is_template, response_template
from agent_seer.world.invocation import Refused
from agent_seer.world.records import Record, Records, same
from agent_seer.world.spots import Spot


class Unanswered(Refused):
    """The user's template or function failed."""


def is_literal(value: Json) -> bool:
    return not (isinstance(value, dict | list) or (isinstance(value, str) and is_template(value)))


def sample_for(samples: Sequence[Json], spot: Spot, record: Record, records: Records) -> Json:
    """The one that agrees most with the record, and of those the one that fewest others follow."""

    def agreement(sample: Json, other: Record) -> int:
        values = sample.items() if isinstance(sample, dict) else [("", sample)]
        spots = ((spot.below(name) if name else spot, value) for name, value in values)
        return sum(it.field in other and same(other.get(it.field), value) for it, value in spots)

    def rank(sample: Json) -> tuple[int, int]:
        others = (it for it in records.of(record.entity) if it is not record)
        followers = (
            it
            for it in others
            if sample is max(samples, key=lambda s: agreement(s, it)) and agreement(sample, it)
        )
        return -agreement(sample, record), sum(1 for _ in followers)

    return min(samples, key=rank) if samples[1:] else next(iter(samples), None)


class _Fields:
    """A record, as a template sees it."""

    def __init__(self, value_of: Callable[[str], Json]) -> None:
        self._value_of = value_of

    def __getitem__(self, name: str) -> Json:
        return self._value_of(name)


def rendered(
    source: str, arguments: JsonObject, value_of: Callable[[str], Json], now: datetime
) -> Json:
    """The arguments are data: no text in them is ever read as a template."""
    try:
        variables = {"arguments": arguments, "record": _Fields(value_of), "now": now}
        return response_template(source)(variables)
    except Exception as error:  # A template is the user's code, and can fail in any way.
        raise Unanswered(f"the template {source!r} failed: {error}") from None
