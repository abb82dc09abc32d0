"""Reads files of recorded conversations into traces."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.evaluation.conversations import conversations
from agent_seer.evaluation.formats import is_message, read_message
from agent_seer.evaluation.formats.leftovers import unread_key
from agent_seer.evaluation.formats.pieces import Call, NotUnderstood, Said, Span, ending_of
from agent_seer.evaluation.messages import as_text
from agent_seer.evaluation.spans import is_span_record, spans_in
from agent_seer.evaluation.timeline import trace_of_spans
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.transcript import Known, transcript, unread
from agent_seer.files.reading import read_records
from agent_seer.files.sets import check_format
from agent_seer.jsondata import Json, JsonObject

_SHAPE = 'Write one {"id": scenario id, "messages": [...]} on each line.'
_HOLDERS = ("messages", "contents", "input", "output")
_UNFINISHED = ("incomplete", "failed", "cancelled", "in_progress", "queued")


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
        items = list(_items(rest))
        trace = Trace(
            id=str(record.get("id") or ""),
            messages=[],
            repeat=int(record.get("repeat") or 0),
            error=as_text(record.get("error") or ""),
            stopped=str(record.get("stopped") or ""),
            malformed=str(record.get("malformed") or ""),
            calls_only=bool(record.get("calls_only")),
            tokens=_tokens(record.get("tokens")),
            run=str(record.get("run") or ""),
            place=place,
        )
    except (LookupError, TypeError, ValueError) as error:
        raise SeerError(f"this trace can't be read: {error}", place=place, mend=_SHAPE) from None
    return _with_messages(trace, items, rest, known)


def _with_messages(trace: Trace, items: list[Json], rest: JsonObject, known: Known) -> Trace:
    said: list[Said] = []
    try:
        for item in items:
            said += read_message(item)
        names = {part.name for it in said for part in it.parts if isinstance(part, Call)}
        if key := unread_key(rest, names):
            raise NotUnderstood(f"`{key}` beside the messages")
        if ending := _ending(rest):
            last = said.pop() if said and said[-1].role == "assistant" else Said("assistant", [])
            said.append(last._replace(ending=ending))
        found = transcript(said, known)
    except NotUnderstood as error:
        return unread(trace, said, error)
    return replace(
        trace,
        messages=found.messages,
        error=trace.error or found.error,
        malformed=trace.malformed or found.malformed,
    )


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
    # A request may be stored with its response.
    if rest.get("choices"):
        choice = rest.pop("choices")[0]
        yield {**choice["message"], "role": "assistant", "finish_reason": ending_of(choice)}
    elif isinstance(rest.get("output"), dict) and is_message(rest["output"].get("message")):
        yield rest.pop("output")["message"]


def _ending(record: JsonObject) -> str:
    if record.get("status") not in _UNFINISHED:
        return ending_of(record)
    details = record.get("incomplete_details")
    return str((isinstance(details, dict) and details.get("reason")) or record["status"])


def _tokens(counts: Json) -> dict[str, int]:
    counts = counts if isinstance(counts, dict) else {}
    return {key: int(counts[key]) for key in ("input", "output") if key in counts}
