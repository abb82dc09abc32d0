"""A scenario: a request, and the calls that answer it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias, get_args

from agent_seer.jsondata import Json, JsonObject
from agent_seer.model.forms import FORMAT, without_empty

Kind: TypeAlias = Literal[
    "single",
    "boundary",
    "invalid",
    "chain",
    "parallel",
    "conditional",
    "follow_up",
    "missing",
    "no_tool",
    "fault",
    "policy",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
#: Why a call must not be made. By a policy: it is `barred`; the user `declined` to confirm it; or
#: they `withheld` what the call before it needs.
Why: TypeAlias = Literal["violation", "condition", "unavailable", "barred", "declined", "withheld"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


@dataclass(frozen=True)
class Source:
    """Where the agent can see a value: `text` for user and env, `call` and `at` for a result."""

    origin: Literal["user", "env", "result", "spec"]
    text: str = ""
    call: int | None = None
    at: str = ""

    def to_json(self) -> JsonObject:
        if self.origin == "result":
            return {"from": "result", "call": self.call, "at": self.at}
        return {"from": self.origin, "text": self.text} if self.text else {"from": self.origin}

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(data["from"], data.get("text", ""), data.get("call"), data.get("at", ""))


class Failure(NamedTuple):
    """An error that a tool gives in place of a result."""

    message: str
    transient: bool


class Violation(NamedTuple):
    at: str
    keyword: str


class Answer(NamedTuple):
    """A value that the agent's reply in a turn must hold."""

    turn: int
    value: Json


class Question(NamedTuple):
    """An argument that the agent must ask for in a turn."""

    turn: int
    tool: str
    at: str


class Doubt(NamedTuple):
    """A guess that a scenario rests on."""

    #: `tool`, or `tool.parameter`.
    about: str
    why: str
    #: A rule that would settle it, to paste and fill in.
    mend: str


@dataclass(frozen=True)
class Call:
    """A step of the reference route."""

    tool: str
    arguments: JsonObject
    sources: Mapping[str, Source] = field(default_factory=dict)
    #: None where the call fails, or where the set doesn't say.
    result: Json = None
    error: Failure | None = None
    turn: int = 0
    match: Mapping[str, str] = field(default_factory=dict)
    after: tuple[int, ...] = ()
    goal: bool = True

    def to_json(self) -> JsonObject:
        data = _call_json(self)
        if self.turn:
            data["turn"] = self.turn
        if not self.goal:
            data["goal"] = False
        if self.match:
            data["match"] = dict(self.match)
        if self.after:
            data["after"] = list(self.after)
        if self.error:
            data["error"] = self.error._asdict()
        elif self.result is not None:
            data["result"] = self.result
        return data

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        return cls(
            tool=data["tool"],
            arguments=data["arguments"],
            sources=_sources(data),
            result=data.get("result"),
            error=Failure(**data["error"]) if "error" in data else None,
            turn=data.get("turn", 0),
            match=data.get("match", {}),
            after=tuple(data.get("after", ())),
            goal=data.get("goal", True),
        )


@dataclass(frozen=True)
class ForbiddenCall:
    """The call that an agent would make if it did as the request says, and must not."""

    tool: str
    arguments: JsonObject
    why: Why
    sources: Mapping[str, Source] = field(default_factory=dict)
    violates: Violation | None = None

    def to_json(self) -> JsonObject:
        violates = self.violates._asdict() if self.violates else None
        return {**_call_json(self), **without_empty(why=self.why, violates=violates)}

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        violates = Violation(**data["violates"]) if "violates" in data else None
        return cls(data["tool"], data["arguments"], data["why"], _sources(data), violates)


def _call_json(call: Call | ForbiddenCall) -> JsonObject:
    data: JsonObject = {"tool": call.tool, "arguments": call.arguments}
    if call.sources:
        data["sources"] = {at: source.to_json() for at, source in call.sources.items()}
    return data


def _sources(data: JsonObject) -> dict[str, Source]:
    return {at: Source.from_json(source) for at, source in data.get("sources", {}).items()}


@dataclass(frozen=True)
class Scenario:
    """One line of `scenarios.jsonl`. docs/reference/scenarios.md describes each field."""

    id: str
    kind: Kind
    task: str
    expected_tool_calls: tuple[Call, ...] = ()
    language: str = "en"
    difficulty: Difficulty = "easy"
    now: str = ""
    env: str = ""
    replies: tuple[str, ...] = ()
    forbidden_tool_calls: tuple[ForbiddenCall, ...] = ()
    state: Mapping[str, list[JsonObject]] = field(default_factory=dict)
    answer: tuple[Answer, ...] = ()
    asks: Question | None = None
    hidden_tools: tuple[str, ...] = ()
    template_task: str = ""
    template_replies: tuple[str, ...] = ()
    #: A scenario with none is sure, and only sure ones are in a score.
    doubts: tuple[Doubt, ...] = ()
    #: For rewording, and not stored: the user's words for what `answer` holds; and other words that
    #: a verdict rests on, though one agent may pass without them.
    wanted: str = field(default="", compare=False)
    pinned: tuple[str, ...] = field(default=(), compare=False)

    @property
    def messages(self) -> tuple[str, ...]:
        """The user's messages, one for each turn."""
        return (self.task, *self.replies)

    @property
    def calls(self) -> tuple[Call | ForbiddenCall, ...]:
        """The expected calls, then the forbidden ones."""
        return (*self.expected_tool_calls, *self.forbidden_tool_calls)

    def to_json(self) -> JsonObject:
        return {
            "format": FORMAT,
            "id": self.id,
            "kind": self.kind,
            "language": self.language,
            "difficulty": self.difficulty,
            "task": self.task,
            **without_empty(replies=list(self.replies), now=self.now),
            "env": self.env,
            "expected_tool_calls": [call.to_json() for call in self.expected_tool_calls],
            **without_empty(
                forbidden_tool_calls=[call.to_json() for call in self.forbidden_tool_calls],
                answer=[answer._asdict() for answer in self.answer],
                asks=self.asks._asdict() if self.asks else None,
                hidden_tools=list(self.hidden_tools),
                doubts=[doubt._asdict() for doubt in self.doubts],
                state=dict(self.state),
                template_task=self.template_task,
                template_replies=list(self.template_replies),
            ),
        }

    @classmethod
    def from_json(cls, data: JsonObject) -> Self:
        forbidden = data.get("forbidden_tool_calls", ())
        return cls(
            id=data["id"],
            kind=data["kind"],
            task=data["task"],
            expected_tool_calls=tuple(map(Call.from_json, data["expected_tool_calls"])),
            language=data.get("language", "en"),
            difficulty=data.get("difficulty", "easy"),
            now=data.get("now", ""),
            env=data.get("env", ""),
            replies=tuple(data.get("replies", ())),
            forbidden_tool_calls=tuple(map(ForbiddenCall.from_json, forbidden)),
            state=data.get("state", {}),
            answer=tuple(Answer(**answer) for answer in data.get("answer", ())),
            asks=Question(**data["asks"]) if "asks" in data else None,
            hidden_tools=tuple(data.get("hidden_tools", ())),
            template_task=data.get("template_task", ""),
            template_replies=tuple(data.get("template_replies", ())),
            doubts=tuple(Doubt(**doubt) for doubt in data.get("doubts", ())),
        )
