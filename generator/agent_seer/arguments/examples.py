"""Reads the example values that a spec gives, and sets its placeholders aside."""

import json
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from functools import cache

from agent_seer.arguments import options, shapes
from agent_seer.config.rules import Rules
from agent_seer.jsondata import Json, leaves, listed
from agent_seer.schema import Node

# An example that comes later than this is of some detail, not of the whole value.
_EXAMPLES_WITHIN = 260
_TYPE_WITHIN = 60
_LONGEST = 140
_QUOTED = re.compile(r"(?<![A-Za-z\d])(['\"`“‘「]|\*\*?(?=\w))(\S.*?)(?:\1|[”’」])(?![A-Za-z\d])")
_OF_ANOTHER = re.compile(r"""(?:\w=|\b(?:when|if) \S+ is (?:set to )?)(['"`])[\w-]+\1""")
_BEFORE_FIRST = re.compile(r"[\s\[{(*-]*(?:\w+[ :]+){0,2}\[?")
_BETWEEN = re.compile(
    r"(?:[^.()（）\n]|[(（][^()（）]*[)）]){0,40}(?:[,，、/|或]|\bor|\band|\n\s*-?)\s*| "
)
_LIST_END = re.compile(r"\.\s|\.$|[)）。；;，【\n]")
_SEPARATOR = re.compile(r",? or |,? and |, | ?\| ?|、|或|等")
_MARKUP = re.compile(r"(</?(?:code|tt|i|em)>)|</?(?:b|strong|p|br|ul|li|span) ?/?>")
_EXTENSION = re.compile(r"(?<![\w/*])\.[a-z][\w-]{1,16}\b")
_KEY = re.compile(r"['\"`]([a-z]\w{1,30})['\"`]|(?:^|\s)[-*] ([a-z]\w{1,30})(?::| \()")
_CODE_LENGTH = re.compile(r"\b([3-9]|[1-6]\d)[- ](?:digits?\b|(?:char\w* )?(hex))")
_MASKED = re.compile(r"\b[A-Za-z]{1,12}(?:[-_/](?:x{3,40}|X{3,40}))+(?![\w/-])")
_BARE_KEY = re.compile(r"([{,]\s*)([A-Za-z_]\w*):")
_JSON = json.JSONDecoder()


