"""What an agent did in one conversation, whichever format it was recorded in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from agent_seer.evaluation.messages import text_of
from agent_seer.evaluation.values import looks_failed, parse_arguments, parse_json, parse_printed
from agent_seer.files.writing import json_line
from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.forms import FORMAT, without_empty

# A server may leave out the opening tag, and a limit cut off the closing one.
_THOUGHT = re.compile(
    r"<think(?:ing)?>.*?(?:</think(?:ing)?>|\Z)|\A(?:(?!<think).)*?</think(?:ing)?>",
    re.DOTALL | re.IGNORECASE,
)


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
    #: The result as the agent read it, where that was YAML or a Python repr.
    printed: str = ""

    def to_json(self) -> JsonObject:
        return {key: getattr(self, key) for key in ("tool", "arguments", "result", "failed")}


class Turn(NamedTuple):
    """A user's message, and what the agent did about it."""

    request: str
    calls: tuple[Step, ...]
    #: All that the agent said.
    replies: tuple[str, ...]
    #: What it said after its last call.
    final_reply: str
    #: What it wrote between <think> tags, which the user doesn't see.
    thoughts: str
    #: All of it, in order. Their calls are `calls`, in the same order.
    messages: list[JsonObject]


@dataclass(frozen=True)
class Trace:
    #: The scenario's id, or "" where the recording has none.
    id: str
    #: In the form of OpenAI's Chat API.
    messages: list[JsonObject]
    repeat: int = 0
    #: Why the conversation broke off, or can't be read. Only harm that was done is then graded.
    error: str = ""
    #: The limit that the agent ran into.
    stopped: str = ""
    #: What the provider said of a call of the model's that it couldn't read.
    malformed: str = ""
    #: The recorder saw tool calls, but neither the user's turns nor the agent's replies.
    calls_only: bool = False
    tokens: Mapping[str, int] = field(default_factory=dict)
    #: How long the conversation took, where that is known.
    seconds: float = field(default=0, compare=False)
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
                malformed=self.malformed,
                calls_only=self.calls_only or None,
                tokens=dict(self.tokens),
                seconds=self.seconds or None,
                run=self.run,
            ),
            "messages": self.messages,
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        """For our own lines. `recordings` reads those of anyone."""
        return cls(**{key: value for key, value in data.items() if key != "format"})

    def to_line(self) -> str:
        # An agent may send half of a surrogate pair, which UTF-8 holds only as an escape.
        return json_line(self.to_json()).encode(errors="backslashreplace").decode()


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
    requests, replies, final, thoughts = [], [], [], []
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
            thoughts += (found := _THOUGHT.findall(text) if "<" in text else [])
            text = _THOUGHT.sub("", text) if found else text
            if text.strip():
                replies.append(text)
                final.append(text)
            for call in message.get("tool_calls", ()):
                waiting.append((call["id"], len(steps)))
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                steps.append(Step(name, parse_arguments(arguments), index, batch))
                final = []
    request, reply, thought = map("\n".join, (requests, final, thoughts))
    return Turn(request, tuple(steps), tuple(replies), reply, thought, messages)


def _answered(step: Step, text: str, is_error: Json) -> Step:
    result, printed = parse_json(text), ""
    if result is text and not looks_failed(text):
        result = parse_printed(text)
        printed = "" if result is text else text
    failed = looks_failed(result) if is_error is None else bool(is_error)
    return Step(step.tool, step.arguments, step.turn, step.batch, result, failed, True, printed)
