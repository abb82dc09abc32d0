"""The values in the text of a call or a result."""

import ast
import json
import math
import re
import warnings
from contextlib import suppress

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, nests_beyond

_DEEPEST = 64
#: Python's parser takes far more memory than the text that it reads.
_LONGEST_REPR = 2**20
_REPR = re.compile(r"[\[{(]|[A-Z]\w*\(\w+=")
_ENUM = re.compile(r"<\w+\.\w+: ('[^']*'|-?\d+)>")
#: A list, several lines that open with a key, or one line whose key is no word of a sentence.
_YAML = re.compile(r"(---\n)?(- |[\w'\"-]+:( .*)?\n.|[a-z_]+: )")
_FAILURE = re.compile(r"error( \d{3})?:|error \w+ing\b|an error occurred", re.IGNORECASE)


def parse_arguments(text: str) -> Json:
    """The object that a call's text holds, or else the text. Nothing at all is no arguments."""
    parsed = parse_json(text) if text.strip() else None
    if parsed is None:
        return {}
    # Validation recurses, so it can't follow a model that got stuck on opening brackets.
    is_deep = text.count("[") + text.count("{") > _DEEPEST and nests_beyond(parsed, _DEEPEST)
    return parsed if isinstance(parsed, dict) and not is_deep else text


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text} is no JSON number")
    return number


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def parse_json(text: str) -> Json:
    """The value that a text holds, or the text itself where it is no JSON."""
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return text


def unpacked(value: Json) -> Json:
    """Recorders give a value either as it is, or as its JSON text."""
    return parse_json(value) if isinstance(value, str) else value


def parse_printed(text: str) -> Json:
    """As `parse_json`, for a text that may also be a Python repr or YAML. Nothing in it is run."""
    if (parsed := parse_json(text)) is not text:
        return parsed
    if _REPR.match(text) and len(text) <= _LONGEST_REPR:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(_ENUM.sub(r"\1", text), mode="eval")
            return _value_of(tree.body)
    elif _YAML.match(text):
        from agent_seer.files.yaml_values import yaml_documents  # Slow to import.

        with suppress(SeerError, ValueError):
            (parsed,) = yaml_documents(text, "")
    return parsed


def _value_of(node: ast.expr | None) -> Json:
    """An object with named fields is a mapping. What JSON has no form for stays text."""
    if isinstance(node, ast.Dict):
        return {
            str(_value_of(k)): _value_of(v) for k, v in zip(node.keys, node.values, strict=True)
        }
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_value_of(item) for item in node.elts]
    if isinstance(node, ast.Call) and node.keywords and not node.args:
        return {str(field.arg): _value_of(field.value) for field in node.keywords}
    if isinstance(node, ast.Call) and len(node.args) == 1:
        return _value_of(node.args[0])  # Decimal('1.5'), UUID('...')
    if isinstance(node, ast.Constant) and isinstance(node.value, str | bool | None):
        return node.value
    return parse_json(ast.unparse(node)) if node else None


def looks_failed(result: Json) -> bool:
    """Is this how tools report an error? A message's `is_error` overrules it."""
    if isinstance(result, dict):
        return bool(result.get("error") or result.get("isError"))
    return isinstance(result, str) and bool(_FAILURE.match(result))
