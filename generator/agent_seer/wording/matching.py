"""How strictly each expected value is compared: no stricter than the request states it."""

from collections.abc import Iterator

from agent_seer.arguments.slot import Slot
from agent_seer.jsondata import Json, child
from agent_seer.schema import Node
from agent_seer.wording.speech import Speech


def matchers(speech: Speech) -> dict[str, str]:
    return dict(_matchers(speech, speech.step.tool.inputs, "", speech.step.arguments))


def _matchers(speech: Speech, node: Node, at: str, value: Json) -> Iterator[tuple[str, str]]:
    if at in speech.step.taken:
        return
    slot = speech.slot(at, node, value) if at else None
    node = slot.node if slot else node
    if slot and "match" in slot.rule:
        yield at, slot.rule["match"]
    elif isinstance(value, dict):
        for name, item in value.items():
            if name in node.properties:
                yield from _matchers(speech, node.properties[name], child(at, name), item)
            elif _is_words(item):
                yield child(at, name), "text"
    elif slot and isinstance(value, list):
        inner = [
            pair
            for n, item in enumerate(value)
            for pair in _matchers(speech, node.items, child(at, n), item)
        ]
        if (
            len(value) > 1
            and not isinstance(value[0], dict | list)
            and not _is_ordered(speech, slot)
        ):
            yield at, "set"
            yield from ((f"{at}/*", matcher) for _, matcher in inner[:1])
        else:
            yield from inner
    elif slot and not node.choices and (matcher := _of_scalar(slot, value)):
        yield at, matcher


def _of_scalar(slot: Slot, value: Json) -> str:
    if slot.moment_form in ("date", "date-time", "seconds", "milliseconds"):
        return "instant"
    if isinstance(value, str) and slot.concept.match:
        return slot.concept.match
    return "text" if _is_words(value) else ""


def _is_ordered(speech: Speech, slot: Slot) -> bool:
    """A list that is one value, such as a colour, has an order, and so may any by its words."""
    said = f"{slot.name} {slot.description}"
    return "array" in slot.concept.types or speech.voice.grammar.spec_says("ordered", said)


def _is_words(value: Json) -> bool:
    """Is it plain words, whose case and spacing a request leaves open?"""
    return isinstance(value, str) and " " in value and value.replace(" ", "").isalpha()
