"""Reads OpenTelemetry GenAI spans, as OTLP JSON or one span to a record."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from agent_seer.errors import SeerError
from agent_seer.evaluation.messages import assistant_message, tool_call, tool_message
from agent_seer.jsondata import Json, JsonObject

_ID_KEYS = ("seer.scenario.id", "gen_ai.conversation.id")
_ERROR_STATUS = (2, "ERROR", "STATUS_CODE_ERROR")


class _Span(NamedTuple):
    place: str
    trace: str
    scenario: str
    start: float
    end: float
    attributes: JsonObject
    error: str


def is_span_record(record: Json) -> bool:
    if not isinstance(record, dict) or "messages" in record:
        return False
    return bool(record.keys() & {"resourceSpans", "spans", "attributes"})


def records_from_spans(records: list[tuple[str, JsonObject]]) -> list[tuple[str, Json]]:
    """A trace record for each trace id, after the place of its first span."""
    grouped: dict[str, list[_Span]] = {}
    for place, record in records:
        try:
            spans = list(_spans(record, place))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            mend = "Export them as OTLP JSON."
            raise SeerError(
                f"these spans can't be read: {error!r}", place=place, mend=mend
            ) from None
        for span in spans:
            grouped.setdefault(span.trace or span.scenario, []).append(span)
    return [(spans[0].place, _record(spans)) for spans in grouped.values()]


def _spans(record: JsonObject, place: str) -> Iterator[_Span]:
    if "resourceSpans" in record:
        for resource in record["resourceSpans"]:
            shared = _attributes(resource.get("resource", {}))
            for scope in resource.get("scopeSpans", ()):
                yield from (_span(span, shared, place) for span in scope.get("spans", ()))
    elif "spans" in record:
        shared = {_ID_KEYS[0]: record.get("id")}
        yield from (_span(span, shared, place)._replace(trace=place) for span in record["spans"])
    else:
        yield _span(record, _attributes(record.get("resource", {})), place)


def _span(span: JsonObject, shared: JsonObject, place: str) -> _Span:
    attributes = {**shared, **_attributes(span)}
    status = span.get("status") or {}
    error = attributes.get("error.type", "")
    if status.get("code", status.get("status_code")) in _ERROR_STATUS:
        error = status.get("message") or status.get("description") or error or "error"
    trace = span.get("traceId") or span.get("trace_id") or span.get("context", {}).get("trace_id")
    return _Span(
        place,
        str(trace or ""),
        next((str(attributes[key]) for key in _ID_KEYS if attributes.get(key)), ""),
        _time(span.get("startTimeUnixNano") or span.get("start_time") or 0),
        _time(span.get("endTimeUnixNano") or span.get("end_time") or 0),
        attributes,
        str(error),
    )


def _time(value: Json) -> float:
    if isinstance(value, str) and not value.isdigit():
        return datetime.fromisoformat(value).timestamp()
    return int(value) if isinstance(value, str) else value + 0


def _attributes(holder: JsonObject, key: str = "attributes") -> JsonObject:
    listed = holder.get(key) or {}
    if isinstance(listed, dict):
        return listed
    return {pair["key"]: _value(pair.get("value", {})) for pair in listed}


def _value(typed: JsonObject) -> Json:
    """An OTLP `AnyValue` as plain JSON."""
    if "kvlistValue" in typed:
        return _attributes(typed["kvlistValue"], "values")
    if "arrayValue" in typed:
        return [_value(item) for item in typed["arrayValue"].get("values", ())]
    if "intValue" in typed:
        return int(typed["intValue"])
    return next(iter(typed.values()), None)


def _record(spans: list[_Span]) -> JsonObject:
    spans = sorted(spans, key=lambda span: span.start)
    messages: list[JsonObject] = []
    running: list[tuple[float, JsonObject]] = []
    for number, span in enumerate(filter(_is_tool_span, spans)):
        # A result counts as seen only by the calls that start after it came.
        messages += [result for end, result in running if end <= span.start]
        running = [(end, result) for end, result in running if end > span.start]
        known, call_id = span.attributes, f"call_{number}"
        call = tool_call(
            call_id, known["gen_ai.tool.name"], known.get("gen_ai.tool.call.arguments")
        )
        messages.append(assistant_message("", [call]))
        if span.error or "gen_ai.tool.call.result" in known:
            result = known.get("gen_ai.tool.call.result", span.error)
            running.append((span.end, tool_message(call_id, result, bool(span.error) or None)))
    return {
        "id": next((span.scenario for span in spans if span.scenario), ""),
        "messages": [*_request(spans), *messages, *(result for _, result in running)],
        "calls_only": True,
    }


def _is_tool_span(span: _Span) -> bool:
    operation = span.attributes.get("gen_ai.operation.name", "execute_tool")
    return operation == "execute_tool" and "gen_ai.tool.name" in span.attributes


def _request(spans: list[_Span]) -> list[JsonObject]:
    """The user's first message, if a span holds it. It ties a trace without an id to its task."""
    for span in spans:
        said = span.attributes.get("gen_ai.input.messages", [])
        try:
            said = json.loads(said) if isinstance(said, str) else said
            first = next(message for message in said if message["role"] == "user")
            texts = [part["content"] for part in first["parts"] if part["type"] == "text"]
            return [{"role": "user", "content": "\n".join(texts)}]
        except (StopIteration, LookupError, TypeError, ValueError):
            continue  # Exporters cut long attributes short.
    return []
