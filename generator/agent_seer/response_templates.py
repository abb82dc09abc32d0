"""The texts of a `response` that are templates over the call."""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Any

from agent_seer.jsondata import Json, JsonObject
from agent_seer.sandbox import Sandbox

_OF_A_CALL = re.compile(r"\{[{%][^{}]{0,500}?\b(?:arguments|record|now)\b")
_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{).)*)\}\}", re.DOTALL)


class Lazy(dict[str, Json]):
    """It works out the values that it lacks."""

    def __init__(self, known: JsonObject, value_of: Callable[[str], Json]) -> None:
        super().__init__(known)
        self._value_of = value_of

    def __missing__(self, name: str) -> Json:
        return self._value_of(name)


class _Environment(Sandbox):
    def __init__(self) -> None:
        super().__init__()
        self.finalize = _plain

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A parameter may be called `items` or `values`."""
        is_key = isinstance(obj, dict) and attribute in obj
        return obj[attribute] if is_key else super().getattr(obj, attribute)


def is_template(text: str) -> bool:
    """Other braces are the tool's own text, as in a pasted mail template."""
    return _OF_A_CALL.search(text) is not None


@lru_cache(maxsize=1024)
def response_template(source: str) -> Callable[[Mapping[str, Any]], Json]:
    """A text that is one expression gives that expression's value, such as a number."""
    if not (whole := _ONE_EXPRESSION.fullmatch(source)):
        return _Environment().from_string(source).render
    expression = _Environment().compile_expression(whole[1], undefined_to_none=False)
    return lambda variables: _plain(expression(variables))


def _plain(value: object) -> Json:
    return json.loads(json.dumps(value, default=_as_text))


def _as_text(value: object) -> str:
    if isinstance(value, date | time):
        return value.isoformat()
    text = str(value)  # What is undefined raises its own error here.
    if isinstance(value, timedelta):
        return text
    raise TypeError("it gives a function: add ()" if callable(value) else "it gives no JSON value")
