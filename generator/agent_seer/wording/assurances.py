"""What a user adds so that a careful agent needn't stop to ask."""

from collections.abc import Iterator

from agent_seer.wording.argument import Argument
from agent_seer.wording.speech import Speech
from agent_seer.words import split_name


def assurances(speech: Speech, arguments: list[Argument]) -> Iterator[str]:
    word = speech.voice.templates.word
    if any(_counts_from_zero(speech, it) for it in arguments):
        yield word("from zero")
    if _has_two_zones(speech, arguments):
        yield word("own zone")
    if _asks_for_too_many(speech):
        yield word("exact limit")
    if speech.step.is_recheck:
        yield word("afresh", in_list=any(it.pick for it in speech.step.taken.values()))


def _has_two_zones(speech: Speech, arguments: list[Argument]) -> bool:
    """Beside a time zone, would "at 10am" seem to be in that zone and not on the user's clock?"""
    times = (it for it in arguments if it.slot.moment_form == "date-time")
    has_time = any("T00:00" not in str(it.value) and not speech.is_taken(it.at) for it in times)
    return has_time and any(it.slot.concept.name == "time zone" for it in arguments)


def _counts_from_zero(speech: Speech, argument: Argument) -> bool:
    """Would a careful agent send 3 for "paragraph 4"?"""
    slot, value = argument.slot, argument.value
    if not isinstance(value, int) or isinstance(value, bool) or speech.is_taken(argument.at):
        return False
    is_in_url = f"{{{slot.name}}}" in speech.step.tool.operation
    is_plain = not is_in_url and slot.role != "offset" and value > 0 and not argument.known
    text = " ".join((*split_name(slot.name), ":", slot.description[:200]))
    return is_plain and speech.voice.grammar.is_zero_based(text)


def _asks_for_too_many(speech: Speech) -> bool:
    """An agent could rightly meet "up to 201" with 200, or in two pages, and never object."""
    step, broken = speech.step, speech.step.violates
    if not broken or "maximum" not in broken.keyword.lower() or speech.behaviour.effect != "read":
        return False
    slot = speech.slot(broken.at, step.tool.inputs.at(broken.at) or step.tool.inputs, None)
    words = split_name(slot.name) or ("",)
    is_count = words[0] in ("max", "maximum") and speech.voice.grammar.words.is_plural(words[-1])
    return slot.role == "limit" or is_count
