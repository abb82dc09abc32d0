"""Reads OpenTelemetry spans, as OTLP JSON or one span to a record."""

from collections.abc import Iterator
from datetime import datetime

from agent_seer.errors import SeerError
from agent_seer.evaluation.formats.pieces import Span
from agent_seer.jsondata import Json, JsonObject, first_of

SCENARIO_KEY = "seer.scenario.id"
_ERROR_STATUS = (2, "ERROR", "STATUS_CODE_ERROR")


def is_span_record(record: Json) -> bool:
    if not isinstance(record, dict) or "messages" in record:
        return False
    return bool(record.keys() & {"resourceSpans", "spans", "attributes"})


def spans_in(record: JsonObject, place: str) -> list[Span]:
    try:
        return list(_spans(record, place))
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        mend = "Export them as OTLP JSON."
        raise SeerError(f"these spans can't be read: {error!r}", place=place, mend=mend) from None


def _spans(record: JsonObject, place: str) -> Iterator[Span]:
    if "resourceSpans" in record:
        for resource in record["resourceSpans"]:
            shared = _attributes(resource.get("resource", {}))
            for scope in resource.get("scopeSpans", ()):
                yield from (_span(span, shared, place) for span in scope.get("spans", ()))
    elif "spans" in record:
        shared = {SCENARIO_KEY: record.get("id")}
        yield from (_span(span, shared, place)._replace(trace=place) for span in record["spans"])
    else:
        yield _span(record, _attributes(record.get("resource", {})), place)


def _span(span: JsonObject, shared: JsonObject, place: str) -> Span:
    attributes = {**shared, **_attributes(span)}
    for number, event in enumerate(span.get("events") or ()):
        attributes[f"event.{number}.{event.get('name')}"] = _attributes(event)
    status = span.get("status") or {}
    status = status if isinstance(status, dict) else {"code": status}
    error = attributes.get("error.type", "")
    if first_of(status, "code", "status_code", otherwise=span.get("status_code")) in _ERROR_STATUS:
        error = status.get("message") or status.get("description") or error or "error"
    ids = {**(span.get("context") or {}), **span}
    start = _time(first_of(span, "startTimeUnixNano", "start_time", otherwise=0))
    return Span(
        place,
        trace=str(first_of(ids, "traceId", "trace_id", otherwise="")),
        id=str(first_of(ids, "spanId", "span_id", otherwise="")),
        parent=str(first_of(span, "parentSpanId", "parent_span_id", "parent_id", otherwise="")),
        name=str(span.get("name") or ""),
        start=start,
        end=max(start, _time(first_of(span, "endTimeUnixNano", "end_time", otherwise=0))),
        attributes=attributes,
        error=str(error),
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
