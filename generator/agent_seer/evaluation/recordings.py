"""Reads files of recorded conversations into traces."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.evaluation.conversations import conversations
from agent_seer.evaluation.formats import is_message, read_message
from agent_seer.evaluation.formats.leftovers import unread_key
from agent_seer.evaluation.formats.pieces import (
    NotUnderstood,
    Said,
    Span,
    Text,
    calls_of,
    ending_of,
    system_prompt,
)
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.spans import is_span_record, spans_in
from agent_seer.evaluation.timeline import trace_of_spans
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.transcript import is_transcript, transcript, unread
from agent_seer.files.reading import read_records
from agent_seer.files.sets import check_format
from agent_seer.jsondata import Json, JsonObject, first_of, listed
from agent_seer.model.endings import is_whole

_SHAPE = 'Write one {"id": scenario id, "messages": [...]} on each line.'
_HOLDERS = ("messages", "contents", "input", "output")
_SYSTEM_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
_OWN_KEYS = {"format", *(it.name for it in fields(Trace))}


def read_traces(files: Iterable[Path], known: Known) -> list[Trace]:
    """The spans of one conversation may stand in several of the files."""
    traces: list[Trace] = []
    spans: list[Span] = []
    for file in files:
        records = read_records(file)
        if records and all(is_message(record) for _, record in records):
            records = [(str(file), [record for _, record in records])]
        for place, record in records:
            if is_span_record(record):
                spans += spans_in(record, place)
            else:
                traces.append(trace_from(record, known, place))
    return traces + [trace_of_spans(it, known) for it in conversations(spans, known)]


def trace_from(record: Json, known: Known, place: str = "") -> Trace:
    if isinstance(record, list):
        record = {"messages": record}
    if not isinstance(record, dict) or not record.keys() & _HOLDERS:
        raise SeerError("this is no trace: it has no `messages`", place=place, mend=_SHAPE)
    if isinstance(record.get("format"), int):
        check_format(record["format"], place)
    rest = dict(record)
    try:
        is_ready = record.keys() <= _OWN_KEYS and is_transcript(record["messages"], known)
        items = [] if is_ready else list(_items(rest))
        trace = Trace(
            id=str(record.get("id") or ""),
            messages=record["messages"] if is_ready else [],
            repeat=int(record.get("repeat") or 0),
            error=as_text(record.get("error") or ""),
            stopped=str(record.get("stopped") or ""),
            malformed=str(record.get("malformed") or ""),
            calls_only=bool(record.get("calls_only")),
            tokens=_tokens(record.get("tokens")),
            seconds=_seconds(record.get("seconds")),
            run=str(record.get("run") or ""),
            place=place,
        )
    except (LookupError, TypeError, ValueError) as error:
        raise SeerError(f"this trace can't be read: {error}", place=place, mend=_SHAPE) from None
    return trace if is_ready else _with_messages(trace, items, rest, known)


def _with_messages(trace: Trace, items: list[Json], rest: JsonObject, known: Known) -> Trace:
    said: list[Said] = []
    try:
        for item in items:
            said += read_message(item)
        response = _response(rest)
        answer = [it for item in _answer(response) for it in read_message(item)]
        # The messages may end with that answer already.
        if [it.parts for it in said[len(said) - len(answer) :]] != [it.parts for it in answer]:
            said += answer
        if key := unread_key(rest, calls_of(said)):
            raise NotUnderstood(f"`{key}` beside the messages")
        if ending := ending_of(_choice(response)) or ending_of(response) or ending_of(rest):
            _end(said, ending)
        found = transcript([*_system(rest, rest.get("config"), response, *items[:1]), *said], known)
    except NotUnderstood as error:
        return unread(trace, said, error)
    return replace(
        trace,
        messages=found.messages,
        error=trace.error or found.error,
        malformed=trace.malformed or found.malformed,
    )


def _system(*holders: Json) -> list[Said]:
    """A prompt that stands beside the messages, or on the first of them."""
    given = (first_of(it, *_SYSTEM_KEYS) for it in holders if isinstance(it, dict))
    return [Said("system", [Text(text)]) for text in map(system_prompt, given) if text][:1]


def _end(said: list[Said], ending: str) -> None:
    if said and said[-1].role == "assistant":
        said[-1] = said[-1]._replace(ending=said[-1].ending if is_whole(ending) else ending)
    elif not is_whole(ending):
        said.append(Said("assistant", [], ending))


def _items(rest: JsonObject) -> Iterator[Json]:
    """The messages, which are taken out of the record."""
    keys = next(([key] for key in _HOLDERS[:2] if key in rest), _HOLDERS[2:])
    for key in keys:
        items = rest.pop(key, None)
        if isinstance(items, str) and key in ("input", "output"):
            yield {"role": "user" if key == "input" else "assistant", "content": items}
        elif isinstance(items, list):
            if any(not item or isinstance(item, int | float) for item in items):
                raise TypeError("a message is empty, or a number")
            yield from items
        elif items is not None or key in _HOLDERS[:2]:
            raise TypeError(f"`{key}` is no list")


def _response(rest: JsonObject) -> JsonObject:
    """A request may be stored with its response, or with the response's keys."""
    response = rest.get("response")
    return response if isinstance(response, dict) else rest


def _choice(response: JsonObject) -> Json:
    return listed(first_of(response, "choices", "candidates") or None)[0]


def _answer(response: JsonObject) -> list[Json]:
    if isinstance(choice := _choice(response), dict):
        message = first_of(choice, "message", "content", otherwise={})
        return [{"role": "assistant", **message} if isinstance(message, dict) else message]
    if isinstance(response.get("content"), list):
        return [{"role": "assistant", "content": response["content"]}]
    output = response.get("output")
    if isinstance(output, dict) and "message" in output:
        output = [output["message"]]
    return output if isinstance(output, list) and all(map(is_message, output)) else []


def _tokens(counts: Json) -> dict[str, int]:
    counts = counts if isinstance(counts, dict) else {}
    return {key: int(counts[key]) for key in ("input", "output") if key in counts}


def _seconds(given: Json) -> float:
    return given if type(given) in (int, float) and given > 0 else 0
