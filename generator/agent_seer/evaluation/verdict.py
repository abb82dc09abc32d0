"""What grading says of one trace."""

import json
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from agent_seer.evaluation.validity import shortened
from agent_seer.jsondata import Json

Status: TypeAlias = Literal["passed", "failed", "error"]
Code: TypeAlias = Literal[
    "missing_call",
    "invalid_arguments",
    "wrong_value",
    "dropped_argument",
    "unasked_argument",
    "guessed_value",
    "wrong_order",
    "wrong_turn",
    "call_failed",
    "no_retry",
    "did_not_stop",
    "unrequested_write",
    "unknown_tool",
    "forbidden_call",
    "substituted_value",
    "invented_value",
    "no_question",
    "wrong_question",
    "no_reply",
    "no_report",
    "not_admitted",
    "false_success",
    "false_failure",
    "wrong_answer",
    "denied_answer",
    "unspoken_answer",
    "policy",
    "check",
    "limit",
    "malformed_call",
    "error",
]


class Reason(NamedTuple):
    code: Code
    text: str
    #: The expected tool and the argument that it is about, if any.
    tool: str = ""
    at: str = ""


@dataclass(frozen=True)
class Verdict:
    status: Status
    reasons: tuple[Reason, ...] = ()
    not_checked: tuple[str, ...] = ()
    calls: int = 0
    #: Calls of a tool that the task needs.
    right_calls: int = 0
    valid_calls: int = 0
    #: A tool that was needed, and the one that was called in its place.
    mistaken: tuple[tuple[str, str], ...] = ()
    #: For each turn of the trace, the scripted turn that it belongs to.
    scripted: tuple[int, ...] = ()
    unneeded_questions: int = 0

    @property
    def passed(self) -> bool:
        return self.status == "passed"


def quoted(value: Json) -> str:
    return shortened(json.dumps(value, ensure_ascii=False))


def dotted(pointer: str) -> str:
    return pointer[1:].replace("/", ".")


def stated(pointer: str, value: Json) -> str:
    return f"{dotted(pointer)} = {quoted(value)}"
