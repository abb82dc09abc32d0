"""Counts, shares and calls, as people read them."""

import json

from agent_seer.jsondata import Json
from agent_seer.model.scenario import Call, ForbiddenCall


def counted(count: int, noun: str) -> str:
    """`1 tool`, `1,200 tools`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(part: int, whole: int) -> str:
    """Rounded down, so that only a whole reads as 100%."""
    return f"{1000 * part // whole / 10:g}%" if whole else "-"


def literal(value: Json) -> str:
    """A value as JSON on one line."""
    return json.dumps(value, ensure_ascii=False)


def call_text(call: Call | ForbiddenCall) -> str:
    """`tool(name=value, ...)`."""
    arguments = ", ".join(f"{name}={literal(value)}" for name, value in call.arguments.items())
    return f"{call.tool}({arguments})"
