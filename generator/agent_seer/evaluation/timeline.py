"""Lays a conversation's spans out in time, as the messages of a trace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from agent_seer.evaluation.activities import Request, Run
from agent_seer.evaluation.bookkeeping import ANSWER
from agent_seer.evaluation.conversations import Conversation
from agent_seer.evaluation.formats.leftovers import called_in
from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Call,
    NotUnderstood,
    Part,
    Result,
    Said,
    Text,
)
from agent_seer.evaluation.known import Known
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.transcript import opening, requests, system_messages, transcript, unread
from agent_seer.evaluation.values import unpacked
from agent_seer.jsondata import Json
from agent_seer.model.endings import is_calling


@dataclass
class _Made:
    """A call: the model's request for it, the tool's run, or both."""

    call: Call
    request: Request | None = None
    run: Run | None = None
    #: Its own, since those in a recording may be lacking or all alike.
    id: str = ""


class _Event(NamedTuple):
    time: float
    #: Among events of one moment, that of the span which began first comes first.
    began: float
    said: Said


def trace_of_spans(conversation: Conversation, known: Known) -> Trace:
    thread = conversation.thread
    first = next((it.shown for it in thread if it.shown), [])
    has_replies = _is_one_thread(thread)
    trace = Trace(
        conversation.id, [], calls_only=not has_replies, place=conversation.spans[0].place
    )
    try:
        made = _calls(conversation, known)
        _require_all_calls(conversation, made, known)
        events = [*_requests(thread)] if has_replies else []
        events += _actions(conversation, made, known, has_replies)
        found = transcript([it.said for it in sorted(events, key=lambda it: it[:2])], known)
    except NotUnderstood as error:
        return unread(trace, first, error)
    errors = (
        found.error,
        *(it.error for it in conversation.stretches),
        _not_run(made, thread, known),
    )
    return replace(
        trace,
        messages=[
            *system_messages(first),
            *([] if has_replies else opening(first)),
            *found.messages,
        ],
        error=next(filter(None, errors), ""),
        malformed=found.malformed,
    )


def _is_one_thread(thread: Sequence[Request]) -> bool:
    """With other prompts among them, nothing says which of the answers the user was shown."""
    if not thread or not all(it.has_text or it.span.error for it in thread):
        return False
    heard: list[str] = []
    for request in thread:
        asked = requests(request.shown or ())
        if not asked or asked[: len(heard)] != heard:
            return False
        heard = asked
    return all(it.role != "assistant" for it in thread[0].shown or ())


def _requests(thread: Sequence[Request]) -> Iterator[_Event]:
    """What comes in the user's role right after a call is the harness's."""
    heard, is_waiting, trace = 0, True, ""
    for request in thread:
        asked, start = requests(request.shown or ()), request.span.start
        for text in asked[heard:] if is_waiting or request.span.trace != trace else ():
            yield _Event(start, start, Said("user", [Text(text)]))
        heard, is_waiting, trace = len(asked), not request.calls, request.span.trace


def _calls(conversation: Conversation, known: Known) -> list[_Made]:
    for stretch in conversation.stretches:
        if stretch.unread:
            raise stretch.unread
    made = [_Made(call, request) for request in conversation.requests for call in request.calls]
    for run in (run for it in conversation.stretches for run in it.runs):
        waiting = [
            it
            for it in made
            if it.request
            and it.run is None
            and it.request.span.start <= run.span.start
            and known.is_same_tool(it.call.name, run.call.name)
        ]
        if waiting:
            max(waiting, key=lambda it: _likeness(it, run)).run = run
        else:
            made.append(_Made(run.call, run=run))
    # An agent that is used as a tool only passes the request on. Its own calls are what counts.
    made = [it for it in made if known.tool(it.call.name) or not (it.run and it.run.is_agent)]
    answers = {it.call.name for it in made if _is_answer(it, conversation, known)}
    return [
        replace(
            it,
            id=f"call_{number}",
            call=it.call._replace(name=ANSWER) if it.call.name in answers else it.call,
        )
        for number, it in enumerate(made)
    ]


def _not_run(made: Sequence[_Made], thread: Sequence[Request], known: Known) -> str:
    last = (it for it in made if thread and it.request is thread[-1] and it.run is None)
    names = (it.call.name for it in last if known.tool(it.call.name))
    return next(
        (f"the model asked for {name}, and nothing shows that it ran" for name in names), ""
    )


def _likeness(made: _Made, run: Run) -> tuple[bool, bool, float]:
    """Else the latest request is meant: an earlier one may have been refused, and never run."""
    is_same = _object(made.call.arguments) == _object(run.call.arguments)
    asked = made.request.span.start if made.request else 0
    return bool(run.call.id) and made.call.id == run.call.id, is_same, asked


def _require_all_calls(conversation: Conversation, made: Sequence[_Made], known: Known) -> None:
    runs = [it.run.span for it in made if it.run]
    for request in conversation.requests:
        is_run = any(span.start >= request.span.start for span in runs)
        if is_calling(request.ending) and not (request.calls or is_run):
            raise NotUnderstood("a model's answer that ends in calls, which weren't recorded")
    tools = {id(span) for span in runs}
    for span in (it for it in conversation.spans if id(it) not in tools):
        for name in called_in(span):
            if known.tool(name) and not any(known.is_same_tool(name, it.call.name) for it in made):
                raise NotUnderstood(f"a call of {name} in an unknown form, in {span.name!r}")


def _actions(
    conversation: Conversation, made: Sequence[_Made], known: Known, has_replies: bool
) -> Iterator[_Event]:
    """A result counts as seen only by the calls that are made after it came."""
    for request in conversation.requests:
        calls = [it for it in made if it.request is request]
        parts: list[Part] = []
        if has_replies and not request.is_inner:
            parts += (p for it in request.said or () for p in it.parts if isinstance(p, Text))
        parts += (_call(it, known) for it in calls)
        if parts or not (request.span.error or request.is_inner):
            answer = Said("assistant", parts, "" if request.is_inner else request.ending)
            yield _Event(request.span.end, request.span.start, answer)
        yield from (event for it in calls for event in _result(it, conversation.requests))
    for it in made:
        if it.run and not it.request:
            start = it.run.span.start
            yield _Event(start, start, Said("assistant", [_call(it, known)]))
            yield from _result(it, conversation.requests)


def _is_answer(made: _Made, conversation: Conversation, known: Known) -> bool:
    """A structured answer is a last call, which nothing runs, of a tool that isn't the set's."""
    if made.run or known.tool(made.call.name):
        return False
    lasts = (it.requests[-1] for it in conversation.stretches if it.requests)
    is_last = any(made.request is request for request in lasts)
    return is_last and not any(_result(made, conversation.requests))


def _result(made: _Made, later: Sequence[Request]) -> Iterator[_Event]:
    """From the tool's span, or else from the first request in which the model is shown it."""
    run = made.run
    asked = made.request.span.end if made.request else run.span.start if run else 0
    if run and (run.span.error or run.result is not UNRECORDED):
        value = run.span.error if run.result is UNRECORDED else run.result
        result = Result(made.id, value, bool(run.span.error) or None)
        yield _Event(max(run.span.end, asked), run.span.start, Said("tool", [result]))
        return
    for request in (it for it in later if it.span.start >= asked and made.call.id):
        for part in (part for it in reversed(request.shown or ()) for part in it.parts):
            if isinstance(part, Result) and part.id == made.call.id:
                yield _Event(request.span.start, asked, Said("tool", [part._replace(id=made.id)]))
                return


def _call(made: _Made, known: Known) -> Call:
    """With the arguments that the tool got; or, as some spans hold only a part, the model's."""
    call = made.call._replace(id=made.id)
    if made.run and (given := _object(made.run.call.arguments)) is not None:
        return call._replace(arguments=given)
    if made.request and call.arguments is not UNRECORDED:
        return call
    # A recorder that keeps results leaves arguments out only where there are none.
    keeps_content = made.run is not None and made.run.result is not UNRECORDED
    tool = known.tool(call.name)
    is_bare = call.arguments is UNRECORDED and not (tool and tool.inputs.required)
    return call._replace(arguments={} if keeps_content and is_bare else UNRECORDED)


def _object(arguments: Json) -> Json:
    parsed = unpacked(arguments)
    return parsed if isinstance(parsed, dict) else None
