"""What each span of one trace id stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from agent_seer.evaluation.formats import read_message, read_span
from agent_seer.evaluation.formats.leftovers import is_about_a_call
from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Call,
    ModelRun,
    NotUnderstood,
    Said,
    Span,
    Text,
    ToolRun,
    calls_of,
)
from agent_seer.evaluation.known import Known
from agent_seer.jsondata import Json


class Request(NamedTuple):
    """One request to a model. What wasn't recorded is None."""

    span: Span
    shown: list[Said] | None
    said: list[Said] | None
    ending: str
    #: A tool made it, so it is no part of the conversation with the user.
    is_inner: bool

    @property
    def calls(self) -> list[Call]:
        return calls_of(self.said or ())

    @property
    def has_text(self) -> bool:
        """Are the words on both sides recorded?"""
        parts = (part for it in (*(self.shown or ()), *(self.said or ())) for part in it.parts)
        is_hidden = any(isinstance(part, Text) and part.text is UNRECORDED for part in parts)
        return self.shown is not None and self.said is not None and not is_hidden


class Run(NamedTuple):
    """One run of a tool."""

    span: Span
    call: Call
    result: Json
    #: It asks a model, as an agent does that another uses as a tool.
    is_agent: bool


@dataclass
class Activities:
    """The spans of one trace id, in the order of their starts."""

    spans: Sequence[Span]
    requests: list[Request] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    unread: NotUnderstood | None = None

    @property
    def error(self) -> str:
        """A request or a step that failed is no error if the agent went on."""
        tools = {id(run.span) for run in self.runs}
        others = sorted((it for it in self.spans if id(it) not in tools), key=lambda it: it.end)
        last = [it.span for it in self.requests if not it.is_inner][-1:] + others[-1:]
        return next((f"{it.name or 'a span'} failed: {it.error}" for it in last if it.error), "")


def activities(spans: Sequence[Span], known: Known) -> Activities:
    """Two instrumentations may each record the same request or run, which is taken once."""
    found = Activities(spans)
    by_id = {span.id: span for span in spans if span.id}
    try:
        read = [(span, read_span(span)) for span in spans]
        tools = {span.id: it.call for span, it in read if span.id and isinstance(it, ToolRun)}
        around_tools = {outer for name in tools for outer in _ancestors(by_id[name], by_id)}
        models = (span for span, it in read if isinstance(it, ModelRun))
        around_models = {outer for span in models for outer in _ancestors(span, by_id)}
        for span, activity in read:
            within = [tools[outer] for outer in _ancestors(span, by_id) if outer in tools]
            if isinstance(activity, ToolRun):
                _add_run(found.runs, Run(span, *activity, span.id in around_models), within, known)
            elif isinstance(activity, ModelRun):
                request = _request(span, activity, bool(within))
                if not merge_request(found.requests, request):
                    found.requests.append(request)
            elif activity is None and not within and span.id not in around_tools:
                _require_no_call(span, known)
    except NotUnderstood as error:
        found.unread = error
    return found


def _ancestors(span: Span, by_id: dict[str, Span]) -> Iterator[str]:
    for _ in by_id:  # A damaged file may hold a circle.
        if span.parent not in by_id:
            return
        span = by_id[span.parent]
        yield span.id


def _add_run(runs: list[Run], run: Run, within: Sequence[Call], known: Known) -> None:
    if not isinstance(run.call.name, str):
        raise NotUnderstood(f"a tool's span, {run.span.name!r}, that names no tool")
    beside = [
        it.call
        for it in runs
        if it.call.id and it.call.id == run.call.id and _holds(it.span, run.span)
    ]
    if not any(known.is_same_tool(str(it.name), run.call.name) for it in (*within, *beside)):
        runs.append(run)


def merge_request(requests: list[Request], inner: Request) -> bool:
    """Is it a second record of one of these? That one then gets what only it holds."""

    def asked(it: Request) -> list[tuple[Json, Json]]:
        return [(call.id, call.name) for call in it.calls]

    for index, outer in enumerate(requests):
        if _holds(outer.span, inner.span) and (outer.said is None or asked(outer) == asked(inner)):
            requests[index] = outer._replace(
                shown=outer.shown or inner.shown,
                said=outer.said or inner.said,
                ending=inner.ending or outer.ending,
            )
            return True
    return False


def _holds(outer: Span, inner: Span) -> bool:
    return outer.start <= inner.start < inner.end <= outer.end


def _request(span: Span, model: ModelRun, is_inner: bool) -> Request:
    said = None if model.said is None else [it for m in model.said for it in read_message(m)]
    try:
        shown = None if model.shown is None else [it for m in model.shown for it in read_message(m)]
    except NotUnderstood:
        shown = None  # A call in it was in an earlier answer first.
    ending = model.ending or next((it.ending for it in said or () if it.ending), "")
    return Request(span, shown, said, ending, is_inner)


def _require_no_call(span: Span, known: Known) -> None:
    if is_about_a_call(span) or known.tool(span.name.rpartition(" ")[2]):
        raise NotUnderstood(f"a span of an unknown kind, {span.name!r}, that might be a call")
