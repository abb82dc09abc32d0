"""The shape of a line of a set. Unknown keys are ignored, as a later release may add some."""

from typing import Any, Literal, Required

from typing_extensions import TypedDict

from agent_seer.model.scenario import Difficulty, Kind, Why

Match = Literal["exact", "text", "keywords", "instant", "set", "any"]

_Source = TypedDict(
    "_Source",
    {
        "from": Required[Literal["user", "env", "result", "spec"]],
        "text": str,
        "call": int,
        "at": str,
    },
    total=False,
)


class _Failure(TypedDict):
    message: str
    transient: bool


class _Violation(TypedDict):
    at: str
    keyword: str


class _Answer(TypedDict):
    turn: int
    value: Any


class _Question(TypedDict):
    turn: int
    tool: str
    at: str


class _Doubt(TypedDict):
    about: str
    why: str
    mend: str


class _Called(TypedDict, total=False):
    tool: Required[str]
    arguments: Required[dict[str, Any]]
    sources: dict[str, _Source]


class StoredCall(_Called, total=False):
    result: Any
    error: _Failure
    turn: int
    match: dict[str, Match]
    after: list[int]
    goal: bool


class _ForbiddenCall(_Called, total=False):
    why: Required[Why]
    violates: _Violation


class StoredScenario(TypedDict, total=False):
    task: Required[str]
    expected_tool_calls: Required[list[StoredCall]]
    id: str
    kind: Kind
    language: str
    difficulty: Difficulty
    now: str
    env: str
    replies: list[str]
    forbidden_tool_calls: list[_ForbiddenCall]
    state: dict[str, list[dict[str, Any]]]
    answer: list[_Answer]
    asks: _Question
    hidden_tools: list[str]
    doubts: list[_Doubt]
    template_task: str
    template_replies: list[str]