class Examples:
    def __init__(self, rules: Rules) -> None:
        examples = rules.section("examples")
        self._pattern = cache(lambda key: re.compile("|".join(examples[key]), re.I))
        self._file_types: dict[str, str] = examples["file_types"]
        self._roots: dict[str, str] = examples["roots"]
        self._comparisons = frozenset(rules.section("value_words")["comparisons"])
        self.introduced_in = cache(self._introduced_in)
        self.listed_in = cache(self._listed_in)
        self.mentioned_in = cache(self._mentioned_in)

    def keys_in(self, description: str) -> list[str]:
        """The keys that the description of a free-form object lists."""
        if not self._pattern("keys_follow").search(description):
            return []
        marked = [quoted or item for quoted, item in _KEY.findall(description)]
        starts = [it.end() + 1 for it in self._pattern("keys_follow").finditer(description)]
        return list(dict.fromkeys(marked or options.listed(description, starts)))

    def _introduced_in(self, description: str, *, quoted_only: bool = False) -> list[str]:
        """The examples that a description gives after "e.g." or the like."""
        description = _plain(description[: 4 * _EXAMPLES_WITHIN])
        for found in self._pattern("introduced_by").finditer(description, 0, _EXAMPLES_WITHIN):
            rest = description[found.end() :]
            if self._pattern("denied_by").search(
                description, max(found.start() - 60, 0), found.start()
            ):
                continue
            if re.match(r"[, ]*(\{|\[[-\d])", rest) and (read := _literal(rest.lstrip(", "), 0)):
                return [json.dumps(it, ensure_ascii=False) for it in listed(read[0])]
            if not quoted_only and (words := options.opening(rest)):
                return words
            if quoted := list(_quoted_run(rest)):
                return quoted
            if not quoted_only and (bare := list(_unquoted(_LIST_END.split(rest, maxsplit=1)[0]))):
                return bare
        return []

    def _listed_in(self, description: str) -> list[str]:
        """Words that are set out as alternatives: after a colon or "can be", or between bars."""
        opening = _plain(description[:_EXAMPLES_WITHIN])
        starts = [it.end() for it in self._pattern("alternatives_follow").finditer(opening)]
        whole = _plain(description[: 4 * _EXAMPLES_WITHIN])
        return options.listed(opening, starts) or options.glossary(whole)

    def _mentioned_in(self, description: str) -> list[str]:
        """Words that a description just quotes or lists, which may be about something else."""
        opening = _plain(description[:_EXAMPLES_WITHIN])
        quotations = _QUOTED.findall(_OF_ANOTHER.sub("", opening))
        quoted = [text for mark, text in quotations if mark != "`" or text.isupper()]
        if "<" in opening and re.search(r"<\w+>\W*\w?<\w+>", opening):
            return []  # The words are parts of a form, such as <width>x<height>[,mobile].
        if quoted:
            return [text for text in quoted if len(text.split()) < 3 and ": " not in text]
        if found := options.quoted(opening) or self.listed_in(opening) or options.aside(opening):
            return found
        if default := self._pattern("default_follows").search(opening):
            return re.findall(r"^`?(-?\w[\w/+-]*)`?(?:[.,)]|$| and )", opening[default.end() :])
        return []

    def codes_in(self, description: str) -> Iterator[str]:
        """A code of the form that a description states: "a 6-digit code", "ord_xxxx"."""
        if found := _CODE_LENGTH.search(description, 0, _EXAMPLES_WITHIN):
            yield shapes.expand(f"{{{'hex' if found[2] else 'digits'}:{found[1]}}}", "")
        if found := _MASKED.search(description, 0, _EXAMPLES_WITHIN):
            masked = re.sub(r"[xX]{3,}", lambda it: f"{{digits:{max(len(it[0]), 4)}}}", found[0])
            yield shapes.expand(masked, "")

    def extensions_in(self, description: str) -> list[str]:
        """Those that the description of a file names, or else those of the types that it names."""
        words = re.findall(r"\w+", description[:_TYPE_WITHIN].lower())
        named = [self._file_types[word] for word in words if word in self._file_types]
        return _EXTENSION.findall(description) or named

    def root_in(self, description: str) -> str:
        """The folder that a path must start from, if its description says so."""
        return next((it for said, it in self._roots.items() if re.search(said, description)), "")

    def objects_in(self, description: str) -> Iterator[Json]:
        """The outermost JSON objects in a description."""
        end = 0
        for opening in re.finditer(r"\{\s*(?:[\"']|\w+: ?[\"'{\d])", description):
            if opening.start() >= end and (read := _literal(description, opening.start())):
                value, end = read
                yield value

    def given_to(self, name: str, description: str) -> Iterator[Json]:
        """What the sample calls in a tool's description give a parameter."""
        key = re.escape(name)
        starts = rf"\"{key}\": *|(?<![\w.?&-]){key}(?:=|: (?=[\"'\[]))"
        if any(name + mark in description for mark in '":='):
            for found in re.finditer(starts, description):
                if read := _literal(description, found.end()):
                    yield read[0]

    def usable(
        self, examples: Iterable[Json], node: Node, known: Container[Json] = ()
    ) -> tuple[Json, ...]:
        """Those that fit. A list of examples stands for its items, where no list is wanted."""
        usable: list[Json] = []
        for example in examples:
            for value in self._values_in(example):
                if node.type in ("integer", "number") and isinstance(value, str):
                    value = _number(value)
                is_new = value not in usable and value not in known
                if isinstance(value, dict) == (node.type == "object") and is_new:
                    usable += [value] if self._is_real(value) else []
        return tuple(value for value in usable if node.accepts(value))

    def _values_in(self, example: Json) -> Iterator[Json]:
        """An object that shows off every comparison stands for each one alone."""
        for value in listed(example):
            if isinstance(value, dict) and self._comparisons.issuperset(value):
                yield from ({key: value[key]} for key in value)
            else:
                yield value

    def _is_real(self, value: Json) -> bool:
        if value in (None, {}, 0) or isinstance(value, list) or len(str(value)) > _LONGEST:
            return False
        return not any(self._pattern("placeholders").search(str(leaf)) for _, leaf in leaves(value))


def _plain(description: str) -> str:
    """HTML as Markdown, as far as examples need it."""
    return _MARKUP.sub(lambda tag: "`" if tag[1] else "\n", description)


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
        yield text.strip().removeprefix("- ")
        return
    for part in _SEPARATOR.split(text):
        words = part.split()
        if len(words) == 1 or (1 < len(words) < 4 and not any(it[0].islower() for it in words)):
            yield part.strip()
        elif words and words[0] == words[0].upper() and words[1] in ("for", "="):
            yield words[0]


def _literal(text: str, start: int) -> tuple[Json, int] | None:
    """The JSON value at a place, which may be written as in JavaScript, and where it ends."""
    rest = text[start : start + 4 * _LONGEST]
    if rest.startswith("'") and (found := _QUOTED.match(rest)):
        return found[2], start + found.end()
    double = rest.replace("'", '"')
    for written in (rest, double, _BARE_KEY.sub(r'\1"\2":', double)):
        with suppress(ValueError, RecursionError):
            value, length = _JSON.raw_decode(written)
            json.dumps(value, allow_nan=False)
            return value, start + length
    return None


def _number(text: str) -> Json:
    if re.fullmatch(r"-?\d{1,15}", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?\d{1,9}\.\d{1,9}", text) else text
