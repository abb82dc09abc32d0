"""A user's `response`: which of its records a result follows, and what its templates give."""

from collections.abc import Callable, Sequence
from datetime import datetime

from agent_seer.jsondata import Json, JsonObject
from agent_seer.response_templates import Lazy, is_template, response_template
from agent_seer.world.invocation import Refused
from agent_seer.world.records import Record, Records, same
from agent_seer.world.spots import Spot


class Unanswered(Refused):
    """The user's template or function failed."""


def literals(sample: Json, spot: Spot) -> list[tuple[Spot, Json]]:
    """A record's plain values, each with its place."""
    values = sample.items() if isinstance(sample, dict) else [("", sample)]
    return [
        (spot.below(name) if name else spot, it)
        for name, it in values
        if not (
            it is None or isinstance(it, dict | list) or (isinstance(it, str) and is_template(it))
        )
    ]


def follows(record: Record, values: list[tuple[Spot, Json]]) -> bool:
    """Does it have a sample's key, or else all of its other values?"""
    equal = [(spot.is_key, same(record.get(spot.field), it)) for spot, it in values]
    others = [is_equal for is_key, is_equal in equal if not is_key]
    return (True, True) in equal or (bool(others) and all(others))


def sample_for(samples: Sequence[Json], spot: Spot, record: Record, records: Records) -> Json:
    """The one that agrees most with the record, and of those the one that fewest others follow."""

    def agreement(sample: Json, other: Record) -> int:
        return sum(same(other.get(it.field), value) for it, value in literals(sample, spot))

    def rank(sample: Json) -> tuple[int, int]:
        others = (it for it in records.of(record.entity) if it is not record)
        followers = (
            it
            for it in others
            if sample is max(samples, key=lambda s: agreement(s, it)) and agreement(sample, it)
        )
        return -agreement(sample, record), sum(1 for _ in followers)

    return min(samples, key=rank) if samples[1:] else next(iter(samples), None)


def rendered(
    source: str,
    arguments: JsonObject,
    record: Record,
    value_of: Callable[[str], Json],
    now: datetime,
) -> Json:
    """The arguments are data: no text in them is ever read as a template."""
    variables = {"arguments": arguments, "record": Lazy(dict(record.items()), value_of), "now": now}
    try:
        return response_template(source)(variables)
    except Exception as error:  # A template is the user's code, and can fail in any way.
        raise Unanswered(f"the template {source!r} failed: {error}") from None
