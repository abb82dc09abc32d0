"""Which links a scenario's calls follow."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from agent_seer.jsondata import Json, find, is_within, leaves
from agent_seer.model.graph import Link
from agent_seer.model.scenario import Call


class Flow(NamedTuple):
    """A link followed from one call to a later one, which are given by their indexes."""

    link: str
    source: int
    sink: int


def flows(
    calls: Mapping[int, Call], links: Mapping[tuple[str, str], Sequence[Link]]
) -> Iterator[Flow]:
    """`links` are by producer and consumer."""
    earlier: dict[str, list[int]] = {}
    for sink, call in calls.items():
        for producer, sources in earlier.items():
            for link in links.get((producer, call.tool), ()):
                followed = (at for at in sources if _follows(link, at, calls[at], call))
                yield from (Flow(link.id, source, sink) for source in followed)
        if call.error is None:
            earlier.setdefault(call.tool, []).append(sink)


def _follows(link: Link, index: int, producer: Call, consumer: Call) -> bool:
    """By the call's sources; else by a value that reappears; with no result, by order alone."""
    taken = find(consumer.arguments, link.param) or find(
        consumer.arguments, link.param.removesuffix("/*")
    )
    if consumer.sources:
        return any(
            source.call == index and (is_within(at, place) or is_within(place, at))
            for at, source in consumer.sources.items()
            for place, _ in taken
        )
    if producer.result is None:
        return bool(taken)
    wanted = {part for _, value in taken for part in _texts(value)}
    if isinstance(producer.result, str) and not link.field:
        return producer.result in wanted
    # The field of an assumed result is a guess, so a real one may hold the value anywhere.
    given = [value for _, value in find(producer.result, link.field)] or [producer.result]
    return any(not wanted.isdisjoint(_texts(value)) for value in given)


def _texts(value: Json) -> Iterator[str]:
    """Scalars as text, so that 7, "7", [7] and "7,8" can be compared."""
    for _, leaf in leaves([value]):
        if isinstance(leaf, str | int | float) and not isinstance(leaf, bool):
            yield from filter(None, (str(leaf), *map(str.strip, str(leaf).split(","))))
