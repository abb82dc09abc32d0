"""From the messages of any format to those of a trace."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from agent_seer.evaluation.bookkeeping import without_bookkeeping
from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Call,
    NotUnderstood,
    Part,
    Said,
    Text,
    rest_of_turn,
    results_by_call,
)
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.messages import assistant_message, tool_call, tool_message
from agent_seer.evaluation.traces import Trace
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.endings import is_malformed_call, is_whole, unfinished


class Transcript(NamedTuple):
    messages: list[JsonObject]
    #: Why a turn's last answer is not whole, in the provider's word.
    ending: str = ""

    @property
    def error(self) -> str:
        return "" if self.malformed else unfinished(self.ending)

    @property
    def malformed(self) -> str:
        return self.ending if is_malformed_call(self.ending) else ""


def unread(trace: Trace, said: Iterable[Said], error: NotUnderstood) -> Trace:
    """Of a trace that can't be graded, only the request is kept, which ties it to a scenario."""
    problem = f"the recording can't be graded: it holds {error}"
    return replace(trace, messages=opening(said), error=problem)


def opening(said: Iterable[Said]) -> list[JsonObject]:
    return [{"role": "user", "content": text} for text in requests(said)[:1]]


def system_messages(said: Iterable[Said]) -> list[JsonObject]:
    return [{"role": "system", "content": text} for text in _texts(said, "system")]


def requests(said: Iterable[Said]) -> list[str]:
    """The text of each of the user's messages."""
    return _texts(said, "user")


def _texts(said: Iterable[Said], role: str) -> list[str]:
    texts = (
        [part.text for part in it.parts if isinstance(part, Text) and isinstance(part.text, str)]
        for it in said
        if it.role == role
    )
    return ["\n".join(it) for it in texts if it]


def transcript(said: Sequence[Said], known: Known) -> Transcript:
    """Raises NotUnderstood."""
    said, ending = _without_breaks(said)
    messages: list[JsonObject] = []
    for role, parts, _ in without_bookkeeping(said, known):
        messages += _as_chat(role, parts, known)
    if not _has_a_call_for_each_result(messages):
        raise NotUnderstood("a tool's result with no call before it")
    return Transcript(messages, ending)


def is_transcript(messages: Json, known: Known) -> bool:
    """Are they as `transcript` would give them? Those of a run are, and need no reading."""
    return (
        isinstance(messages, list)
        and all(_is_as_chat(it, known) for it in messages)
        and _has_a_call_for_each_result(messages)
    )


def _is_as_chat(message: Json, known: Known) -> bool:
    match message:
        case {"role": "assistant", "content": str() | None as text, "tool_calls": [*calls]}:
            are_known = all(_is_known_call(it, known) for it in calls)
            return len(message) == 3 and text != "" and bool(calls) and are_known
        case {"role": "system" | "user" | "assistant", "content": str()}:
            return len(message) == 2
        case {"role": "tool", "tool_call_id": str(), "content": str()}:
            return len(message) == 3 + isinstance(message.get("is_error"), bool)
    return False


def _is_known_call(call: Json, known: Known) -> bool:
    match call:
        case {"id": str(), "type": "function", "function": {"name": str(), "arguments": str()}}:
            function = call["function"]
            return (len(call), len(function)) == (3, 2) and bool(known.tool(function["name"]))
    return False


def _has_a_call_for_each_result(messages: list[JsonObject]) -> bool:
    waiting = 0
    for message in messages:
        waiting += len(message.get("tool_calls", ())) - (message["role"] == "tool")
        if waiting < 0:
            return False
    return True


def _without_breaks(said: Sequence[Said]) -> tuple[Sequence[Said], str]:
    """Drops the calls that were cut short, and gives the first ending that no later try mends."""
    kept, broken = list(said), ""
    for index, message in enumerate(said):
        if message.ending and not is_whole(message.ending):
            results = results_by_call(said)
            parts = [it for it in message.parts if not isinstance(it, Call) or id(it) in results]
            kept[index] = message._replace(parts=parts)
            if all(it.role != "assistant" for it in rest_of_turn(said, index)):
                broken = broken or message.ending
    return kept, broken


def _as_chat(role: str, parts: Sequence[Part], known: Known) -> Iterator[JsonObject]:
    texts: list[str] = []
    calls: list[JsonObject] = []
    has_results = False
    for part in parts:
        if isinstance(part, Call):
            calls.append(tool_call(part.id, part.name, _arguments(part, known)))
        elif isinstance(part, Text):
            if not isinstance(part.text, str):
                raise NotUnderstood("a message whose text wasn't recorded")
            texts.append(part.text)
        else:
            if calls or (texts and role == "assistant"):
                yield assistant_message("\n".join(texts), calls)
                texts = []
            calls, has_results = [], True
            if part.value is not UNRECORDED:
                yield tool_message(part.id, part.value, part.is_error)
    if calls or (role == "assistant" and (texts or not has_results)):
        yield assistant_message("\n".join(texts), calls)
    elif role in ("user", "system") and not has_results:
        yield {"role": role, "content": "\n".join(texts)}
    elif role == "user" and texts:
        # Text beside results comes from the agent's harness, and opens no turn.
        yield {"role": "system", "content": "\n".join(texts)}


def _arguments(call: Call, known: Known) -> Json:
    if call.arguments is not UNRECORDED:
        return call.arguments
    tool = known.tool(call.name)
    if tool is None or tool.inputs.properties:
        raise NotUnderstood(f"a call of {call.name} whose arguments weren't recorded")
    return {}
