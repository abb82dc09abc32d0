"""JSON and JSON Lines, without duplicate keys or anything that couldn't be written out again."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator

from agent_seer.errors import SeerError
from agent_seer.files.limits import MAX_NESTING, too_deep
from agent_seer.jsondata import Json, JsonObject, nests_beyond

_NEXT_VALUE = re.compile(r"[^\s\ufeff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_STRING_OR_BRACE = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]')


class NotJson(SeerError):
    """Text that doesn't parse as JSON, though it may as YAML."""


class _DuplicateKey(Exception):
    pass


def _object(pairs: list[tuple[str, Json]]) -> JsonObject:
    built = dict(pairs)
    if len(built) < len(pairs):
        raise _DuplicateKey(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return built


def _float(text: str) -> Json:
    number = float(text)
    return number if math.isfinite(number) else text


# Infinity and NaN become text, as JSON has no such numbers.
_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_float, parse_constant=str)


def json_documents(text: str, name: str) -> Iterator[tuple[int, Json]]:
    """Each value of the text, with the line that it starts on."""
    line, counted, end = 1, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        value, end = _decode(text, start, name, line)
        brackets = text.count("{", start, end) + text.count("[", start, end)
        if brackets > MAX_NESTING and nests_beyond(value, MAX_NESTING):
            raise too_deep(f"{name}:{line}")
        if _ESCAPED_SURROGATE.search(text, start, end):
            # Half of a pair, as where an emoji was cut in two, can't be written as UTF-8.
            value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
        yield line, value


def _decode(text: str, start: int, name: str, line: int) -> tuple[Json, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        problem = f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        mend = "JSON has no comments, single quotes or trailing commas; is the file whole?"
        raise NotJson(problem, place=f"{name}:{error.lineno}", mend=mend) from None
    except _DuplicateKey as error:
        place = f"{name}:{_line_of_duplicate(text, start, error.args[0])}"
        problem = f"duplicate key {error.args[0]!r}"
        raise SeerError(problem, place=place, mend="Keep one of the two.") from None
    except RecursionError:
        raise too_deep(f"{name}:{line}") from None
    except ValueError:
        raise SeerError("a number has too many digits", place=f"{name}:{line}") from None


def _line_of_duplicate(text: str, start: int, key: str) -> int:
    seen: list[bool] = []
    for token in _STRING_OR_BRACE.finditer(text, start):
        if token[0] == "{":
            seen.append(False)
        elif token[0] == "}":
            seen.pop()
        elif token[2] and json.loads(token[1]) == key:
            if seen[-1]:
                break
            seen[-1] = True
    return text.count("\n", 0, token.start()) + 1
