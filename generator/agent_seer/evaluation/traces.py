"""What an agent did in one conversation, whichever format it was recorded in."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.messages import as_chat, text_of
from agent_seer.evaluation.spans import is_span_record, records_from_spans
from agent_seer.files.reading import read_records
from agent_seer.files.writing import json_line
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.forms import FORMAT, without_empty

_DEEPEST = 64
_SHAPE = 'Write one {"id": scenario id, "messages": [...]} on each line.'


class Step(NamedTuple):
    """One call that the agent made."""

    #: As the agent wrote it: `offering.Names.real` gives the tool's own name.
    tool: str
    #: The text as it was sent, where that is no JSON object.
    arguments: Json
    turn: int
    #: Calls that were sent together share a number, and can't have seen each other's results.
    batch: int
    result: Json = None
    failed: bool = False
    #: False where the trace doesn't hold the result.
    answered: bool = False


class Turn(NamedTuple):
    """A user's message, and what the agent did about it."""

    request: str
    calls: tuple[Step, ...]
    #: All that the agent said.
    replies: tuple[str, ...]
    #: What it said after its last call.
    final_reply: str


@dataclass(frozen=True)
class Trace:
    #: The scenario's id, or "" where the recording has none.
    id: str
    #: In the form of OpenAI's Chat API.
    messages: list[JsonObject]
    repeat: int = 0
    #: Trouble that is not the agent's doing, and that leaves the trace ungraded.
    error: str = ""
    #: The limit that the agent ran into.
    stopped: str = ""
    #: The recorder saw tool calls, but neither the user's turns nor the agent's replies.
    calls_only: bool = False
    tokens: Mapping[str, int] = field(default_factory=dict)
    #: Names the run that made it, so that only that run resumes from it.
    run: str = ""
    place: str = field(default="", compare=False)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(_turn(index, said) for index, said in enumerate(_by_turn(self.messages)))

    @property
    def calls(self) -> tuple[Step, ...]:
        return tuple(step for turn in self.turns for step in turn.calls)

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "id": self.id,
            **without_empty(
                repeat=self.repeat or None,
                error=self.error,
                stopped=self.stopped,
                calls_only=self.calls_only or None,
                tokens=dict(self.tokens),
                run=self.run,
            ),
            "messages": self.messages,
        }

    def to_line(self) -> str:
        # An agent may send half of a surrogate pair, which UTF-8 holds only as an escape.
        return json_line(self.to_json()).encode(errors="backslashreplace").decode()


def read_traces(path: str | Path) -> list[Trace]:
    """The traces in a file: Chat, Responses or Anthropic messages, or OpenTelemetry spans."""
    records = read_records(path)
    if records and all(isinstance(record, dict) and "role" in record for _, record in records):
        records = [(str(path), [record for _, record in records])]
    spans = [(place, record) for place, record in records if is_span_record(record)]
    plain = [(place, record) for place, record in records if not is_span_record(record)]
    return [trace_from(record, place) for place, record in plain + records_from_spans(spans)]


def trace_from(record: Json, place: str = "") -> Trace:
    if isinstance(record, list):
        record = {"messages": record}
    if not isinstance(record, dict) or not record.keys() & {"messages", "input", "output"}:
        raise SeerError("this is no trace: it has no `messages`", place=place, mend=_SHAPE)
    try:
        return Trace(
            id=str(record.get("id") or ""),
            messages=[said for item in _items(record) for said in as_chat(item)],
            repeat=int(record.get("repeat") or 0),
            error=str(record.get("error") or ""),
            stopped=str(record.get("stopped") or ""),
            calls_only=bool(record.get("calls_only")),
            tokens=_tokens(record.get("tokens")),
            run=str(record.get("run") or ""),
            place=place,
        )
    except (TypeError, ValueError) as error:
        raise SeerError(f"this trace can't be read: {error}", place=place, mend=_SHAPE) from None


def _items(record: JsonObject) -> Iterator[Json]:
    for key in ("messages",) if "messages" in record else ("input", "output"):
        items = record.get(key, [])
        if isinstance(items, str) and key != "messages":
            yield {"role": "user" if key == "input" else "assistant", "content": items}
        elif isinstance(items, list):
            yield from items
        else:
            raise TypeError(f"`{key}` is no list")


def _tokens(counts: Json) -> dict[str, int]:
    counts = counts if isinstance(counts, dict) else {}
    return {key: int(counts[key]) for key in ("input", "output") if key in counts}


def _by_turn(messages: list[JsonObject]) -> list[list[JsonObject]]:
    """A user's message opens a turn once the agent has had the word."""
    turns: list[list[JsonObject]] = [[]]
    has_acted = False
    for message in messages:
        if message["role"] == "user" and has_acted:
            turns.append([])
            has_acted = False
        has_acted = has_acted or message["role"] == "assistant"
        turns[-1].append(message)
    return turns


def _turn(index: int, messages: list[JsonObject]) -> Turn:
    requests, replies, final = [], [], []
    steps: list[Step] = []
    waiting: list[tuple[Json, int]] = []
    batch = 0
    has_results = any(message["role"] == "tool" for message in messages)
    for message in messages:
        text = text_of(message.get("content"))
        if message["role"] == "user":
            requests.append(text)
        elif message["role"] == "tool" and waiting:
            # Some servers give no ids, or the same id to every call.
            entry = next((w for w in waiting if w[0] == message.get("tool_call_id")), waiting[0])
            waiting.remove(entry)
            steps[entry[1]] = _answered(steps[entry[1]], text, message.get("is_error"))
            batch += 1
        elif message["role"] == "assistant":
            # Where no result was recorded, nothing says that two messages were sent together.
            batch += not has_results
            if text.strip():
                replies.append(text)
                final.append(text)
            for call in message.get("tool_calls", ()):
                waiting.append((call["id"], len(steps)))
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                steps.append(Step(name, parse_arguments(arguments), index, batch))
                final = []
    return Turn("\n".join(requests), tuple(steps), tuple(replies), "\n".join(final))


def _answered(step: Step, text: str, is_error: Json) -> Step:
    result = parse_json(text)
    failed = looks_failed(result) if is_error is None else bool(is_error)
    return Step(step.tool, step.arguments, step.turn, step.batch, result, failed, True)


def looks_failed(result: Json) -> bool:
    """Is this how tools report an error? A message's `is_error` overrules it."""
    if isinstance(result, dict):
        return bool(result.get("error") or result.get("isError"))
    return isinstance(result, str) and result[:6].lower() in ("error:", "error ")


def parse_arguments(text: str) -> Json:
    """The object that a call's text holds, or else the text. Nothing at all is no arguments."""
    parsed = parse_json(text) if text.strip() else None
    if parsed is None:
        return {}
    return parsed if isinstance(parsed, dict) and _is_shallow(text, parsed) else text


def _is_shallow(text: str, value: Json) -> bool:
    """Validation recurses, so it can't follow a model that got stuck on opening brackets."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return True
    level = [value]
    for _ in range(_DEEPEST):
        nested = (v.values() if isinstance(v, dict) else v for v in level)
        level = [item for items in nested for item in items if isinstance(item, dict | list)]
    return not level


def _finite(text: str) -> float:
    number = float(text)
    if number - number:
        raise ValueError(f"{text} is no JSON number")
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def parse_json(text: str) -> Json:
    """The value that a text holds, or the text itself where it is no JSON."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return text
