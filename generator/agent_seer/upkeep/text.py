"""Counts, shares and calls, as people read them."""

import json
from contextlib import suppress

from agent_seer.jsondata import Json
from agent_seer.model.scenario import Call, ForbiddenCall


def counted(count: int, noun: str) -> str:
    """`1 tool`, `1,200 tools`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(part: float, whole: int = 1) -> str:
    """Rounded down, so that only a whole reads as 100%. A float's noise isn't taken for less."""
    return f"{int(round(1000 * part / whole, 9)) / 10:g}%" if whole else "-"


def as_share(text: str) -> float:
    """`0.8`, `80%` and `80` are the same share. Raises ValueError for what is none."""
    with suppress(ValueError):
        number = float(text.strip().removesuffix("%"))
        share = number / 100 if "%" in text or number > 1 else number
        if 0 <= share <= 1:
            return round(share, 12)
    raise ValueError("write a share as 0.8 or 80%")


def literal(value: Json) -> str:
    """A value as JSON on one line."""
    return json.dumps(value, ensure_ascii=False)


def call_text(call: Call | ForbiddenCall) -> str:
    """`tool(name=value, ...)`."""
    arguments = ", ".join(f"{name}={literal(value)}" for name, value in call.arguments.items())
    return f"{call.tool}({arguments})"


def brief(value: Json, most: int = 60) -> str:
    """The start of a value's `literal`."""
    text = literal(value)
    return text if len(text) <= most else f"{text[: most - 3]}..."
