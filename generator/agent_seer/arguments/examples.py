"""Reads the example values that a spec gives, and sets its placeholders aside."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, leaves, listed
from agent_seer.schema import Node

# An example that comes later than this is of some detail, not of the whole value.
_EXAMPLES_WITHIN = 260
_LONGEST = 140
_QUOTED = re.compile(r"(?<![A-Za-z\d])(['\"`“‘「]|\*\*)(\S.*?)(?:\1|[”’」])(?![A-Za-z\d])")
_BEFORE_FIRST = re.compile(r"[\s\[(*-]*(?:\w+[ :]+){0,2}\[?")
_BETWEEN = re.compile(
    r"(?:[^.()（）\n]|[(（][^()（）]*[)）]){0,40}(?:[,，、/|或]|\bor|\band|\n\s*-?)\s*"
)
_LIST_END = re.compile(r"\.\s|\.$|[)）。；;，\n]")
_SEPARATOR = re.compile(r",? or |,? and |, | \| |、|或|等")
_OPTION = r"[A-Za-z\d][\w/+-]*"
_OPTIONS = re.compile(rf"[(:] ?({_OPTION}(?:(?:,? or |, | \| ){_OPTION})+)(?:\.?\)|\.?$|\.\s)")
_KEY = re.compile(r"['\"`]([a-z]\w{1,30})['\"`]|(?:^|\s)[-*] ([a-z]\w{1,30})(?::| \()")
_JSON = json.JSONDecoder()


class Examples:
    def __init__(self, rules: Rules) -> None:
        examples = rules.section("examples")
        self._introduced = re.compile("|".join(examples["introduced_by"]), re.I)
        self._placeholder = re.compile("|".join(examples["placeholders"]), re.I)
        self._keys_follow = re.compile("|".join(examples["keys_follow"]), re.I)

    def keys_in(self, description: str) -> list[str]:
        """The keys that the description of a free-form object lists."""
        if not self._keys_follow.search(description):
            return []
        return list(dict.fromkeys(quoted or item for quoted, item in _KEY.findall(description)))

    def introduced_in(self, description: str) -> Iterator[str]:
        """The examples that a description gives after "e.g." or the like."""
        if found := self._introduced.search(description[:_EXAMPLES_WITHIN]):
            rest = description[found.end() :]
            yield from list(_quoted_run(rest)) or _unquoted(_LIST_END.split(rest, maxsplit=1)[0])

    def mentioned_in(self, description: str) -> Iterator[str]:
        """Words that a description just quotes or lists, which may be about something else."""
        opening = description[:_EXAMPLES_WITHIN]
        quoted = [text for mark, text in _QUOTED.findall(opening) if mark != "`" or text.isupper()]
        yield from (text for text in quoted if len(text.split()) < 3 and ": " not in text)
        if not quoted and (options := _OPTIONS.search(opening)):
            yield from _unquoted(options[1])

    def objects_in(self, description: str) -> Iterator[Json]:
        """The outermost JSON objects in a description."""
        end = 0
        for opening in re.finditer(r"\{\s*[\"']", description):
            if opening.start() >= end and (read := _literal(description, opening.start())):
                value, end = read
                yield value

    def given_to(self, name: str, description: str) -> Iterator[Json]:
        """What the sample calls in a tool's description give a parameter."""
        if name in description:
            key = re.escape(name)
            for found in re.finditer(rf"(?:\"{key}\": *|(?<![\w.?&-]){key}=)", description):
                if read := _literal(description, found.end()):
                    yield read[0]

    def usable(self, examples: Iterable[Json], node: Node) -> tuple[Json, ...]:
        """Those that fit. A list of examples stands for its items, where no list is wanted."""
        usable: list[Json] = []
        for example in examples:
            for value in listed(example):
                if node.type in ("integer", "number") and isinstance(value, str):
                    value = _number(value)
                is_shaped = isinstance(value, dict) == (node.type == "object")
                if is_shaped and value not in usable and self._is_real(value):
                    usable.append(value)
        return tuple(value for value in usable if node.accepts(value))

    def _is_real(self, value: Json) -> bool:
        if value in (None, {}, 0) or isinstance(value, list) or len(str(value)) > _LONGEST:
            return False
        return not any(self._placeholder.search(str(leaf)) for _, leaf in leaves(value))


def _quoted_run(text: str) -> Iterator[str]:
    """The quotations that the text opens with, as far as they form a list."""
    end = 0
    for found in _QUOTED.finditer(text[: 3 * _EXAMPLES_WITHIN]):
        if not (_BETWEEN if end else _BEFORE_FIRST).fullmatch(text, end, found.start()):
            return
        end = found.end()
        inner = _QUOTED.fullmatch(found[2])
        yield inner[2] if inner else found[2]


def _unquoted(text: str) -> Iterator[str]:
    text, _, aside = text.partition("(")
    if ", " in aside or (aside and not text.endswith(" ")):
        return
    if re.search(r"\w ?[=<>~] ?\S", text) and ", " not in text:
        yield text.strip()
        return
    for part in _SEPARATOR.split(text):
        words = part.split()
        if len(words) == 1 or (len(words) < 4 and part.istitle()):
            yield part.strip()
        elif words and words[0].isdecimal() and words[1] in ("for", "="):
            yield words[0]


def _literal(text: str, start: int) -> tuple[Json, int] | None:
    """The JSON value at a place, which may be written with single quotes, and where it ends."""
    rest = text[start : start + 4 * _LONGEST]
    if rest.startswith("'") and (found := _QUOTED.match(rest)):
        return found[2], start + found.end()
    for written in (rest, rest.replace("'", '"')):
        with suppress(ValueError, RecursionError):
            value, length = _JSON.raw_decode(written)
            json.dumps(value, allow_nan=False)
            return value, start + length
    return None


def _number(text: str) -> Json:
    if re.fullmatch(r"-?\d{1,15}", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?\d{1,9}\.\d{1,9}", text) else text
