"""What every format is read into."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple, TypeAlias

from agent_seer.jsondata import Json, JsonObject, first_of

_ENDINGS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason")
_UNFINISHED = ("incomplete", "failed", "error", "cancelled", "in_progress", "queued")


class NotUnderstood(Exception):
    """Something that might hold a call can't be read, so its trace must not be graded."""


class Absent(Enum):
    #: The recorder left the content out, which is not the same as there being none.
    UNRECORDED = "unrecorded"


UNRECORDED = Absent.UNRECORDED


class Text(NamedTuple):
    text: str | Absent


class Call(NamedTuple):
    id: Json
    name: Json
    arguments: Json


class Result(NamedTuple):
    id: Json
    value: Json
    #: None where the format doesn't say.
    is_error: bool | None = None


Part: TypeAlias = Text | Call | Result


class Message(NamedTuple):
    """As a format's module finds it. `content` may still hold the blocks of any format."""

    role: str
    content: list[Json]
    #: Calls that are listed beside the content, which may repeat them.
    calls: tuple[Call, ...] = ()
    #: Why the model stopped.
    ending: str = ""
    #: The keys that were not read.
    rest: JsonObject | None = None


class Said(NamedTuple):
    """A message that is read to its end."""

    role: str
    parts: list[Part]
    ending: str = ""


class Span(NamedTuple):
    place: str
    trace: str
    id: str
    parent: str
    name: str
    start: float
    end: float
    attributes: JsonObject
    error: str


class ToolRun(NamedTuple):
    """What a span says of one call. Its arguments and its result may be UNRECORDED."""

    call: Call
    result: Json


class ModelRun(NamedTuple):
    """What a span says of one request: messages of any format, or None if they are unrecorded."""

    shown: list[Json] | None
    said: list[Json] | None
    ending: str = ""


class Bookkeeping(NamedTuple):
    """A span of a known kind that is neither."""


Activity: TypeAlias = ToolRun | ModelRun | Bookkeeping


def free_text(given: Json) -> Json:
    """The arguments of a call to a custom tool, whose one parameter is `input`."""
    return {"input": given} if isinstance(given, str) else given


def ending_of(holder: Json) -> str:
    """Why the model stopped, by a message, a response or their metadata."""
    if not isinstance(holder, dict):
        return ""
    if holder.get("status") in _UNFINISHED:
        details = holder.get("incomplete_details")
        return str((isinstance(details, dict) and details.get("reason")) or holder["status"])
    return str(first_of(holder, *_ENDINGS, otherwise=""))


def system_prompt(given: Json) -> str:
    """Its text, where a format keeps it apart from the messages. No form of it is an error."""
    if isinstance(given, list):
        return "\n".join(filter(None, map(system_prompt, given)))
    if isinstance(given, dict):
        return system_prompt(first_of(given, "text", "content", "parts"))
    return given if isinstance(given, str) else ""


def calls_of(said: Iterable[Said]) -> list[Call]:
    return [part for it in said for part in it.parts if isinstance(part, Call)]


def results_by_call(said: Sequence[Said]) -> dict[int, Result]:
    """By each call's `id()`, since the ids in a recording may be lacking or all alike."""
    waiting: list[Call] = []
    results = {}
    for part in (part for it in said for part in it.parts):
        if isinstance(part, Call):
            waiting.append(part)
        elif isinstance(part, Result):
            for index in [n for n, call in enumerate(waiting) if call.id == part.id][:1]:
                results[id(waiting.pop(index))] = part
    return results


def rest_of_turn(said: Sequence[Said], index: int) -> Iterator[Said]:
    """The messages after one, until the user speaks."""
    for message in said[index + 1 :]:
        if message.role == "user" and not any(isinstance(it, Result) for it in message.parts):
            return
        yield message
