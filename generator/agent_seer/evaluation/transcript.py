"""From the messages of any format to those of a trace."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from agent_seer.evaluation.formats.pieces import (
    UNRECORDED,
    Call,
    NotUnderstood,
    Part,
    Result,
    Said,
    Text,
)
from agent_seer.evaluation.matchers import normal_text
from agent_seer.evaluation.messages import as_text, assistant_message, tool_call, tool_message
from agent_seer.evaluation.offering import Names
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.values import looks_failed, parse_json
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.endings import is_malformed_call, is_whole
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool

# Frameworks have the model call these to give its answer, and to hand over to another agent.
_ANSWER = re.compile(r"final_(result|answer)(_\w+)?")
_HANDOFF = re.compile(r"transfer_(back_)?to_\w+")


class Known:
    """What the set says of its tools and scenarios, where a recording alone is ambiguous."""

    def __init__(self, tools: Mapping[str, Tool], scenarios: Iterable[Scenario] = ()) -> None:
        self._tools = tools
        self._names = Names(tools)
        self.scenarios = {scenario.id: scenario for scenario in scenarios}

    def tool(self, called: str) -> Tool | None:
        return self._tools.get(self._names.real(called))

    def is_same_tool(self, called: str, other: str) -> bool:
        return self._names.real(called) == self._names.real(other)

    def is_task(self, text: str) -> bool:
        return normal_text(text) in self._tasks

    @cached_property
    def _tasks(self) -> set[str]:
        return {normal_text(scenario.task) for scenario in self.scenarios.values()}


class Transcript(NamedTuple):
    messages: list[JsonObject]
    #: Why a turn's last answer is not whole, in the provider's word.
    ending: str = ""

    @property
    def error(self) -> str:
        return unfinished(self.ending) if self.ending and not self.malformed else ""

    @property
    def malformed(self) -> str:
        return self.ending if is_malformed_call(self.ending) else ""


def unfinished(ending: str) -> str:
    return f"the model didn't finish its answer ({ending})"


def unread(trace: Trace, said: Iterable[Said], error: NotUnderstood) -> Trace:
    """Of a trace that can't be graded, only the request is kept, which ties it to a scenario."""
    problem = f"the recording can't be graded: it holds {error}"
    return replace(trace, messages=opening(said), error=problem)


def opening(said: Iterable[Said]) -> list[JsonObject]:
    return [{"role": "user", "content": text} for text in requests(said)[:1]]


def requests(said: Iterable[Said]) -> list[str]:
    """The text of each of the user's messages."""
    texts = (
        [part.text for part in it.parts if isinstance(part, Text) and isinstance(part.text, str)]
        for it in said
        if it.role == "user"
    )
    return ["\n".join(it) for it in texts if it]


def transcript(said: Sequence[Said], known: Known) -> Transcript:
    """Raises NotUnderstood."""
    said, ending = _up_to_a_break(said)
    messages: list[JsonObject] = []
    for role, parts, _ in _without_bookkeeping(said, known):
        messages += _as_chat(role, parts, known)
    calls = results = 0
    for message in messages:
        calls += len(message.get("tool_calls", ()))
        results += message["role"] == "tool"
        if results > calls:
            raise NotUnderstood("a tool's result with no call before it")
    return Transcript(messages, ending)


def _up_to_a_break(said: Sequence[Said]) -> tuple[Sequence[Said], str]:
    """An answer that was cut short is no break if the model got another try in the same turn."""
    kept, broken = [], ""
    for index, message in enumerate(said):
        if message.ending and not is_whole(message.ending):
            after = said[index + 1] if index + 1 < len(said) else Said("user", [])
            was_run = any(isinstance(part, Result) for part in (*message.parts, *after.parts))
            if not was_run:
                message = message._replace(parts=[p for p in message.parts if isinstance(p, Text)])
                broken = broken or (message.ending if after.role == "user" else "")
        kept.append(message)
    return kept, broken


def _without_bookkeeping(said: Sequence[Said], known: Known) -> Iterator[Said]:
    dropped = []
    for message in said:
        parts: list[Part] = []
        for part in message.parts:
            if isinstance(part, Call) and _is_bookkeeping(part, said, known):
                dropped.append(part.id)
                is_answer = _ANSWER.fullmatch(part.name) and part.arguments is not UNRECORDED
                parts += [Text(as_text(part.arguments))] if is_answer else []
            elif isinstance(part, Result) and part.id in dropped:
                dropped.remove(part.id)
            else:
                parts.append(part)
        if parts or (message.role == "assistant" and not message.parts):
            yield Said(message.role, parts)


def _is_bookkeeping(call: Call, said: Sequence[Said], known: Known) -> bool:
    """A model that makes such a tool up is told that there is none."""
    if not (_ANSWER.fullmatch(call.name) or _HANDOFF.fullmatch(call.name)) or known.tool(call.name):
        return False
    results = (p for it in said for p in it.parts if isinstance(p, Result) and p.id == call.id)
    return not any(
        looks_failed(parse_json(it.value) if isinstance(it.value, str) else it.value)
        for it in results
    )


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
            texts, calls, has_results = [], [], True
            if part.value is not UNRECORDED:
                yield tool_message(part.id, part.value, part.is_error)
    if calls or (role == "assistant" and (texts or not has_results)):
        yield assistant_message("\n".join(texts), calls)
    # Text beside results comes from the agent's harness, and opens no turn.
    elif role in ("user", "system") and not has_results:
        yield {"role": role, "content": "\n".join(texts)}


def _arguments(call: Call, known: Known) -> Json:
    if call.arguments is not UNRECORDED:
        return call.arguments
    tool = known.tool(call.name)
    if tool is None or tool.inputs.properties:
        raise NotUnderstood(f"a call of {call.name} whose arguments weren't recorded")
    return {}
