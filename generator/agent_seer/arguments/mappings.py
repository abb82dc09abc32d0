"""Objects whose keys are the caller's to choose."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from agent_seer.arguments.slot import Slot
from agent_seer.arguments.values import Values, rotated
from agent_seer.jsondata import JsonObject, child

_MOST_KEYS = 3


def offers(values: Values, slot: Slot, key: str) -> Iterator[JsonObject]:
    """Best first. The slot's schema may refuse any of them."""
    pool = [it for it in slot.concept.pool(slot.language) if isinstance(it, dict)]
    if slot.concept.name == "record fields" and values.slots.lexicon.is_qualified(slot.name):
        pool = []  # The fields of an agent or a group are no table's columns.
    listed = values.slots.keys_of(slot)[:_MOST_KEYS]
    names = {it.name for it in listed}
    if listed and not (slot.examples or any(names <= it.keys() for it in pool)):
        yield _with(values, listed, key)
    for whole in (*rotated(slot.examples, key), *rotated(pool, key)):
        if isinstance(whole, dict):
            yield deepcopy(whole)
    if slot.is_unknown:
        values.guessed.add(slot)
    if not slot.node.additional.type:
        yield _with(values, [values.slots.main_key(slot)], key)
    yield from deepcopy(rotated(values.slots.lexicon.get("any mapping").pool(slot.language), key))


def _with(values: Values, keys: Sequence[Slot], key: str) -> JsonObject:
    return {it.name: next(values.draw(it, child(key, it.name))) for it in keys}
